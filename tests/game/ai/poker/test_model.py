"""The lean model and the classes of hands, held to the rules."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from game.core.cards import without
from game.core.match import Match
from game.poker.ai import choices, hands
from game.poker.ai import model as m
from game.poker.ai.bridge import action_for, place, table_of
from game.poker.ai.data import cards
from game.poker.ai.drawing import all_throws, final_odds
from game.poker.ai.valuing import claims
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
                moves = {choices.move_for(table, choice) for choice in range(choices.REST + 1)}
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
            table = m.moved(table_of(view), 0)
            held = {place(view, seat): hand for seat, hand in classes.items()}
            for seat, hand in classes.items():
                layers = claims(table, at := place(view, seat))
                won = sum(pot for pot, rivals in layers if all(held[s] < hand for s in rivals))
                assert table[m.POINTS + at] + won == end.points[seat]
                compared += 1
    assert compared > 500


@pytest.mark.parametrize("ranking", hands.RANKINGS)
def test_classes_rise_with_strength_and_tell_who_may_open(ranking):
    rng = Random(1)
    pools = [ranking.pack] * 8000 + [ranking.pack[: len(ranking.pack) // 4]] * 100
    sample = [tuple(rng.sample(pool, 5)) for pool in pools]
    sample.sort(key=lambda hand: strength(hand, ranking))
    classes = [hands.final_class(hand, ranking) for hand in sample]
    assert all(lower <= higher for lower, higher in pairwise(classes))
    dealt = cards(hands.RANKINGS.index(ranking)).dealt
    assert {hands.dealt_class(hand, ranking) for hand in sample} == set(dealt.nonzero()[0])
    assert len(set(classes)) == hands.CLASSES or ranking.pack != PACK
    assert all(
        can_open(h, ranking) == (hands.dealt_class(h, ranking) >= hands.KINGS) for h in sample
    )


@pytest.mark.parametrize("ranking", hands.RANKINGS)
def test_final_odds_equal_a_full_enumeration(ranking):
    rng, pack = Random(2), ranking.pack
    for pool in [pack, pack[:11], pack[-11:]] * 4:
        hand = tuple(rng.sample(pool, 5))
        thrown = rng.choice(all_throws(hand, ranking)[:26])
        draws = combinations(without(pack, hand), len(thrown))
        ways = Counter(hands.final_class(without(hand, thrown) + new, ranking) for new in draws)
        exact = [ways[index] / ways.total() for index in range(hands.CLASSES)]
        assert final_odds(hand, thrown, ranking) == pytest.approx(exact, abs=1e-6)
