"""Monte Carlo counterfactual regret minimisation over ranges.

One walk samples what the opponents do and tries every choice of one seat. No cards are dealt:
each seat is a distribution over hand classes, independent of the others, so that a walk
teaches all the classes at once and a showdown is an exact sum.
"""

from typing import Any, NamedTuple

import numpy as np

from build.poker_training.compiling import compiled, inlined
from build.poker_training.rows import Array, Rows, find_row
from game.ai.poker import choices, honesty
from game.ai.poker import model as m
from game.ai.poker.choices import CHOICES
from game.ai.poker.drawing import DRAW_SIZES
from game.ai.poker.hands import CLASSES, KINGS
from game.ai.poker.valuing import payoff

_DEEPEST = 96
_TREMBLE = 1e-4  # how often an opponent makes any move with any hand
_STRAY = 0.008  # how often a walk follows an opponent's move however unlikely it is
_RETRY = 0.2  # how often a choice is tried however seldom it is made
_ALWAYS_TRIED = 0.2  # a choice made this often is tried on every visit
_MAIN_LINE = 0.1  # and where the walk's weight is this great, every choice is
_LEAST_OWN_WEIGHT = 0.02
_LEAST_OWN_LINES = 0.4  # the share of a decision's lines that each of its choices gets
# How many lines of play are followed in the first round, and at full weight in the second.
_EARLY_LINES, _FINAL_LINES = 3.0, 150.0


class Deck(NamedTuple):
    """What the cards do, by ranking."""

    dealt: Array
    becomes: Array  # [ranking, draw size, dealt class, final class]
    made_from: Array  # the same with the last two axes swapped
    textbook_sizes: Array
    beats: Array
    worth: Array  # running sums of the pots that each final class collects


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
    )


@inlined
def _match_regrets(regrets: Array, count: int, policy: Array, totals: Array) -> None:
    for hand in range(CLASSES):
        totals[hand] = 0
    for choice in range(count):
        for hand in range(CLASSES):
            policy[choice, hand] = max(regrets[choice, hand], np.float32(1e-14))
            totals[hand] += policy[choice, hand]
    for choice in range(count):
        for hand in range(CLASSES):
            policy[choice, hand] /= totals[hand]


@inlined
def _honest_policy(deck: Deck, table: Any, policy: Array) -> None:
    policy[:] = 0
    beats = deck.beats[table[m.RANKING]]
    for hand in range(CLASSES):
        if table[m.PHASE] == m.DRAW:
            for size in range(DRAW_SIZES):
                policy[size, hand] = deck.textbook_sizes[table[m.RANKING], size, hand]
        else:
            chance = honesty.win_chance(table, beats, hand, False)
            policy[honesty.honest_choice(table, chance), hand] = 1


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
    held = walk.ranges[depth, table[m.TURN]]
    if table[m.PHASE] == m.OPEN:
        policy[:, :KINGS] = 0
        policy[choices.GIVE_UP, :KINGS] = 1
    for choice in range(count):
        moves[choice] = choice if table[m.PHASE] == m.DRAW else choices.move_for(table, choice)
        first = _first_with(moves, choice)
        if first < choice:
            for hand in range(CLASSES):
                policy[first, hand] += policy[choice, hand]
    for choice in range(count):
        chance = np.float32(0)
        if _first_with(moves, choice) == choice:
            for hand in range(CLASSES):
                chance += held[hand] * (policy[choice, hand] + np.float32(_TREMBLE))
        walk.chances[depth, choice] = chance


@inlined
def _apply(matrix: Array, weights: Array, result: Array) -> None:
    for target in range(CLASSES):
        result[target] = 0
    for source in range(CLASSES):
        weight = weights[source]
        for target in range(CLASSES):
            result[target] += weight * matrix[source, target]


@inlined
def _descend(deck: Deck, walk: Walk, depth: int, choice: int) -> None:
    """Set up the next depth as the table and the ranges after this choice."""
    table, after = walk.tables[depth], walk.tables[depth + 1]
    for field in range(m.SIZE):
        after[field] = table[field]
    for seat in range(m.SEATS):
        for hand in range(CLASSES):
            walk.ranges[depth + 1, seat, hand] = walk.ranges[depth, seat, hand]
    held, scale = walk.ranges[depth + 1, table[m.TURN]], 1 / walk.chances[depth, choice]
    for hand in range(CLASSES):
        held[hand] *= (walk.policies[depth, choice, hand] + np.float32(_TREMBLE)) * scale
        held[hand] += np.float32(1e-12)  # denormal numbers are slow
    if table[m.PHASE] == m.DRAW:
        drawn = walk.values[depth + 1]
        _apply(deck.becomes[table[m.RANKING], choice], held, drawn)
        for hand in range(CLASSES):
            held[hand] = drawn[hand]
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
    seat, raises, total = table[m.TURN], table[m.RAISES], 0.0
    for choice in range(count):
        move = walk.moves[depth, choice]
        if chances[choice] == 0 or (table[m.PHASE] != m.DRAW and _ends_deal(table, move)):
            tries[choice] = 0
            continue
        paid = 0
        if table[m.PHASE] != m.DRAW and move != m.FOLD:
            paid = move - table[m.BETS + seat] if move else m.owed(table)
        tries[choice] = chances[choice] * np.sqrt(1 + paid / table[m.STAKED + seat]) + stray
        total += tries[choice]
    die = walk.dice[table[m.PHASE], seat, raises] if raises < 8 else np.random.random()
    for choice in range(count):
        share = walk.lines[depth] * tries[choice] / max(1.0, total)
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
        for hand in range(CLASSES):
            usual = results[baseline, hand] + scale * (
                regrets[choice, hand] - regrets[baseline, hand]
            )
            surprise = results[choice, hand] - usual
            values[hand] += policy[choice, hand] * (usual + seen * surprise)
            results[choice, hand] = usual + boost * surprise


