"""Matches that end by `deals`."""

from random import Random

import pytest

from game.core.match import Match
from game.core.record import Record
from game.poker.ai.coaching import coach
from game.poker.ai.coaching.lookahead import Outlook
from game.poker.ai.coaching.standings import match_chance
from game.poker.ai.levels.master import master
from game.poker.rules import actions as act
from game.poker.rules.house import Rules

OTHERS = ["Kc Kd 7c 8d 9s", "Qc Qd 7d 8s Tc"]


def view_after(actions, hand, points, deals):
    position = {"hands": [*OTHERS[: len(points) - 1], hand], "points": points}
    steps = tuple(actions.split(", "))
    record = Record(
        format=1, game="poker", rules={"deals": deals}, position=position, actions=steps
    )
    return Match.load(record).view(len(points) - 1)


def moves(view):
    return {master(view, Random(seed))[0] for seed in range(3)}


@pytest.mark.parametrize(
    ("actions", "points"), [("rest", [450, 550]), ("rest, pass", [450, 450, 600])]
)
def test_the_leader_of_the_last_deal_folds_a_good_hand_to_keep_the_match(actions, points):
    hand = "Ah As Ad Jh 9c"
    assert moves(view_after(actions, hand, points, 0)) == {act.CALL}
    view = view_after(actions, hand, points, 1)
    assert moves(view) == {act.PASS}
    assert coach.hint(view).code == "poker.hint.fold_lead"
    verdict = coach.assess(view, act.CALL)
    assert (verdict.better, verdict.code) == ((act.PASS,), "poker.why.ahead")
    assert verdict.details["gap"] == points[-1] - 450
    match = Outlook(view, for_the_match=True)
    assert match.worth(act.PASS) == pytest.approx(match.points)
    assert match.worth(act.CALL) < 0.995 * match.points


def test_whoever_trails_in_the_last_deal_does_not_fold_the_match_away():
    hand = "Ah Qs 9h 8h 7h"
    assert act.PASS in moves(view_after("raise 40", hand, [600, 400], 0))
    assert act.PASS not in moves(view_after("raise 40", hand, [600, 400], 1))


def test_a_leader_calls_when_a_fold_would_give_the_match_away():
    hand = "Ah As Qd Jh 9c"
    assert moves(view_after("rest", hand, [498, 502], 0)) == {act.PASS}
    view = view_after("rest", hand, [498, 502], 1)
    assert moves(view) == {act.CALL}
    assert coach.assess(view, act.PASS).code == "poker.why.lead"


def test_no_chance_is_stated_of_catching_a_leader_who_is_out_of_reach():
    hand = "Ah As Ad Jh 9c"
    assert coach.chance(view_after("rest, pass", hand, [100, 600, 400], 1)) == 0
    assert coach.chance(view_after("rest, pass", hand, [400, 100, 600], 1)) == 1
    assert 0 < coach.chance(view_after("rest, pass", hand, [100, 450, 400], 1)) < 1
    assert 0 < coach.chance(view_after("rest, pass", hand, [100, 600, 400], 2)) < 1


def test_a_small_gap_with_deals_to_come_is_no_reason_to_bluff():
    view = view_after("raise 63, pass", "Jh Js Th 8c 7h", [505, 505, 490], 3)
    ordinary = view_after("raise 63, pass", "Jh Js Th 8c 7h", [505, 505, 490], 0)
    assert coach.hint(view).actions == coach.hint(ordinary).actions
    assert moves(view) == moves(ordinary)


def test_a_lost_chance_of_the_match_costs_no_more_than_the_points_that_would_buy_it():
    view = view_after("raise 40", "Ah Qs 9h 8h 7h", [600, 400], 1)
    verdict = coach.assess(view, act.PASS)
    assert (verdict.code, verdict.details["gap"]) == ("poker.why.behind", 200)
    match = Outlook(view, for_the_match=True)
    assert 0 < verdict.loss * view.ante <= match.worth(*verdict.better) + 1


@pytest.mark.parametrize("deals", [0, 1, 8, 1000])
@pytest.mark.parametrize("points", [(500, 500), (700, 300, 0), (1, 99_999, 100_000, 200_000)])
def test_the_chances_sum_to_one_and_follow_the_points(points, deals):
    rules = Rules(deals=deals, ante_doubles_every=1)
    chances = [match_chance(points, seat, rules, 0) for seat in range(len(points))]
    assert sum(chances) == pytest.approx(1)
    assert sorted(chances) == [chance for _, chance in sorted(zip(points, chances, strict=True))]


def test_a_lead_is_worth_more_as_the_deals_run_out():
    chances = [match_chance((550, 450), 0, Rules(deals=8), paid) for paid in (0, 4, 7, 8)]
    assert match_chance((550, 450), 0, Rules(), 0) == 0.55 < chances[0]
    assert chances[0] < chances[1] < chances[2] < chances[3] == 1


def test_a_last_pot_that_decides_the_match_is_won_as_often_as_its_hand():
    view = view_after("rest, call, draw 7c 8d 9s", "Ah Ad Qh Qs 7s", [500, 500], 1)
    best = Outlook(view).chance
    assert 0.55 < best < 0.9
    assert coach.chance(view) == pytest.approx(best, abs=0.02)
