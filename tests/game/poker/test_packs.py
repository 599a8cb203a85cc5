"""The house rule that shortens the pack for three players and for two."""

import msgspec
import pytest

from game.core.errors import InvalidRecord
from game.core.match import Match
from game.core.text import explain
from game.poker.entry import RULES
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from tests.game.poker.test_table import play

SHORT = {"pack": "by_players"}
THREE = ["Ah 8d 9c Tc Jh", "Kh Kd 8c 9d Qs", "Qh Qd 8h 8s Th"]
SHOWDOWN = "raise 10, call, leave 2, draw, draw, bob, bob"


def test_a_deal_keeps_its_pack_when_a_player_leaves_and_the_next_deal_is_shorter():
    match = play(SHOWDOWN, {**SHORT, "ranking": "traditional"}, THREE)
    assert (len(match.state.ranking.pack), match.state.points[0]) == (28, 520)
    *_, paid = match.state.outcome
    assert "straight" in RULES.narrate(paid, "ABC").lower()
    assert msgspec.to_builtins(paid)["ranking"] == "traditional"
    (dealt,) = match.submit(act.Deal())
    assert (dealt.lowest, len(match.view(None).ranking.pack)) == (9, 24)


@pytest.mark.parametrize("seats", [2, 3])
def test_a_short_stock_outlasts_the_largest_draws(seats):
    match = Match.new("poker", 0, seats, SHORT)
    while act.REST not in RULES.legal_actions(match.view(match.state.turn)):
        match.submit(act.Deal() if match.state.turn is None else act.PASS)
    events = match.submit(act.REST)
    while (seat := match.state.turn) is not None:
        drawing = match.state.phase == "draw"
        events += match.submit(act.Draw(match.state.hands[seat][:4]) if drawing else act.CALL)
    assert [len(event.received) for event in events if isinstance(event, ev.Drew)] == [4] * seats
    assert ev.Reshuffled() not in events


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"hands": THREE, "stock": "7d"}, ("3 players", "28 cards", "7d")),
        ({"hands": [THREE[0], None, THREE[1]]}, ("2 players", "24 cards", "8d")),
    ],
)
def test_a_position_with_a_card_that_is_left_out_is_refused(position, words):
    play(**position)
    with pytest.raises(InvalidRecord) as refused:
        play(rules=SHORT, **position)
    assert all(word in explain(refused.value) for word in words)
