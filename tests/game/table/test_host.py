import math
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from game.ai.levels import opponents
from game.ai.worker import Worker
from game.club.matches.seating import SeatChoice, Setup
from game.club.store.errors import StoreFailure
from game.core.errors import InvalidRecord, Problem
from game.core.match import Match
from game.core.text import explain
from game.table import codec, dealer
from game.table import requests as ask
from game.table.host import TableHost
from game.table.messages import Advice, ClockReading, Refused, Update
from tests.game.club.support import audit, dump, table
from tests.game.table.support import WireClient, any_legal, run, shared_table

GAMES = ("yanik", "poker")
SHORT = {"yanik": {"start": 50}, "poker": {"points": 60}}


def easy_table(club, game, people, **options):
    setup = table(club, game, people=people, **{"rules": SHORT[game], **options})
    seats = tuple(SeatChoice(seat.member_id, seat.level and "easy") for seat in setup.seats)
    return replace(setup, seats=seats)


def one_screen(club, setup, seed=1):
    return WireClient(TableHost(club.start(setup, seed), Worker(inline=True)), None)


def words(host):
    return [action.split()[0] for action in host.sitting.match.record().actions]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_with_opponents_clocks_a_departure_and_a_newcomer(club, game):
    setup = easy_table(club, game, 2, clock=15, away_seconds=20)
    host, (stays, goes) = shared_table(club, setup)
    late = club.create_profile("Late", 3)
    watcher = WireClient(host, {late.id})

    run(host, [goes], until=lambda: "timeout" in words(host))
    seconds = [m.turn for m in watcher.heard if isinstance(m, ClockReading)]
    assert seconds[:15] == list(range(14, -1, -1))

    assert goes.send(ask.StepAway(1)) is None
    assert watcher.snapshot.clocks.away == {1: 20}
    run(host, [], until=lambda: "leave" in words(host))
    assert goes.snapshot.seats == ()
    assert goes.send(ask.ComeBack(1)) == "table.refused.not_your_seat"

    run(host, [stays], until=lambda: watcher.snapshot.view.phase == "between")
    assert all(m.snapshot.view.hand == () for m in watcher.heard if isinstance(m, Update))
    watcher.send(ask.AskNewcomers(1))
    joined = watcher.send(ask.Join(1, watcher.snapshot.number, late.id))
    if game == "poker":
        assert (joined, watcher.newcomers.members) == ("club.no_newcomers", ())
    else:
        assert (joined, [m.id for m in watcher.newcomers.members]) == (None, [late.id])
        run(host, [stays, watcher], until=lambda: watcher.snapshot.view.turn is not None)
        assert len(watcher.snapshot.view.hand) >= 10
        assert (goes.snapshot.view.seat, goes.snapshot.view.hand) == (None, ())

    assert all(m.snapshot.result is None for m in stays.heard if isinstance(m, Update))
    run(host, [stays, watcher])
    result = stays.snapshot.result
    assert result.seed == "1"
    assert Match.load(club.record_of(host.sitting.id)).state.winner == result.ranking[0]
    audit(club)


def test_the_host_needs_no_pygame():
    code = (
        "import sys; from tests.game.table import test_host as t; from game.club.club import Club\n"
        "for game in t.GAMES:\n"
        "    club = Club.in_memory(); t.run(*t.shared_table(club, t.easy_table(club, game, 1)))\n"
        "print(*sys.modules)"
    )
    root = Path(__file__).parents[3]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "game.table.host" in loaded
    assert not [name for name in loaded if name.startswith(("pygame", "scenes"))]


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_acts_only_for_itself_in_its_turn_and_once(club, game):
    host, (first, second) = shared_table(club, easy_table(club, game, 2))
    watcher, move = WireClient(host, ()), str(any_legal(game, first.snapshot.view))
    before, told = dump(club), len(watcher.heard)
    for sender, request, code in [
        (second, ask.Act(1, 0, move), "not_your_turn"),
        (second, ask.AskHint(1, 0), "not_your_turn"),
        *((first, ask.Act(0, 0, own), "tables_own") for own in ("timeout", "deal", "leave 1")),
        (first, ask.Act(0, 1, move), "stale"),
        (first, ask.Ready(0), "nothing_to_deal"),
        (first, ask.Skip(), "others_are_playing"),
        (first, ask.Hurry(), "others_are_playing"),
        (first, ask.Join(1, 0, 999), "not_your_seat"),
        *(
            (sender, request, "not_your_seat")
            for sender in (second, watcher)
            for seat in (0, 2, -1, 4)
            for request in (
                ask.Act(seat, 0, move),
                ask.Look(seat),
                ask.AskHint(seat, 0),
                ask.Forfeit(seat),
                ask.StepAway(seat),
                ask.ComeBack(seat),
            )
        ),
    ]:
        assert sender.send(request) == f"table.refused.{code}", request
    assert dump(club) == before
    assert not [m for m in watcher.heard[told:] if not isinstance(m, Refused)]
    assert first.send(ask.Act(0, 0, move)) is None
    assert first.send(ask.Act(0, 0, move)) == "table.refused.stale"


