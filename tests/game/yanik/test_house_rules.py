"""What the cases leave out of `start`, `reentries` and `finish`."""

import pytest
from msgspec.structs import replace

from game.core.cards import parse_cards
from game.core.errors import InvalidRecord
from game.core.match import Match
from game.core.record import Record
from game.yanik.rules import actions as act
from game.yanik.rules import events as ev
from game.yanik.rules.scoring import end_hand

TEN = "2h 3h 4h 5s 6s 7s 9c 9d 9s 9h"
ELDEN = ["draw", "meld 2h 3h 4h", "meld 5s 6s 7s", "meld 9c 9d 9s 9h"]
DOUBLE = {"finish": "double"}


def play(rules, hands, actions, **position):
    position = {"hands": hands, **position}
    record = Record(format=1, game="yanik", rules=rules, position=position, actions=tuple(actions))
    return Match.load(record)


def test_a_position_begins_at_the_start_unless_it_gives_penalties():
    assert play({"start": 50}, ["2c", "3c"], []).state.penalties == (50, 50)
    assert play({"start": 50}, ["2c", "3c"], [], penalties=[0, 7]).state.penalties == (0, 7)


@pytest.mark.parametrize(
    "rules", [{"start": 49}, {"start": False}, {"start": "50"}, {"reentries": 1}, {"finish": ""}]
)
def test_a_bad_rule_is_refused_by_name(rules):
    with pytest.raises(InvalidRecord) as refusal:
        Match.new("yanik", 1, 4, rules)
    assert refusal.value.details["key"] == f"rules.{next(iter(rules))}"


@pytest.mark.parametrize(("rules", "values"), [({}, (0, 15, 1)), (DOUBLE, (0, 30, 1))])
def test_elden_on_a_joker_doubles_once_and_spares_the_lone_ace(rules, values):
    hands = [TEN, "Kc 5d", "Ad"]
    match = play(rules, hands, [*ELDEN, "discard *"], stock="*", penalties=[0, 0, 99])
    score = match.state.sheet[0]
    assert (score.values, score.elden, score.on_joker) == (values, True, True)
    assert score.doubled == bool(rules)


def test_nine_cards_are_not_elden():
    match = play(DOUBLE, [TEN[:-3], "Kc"], [*ELDEN[:3], "meld 9c 9d 9s", "discard Qd"], stock="Qd")
    assert match.state.sheet[0].values == (0, 10)


def test_a_fine_is_not_doubled():
    actions = ["draw", "discard Tc", *ELDEN, "discard Qd"]
    match = play(DOUBLE, [TEN, "Tc"], actions, stock="2d Qd", melds=["7c 8c 9c"], turn=1)
    assert match.state.penalties == (0, 14)


def test_one_re_entry_each_and_a_newcomer_has_their_own():
    hands, actions = [TEN, "Kc 5d", "2d", "3d"], [*ELDEN, "discard Qd"]
    match = play({"reentries": "once"}, hands, actions, stock="Qd", penalties=[0, 95, 0, 97])

    def catch_seat_one():
        """A fresh hand burns seat 1, whose penalty is 100, and no other."""
        match.submit(act.Deal())
        held = ((), parse_cards("Kc"), (), ())
        state = replace(match.state, hands=held, discards=parse_cards("2c"))
        events = []
        match.state = end_hand(state, 0, events)
        return events

    match.submit(act.Reenter())
    assert catch_seat_one()[-2:] == [ev.Burned(1, 110), ev.Left(1)]
    assert (match.state.phase, match.state.seated[1]) == ("between", False)
    assert match.state.sheet[-1].hands[1] == parse_cards("Kc")
    match.submit(act.Join(1))
    catch_seat_one()
    assert (match.state.phase, match.state.turn) == ("reentry", 1)
