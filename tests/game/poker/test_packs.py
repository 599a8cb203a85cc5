"""The house rule that shortens the pack for three players and for two."""

import msgspec
import pytest

from game.core.cards import rank_of
from game.core.errors import InvalidRecord
from game.core.match import Match
from game.core.text import explain
from game.poker.entry import RULES
from game.poker.presenter.plates import small_print
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from game.poker.rules.ranking import Ranking
from game.present.model import rules_pages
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


def test_the_table_is_told_once_each_time_that_the_pack_shrinks():
    match = Match.new("poker", 0, 4, SHORT)
    events, sizes = list(match.opening_events), [small_print(match.view(None), "")]
    for leaver in (3, None, 2, None):
        while match.state.turn is not None:
            match.submit(act.PASS)
        if leaver:
            match.submit(act.Leave(leaver))
        events += match.submit(act.Deal())
        sizes.append(small_print(match.view(None), ""))
    told = [RULES.narrate(event, "ABCD").partition(". The 7s ")[2] for event in events]
    assert told == ["", "are out of the pack.", "", "and 8s are out of the pack.", ""]
    assert sizes == ["", "28 cards", "28 cards", "24 cards", "24 cards"]
    assert Match.new("poker", 0, 2, SHORT).opening_events[0].shortened


def test_the_rules_pages_show_each_pack_and_otherwise_only_cards_that_are_in_all():
    aim, ranking, *others = rules_pages("poker", {**SHORT, "ranking": "traditional"})
    assert [min(map(rank_of, example.cards)) for example in aim.examples] == [7, 8, 9]
    assert "A-9-10-J-Q for two" in ranking.body
    shown = {card for topic in (ranking, *others) for it in topic.examples for card in it.cards}
    assert shown <= set(Ranking("standard", 9).pack)
    assert "lowest straight" not in rules_pages("poker", SHORT)[1].body


def test_a_table_with_the_whole_pack_sends_only_rules_that_older_windows_know():
    usual, short = (Match.new("poker", 0, 2, rules).view(0).rules for rules in ({}, SHORT))
    known = ["points", "ante", "ante_doubles_every", "rest", "ranking", "deals"]
    assert list(msgspec.to_builtins(usual)) == known
    assert list(msgspec.to_builtins(short)) == [*known, "pack"]