def test_a_refusal_reads_the_same_after_json():
    problem = InvalidRecord("record.in_action", index=3, cause=Problem("record.card", text="<ş>"))
    travelled = codec.decode_message("yanik", encode(Refused.of(problem)))
    assert explain(travelled.problem()) == explain(problem)


@pytest.mark.parametrize("game", GAMES)
def test_there_is_no_view_from_a_seat_that_does_not_exist(game):
    match = Match.new(game, 1)
    for seat in (-1, 4):
        with pytest.raises(IndexError):
            match.view(seat)
    for seat in (1, None):
        assert match.game.legal_actions(match.view(seat)) == []


def test_an_unknown_game_is_an_error():
    for call in (lambda: Match.new("okey", 1), lambda: opponents("okey")):
        with pytest.raises(InvalidRecord, match=r"record\.game"):
            call()


@pytest.mark.parametrize("options", [{}, {"help": False}, {"aids": False}])
def test_a_hint_goes_to_its_asker_alone_where_hints_are_allowed(club, options):
    host, (first, second) = shared_table(club, easy_table(club, "yanik", 2, **options))
    refusal = first.send(ask.AskHint(0, 0))
    host.advance(0)
    assert refusal == ("table.refused.no_hints" if options else None)
    assert isinstance(first.heard[-1], Advice) != bool(options)
    assert not any(isinstance(message, Advice) for message in second.heard)


def test_one_screen_waits_for_its_animations_and_a_shared_table_does_not(club):
    setup = easy_table(club, "yanik", 1, clock=15)
    alone, (_, (together,)) = one_screen(club, setup), shared_table(club, setup, seed=2)
    for client in (alone, together):
        client.tick(5, busy=True)
    assert (alone.snapshot.clocks.turn, together.snapshot.clocks.turn) == (15, 10)


def test_a_table_that_waits_for_a_person_with_no_clock_asks_for_no_time(club):
    assert one_screen(club, easy_table(club, "yanik", 1)).tick(1) == math.inf


def test_the_next_deal_comes_when_all_are_ready_or_after_a_wait(club):
    host, clients = shared_table(club, easy_table(club, "yanik", 2, rules={}), pace=0)
    first, second = clients

    def between():
        return first.snapshot.view.phase == "between"

    run(host, clients, until=between)
    first.play()
    assert (host.advance(5), second.snapshot.clocks.deal, second.snapshot.unready) == (1, 15, (1,))
    host.advance(15)
    assert not between()
    run(host, clients, until=between)
    first.play(), second.play(), host.advance(0)
    assert not between()


def test_a_person_who_cannot_pay_to_re_enter_is_told_before_leaving(club):
    setup = easy_table(club, "yanik", 1, room=10)
    host, (person,) = shared_table(club, setup)
    while not person.snapshot.must_quit:
        view = person.snapshot.view
        if view.turn == 0:
            person.act("reenter" if view.phase == "reentry" else any_legal("yanik", view))
        assert not host.sitting.over
        host.advance(30)
    assert person.snapshot.must_quit.code == "club.cannot_reenter"
    assert host.advance(30) == math.inf
    assert person.snapshot.seats == (0,)


def test_an_opponents_move_that_cannot_be_saved_is_played_later(club, monkeypatch):
    def full(*_):
        raise StoreFailure("club.store.full", None)

    setup = Setup("yanik", 0, (SeatChoice(None, "easy"),) * 2, SHORT["yanik"])
    troubled, calm = one_screen(club, setup), one_screen(club, setup)
    for _ in range(12):
        with monkeypatch.context() as patch, pytest.raises(StoreFailure):
            patch.setattr("game.club.matches.match_rows.add_action", full)
            troubled.tick(1)
        troubled.tick(1), calm.tick(1)
    assert troubled.snapshot.number == 12
    assert troubled.snapshot.view == calm.snapshot.view


def test_skipping_to_the_end_ends_even_if_the_ante_never_doubles(club, monkeypatch):
    monkeypatch.setattr(dealer, "MOST_SKIPPED_DEALS", 10)
    rules = {"ante": 1, "ante_doubles_every": 0, "points": 100_000}
    client = one_screen(club, Setup("poker", 1, (SeatChoice(None, "easy"),) * 4, rules))
    assert client.send(ask.Skip()) is None
    run(client.host, [])
    view = client.snapshot.view
    assert view.deal_number == 11
    assert view.points[view.winner] == max(view.points)
    audit(club)
