"""Monte Carlo counterfactual regret minimisation over ranges.

One walk samples what the opponents do and tries every choice of one seat. No cards are dealt:
each seat is a distribution over hand classes, so that a walk teaches all the classes at once and
a showdown is an exact sum. Each class of that seat sees the others' ranges without its own cards.
"""

from typing import Any, NamedTuple

import numpy as np

from build.training.poker.compiling import compiled, inlined
from build.training.poker.lanes import get, larger, put, total
from build.training.poker.rows import Array, Rows, find_row, stored_row
from game.poker.ai import choices
from game.poker.ai import model as m
from game.poker.ai.choices import CHOICES
from game.poker.ai.drawing import DRAW_SIZES
from game.poker.ai.hands import CLASSES, KINGS
from game.poker.ai.levels import honesty
from game.poker.ai.valuing import settle

_DEEPEST = 96
_TREMBLE = 1e-4  # how often an opponent makes any move with any hand
# How often a walk follows an opponent's move however unlikely it is, before the draw and after.
_EARLY_STRAY, _LATE_STRAY = 0.03, 0.008
_RETRY = 0.2  # how often a choice is tried however seldom it is made
_ALWAYS_TRIED = 0.2  # a choice made this often is tried on every visit
_MAIN_LINE = 0.1  # and where the walk's weight is this great, every choice is
_LEAST_OWN_WEIGHT = 0.02
_LEAST_OWN_LINES = 0.4  # the share of a decision's lines that each of its choices gets
# How many lines of play are followed in the first round, and at full weight in the second.
_EARLY_LINES, _FINAL_LINES = 4.0, 60.0
# Whom a walk plays against.
ITSELF, HONEST, EARLIER = range(3)


class Deck(NamedTuple):
    """What the cards do, by ranking."""

    dealt: Array
    becomes: Array  # [ranking, draw size, dealt class, final class]
    made_from: Array  # the same with the last two axes swapped
    textbook_sizes: Array
    beats: Array
    overlaps: Array  # [ranking, my draw, their draw, their class, my class]
    victories: Array  # the same, times the share of a showdown that my class takes


class Walk(NamedTuple):
    """Working space, by depth."""

    tables: Any
    ranges: Array
    policies: Array
    moves: Array
    chances: Array
    tries: Array  # the chance that each choice had of being followed; 0 if it was not
    results: Array
    values: Array
    lines: Array  # how many lines of play the walk may follow from here
    dice: Array  # shared by sibling branches, so that they differ by the choice and not by luck
    fits: Array  # for each class of the seat that learns, how well another's range fits with it
    odds: Array  # and how much likelier the class makes the move that is being followed
    beats: Array


def new_walk() -> Walk:
    def floats(*shape: int) -> Array:
        return np.zeros((_DEEPEST, *shape), np.float32)

    return Walk(
        np.zeros((_DEEPEST, m.SIZE), np.int64),
        floats(m.SEATS, CLASSES),
        floats(CHOICES, CLASSES),
        np.zeros((_DEEPEST, CHOICES), np.int64),
        floats(CHOICES),
        floats(CHOICES),
        floats(CHOICES, CLASSES),
        floats(CLASSES),
        np.full(_DEEPEST, _EARLY_LINES),
        np.zeros((m.OVER, m.SEATS, 8)),
        floats(CLASSES),
        floats(CLASSES),
        floats(CLASSES),
    )


@inlined
def _match_regrets(regrets: Array, count: int, policy: Array) -> None:
    gains = larger(get(regrets[0]), 1e-14)
    for choice in range(1, count):
        gains = gains + larger(get(regrets[choice]), 1e-14)
    scale = 1 / gains
    for choice in range(count):
        put(policy[choice], larger(get(regrets[choice]), 1e-14) * scale)


@inlined
def _honest_policy(deck: Deck, table: Any, policy: Array) -> None:
    for choice in range(CHOICES):
        put(policy[choice], 0)
    beats = deck.beats[table[m.RANKING]]
    for hand in range(CLASSES):
        if table[m.PHASE] == m.DRAW:
            for size in range(DRAW_SIZES):
                policy[size, hand] = deck.textbook_sizes[table[m.RANKING], size, hand]
        else:
            chance = honesty.win_chance(table, beats, hand, False)
            policy[honesty.honest_choice(table, chance), hand] = 1


