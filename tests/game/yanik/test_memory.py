from random import Random

from game.core.cards import format_cards, parse_card, parse_cards
from game.core.match import Match
from game.core.record import Record
from game.yanik.rules import events as ev
from game.yanik.rules import memory
from game.yanik.rules.actions import Discard, Take
from game.yanik.rules.state import LOG_LENGTH, Entry


def play(hands, *actions, **position):
    position = {"hands": hands, "stock": "2s 3s 4s", **position}
    return Match.load(Record(format=1, game="yanik", position=position, actions=actions))


def words(log):
    return [f"{deed.seat} {deed.kind} {format_cards(deed.cards)}".strip() for deed in log]


def test_an_onlooker_is_told_each_whole_turn_and_who_laid_each_meld():
    turn = ("take", "meld Qs Qd Qh", "swap 6h 1", "layoff Tc 0 right", "discard 8h")
    hands = ["Qs Qd 6h Tc 8h 3d", "4c 9s"]
    match = play(hands, *turn, "draw", melds=["7c 8c 9c", "5h * 7h"], discards="Qh")
    view = match.view(None)
    last = memory.last_turns(view.log)
    assert words(last[0]) == [
        *("0 took Qh", "0 melded Qs Qd Qh", "0 swapped 6h", "0 laid_off Tc"),
        *("0 discarded 8h", "0 fined 8h"),
    ]
    assert [deed.meld for deed in last[0][1:4]] == [2, 1, 0]
    assert words(last[1]) == ["1 drew"]
    assert view.owners == (None, None, 0)
    assert memory.takings(view.log, 0, view.known[0]) == [(parse_card("Qh"), False)]


def test_what_is_undone_or_taken_back_leaves_the_log():
    hands = ["7h 8h 9h Kd", "4c 9s", "5d Js"]
    match = play(hands, "draw", "meld 7h 8h 9h", "leave 2", "undo")
    assert (words(match.state.log), match.state.owners) == (["0 drew", "2 left"], ())
    match = play(hands, "draw", "meld 7h 8h 9h", "discard Kd")
    assert words(match.state.log) == ["0 drew", "0 taken_back 7h 8h 9h", "0 discarded Kd"]
    assert match.state.owners == ()


def test_the_pile_remembers_who_threw_each_card():
    actions = ("draw", "discard Kd", "take", "discard 4c", "draw", "discard 7h")
    view = play(["7h Kd", "4c 9s"], *actions, discards="Qh").view(None)
    assert view.discards == parse_cards("7h 4c Qh")
    assert memory.throwers(view.log, view.discards) == [0, 1, None]
    assert memory.takings(view.log, 1, view.known[1]) == [(parse_card("Kd"), True)]


def test_a_reentry_is_kept_until_the_next_line_of_the_sheet():
    out = ("draw", "layoff Tc 0 right", "discard 2s", "reenter", "deal")
    match = play(["Tc", "Kd Kh", "2d"], *out, melds=["7c 8c 9c"], penalties=[32, 100, 0])
    assert match.view(None).entries == (Entry(1, 2, 32, False),)
    while len(match.state.sheet) < 2:
        match.submit(match.game.parse_action("timeout"))
    assert [line.entries for line in match.state.sheet] == [(), (Entry(1, 2, 32, False),)]
    assert match.state.entries == ()


def test_the_log_of_an_endless_hand_stays_short():
    match = play(["7h Kd", "4c 9s"], discards="Qh")
    for _ in range(LOG_LENGTH):
        match.submit(Take())
        match.submit(Discard(parse_card("Qh")))
    assert len(match.state.log) == LOG_LENGTH


def test_the_memory_agrees_with_the_events_of_random_play():
    chance, match = Random(4), Match.new("yanik", 4)
    owners, pile = [], []
    while match.state.winner is None and len(match.actions) < 3000:
        action = chance.choice(match.game.legal_actions(match.view(match.state.turn)))
        for event in match.submit(action):
            match event:
                case ev.Dealt():
                    owners, pile = [], []
                case ev.Melded(seat):
                    owners.append(seat)
                case ev.Discarded(seat):
                    pile.insert(0, seat)
                case ev.Took():
                    del pile[0]
                case ev.Refilled():
                    del pile[1:]
        view = match.view(None)
        del owners[len(view.melds) :]
        assert list(view.owners) == owners
        if view.turns < 40:
            assert memory.throwers(view.log, view.discards) == pile
            assert [deed.seat for deed in view.log if deed.kind == "melded"] == owners
