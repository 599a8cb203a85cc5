from itertools import islice, product
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.core.match import Match
from game.core.record import Record, decode_record
from game.core.text import LANGUAGES, set_language, tr
from game.poker.ai.coaching.coach import assess, chance, hint
from game.poker.entry import RULES
from game.poker.rules.actions import CALL, REST, Draw, Leave, Raise, Timeout
from tests.bench import poker_coach
from tests.game.ai.poker.verdicts import judge

OTHERS = ["Kc Kd 7c 8d 9s", "Qc Qd 7d 8s Tc", "Jc Td 9c 7s As"]


def losses(hand, actions, others=OTHERS):
    """What each of seat 0's decisions loses, by its action."""
    position = {"hands": [hand, *others]}
    record = Record(format=1, game="poker", position=position, actions=tuple(actions.split(", ")))
    match, steps = Match.begin(record)
    found = {}
    for action in steps:
        if match.state.turn == 0 and (verdict := judge(match.view(0), action)):
            found[str(action)] = verdict[1]
        match.submit(action)
    return found


@pytest.mark.parametrize(
    ("hand", "actions", "blunder"),
    [
        ("Ah Kh Qh Jh Th", "raise 10, call, pass, pass, draw, draw, bob, raise 40, pass", "pass"),
        ("Ah Kh Qh Jh Th", "raise 10, raise 40, pass, pass, pass", "pass"),
        ("Ah Ad Ac 8h 8c", "raise 10, call, pass, pass, draw Ah Ad, draw, bob", "draw Ah Ad"),
        ("Ah Ks Qh Jd Th", "raise 10, call, pass, pass, draw Th, draw, bob", "draw Th"),
        ("Ah Qs 9h 8h 7h", "pass, rest, pass, pass, call", "call"),
    ],
)
def test_a_planted_blunder_is_the_worst_decision(hand, actions, blunder):
    found = losses(hand, actions)
    assert max(found, key=found.get) == blunder
    assert found[blunder] > 2


def test_a_call_of_rest_that_is_a_few_points_short_of_its_price_is_a_mistake():
    hands = [*OTHERS[:2], "Jc Td 9c 7s 8c", "Th Ts Qh Qs 8h"]
    position = {"hands": hands, "points": [480, 600, 480, 200]}
    actions = ("pass", "pass", "pass", "raise 5", "rest", "pass", "pass")
    view = Match.load(Record(format=1, game="poker", position=position, actions=actions)).view(3)
    advice = hint(view)
    assert 0 < advice.details["needed"] - advice.details["chance"] < 5
    assert assess(view, CALL).better == advice.actions


def test_a_modest_opening_is_given_its_reason():
    position = {"hands": ["Kh Ks Ah Qs 8h", *OTHERS]}
    view = Match.load(Record(format=1, game="poker", position=position, actions=())).view(0)
    assert hint(view).code == "poker.hint.open"


def test_a_bet_among_four_may_be_a_bluff():
    actions = (
        "raise 10, call, call, call, draw 7c 8d 9s, draw 7d 8s Tc, draw As, draw 8h, "
        "bob, bob, raise 45"
    )
    position = {"hands": [*OTHERS, "Ah Ad Kh Ks 8h"]}
    record = Record(format=1, game="poker", position=position, actions=tuple(actions.split(", ")))
    assert hint(Match.load(record).view(3)).details["chance"] >= 2


def test_the_last_word_follows_the_odds_that_the_hint_gives(solving):
    solving(40)
    hands, called = ("Ah Ad Qh Js 8h", "Th Td 7h 7s 8h"), []
    for hand, draw, bet in product(hands, ("draw 7c", "draw 7c 8d 9s"), (5, 10, 20)):
        position = {"hands": [OTHERS[0], hand]}
        actions = ("raise 5", "call", draw, "draw", f"raise {bet}")
        record = Record(format=1, game="poker", seats=2, position=position, actions=actions)
        advice = hint(Match.load(record).view(1))
        if "needed" in advice.details:
            called.append(advice.actions == (CALL,))
            assert called[-1] == (advice.details["chance"] >= advice.details["needed"])
    assert any(called) and not all(called)