@inlined
def _earlier_policy(earlier: Rows, deck: Deck, table: Any, policy: Array) -> None:
    row = stored_row(earlier, table)
    if row < 0:
        _honest_policy(deck, table, policy)
        return
    for choice in range(CHOICES):
        put(policy[choice], get(earlier.averages[row, choice]))
    if table[m.RAISES]:
        # It knew no re-raise between the pot and REST.
        put(policy[choices.POT], get(policy[choices.POT]) + get(policy[choices.OVERBET]))
        put(policy[choices.OVERBET], 0)


@inlined
def _first_with(moves: Array, choice: int) -> int:
    first = 0
    while moves[first] != moves[choice]:
        first += 1
    return first


@inlined
def _list_moves(walk: Walk, depth: int, count: int) -> None:
    """Each choice's move and its chance. Choices that come to one move are pooled in the first."""
    table, policy, moves = walk.tables[depth], walk.policies[depth], walk.moves[depth]
    held = get(walk.ranges[depth, table[m.TURN]])
    if table[m.PHASE] == m.OPEN:
        policy[:, :KINGS] = 0
        policy[choices.GIVE_UP, :KINGS] = 1
    for choice in range(count):
        moves[choice] = choice if table[m.PHASE] == m.DRAW else choices.move_for(table, choice)
        first = _first_with(moves, choice)
        put(policy[first], get(policy[first]) + get(policy[choice]) * (first < choice))
        walk.chances[depth, choice] = 0
        walk.chances[depth, first] = total(held * (get(policy[first]) + _TREMBLE))


@inlined
def _apply(matrix: Array, weights: Array) -> Any:
    # Two sums, so that the processor need not wait for each addition.
    even, odd = get(matrix[0]) * weights[0], get(matrix[1]) * weights[1]
    for row in range(2, CLASSES, 2):
        even = even + get(matrix[row]) * weights[row]
        odd = odd + get(matrix[row + 1]) * weights[row + 1]
    return even + odd


@inlined
def _meet(pairs: Array, table: Any, me: int, other: int, held: Array) -> Any:
    return _apply(pairs[table[m.RANKING], table[m.DREW + me], table[m.DREW + other]], held)


@inlined
def _show_down(deck: Deck, walk: Walk, depth: int, me: int) -> None:
    table, values = walk.tables[depth], walk.values[depth]
    mine, pot, short = table[m.STAKED + me], 0, False
    if table[m.PHASE] == m.UNOPENED or not table[m.LIVE + me]:
        put(values, 0 if table[m.PHASE] == m.UNOPENED else -mine)
        return
    put(values, 1)
    for seat in range(m.SEATS):
        pot += min(table[m.STAKED + seat], mine)
        if seat != me and table[m.LIVE + seat]:
            held = walk.ranges[depth, seat]
            fits = _meet(deck.overlaps, table, me, seat, held)
            put(walk.beats[seat], _meet(deck.victories, table, me, seat, held) / fits)
            put(values, get(values) * get(walk.beats[seat]))
            short = short or table[m.STAKED + seat] < mine
    if short:
        settle(table, walk.beats, me, values, walk.values[depth + 1])
    else:
        put(values, get(values) * pot - mine)


@inlined
def _descend(deck: Deck, walk: Walk, depth: int, choice: int, me: int) -> None:
    """Set up the next depth as the table and the ranges after this choice."""
    table, after = walk.tables[depth], walk.tables[depth + 1]
    for field in range(m.SIZE):
        after[field] = table[field]
    for seat in range(m.SEATS):
        put(walk.ranges[depth + 1, seat], get(walk.ranges[depth, seat]))
    held, scale = walk.ranges[depth + 1, table[m.TURN]], 1 / walk.chances[depth, choice]
    # The least weight keeps out denormal numbers, which are slow.
    put(held, get(held) * (get(walk.policies[depth, choice]) + _TREMBLE) * scale + 1e-12)
    if table[m.TURN] != me:
        put(walk.odds[depth], _meet(deck.overlaps, table, me, table[m.TURN], held))
    if table[m.PHASE] == m.DRAW:
        put(held, _apply(deck.becomes[table[m.RANKING], choice], held))
        m.draw(after, choice)
    else:
        m.speak(after, walk.moves[depth, choice])