@inlined
def _note_worth(deck: Deck, table: Any, values: Array, weight: float) -> None:
    staked, scale = table[m.STAKED + table[m.TURN]], weight / m.pot(table)
    for hand in range(CLASSES):
        deck.worth[table[m.RANKING], hand] += scale * (values[hand] + staked)


@inlined
def _learn(
    rows: Rows, walk: Walk, depth: int, row: int, count: int, weight: float, age: float
) -> None:
    table, moves, policy = walk.tables[depth], walk.moves[depth], walk.policies[depth]
    values, results = walk.values[depth + 2], walk.results[depth]
    held = walk.ranges[depth, table[m.TURN]]
    for hand in range(CLASSES):
        values[hand] = 0
    for choice in range(count):
        if walk.chances[depth, choice] > 0:
            for hand in range(CLASSES):
                values[hand] += policy[choice, hand] * results[choice, hand]
    _match_regrets(rows.regrets[row], count, policy, walk.values[depth + 1])
    regret_weight = np.float32(weight * age / table[m.FIRST_POT])
    average_weight = np.float32(weight * age * age)
    for choice in range(count):
        first = _first_with(moves, choice)
        for hand in range(CLASSES):
            rows.regrets[row, choice, hand] += regret_weight * (results[first, hand] - values[hand])
        for hand in range(CLASSES):
            reach = average_weight * (held[hand] + np.float32(1e-4))
            rows.averages[row, choice, hand] += reach * policy[choice, hand]
    rows.stakes[row] += regret_weight * m.pot(table)


@compiled
def explore(
    rows: Rows, deck: Deck, walk: Walk, depth: int, me: int, weight: float, age: float, spar: bool
) -> None:
    """Leave in `walk.values[depth]` what each class wins for `me` from this depth's table.

    `age` runs from 0 to 1 over the training; with `spar` the opponents are honest players.
    """
    table, values, chances = walk.tables[depth], walk.values[depth], walk.chances[depth]
    if table[m.PHASE] >= m.OVER or not table[m.LIVE + me]:
        payoff(table, walk.ranges[depth], me, values, walk.values[depth + 1])
        return
    mine, drawing = table[m.TURN] == me, table[m.PHASE] == m.DRAW
    count, row = DRAW_SIZES if drawing else CHOICES, -1
    if spar and not mine:
        _honest_policy(deck, table, walk.policies[depth])
    else:
        row = find_row(rows, table, mine and np.random.random() ** 2 < weight)
        _match_regrets(rows.regrets[row], count, walk.policies[depth], values)
    _list_moves(walk, depth, count)
    if mine:
        _sample_choices(walk, depth, count, weight)
    else:
        _sample_replies(walk, depth, count, 0.0 if spar else _STRAY)

    for hand in range(CLASSES):
        values[hand] = 0
    for choice in range(count):
        if walk.tries[depth, choice] == 0:
            continue
        tried = walk.tries[depth, choice]
        chance = max(chances[choice], np.float32(_LEAST_OWN_WEIGHT)) if mine else chances[choice]
        share = chance / min(tried, np.float32(1))
        _descend(deck, walk, depth, choice)
        lines = walk.lines[depth] * max(chance, _LEAST_OWN_LINES) if mine else tried
        if drawing and walk.tables[depth + 1, m.PHASE] == m.FINAL:
            lines = _FINAL_LINES * weight * share
        walk.lines[depth + 1] = max(1.0, lines)
        explore(rows, deck, walk, depth + 1, me, weight * share, age, spar)
        result, below = walk.results[depth, choice], walk.values[depth + 1]
        if not mine:
            for hand in range(CLASSES):
                values[hand] += share * below[hand]
        elif drawing:
            _note_worth(deck, table, below, weight * share * age)
            _apply(deck.made_from[table[m.RANKING], choice], below, result)
        else:
            for hand in range(CLASSES):
                result[hand] = below[hand]
    if mine:
        _estimate(rows, walk, depth, row, count)
        _learn(rows, walk, depth, row, count, weight, age)