@pytest.mark.parametrize(
    ("hand", "actions", "blunder"),
    [
        ("Ah Kh Qh Jh Th", "raise 10, call, draw, draw, bob, raise 37, pass", "pass"),
        ("Ah Kh Qh Jh Th", "raise 10, raise 43, pass", "pass"),
        ("Ah Ad Ac 8h 8c", "raise 10, call, draw Ah Ad, draw, bob", "draw Ah Ad"),
        ("Ah Qs 9h 8h 7h", "pass, rest, call", "call"),
    ],
)
def test_a_blunder_is_found_at_a_table_of_two(hand, actions, blunder, solving):
    solving(50)
    found = losses(hand, actions, OTHERS[:1])
    assert max(found, key=found.get) == blunder
    assert found[blunder] > 2


def test_the_review_finds_next_to_nothing_in_ustas_own_play(decisions):
    played = decisions(["master"] * 4, 1, ante_doubles_every=3)
    losses = [verdict[1] for view, action in played if (verdict := judge(view, action))]
    assert len(losses) > 50
    assert sum(map(bool, losses)) < len(losses) / 25


def test_a_random_players_moves_are_all_judged(decisions, rough_solving):
    lost = 0
    for view, action in decisions(["random", "station", "random", "minbet"], 2):
        best, loss = judge(view, action) or (action, 0)
        assert RULES.check(view, best) is None
        assert (loss > 0) == (best != action)
        lost += loss
    assert lost > 5


def test_a_timeout_a_departure_and_a_forced_pass_are_no_decisions():
    view = Match.new("poker", 1).view(0)
    assert judge(view, Timeout()) is judge(view, Leave(0)) is None
    assert losses("Ah Qs 9h 8h 7h", "pass") == {}


def test_a_wild_raise_is_called_a_bluff_and_costs_what_it_risks():
    record = decode_record((Path(__file__).parents[3] / "inputs" / "wild-raise.json").read_bytes())
    view = Match.load(replace(record, actions=record.actions[:-1])).view(0)
    verdict = assess(view, Raise(749))
    assert verdict.better == hint(view).actions
    assert (verdict.code, verdict.details["risk"]) == ("poker.why.wild_bluff", 380)
    assert verdict.loss > 2


@pytest.mark.parametrize(("thrown", "code"), [("Ah 7c", "split"), ("7c", "kept"), ("", "stood")])
def test_a_poor_draw_is_told_what_was_wrong_with_it(thrown, code):
    position = {"hands": ["Ah Ad Js 9h 7c", "Kc Kd 7d 8d 9s"]}
    match = Match.load(
        Record(format=1, game="poker", position=position, actions=("raise 40", "call"))
    )
    assert (
        assess(match.view(0), RULES.parse_action(f"draw {thrown}".strip())).code
        == f"poker.why.{code}"
    )


def test_a_hint_loses_nothing_and_a_review_prefers_nothing_else(rough_solving):
    faults, losses, *_ = poker_coach.measure(60, 1)
    assert not any(faults.values())
    assert any(loss for lost in losses.values() for loss in lost)


def test_every_hint_and_reason_is_a_short_sentence_from_plain_numbers(decisions, rough_solving):
    codes = set()
    for view, action in islice(decisions(["overbet", "easy", "stabber", "pat"], 1), 150):
        advice, verdict = hint(view), assess(view, action)
        assert RULES.check(view, *advice.actions) is None
        for language in LANGUAGES:
            set_language(language)
            assert len(tr(advice.code, **advice.details)) < 115
            assert not verdict or len(tr(verdict.code, **verdict.details)) < 150
        assert not verdict or {type(number) for number in verdict.details.values()} <= {int}
        for said in filter(None, (advice, verdict)):
            assert not poker_coach.is_belied(view, said.code, said.details)
        codes |= {advice.code, verdict and verdict.code}
    assert len(codes) > 15


def test_the_chance_of_the_match_starts_even_follows_the_hand_and_ends_certain():
    position = {"hands": ["Ah Kh Qh Jh Th", "Kc Kd 7c 8d 9s"]}
    match = Match.load(Record(format=1, game="poker", position=position, actions=()))
    assert chance(match.view(0)) == chance(match.view(1)) == 0.5
    for action in (REST, CALL):
        match.submit(action)
    assert chance(match.view(0)) > 0.99
    assert chance(match.view(1)) < 0.4
    for action in (Draw(), Draw()):
        match.submit(action)
    assert (chance(match.view(0)), chance(match.view(1))) == (1, 0)


def test_the_chance_of_the_match_counts_what_a_call_would_cost():
    position = {"hands": ["7h 9d Js Qc 8c", "Ac Ad As Kd Ks"], "dealer": 0, "points": [110, 290]}
    match = Match.load(Record(format=1, game="poker", position=position, actions=("rest",)))
    assert chance(match.view(0)) == pytest.approx(match.view(0).points[0] / 400)
