"""The review's sentences, for endings that the test picks, so that no retraining moves them."""

import pytest
from msgspec.structs import replace

from game.core.cards import parse_card, parse_cards
from game.core.text import LANGUAGES, speaking, tr
from game.yanik.ai.coaching import coach, reasons
from game.yanik.ai.evaluator import ending_with, endings
from game.yanik.ai.turn import advance
from game.yanik.rules.actions import Quit, Reenter, Take, parse_action
from tests.game.ai.yanik.test_coach import view_at


def sentence(reason):
    texts = {}
    for language in LANGUAGES:
        with speaking(language):
            texts[language] = tr(f"yanik.review.{reason.name}", **reason.details)
    return texts["en"]


def for_throwing(view, better, worse):
    found = (ending_with(view, parse_card(card)) for card in (better, worse))
    return sentence(reasons.for_ending(view, *found))


@pytest.mark.parametrize(
    ("view", "said"),
    [
        (view_at("Jh Kh 2s 5d 9d", discards="Qh"), "with your jack of hearts and king of hearts"),
        (view_at("Jh Kh 2s 5d 9d", discards="7c", melds=["6c * 8c"]), "won you a joker"),
        (view_at("Jh Kh 2s 5d Td", discards="9c"), "taken the 9 of clubs and laid it off"),
        (
            view_at("Jh Kh Ts Td Tc 2s 5d", discards="Qh", melds=[], others=["2c", "3d"]),
            "you could have opened",
        ),
    ],
)
def test_a_missed_discard_is_told_with_its_use(view, said):
    taken = min(endings(advance(view, [Take()])), key=lambda ending: len(ending.kept))
    assert said in sentence(reasons.for_taking(view, taken))


@pytest.mark.parametrize(
    ("known", "said"),
    [
        ("7h 8h", "hold the 7 of hearts and the 8 of hearts, which make a meld with the 9 of"),
        ("8h", "hold the 8 of hearts, which goes with the 9 of hearts"),
    ],
)
def test_a_dangerous_discard_names_what_the_next_player_holds(known, said):
    view = view_at("9h Ks 2d 6d", "draw", stock="4s")
    view = replace(view, known=((), parse_cards(known), ()))
    assert said in for_throwing(view, "Ks", "9h")


def test_a_next_player_with_too_few_cards_for_a_meld_is_no_danger():
    view = view_at("Th Ks 2d 6d", "draw", stock="4s", others=["8h 9h", "3d 4d 9s"])
    view = replace(view, known=((), parse_cards("8h 9h"), ()))
    assert "next player" not in for_throwing(view, "Ks", "Th")


def test_points_come_before_prospects_once_a_rival_is_nearly_out():
    def said(others):
        return for_throwing(view_at("3s 3h Ks 7d", "draw", stock="Jh", others=others), "Ks", "3s")

    assert "down to one card" in said(["2c", "3d 4d 9s Td Jd Qs"])
    assert "cards that make a meld" in said(["2c 2d 9s Td 4c 8d", "3d 4d 9s Td Jd Qs"])


def test_points_are_no_reason_to_one_who_burns_either_way():
    def said(penalty):
        view = view_at("4s 9h Ks 7d", "draw", stock="2h", penalties=[penalty, 0, 0])
        return for_throwing(view, "Ks", "7d")

    assert "3 more points" in said(60)
    assert "points" not in said(99)


def test_a_card_that_waits_for_the_opening_is_not_said_to_be_in_a_meld():
    view = view_at("9c Ks 2d 6h", "draw", stock="4s", rules={"opening": "each"})
    assert "once you had opened" in for_throwing(view, "Ks", "9c")


@pytest.mark.parametrize(
    ("hand", "said"),
    [("9c Ks 2d 6h", "a place to lay off the 10 of clubs"), ("9c 9d Ks 2d", "made you a meld")],
)
def test_an_early_lay_off_is_told_with_what_it_gave_away(hand, said):
    view, lay_off = view_at(hand, "draw", stock="4s"), parse_action("layoff 9c 0 right")
    laid = ending_with(advance(view, [lay_off]), parse_card("Ks"))
    laid = laid._replace(actions=(lay_off, *laid.actions))
    assert said in sentence(reasons.for_ending(view, ending_with(view, parse_card("Ks")), laid))


@pytest.mark.parametrize("rival", ["5c", "5c 2d 9s"])
def test_holding_a_meld_that_would_burn_is_charged_when_the_rival_may_go_out(rival):
    melds = ["7h 8h 9h", "6s 7s 8s", "9c Tc Jc"]
    hands = {"others": [rival], "melds": melds, "stock": "2s", "penalties": [70, 60]}
    view = view_at("Kh Kd Ks 2c 3c", "draw", **hands)
    held = next(ending for ending in endings(view) if not ending.lays)
    verdict = coach.assess(view, held.actions[0])
    assert verdict.code == "yanik.review.lay.burn"
    assert verdict.loss > 1


def test_only_a_clearly_wrong_answer_to_reentry_is_charged():
    turn = "draw", "layoff 9c 0 right", "discard Kd"
    view = view_at("9c", *turn, others=["Ks Kh", "2c"], stock="Kd", penalties=[0, 95, 0])
    chance = coach.hint(view).details["chance"]

    def losses(needed):

        asked = replace(view, stakes=(100,) * 3, pot=round(20_000 / needed) - 200)
        return [coach.assess(asked, one, [None] * 3).loss for one in (Reenter(), Quit())]

    assert losses(chance - 2) == losses(chance + 2) == [0, 0]
    assert losses(chance - 10) == [0, pytest.approx(10, abs=1)]
    assert losses(chance + 10) == [pytest.approx(10, abs=1), 0]


def laid(view, *texts):
    *steps, discard = map(parse_action, texts)
    ending = ending_with(advance(view, steps), discard.card)
    return ending._replace(actions=(*steps, discard))


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        (
            "7h 8h 9h Th 4s 5s",
            "too few to meld and still discard. With the 7 of hearts",
        ),
        ("7h 8h 9h Th 7s 2d 5s Js", "With the 7 of hearts kept in hand"),
    ],
)
def test_a_card_that_should_stay_out_of_a_meld_is_named_with_its_use(hand, said):
    view = view_at(hand, "draw", stock="Kd", melds=["2c 3c 4c"])
    better, worse = (laid(view, f"meld {run}", "discard Kd") for run in ("8h 9h Th", "7h 8h 9h Th"))
    assert said in sentence(reasons.for_ending(view, better, worse))


def test_with_no_fact_to_point_at_the_points_to_expect_are_given():
    view = view_at("Ks Kd 2h 6s", "draw", stock="9h", melds=[])
    better, worse = (ending_with(view, parse_card(card)) for card in ("Ks", "Kd"))

    def said(own, rivals):
        ahead = worse.forecast
        ahead = ahead._replace(points=ahead.points - own, rival_points=ahead.rival_points + rivals)
        return sentence(reasons.for_ending(view, better._replace(forecast=ahead), worse))

    assert "cost you about 3 points fewer" in said(3, 1)
    assert "each rival about 2 points more" in said(0, 2)


@pytest.mark.parametrize(
    ("hand", "name"), [("Kh Kd * 5s 2d 8h", "draw"), ("Kh Kd 5s 2d", "draw.helps")]
)
def test_a_discard_that_would_meld_with_a_joker_is_not_said_to_make_no_meld(hand, name):
    view = view_at(hand, discards="4s", others=["2c 3c", "3d 4d"])
    assert reasons.for_drawing(view).name == name
