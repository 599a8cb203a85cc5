from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

import msgspec
import pytest
from msgspec.structs import replace

from game.ai.review import review_point
from game.core.engine import LEVELS
from game.core.match import Match
from game.core.record import Record, decode_record
from game.core.text import LANGUAGES, set_language, tr
from game.core.timeline import Timeline
from game.present.study.review import Findings
from game.yanik.ai.coaching import coach
from game.yanik.ai.levels.players import PLAYERS
from game.yanik.ai.levels.styles import STYLES, styled
from game.yanik.ai.turn import advance
from game.yanik.entry import RULES
from game.yanik.presenter.narration import phrase
from game.yanik.rules.actions import Discard, parse_action
from tests.game.ai.yanik import audit
from tests.game.long_records import decisions

OTHERS = ["2c 2d 9s Td 4c 8d Qc", "3c 3d Js Th 4s 8s Qd"]
RUN = ["6c 7c 8c"]


def view_at(hand, *actions, rules=None, others=OTHERS, **more):
    position = {"hands": [hand, *others], "melds": RUN, **more}
    state, _ = RULES.start(rules or {}, 0, 1 + len(others), position)
    for action in actions:
        state, _ = RULES.apply(state, parse_action(action))
    return RULES.view(state, state.turn)


def test_following_a_hint_costs_nothing_and_it_fits_a_line():
    codes = set()
    for view, _, _ in islice(audit.decisions({"follower": audit.follower}, 1), 50):
        advice = coach.hint(view)
        assert not any(audit.costs(view, advice.actions))
        assert view.phase != "play" or isinstance(advice.actions[-1], Discard)
        codes.add(advice.code)
        for language in LANGUAGES:
            set_language(language)
            assert 20 < len(tr(advice.code, **advice.details)) <= 115
    assert len(codes) > 7


def test_no_level_in_any_style_makes_an_absurd_move():
    players = {(level, style): styled(level, style) for level in LEVELS for style in STYLES}
    for view, (level, _), actions in islice(audit.decisions(players, 2), 200):
        assert audit.absurdity(view, actions, may_overlook=level == "easy") is None


@pytest.mark.parametrize(
    ("view", "played", "absurd", "reason"),
    [
        (view_at("5h 6h Kd", discards="7h"), "draw", "leaves the card that goes out", "take.out"),
        (view_at("5h 9d Kd 2s", discards="*"), "draw", "leaves a joker on the pile", "take.joker"),
        (view_at("5h 6h 7h", "draw", stock="Kd"), "discard Kd", "does not go out", "out"),
        (view_at("9c 2h 5d Kh", "draw", stock="Jd"), "discard 9c", "is fined needlessly", "fined"),
        (
            view_at("* 2h 5d Kh", "draw", stock="9s", melds=[]),
            "discard *",
            "throws a joker",
            "throw.joker",
        ),
        (
            view_at("5h 6h 7h 2s Kd Jc", "draw", stock="9d", melds=[]),
            "discard 6h",
            "breaks a meld while it holds a loose card",
            "throw.meld",
        ),
        (
            view_at("5h 6h 7h 2s Kd Jc", "draw", "meld 5h 6h 7h", stock="9d", melds=[]),
            "discard 2s",
            "has its melds taken back",
            "lone_meld",
        ),
    ],
)
def test_an_absurd_move_is_recognised_and_the_review_says_why(view, played, absurd, reason):
    action = parse_action(played)
    assert audit.absurdity(view, [action]) == absurd
    verdict = coach.assess(view, action)
    assert verdict.loss > 0
    assert verdict.code == f"yanik.review.{reason}"
    assert verdict.better == coach.hint(view).actions
    assert msgspec.json.decode(msgspec.json.encode(verdict.details)) == verdict.details


def test_a_move_never_costs_more_than_the_chance_that_was_held():
    rules, others = {"reentries": "never"}, ["2c", "3d"]
    view = view_at("5h 6h 7h", "draw", stock="Kd", penalties=[97, 0, 0], rules=rules, others=others)
    verdict = coach.assess(view, parse_action("discard Kd"))
    assert verdict.loss == round(100 * verdict.chance, 2) > 0


