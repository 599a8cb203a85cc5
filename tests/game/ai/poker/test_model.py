"""The lean model and the classes of hands, held to the rules."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from game.core.cards import without
from game.core.match import Match
from game.poker.ai import choices, hands
from game.poker.ai import model as m
from game.poker.ai.bridge import action_for, place, table_of
from game.poker.ai.drawing import all_throws, final_odds
from game.poker.ai.sizing import after
from game.poker.ai.valuing import payoff
from game.poker.entry import RULES
from game.poker.rules import actions as act
from game.poker.rules.ranking import PACK, Ranking, can_open, strength

PHASES = {"open": m.OPEN, "bet": m.BET, "draw": m.DRAW, "final": m.FINAL}


def decisions(seed):
    """Each state of a random match with its action; stacks soon differ, and some players leave."""
    rng = Random(seed)
    rules = {"points": 60, "ante": 3, "rest": ("all", "match")[seed % 2]}
    match = Match.new("poker", seed, 2 + seed % 3, rules)
    while match.state.phase != "over":
        view = match.view(match.state.turn)
        legal = RULES.legal_actions(view)
        action = act.CALL if act.CALL in legal and rng.random() < 0.5 else rng.choice(legal)
        if rng.random() < 0.01:
            action = act.Leave(rng.choice([s for s, here in enumerate(view.seated) if here]))
        if view.turn is not None:
            yield match.state, action
        match.submit(action)


def test_the_model_follows_the_rules_and_offers_only_legal_moves():
    for seed in range(150):
        for state, _ in decisions(seed):
            view = RULES.view(state, state.turn)
            table = table_of(view)
            assert (table[m.PHASE], table[m.TURN]) == (PHASES[view.phase], place(view, view.turn))
            for seat in range(len(view.seated)):
                fields = (m.POINTS, m.STAKED, m.BETS, m.LIVE)
                public = (view.points, view.staked, view.bets, view.live)
                assert [table[f + place(view, seat)] for f in fields] == [p[seat] for p in public]
            if view.phase in ("bet", "final"):
                moves = {choices.move_for(table, choice) for choice in range(choices.CHOICES)}
                assert not any(RULES.check(view, action_for(table, move)) for move in moves)


def test_the_model_pays_as_the_rules_do():
    compared = 0
    for seed in range(300):
        for state, action in decisions(seed):
            end, _ = RULES.apply(state, action)
            closing = action in (act.CALL, act.BOB) or isinstance(action, act.Draw)
            if end.turn is not None or not closing or end.seated.count(False) > 1:
                continue
            view = RULES.view(state, state.turn)
            classes = {
                s: hands.final_class(h, Ranking("standard")) for s, h in enumerate(end.hands) if h
            }
            if len(set(classes.values())) < len(classes):
                continue
            table, ranges = after(table_of(view), 0), np.zeros((m.SEATS, hands.CLASSES))
            for seat, held in classes.items():
                ranges[place(view, seat), held] = 1
            for seat, held in classes.items():
                values = np.zeros(hands.CLASSES)
                payoff(table, ranges, place(view, seat), values, values.copy())
                assert values[held] == end.points[seat] - state.points[seat] - state.staked[seat]
                compared += 1
    assert compared > 500


@pytest.mark.parametrize("ranking", hands.RANKINGS)
def test_classes_rise_with_strength_and_tell_who_may_open(ranking):
    rng = Random(1)
    sample = [tuple(rng.sample(pool, 5)) for pool in [PACK] * 8000 + [PACK[:8]] * 100]
    sample.sort(key=lambda hand: strength(hand, ranking))
    classes = [hands.final_class(hand, ranking) for hand in sample]
    assert all(lower <= higher for lower, higher in pairwise(classes))
    assert set(classes) == set(range(hands.CLASSES))
    assert {hands.dealt_class(hand, ranking) for hand in sample} == set(range(hands.CLASSES))
    assert all(
        can_open(h, ranking) == (hands.dealt_class(h, ranking) >= hands.KINGS) for h in sample
    )


def test_final_odds_equal_a_full_enumeration():
    rng = Random(2)
    for pool in [PACK, PACK[:11], PACK[21:]] * 8:
        hand = tuple(rng.sample(pool, 5))
        thrown = rng.choice(all_throws(hand, Ranking("standard"))[:26])
        draws = combinations(without(PACK, hand), len(thrown))
        ways = Counter(
            hands.final_class(without(hand, thrown) + new, Ranking("standard")) for new in draws
        )
        exact = [ways[index] / ways.total() for index in range(hands.CLASSES)]
        assert final_odds(hand, thrown, Ranking("standard")) == pytest.approx(exact, abs=1e-6)
