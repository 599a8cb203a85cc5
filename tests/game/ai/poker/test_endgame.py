"""The last round between two of a larger table, and what one's own cards rule out."""

from itertools import combinations

import numpy as np
import pytest

from game.ai.poker import hands
from game.ai.poker import model as m
from game.ai.poker.bridge import table_of
from game.ai.poker.data import trained
from game.ai.poker.heads_up.last_round import stakes
from game.ai.poker.holdings import SHARES, overlap
from game.ai.poker.inference import narrowed
from game.ai.poker.sizing import after
from game.ai.poker.strategy import policy
from game.cards import parse_cards, rank_of, without
from game.poker.ranking import PACK
from tests.bench.poker_batch import first_view
from tests.bench.poker_exploit import bets


def test_aces_meet_aces_as_seldom_as_the_cards_say():
    def pairs_of_aces(pack):
        dealt = list(combinations(map(rank_of, pack), 5))
        return sum(ranks.count(14) == 2 and len(set(ranks)) == 4 for ranks in dealt) / len(dealt)

    exact = pairs_of_aces(without(PACK, parse_cards("Ah Ad Js 9c 7h"))) / pairs_of_aces(PACK)
    met = overlap(table_of(first_view(4)), 0, 1)
    assert met[hands.ACES, hands.ACES] == pytest.approx(exact, abs=0.02)
    assert trained("strategy")["dealt"][0] @ met == pytest.approx(1, abs=0.02)


def best_values(table, me, held):
    """What each class wins with a full best response, weighted by how often it meets `held`."""
    if table[m.PHASE] == m.OVER:
        (sure, shown), met = stakes(table, me, 1 - me), overlap(table, me, 1 - me)
        return held @ (met * (sure + shown * (2 * SHARES - 1)))
    if table[m.TURN] == me:
        return np.max([best_values(after(table, move), me, held) for move in bets(table)], axis=0)
    playing = ((move, held * chances) for move, chances in policy(table).items())
    return sum(best_values(after(table, move), me, its) for move, its in playing if its.any())


@pytest.mark.parametrize("draws", [(3, 3), (1, 3)])
def test_a_solved_last_round_gives_a_best_response_far_less_than_the_stored_one(draws, monkeypatch):
    monkeypatch.setattr("tests.bench.poker_exploit.SIZES", ((0, 0.75, 2), (1,)))
    table, ranges = table_of(first_view(4)), [trained("strategy")["dealt"][0]] * 4
    openings = {move: made @ ranges[0] for move, made in policy(table).items() if move > 0}
    for move in (max(openings, key=openings.get), m.STAY, m.FOLD, m.FOLD, *draws):
        seat = table[m.TURN]
        held = narrowed(table, ranges[seat], move, policy(table)[move])
        table, ranges[seat] = after(table, move), held / held.sum()
    solved, stored = (
        sum(best_values(root, me, ranges[1 - me]) @ ranges[me] for me in (0, 1)) / 2 / m.pot(table)
        for root in (table, table.copy())
    )
    assert 0 < solved < 0.04
    assert solved < stored / 2