@inlined
def _ends_deal(table: Any, move: int) -> bool:
    live = waiting = 0
    for seat in range(m.SEATS):
        live += table[m.LIVE + seat]
        waiting += table[m.WAITING + seat]
    last_word = table[m.PHASE] == m.FINAL and waiting == 1
    return (move == m.FOLD and live == 2) or (move <= m.STAY and last_word)


@inlined
def _sample_replies(walk: Walk, depth: int, count: int, stray: float) -> None:
    """Follow every reply that ends the deal, and at most one other, favouring those that put
    much in: they are rare, and most of the noise would come from them."""
    table, chances, tries = walk.tables[depth], walk.chances[depth], walk.tries[depth]
    seat, raises, wanted = table[m.TURN], table[m.RAISES], 0.0
    for choice in range(count):
        move = walk.moves[depth, choice]
        if chances[choice] == 0 or (table[m.PHASE] != m.DRAW and _ends_deal(table, move)):
            tries[choice] = 0
            continue
        paid = 0
        if table[m.PHASE] != m.DRAW and move != m.FOLD:
            paid = move - table[m.BETS + seat] if move else m.owed(table)
        tries[choice] = chances[choice] * np.sqrt(1 + paid / table[m.STAKED + seat]) + stray
        wanted += tries[choice]
    die = walk.dice[table[m.PHASE], seat, raises] if raises < 8 else np.random.random()
    for choice in range(count):
        share = walk.lines[depth] * tries[choice] / max(1.0, wanted)
        if share == 0 or share >= 1:
            tries[choice] = max(share, 1.0) if chances[choice] > 0 else 0
        else:
            die -= share
            tries[choice] = share if die < 0 else 0
            die += die < 0


@inlined
def _baseline(walk: Walk, depth: int, count: int) -> int:
    """The commonest choice, which is always tried."""
    usual = 0
    for choice in range(count):
        usual = choice if walk.chances[depth, choice] > walk.chances[depth, usual] else usual
    return usual


@inlined
def _sample_choices(walk: Walk, depth: int, count: int, weight: float) -> None:
    """Try the usual choices, and each of the others now and then."""
    baseline = _baseline(walk, depth, count)
    for choice in range(count):
        chance = walk.chances[depth, choice]
        share = min(1.0, max(_RETRY, weight / _MAIN_LINE, chance / _ALWAYS_TRIED))
        if choice == baseline or walk.moves[depth, choice] == m.FOLD:
            share = 1.0
        walk.tries[depth, choice] = share if chance > 0 and np.random.random() < share else 0


@inlined
def _estimate(rows: Rows, walk: Walk, depth: int, row: int, count: int) -> None:
    """The value of a decision, and in `results` an unbiased estimate for each of its choices.

    A choice that was not tried is taken to differ from the baseline as it has on average.
    """
    results, values, policy = walk.results[depth], walk.values[depth], walk.policies[depth]
    regrets, baseline = rows.regrets[row], _baseline(walk, depth, count)
    scale = np.float32(m.pot(walk.tables[depth]) / (rows.stakes[row] + 1e-30))
    for choice in range(count):
        if walk.chances[depth, choice] == 0:
            continue
        tried = walk.tries[depth, choice]
        seen, boost = np.float32(tried > 0), 1 / tried if tried else np.float32(0)
        usual = get(results[baseline]) + scale * (get(regrets[choice]) - get(regrets[baseline]))
        surprise = get(results[choice]) - usual
        put(values, get(values) + get(policy[choice]) * (usual + seen * surprise))
        put(results[choice], usual + boost * surprise)


