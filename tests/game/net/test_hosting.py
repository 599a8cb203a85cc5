"""The server inside the game and the remote client, over loopback."""

import socket
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from game import registry
from game.club.club import Club
from game.club.hosting import HostingClub
from game.core.errors import Problem
from game.core.text import explain
from game.net.protocol import incoming
from game.net.protocol.links import Link, parse_link
from game.net.server.hosting import Hosting
from game.table import requests as ask
from game.table.messages import Advice, Refused, Update
from tests.game.net.support import SHORT, points_add_up


def seat_two(windows, hosting, home, game="poker", seats=(None, None)):
    host = windows.open(hosting.own_link(home.ensure_profile().id))
    guest = windows.open(parse_link(f"Gel: {hosting.link()}"), "Bora")
    host.send(incoming.Create(game, 1, seats, SHORT[game]))
    windows.until(lambda: guest.lobby.tables)
    guest.send(incoming.Sit(guest.lobby.tables[0].table))
    windows.until(lambda: guest.table)
    host.send(incoming.Start())
    windows.until(lambda: host.client and guest.client)
    return host, guest


@pytest.mark.parametrize("game", registry.names())
def test_the_host_and_a_guest_play_a_match_that_enters_the_history(windows, hosting, home, game):
    host, guest = seat_two(windows, hosting, home, game, (None, None, "easy"))
    assert [member.name for member in hosting.status.online] == ["Guest", "Bora"]
    windows.play()

    (summary,) = home.finished()
    assert home.record_of(summary.id) == guest.table.record == host.table.record
    assert sum(bool(it.events) for it in guest.client.receive() if isinstance(it, Update)) > 20
    assert [profile.name for profile in home.profiles()] == ["Guest"]
    assert points_add_up(home)


def test_a_hosted_match_cannot_be_opened_at_one_screen(windows, hosting, home):
    before = home.last_setup("poker"), home.habits.game
    host, _ = seat_two(windows, hosting, home)
    hosting.stop()
    match_id = host.client.snapshot.match_id
    assert home.unfinished() == []
    assert [summary.id for summary in home.unfinished_hosted()] == [match_id]
    for reading, code in (
        (home.resume, "net.hosted_match"),
        (home.record_of, "club.still_playing"),
    ):
        with pytest.raises(Problem, match=code):
            reading(match_id)
    assert (home.last_setup("poker"), home.habits.game) == before


def test_a_guest_reconnects_by_itself_when_the_club_opens_again(windows, hosting, home):
    host, guest = seat_two(windows, hosting, home)
    table, hand = guest.client, guest.table.hand
    watcher = windows.open(hosting.link(), "Cem")
    watcher.send(incoming.Watch(guest.table.table))
    windows.until(lambda: watcher.table)
    host.close()
    hosting.stop()
    windows.until(lambda: guest.state == "reconnecting")
    table.send(ask.Ready(0))
    assert list(table.receive())[-1] == Refused("net.offline", {}, {})

    again = Hosting(home, host="127.0.0.1", port=hosting.port, pace=0)
    try:
        assert again.link() == hosting.link()
        windows.open(again.own_link(home.ensure_profile().id))
        windows.until(lambda: guest.state == "online")
        assert (guest.client, guest.table.hand) == (table, hand)
        windows.until(lambda: not watcher.table)
        assert watcher.refusals.pop().code == "absence.back_in_lobby"
        windows.play()
    finally:
        again.stop()


def test_hints_chat_and_refusals_reach_the_window(windows, hosting, home):
    pair = seat_two(windows, hosting, home)
    mover, other = sorted(pair, key=lambda club: not club.table.moves)
    mover.client.send(ask.AskHint(mover.table.seat, 0))
    other.client.send(ask.Act(other.table.seat, 0, "pass"))
    other.send(incoming.Say("<b>merhaba</b>"))
    other.send(incoming.Start())
    heard = []
    windows.until(lambda: heard.extend(mover.client.receive()) or Advice in map(type, heard))
    windows.until(lambda: other.refusals and mover.chat)
    assert list(other.client.receive())[-1].code == "table.refused.not_your_turn"
    assert [problem.code for problem in other.refusals] == ["net.started_already"]
    assert [(line.name, line.text) for line in mover.chat] == [(other.you.name, "<b>merhaba</b>")]


def test_the_owner_changes_the_key_gives_a_personal_link_and_removes(windows, hosting, home):
    host, guest = seat_two(windows, hosting, home)
    old = hosting.link()
    hosting.change_key()
    assert windows.open(old, "Cem").problem.code == "net.wrong_key"
    assert windows.open(hosting.link(), "Cem").state == "online"

    phone = windows.open(parse_link(str(hosting.personal_link(guest.you.id))))
    windows.until(lambda: guest.state == "closed" and phone.table)
    assert (guest.problem.code, phone.table.hand) == ("net.replaced", guest.table.hand)
    assert windows.open(guest.personal_link).problem.code == "net.unknown_token"

    hosting.remove(guest.you.id)
    windows.until(lambda: phone.state == "closed" and host.table.phase == "over")
    assert (phone.problem.code, host.table.winner) == ("net.removed", host.table.seat)
    assert [member.name for member in hosting.guests()] == ["Cem"]
    with pytest.raises(Problem, match=r"net\.no_such_guest"):
        hosting.remove(host.you.id)


def test_a_key_that_the_owners_command_changes_reaches_the_window(windows, hosting, home):
    with closing(HostingClub.open_even_if_running(home.path.parent)) as visitor:
        key = visitor.guests.change_key()
    windows.until(lambda: hosting.link().key == key)
    assert windows.open(hosting.link(), "Cem").state == "online"


def test_deleting_a_profile_gives_up_its_hosted_seat(windows, hosting, home):
    host, guest = seat_two(windows, hosting, home)
    home.delete_profile(host.you.id)
    windows.until(lambda: guest.table.phase == "over")
    assert guest.table.winner == guest.table.seat


def test_what_goes_wrong_in_joining_is_named(windows, hosting, home, monkeypatch):
    link = hosting.link()
    taken = windows.open(link, home.ensure_profile().name.upper())
    assert "already a member called Guest" in explain(taken.problem)
    with closing(socket.socket()) as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        nobody = windows.open(Link(f"http://{address}/", link.key), "Cem")
    assert f"Nobody answers at {address}" in explain(nobody.problem)
    monkeypatch.setattr("game.net.server.door.PROTOCOL", 2)
    assert "version 2 of the protocol" in explain(windows.open(link, "Cem").problem)


def test_another_web_server_is_no_club(windows):
    class Elsewhere(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Elsewhere) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        club = windows.open(Link(f"http://127.0.0.1:{other.server_port}/", "KEY"), "Cem")
    assert club.problem.code == "net.not_a_club"


def test_a_port_in_use_is_named_or_passed_over(hosting, tmp_path, monkeypatch):
    with closing(Club.open(tmp_path / "other")) as other:
        with pytest.raises(Problem) as raised:
            Hosting(other, host="127.0.0.1", port=hosting.port)
        assert f"Port {hosting.port} is in use" in explain(raised.value)
        monkeypatch.setattr("game.net.server.hosting.USUAL_PORT", hosting.port)
        beside = Hosting(other, host="127.0.0.1")
        beside.stop()
    assert beside.port > hosting.port
