from random import Random

import pytest

from game.core.cards import JOKER, format_cards, parse_cards, rank_of, without
from game.yanik.ai.solver import best_melds, best_play
from game.yanik.entry import RULES
from game.yanik.rules.actions import Discard, Draw, Undo
from game.yanik.rules.checks import melds_laid, outcome
from game.yanik.rules.melds import PACK, is_meld, melds_in, value_of


def start(hand, melds=(), penalty=0, rule="first", opened=()):
    *held, drawn = hand.split()
    position = {
        "hands": [" ".join(held), "Kc"],
        "melds": list(melds),
        "stock": drawn,
        "penalties": [penalty, 0],
        "opened": list(opened),
    }
    return RULES.apply(RULES.start({"opening": rule}, 0, 2, position)[0], Draw())[0]


def crowded(rng):
    """A position from a few ranks, so that melds, lay-offs and swaps compete for cards."""
    ranks = rng.choice([(14, 2, 3, 4, 5), (5, 6, 7, 8, 9), (9, 10, 11, 12, 14)])
    pool = tuple(card for card in PACK if card == JOKER or rank_of(card) in ranks)
    table = []
    for _ in range(rng.randrange(4)):
        meld = rng.choice([meld for meld in melds_in(pool) if len(meld) < 5])
        table.append(format_cards(meld))
        pool = without(pool, meld)
    hand = format_cards(rng.sample(pool, rng.randint(2, 9)))
    penalty, rule = rng.choice([0, 0, 80, 92, 99, 105]), rng.choice(["first", "each"])
    return start(hand, table, penalty, rule, rng.choice([(), (0,)]))


def cost(state):
    view = RULES.view(state, 0)
    if any(not outcome(view, card).take_back for card in view.hand):
        return (True, value_of(view.hand)) if len(view.hand) > 1 else (False, 0)
    return None


def brute_force(state):
    seen, queue, costs = set(), [state], []
    while queue:
        state = queue.pop()
        view = RULES.view(state, 0)
        key = tuple(sorted(view.hand)), tuple(sorted(view.melds)), melds_laid(view)
        if key not in seen:
            seen.add(key)
            costs.append(cost(state))
            moves = [a for a in RULES.legal_actions(view) if not isinstance(a, Discard | Undo)]
            queue += [RULES.apply(state, move)[0] for move in moves]
    return min(filter(None, costs), default=None)


def solved(state):
    play = best_play(RULES.view(state, 0))
    if play is None:
        return None
    for action in play.actions:
        state, _ = RULES.apply(state, action)
    assert sorted(state.hands[0]) == sorted(play.rest)
    assert cost(state)
    return cost(state)


def test_the_best_play_equals_brute_force_from_the_draw_and_in_mid_turn():
    rng = Random(1)
    for _ in range(200):
        state = crowded(rng)
        assert solved(state) == brute_force(state), RULES.summary(state)
        moves = [a for a in RULES.legal_actions(RULES.view(state, 0)) if not isinstance(a, Discard)]
        if moves:
            state, _ = RULES.apply(state, rng.choice(moves))
            assert solved(state) == brute_force(state), RULES.summary(state)


@pytest.mark.parametrize(
    ("state", "left"),
    [
        (start("2h 3h 4h 5h 6h 7h 9s 9d"), 18),  # one run, split to open
        (start("2h 3h 4h 5h 6h 9s 9d"), 38),  # a lone meld would come back
        (start("5h 6h 7h Ac Qd", ["2s 3s 4s"], penalty=99), 20),  # the lone ace
        (start("5h 6h 7h Jc Qd", ["2s 3s 4s"], penalty=99), 38),
        # Open with three cards, swap twice, then lengthen the first meld with a joker won.
        (start("5h 6h 7h 9h Qs Qd 3c 3d 2s", ["2c * 4c", "2d * 4d"], rule="each"), 0),
    ],
)
def test_corners_of_the_rules(state, left):
    assert solved(state)[1] == left


def test_best_melds_are_disjoint_and_cover_the_most():
    def most(hand):
        return max((value_of(m) + most(without(hand, m)) for m in melds_in(hand)), default=0)

    rng = Random(2)
    pool = [card for card in PACK if card == JOKER or rank_of(card) in (2, 3, 4, 5, 6, 14)]
    for _ in range(50):
        hand = tuple(rng.sample(pool, 11))
        melds = best_melds(hand)
        assert all(map(is_meld, melds))
        assert value_of(hand) - value_of(without(hand, sum(melds, ()))) == most(hand)


def test_a_long_run_is_sorted_whole():
    run = parse_cards("2h 3h 4h 5h 6h 7h")
    assert best_melds(run[::-1]) == [run]
    assert best_melds(()) == []
