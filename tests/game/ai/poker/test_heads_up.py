"""Usta at a table of two."""

from itertools import product
from random import Random

import numpy as np
import pytest

from build.train_poker_heads_up import solve
from game.core.match import Match
from game.poker.ai import choices, hands
from game.poker.ai import model as m
from game.poker.ai.bridge import action_for, table_of
from game.poker.ai.coaching.coach import hint
from game.poker.ai.data import trained
from game.poker.ai.heads_up import last_round, plans, tree
from game.poker.ai.levels.blunders import QUADS, made_hands
from game.poker.ai.levels.players import PLAYERS
from game.poker.ai.sizing import Duel, after
from game.poker.ai.strategy import policy
from game.poker.entry import RULES
from game.poker.rules import actions as act
from tests.bench import poker_exploit
from tests.bench.poker_exploit import ANTE, dealt_table
from tests.game.ai.poker.verdicts import judge


def played(table, *moves):
    for move in moves:
        table = after(table, move)
    return table


def test_the_last_round_bluffs_and_calls_as_theory_says():
    # With one pot left, the best hand or the worst bets into a middling one.
    table = played(dealt_table(6), ANTE, m.STAY, 1, 1)
    polar, middling = np.zeros((2, hands.CLASSES), np.float32)
    polar[[0, 30]], middling[15] = (0.75, 0.25), 1
    never = np.full(hands.CLASSES, 1e6, np.float32)
    options = last_round.solve(table, 1, [polar, middling], polar, never)
    decisions = plans.plan_of(options, {}).decisions
    shove = decisions[tree.START][tree.REST]
    assert (shove[30], shove[0]) == pytest.approx((1, 0.25 / 2 / 0.75), abs=0.03)
    calls = decisions[tree.START * tree.BASE + tree.REST][tree.STAY]
    assert calls[15] == pytest.approx(0.5, abs=0.03)


def test_an_unexpected_bluff_does_not_pay(monkeypatch, solving):
    """A raise that is nearly REST, standing pat on nothing, and then betting the rest."""
    solving(60)
    monkeypatch.setattr(poker_exploit, "SIZES", ())
    table = dealt_table(7)
    opens = trained("strategy")["dealt"][0] * policy(table)[ANTE]
    values = poker_exploit.best_values(played(table, ANTE, 5 * ANTE), 1, opens)
    assert values[hands.NO_DRAW] / opens.sum() < -ANTE


@pytest.mark.parametrize("ranking", ["standard", "traditional"])
def test_a_full_best_response_wins_next_to_nothing_from_short_stacks(monkeypatch, solving, ranking):
    solving(25)
    monkeypatch.setattr(poker_exploit, "SIZES", ((0.75,),))
    solved = poker_exploit.exploit(10, ranking)
    assert solved < 0.03
    assert solved < poker_exploit.exploit(10, ranking, poker_exploit.for_any_table) / 2


def test_the_stored_plans_are_what_the_trainer_makes():
    table = dealt_table(4)
    ((stored, share),) = plans.first_plans(table)
    fresh = solve(plans.Game(0, False, 1.5), 300)
    assert share == 1
    assert stored.decisions.keys() == fresh.decisions.keys()
    for choice, chances in fresh.decisions[tree.START].items():
        dealt = trained("strategy")["dealt"][0]
        assert stored.decisions[tree.START][choice] @ dealt == pytest.approx(
            chances @ dealt, abs=0.02
        )


def duels(seed):
    """Views of matches with uneven stacks and odd bets, some between the last two of more."""
    rng = Random(seed)
    house = {"rest": ("all", "match")[seed % 2], "ranking": hands.RANKINGS[seed // 2 % 2].name}
    match = Match.new("poker", seed, 2 + seed % 3, {**house, "ante_doubles_every": 2})
    while match.state.phase != "over":
        if (seat := match.state.turn) is None:
            match.submit(act.Deal())
            continue
        view = match.view(seat)
        if isinstance(table_of(view), Duel):
            yield view
        match.submit(*PLAYERS[rng.choice(("honest", "overbet", "minbet", "random"))](view, rng))


def test_every_class_has_legal_moves_and_none_is_a_blunder(rough_solving):
    phases = []
    for view in (view for seed in range(40) for view in duels(seed)):
        table = table_of(view)
        moves = policy(table)
        phases.append(view.phase)
        assert np.sum(list(moves.values()), axis=0) == pytest.approx(1, abs=1e-5)
        if view.phase == "draw":
            assert (moves[0][made_hands(table[m.RANKING])] == 1).all()
        elif view.phase == "open":
            assert (moves[m.STAY][: hands.KINGS] == 1).all()
        else:
            assert not any(RULES.check(view, action_for(table, move)) for move in moves)
            assert m.FOLD not in moves or not moves[m.FOLD][QUADS:].any()
    assert min(map(phases.count, ("open", "bet", "draw", "final"))) > 50


def test_hints_and_the_review_agree_at_a_table_of_two(rough_solving):
    judged = 0
    for view in (view for seed in (0, 3, 4) for view in duels(seed)):
        (advised,) = hint(view).actions
        assert judge(view, advised) in (None, (advised, 0))
        for action in RULES.legal_actions(view)[:2]:
            best, loss = judge(view, action) or (action, 0)
            assert RULES.check(view, best) is None
            judged += loss > 0
    assert judged > 5


@pytest.mark.parametrize(("antes", "carried"), list(product((2, 1000, 100_000), (False, True))))
def test_an_endless_raising_war_is_played_out(antes, carried, rough_solving):
    table = dealt_table(antes)
    table[m.ANTE] //= 1 + carried
    table = Duel(table, tuple(table), ())
    for _ in range(600):
        assert np.sum(list(policy(table).values()), axis=0) == pytest.approx(1, abs=1e-5)
        if not m.may_raise(table):
            break
        table = after(table, choices.sized_raise(table, 0))