@inlined
def _learn(
    rows: Rows, walk: Walk, depth: int, row: int, count: int, weight: float, age: float
) -> None:
    table, moves, policy = walk.tables[depth], walk.moves[depth], walk.policies[depth]
    results, held = walk.results[depth], get(walk.ranges[depth, table[m.TURN]])
    value = get(policy[0]) * get(results[0])
    for choice in range(1, count):
        if walk.chances[depth, choice] > 0:
            value = value + get(policy[choice]) * get(results[choice])
    regrets, averages = rows.regrets[row], rows.averages[row]
    _match_regrets(regrets, count, policy)
    regret_weight = np.float32(weight * age / table[m.FIRST_POT])
    reach = (held + 1e-4) * (weight * age * age)
    for choice in range(count):
        regret = get(results[_first_with(moves, choice)]) - value
        put(regrets[choice], get(regrets[choice]) + regret_weight * regret)
        put(averages[choice], get(averages[choice]) + reach * get(policy[choice]))
    rows.stakes[row] += regret_weight * m.pot(table)


@compiled
def explore(
    rows: Rows,
    deck: Deck,
    walk: Walk,
    depth: int,
    me: int,
    weight: float,
    age: float,
    spar: int,
    earlier: Rows,
) -> None:
    """Leave in `walk.values[depth]` what each class wins for `me` from this depth's table.

    `age` runs from 0 to 1 over the training; `spar` says who the opponents are.
    """
    table, values, chances = walk.tables[depth], walk.values[depth], walk.chances[depth]
    if table[m.PHASE] >= m.OVER or not table[m.LIVE + me]:
        _show_down(deck, walk, depth, me)
        return
    mine, drawing = table[m.TURN] == me, table[m.PHASE] == m.DRAW
    count, row = DRAW_SIZES if drawing else CHOICES, -1
    if spar == HONEST and not mine:
        _honest_policy(deck, table, walk.policies[depth])
    elif spar == EARLIER and not mine and table[m.PHASE] != m.FINAL:
        # Not in the last round: what was learned of its habits there would be lost in solving.
        _earlier_policy(earlier, deck, table, walk.policies[depth])
    else:
        # The first round gets more than its share of the rows: most last rounds are solved in play.
        votes = weight * (8 if table[m.PHASE] <= m.BET else 1)
        row = find_row(rows, table, mine and np.random.random() ** 2 < votes)
        _match_regrets(rows.regrets[row], count, walk.policies[depth])
    _list_moves(walk, depth, count)
    if mine:
        _sample_choices(walk, depth, count, weight)
    else:
        stray = _EARLY_STRAY if table[m.PHASE] <= m.BET else _LATE_STRAY
        _sample_replies(walk, depth, count, stray if row >= 0 else 0.0)
        held = walk.ranges[depth, table[m.TURN]]
        put(walk.fits[depth], _meet(deck.overlaps, table, me, table[m.TURN], held))

    put(values, 0)
    for choice in range(count):
        if walk.tries[depth, choice] == 0:
            continue
        tried = walk.tries[depth, choice]
        chance = max(chances[choice], np.float32(_LEAST_OWN_WEIGHT)) if mine else chances[choice]
        share = chance / min(tried, np.float32(1))
        _descend(deck, walk, depth, choice, me)
        lines = walk.lines[depth] * max(chance, _LEAST_OWN_LINES) if mine else tried
        if drawing and walk.tables[depth + 1, m.PHASE] == m.FINAL:
            lines = _FINAL_LINES * weight * share
        walk.lines[depth + 1] = max(1.0, lines)
        explore(rows, deck, walk, depth + 1, me, weight * share, age, spar, earlier)
        result, below = walk.results[depth, choice], walk.values[depth + 1]
        if not mine:
            likelier = get(walk.odds[depth]) / get(walk.fits[depth])
            put(values, get(values) + share * likelier * get(below))
        elif drawing:
            put(result, _apply(deck.made_from[table[m.RANKING], choice], below))
        else:
            put(result, get(below))
    if mine:
        _estimate(rows, walk, depth, row, count)
        _learn(rows, walk, depth, row, count, weight, age)
