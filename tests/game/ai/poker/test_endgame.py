"""The last round at a table of three or four, and what one's own cards rule out."""

from itertools import combinations

import numpy as np
import pytest

from game.core.cards import parse_cards, rank_of, without
from game.poker.ai import hands
from game.poker.ai import model as m
from game.poker.ai.bridge import table_of
from game.poker.ai.coaching.holdings import SHARES, overlap
from game.poker.ai.data import trained
from game.poker.ai.inference import narrowed
from game.poker.ai.sizing import after
from game.poker.ai.strategy import policy
from game.poker.ai.valuing import settle
from game.poker.rules.house import Rules
from game.poker.rules.position import before_dealing
from game.poker.rules.ranking import PACK
from game.poker.rules.transitions import deal
from game.poker.rules.view import view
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


def values(table, me, ranges, responds):
    """What each class wins, weighted by how often it meets the others' ranges: with a full best
    response, or by playing as Usta does."""
    if table[m.PHASE] == m.OVER or not table[m.LIVE + me]:
        met, beats = np.ones(hands.CLASSES), np.ones((m.SEATS, hands.CLASSES))
        for seat, held in ranges.items():
            meetings = held[:, None] * overlap(table, me, seat)
            met *= meetings.sum(axis=0)
            beats[seat] = (meetings * SHARES).sum(axis=0) / meetings.sum(axis=0)
        won = np.zeros(hands.CLASSES)
        settle(table, beats, me, won, won.copy())
        return met * won
    if (seat := table[m.TURN]) == me and responds:
        return np.max([values(after(table, move), me, ranges, True) for move in bets(table)], 0)
    won = np.zeros(hands.CLASSES)
    for move, made in policy(table).items():
        if seat == me and made.any():
            won += made * values(after(table, move), me, ranges, False)
        elif seat != me and ranges[seat] @ made > 1e-5:
            won += values(after(table, move), me, ranges | {seat: ranges[seat] * made}, responds)
    return won


def left_to_win(draws, points=2000):
    """The pots that the first speaker gains by a best response to the solved last round, and to
    the stored one."""
    start = before_dealing(Rules(2000, 20), 0, (2000, points, 2000, 2000))
    table, ranges = table_of(view(deal(start, []), 0)), [trained("strategy")["dealt"][0]] * 4
    openings = {move: made @ ranges[0] for move, made in policy(table).items() if move > 0}
    replies = [m.STAY if seat < len(draws) else m.FOLD for seat in (1, 2, 3)]
    for move in (max(openings, key=openings.get), *replies, *draws):
        seat = table[m.TURN]
        held = narrowed(table, ranges[seat], move, policy(table)[move])
        table, ranges[seat] = after(table, move), held / held.sum()
    others = {seat: ranges[seat] for seat in range(1, len(draws))}
    return [
        (values(root, 0, others, True) - values(root, 0, others, False)) @ ranges[0] / m.pot(table)
        for root in (table, table.copy())
    ]


@pytest.mark.parametrize(("draws", "points"), [((1, 3), 2000), ((3, 1, 3), 2000), ((1, 1, 3), 200)])
def test_a_solved_last_round_leaves_a_best_response_little(draws, points, monkeypatch):
    monkeypatch.setattr("tests.bench.poker_exploit.SIZES", ((0.75, 4),))
    solved, stored = left_to_win(draws, points)
    assert solved < min(0.05, stored / 2)