def test_a_missed_meld_is_charged_once_and_the_better_turn_is_whole():
    view = view_at("5h 6h 7h 9c Kd Qs 2d", "draw", stock="Js", others=["2c", "3d"])
    verdict = coach.assess(view, parse_action("discard Kd"))
    assert list(map(str, verdict.better[:2])) == ["meld 5h 6h 7h", "layoff 9c 0 right"]
    assert (verdict.code, verdict.details["count"]) == ("yanik.review.lay.threat", 1)
    other_way_round = advance(view, verdict.better[1:2])
    assert coach.assess(view, verdict.better[1]).loss == 0
    assert coach.assess(other_way_round, verdict.better[0]).loss == 0


@pytest.mark.parametrize("level", LEVELS)
def test_the_way_out_is_on_a_joker_where_that_doubles(level):
    view = view_at("9c", "draw", stock="*", rules={"finish": "double"})
    assert list(map(str, PLAYERS[level](view, Random(0))))[-1] == "discard *"
    assert coach.hint(view).code == "yanik.hint.out.joker"


def test_a_card_is_inflected_as_an_object_in_turkish():
    set_language("tr")
    advice = coach.hint(view_at("9c", "draw", "layoff 9c 0 right", stock="Kc"))
    assert tr(advice.code, **advice.details).startswith("Sinek Papazını atın")


def test_a_lay_off_names_its_meld():
    record = decode_record((Path(__file__).parent / "two-homes.json").read_bytes())
    match, (draw, played, _) = Match.begin(record)
    match.submit(draw)
    view, other = match.view(0), parse_action("layoff Ts 1 left")
    assert phrase(played) == phrase(other)
    assert "10 of diamonds" in phrase(played, view)
    assert "jack of spades" in phrase(other, view)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_among_equals_the_first_hints_add_up_to_one_and_weak_rivals_raise_them(seats):
    def total(seed, level):
        state, _ = RULES.start({"reentries": "never"}, seed, seats, None)
        return sum(coach.chance(RULES.view(state, seat), [level] * seats) for seat in range(seats))

    equal, weak = (fmean(total(seed, level) for seed in range(12)) for level in ("master", "easy"))
    assert equal == pytest.approx(1, abs=0.08)
    assert weak > 1.4


@pytest.mark.parametrize("level", ["easy", "master"])
def test_a_cost_is_the_fall_in_the_stated_chance(level):
    levels, penalties = [None, level, level], [60, 60, 60]
    view = view_at("* 2h 3h 9s 9d Kh Qd", "draw", stock="Jd", penalties=penalties)
    wasteful = parse_action("layoff * 0 right")
    verdict, after = coach.assess(view, wasteful, levels), advance(view, [wasteful])
    # With nothing left to undo, the chance is that of playing on.
    fall = coach.chance(view, levels) - coach.chance(replace(after, checkpoints=()), levels)
    assert verdict.loss == pytest.approx(100 * fall, abs=0.2)
    assert verdict.loss > 1


def listed(hand, actions, **more):
    """How many of the seat's plays are charged for, and how many the review lists."""
    position = {"hands": [hand, "5c"], **more}
    timeline = Timeline(Record(format=1, game="yanik", position=position, actions=actions))
    found = Findings(timeline, [0])
    found.add(filter(None, (review_point("yanik", *point) for point in decisions(timeline))))
    own = [each for each in found.decisions if each.seat == 0 and each.played != "draw"]
    return sum(each.loss >= 0.3 for each in own), sum(each in found.marked for each in own)


def test_melds_that_are_held_back_are_one_mistake_even_as_they_grow():
    turns = "draw", "discard 2s", "draw", "discard 2d", "draw", "discard 2c"
    table = {"melds": ["7h 8h 9h", "6s 7s 8s", "4h 4s 4d"], "penalties": [70, 60]}
    assert listed("Jd Qd Kd 2c 3c", turns, stock="2s 2d Ad", **table) == (2, 1)


def test_all_that_one_turn_lays_amiss_is_one_mistake():
    turn = "draw", "layoff * 0 right", "meld 9s 9d *"
    hand, others = "* * 2h 3h 9s 9d Kh Qd", "3c 3d Js Th 4s 8s Qd 2c 5d 7h"
    assert listed(hand, turn, stock="5s", melds=RUN, hands=[hand, others]) == (2, 1)
