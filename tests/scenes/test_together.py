import re
import socket
from contextlib import closing

import pygame
import pytest

from game.ai import levels
from game.club.career.career import Career
from game.club.career.rules import ratings
from game.club.club import Club
from game.club.guests import fresh_token
from game.core.text import tr
from game.net.client.entrance import Arrival
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming, outgoing
from game.net.protocol.limits import Limits
from game.net.protocol.links import qr_matrix
from game.net.server.hosting import Hosting
from game.poker.rules.actions import REST
from game.table import requests as ask
from scenes.screens.menu import MenuScene
from scenes.screens.review import ReviewScene
from scenes.screens.together.invitation import _qr_code
from scenes.screens.together.lobby import ClubScene
from scenes.shell.dialogs import Dialog
from scenes.table.scene import TableScene
from tests.scenes.together import party_at

SHORT = {"yanik": {"start": 50, "reentries": "never"}, "poker": {"deals": 3}}


@pytest.fixture
def party(driver):
    with party_at(driver) as party:
        yield party


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Club.open(tmp_path)) as club:
        hosting = Hosting(club, host="127.0.0.1", port=0, pace=0)
        yield hosting
        hosting.stop()


def join(party, link, name=None, arrives_at=ClubScene):
    """A seat's table comes in a message after the lobby's, perhaps some frames later."""
    driver = party.driver
    driver.click("together", "network")
    if link:
        pygame.scrap.put_text(f"Akşam bizde: {link} gel!")
        driver.click("paste")
    if name:
        driver.click("name")
        driver.type(name)
    driver.click("join")
    party.until(lambda: isinstance(driver.top, arrives_at) if arrives_at else driver.top.error)


def sit_with(party, founder):
    party.until(lambda: founder.table)
    party.press(f"sit.{founder.table.table}")
    party.until(lambda: party.driver.has("leave"))


def start_and_lose(party, founder, leaver):
    founder.send(incoming.Start())
    party.until(lambda: founder.client and leaver.client)
    leaver.send(incoming.Leave())
    party.until(lambda: not all(founder.client.snapshot.view.seated))


def play_yanik_with_an_empty_seat(party, link, room=0):
    """Returns the guest who stays."""
    first, second = party.guest(link, "Ayşe"), party.guest(link, "Bora")
    first.send(incoming.Create("yanik", room, (None, None, "easy")))
    party.seat(second)
    start_and_lose(party, first, second)
    return first


def start_with(party, guest, game, seats=(None, None)):
    driver = party.driver
    guest.send(incoming.Create(game, 1, seats, SHORT[game]))
    sit_with(party, guest)
    guest.send(incoming.Start())
    party.until(lambda: isinstance(driver.top, TableScene) and guest.client)
    return driver.top


@pytest.mark.parametrize("game", SHORT)
def test_the_host_plays_a_whole_match_reviews_it_and_asks_for_a_rematch(
    driver, party, game, monkeypatch
):
    monkeypatch.setattr("scenes.screens.review.Review.work", lambda review: None)
    guest = party.guest(party.host().link(), "Bora")
    start_with(party, guest, game)
    party.finish_match()
    (summary,) = driver.club.finished()
    assert summary.winner == driver.top.view.winner
    rating = Career(driver.club).rating(driver.club.ensure_profile(), game)
    assert [text for text in driver.texts if "Rating" in text] == [f"Rating {rating.points}?"]
    driver.click("review")
    party.until(lambda: isinstance(driver.top, ReviewScene))
    driver.click("back", "rematch")
    party.until(lambda: driver.has("leave"))
    assert "Waiting for one more player." in driver.texts


def test_a_table_is_set_from_the_window(driver, party):
    guest = party.guest(party.host().link(), "Bora")
    driver.click("table", "game.poker", "seats.3", "level.2.hard", "clock.30", "aids.none", "rules")
    assert driver.ui.controls.find("seed") is None
    driver.click("rest.match", "save", "found")
    party.seat(guest)
    party.press("start")
    party.until(lambda: isinstance(driver.top, TableScene))
    setup = driver.top.snapshot.setup
    assert (setup.game, setup.clock, setup.aids) == ("poker", 30, False)
    assert setup.rules == {"rest": "match"}
    assert sorted(seat.level or "" for seat in setup.seats) == ["", "", "hard"]


def test_the_rooms_list_is_ranked_in_the_chosen_game(driver, party):
    party.host()
    driver.click("table")
    for game in SHORT:
        driver.click(f"game.{game}")
        shown = [int(it[:4]) for it in driver.texts if re.fullmatch(r"\d{4}\??", it)]
        assert len(shown) == 8
        assert shown == sorted(shown, reverse=True)
        assert {*shown} <= {1100, *ratings.scale(game).levels.values()}


def test_joining_remembers_the_link_and_returns_to_the_seat(driver, party, elsewhere):
    join(party, elsewhere.link(), "Ayşe")
    table = start_with(party, party.guest(elsewhere.link(), "Bora"), "yanik")
    hand = table.snapshot.view.hand
    driver.app.visit.close()
    driver.app.stack.become([MenuScene(driver.app)])
    driver.tick(1)
    elsewhere.change_key()
    join(party, None, arrives_at=TableScene)
    assert driver.top.snapshot.view.hand == hand


def test_what_goes_wrong_in_joining_is_said_and_nothing_typed_is_lost(driver, party, elsewhere):
    party.guest(elsewhere.link(), "Bora")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        for link, name, words in [
            (elsewhere.link()._replace(key="WRONGKEY"), "Ayşe", "key is wrong"),
            (elsewhere.link(), "bora", "already a member"),
            (f"http://127.0.0.1:{silent.getsockname()[1]}/#ABCD", "Ayşe", "Nobody answers"),
        ]:
            join(party, link, name, arrives_at=None)
            assert any(words in text for text in driver.texts)
            assert (driver.top.link, driver.top.name) == (str(link), name)
            driver.click("back", "back")


def test_a_guest_gives_a_name_and_is_told_that_the_host_has_closed(driver, party, elsewhere):
    driver.click("together", "network")
    assert driver.top.name == ""
    driver.click("back", "back")
    join(party, elsewhere.link(), "Ayşe")
    remote = driver.app.visit.remote
    elsewhere.stop()
    party.until(lambda: remote._connection._failures > 1)
    driver.tick()
    assert any("The host has closed the club" in text for text in driver.texts)


def test_an_unnamed_host_is_asked_for_a_name_and_the_guests_see_it(driver, party):
    driver.click("together", "network", "host.name")
    driver.type("Nine")
    driver.click("host")
    party.until(lambda: isinstance(driver.top, ClubScene))
    guest = party.guest(driver.app.visit.hosting.link(), "Bora")
    assert {it.name for it in guest.lobby.rooms[0].members if not it.computer} == {"Nine", "Bora"}


def test_a_hosts_name_that_is_taken_is_refused_before_the_club_opens(driver, party):
    driver.club.ensure_profile()
    other = driver.club.create_profile("Nine", 1)
    driver.click("together", "network", "host.name")
    driver.type(other.name)
    driver.click("host")
    assert driver.app.visit is None and tr("together.host_name") not in driver.texts
    assert driver.has("host.name") and driver.flaws() == []


def test_a_port_in_use_is_said(driver, party):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        driver.app.hosting_options["port"] = taken.getsockname()[1]
        driver.click("together", "network", "host")
    assert any("is in use" in text for text in driver.texts)


def test_names_and_chat_are_text(driver, party):
    guest = party.guest(party.host().link(), "<img src=x>")
    guest.send(incoming.Say("<b>menu.play</b> {0}"))
    party.until(lambda: "<img src=x>: <b>menu.play</b> {0}" in driver.texts)
    start_with(party, guest, "poker")
    driver.key(pygame.K_c)
    driver.tick()
    driver.type("pas <a>")
    driver.key(pygame.K_RETURN)
    party.until(lambda: guest.chat)
    assert guest.chat[-1].text == "pas <a>"
    party.until(lambda: "pas <a>" in driver.texts)
    assert guest.table.number == 0


def test_a_refused_phrase_does_not_bring_back_a_line_that_was_sent(driver, party):
    party.host()
    remote = driver.app.visit.remote
    driver.click("line")
    driver.type("selam")
    driver.click("say")
    party.until(lambda: remote.chat)
    driver.click(*[f"phrase.{remote.phrases[0]}"] * 2 * Limits().chat_burst)
    party.until(lambda: tr("net.chat_too_fast") in driver.texts)
    assert "selam" not in driver.texts


def test_a_rest_confirmed_after_the_table_has_moved_on_is_not_played(driver, party, monkeypatch):
    monkeypatch.setattr("game.club.hosting.fresh_seed", lambda: 24)
    guest = party.guest(party.host().link(), "Bora")
    table = start_with(party, guest, "poker")
    client, seat = table.client, table.snapshot.seats[0]

    def may_rest():
        party.play_guests()
        now = client.snapshot
        if client.awaits_answer:
            return False
        if seat in now.unready:
            client.send(ask.Ready(now.number))
        elif now.view.turn == seat:
            if table.game.check(now.view, REST) is None:
                return True
            client.send(
                ask.Act(seat, now.number, str(levels.decide("poker", "easy", now.view, 0)[0]))
            )
        return False

    party.until(may_rest, 0.9)
    party.until(lambda: table.board.my_turn and table.board.view == client.snapshot.view, 0.9)
    driver.click("rest")
    client.send(ask.Act(seat, client.snapshot.number, "pass"))  # as the turn's clock would
    party.until(may_rest, 0.9)
    number = client.snapshot.number
    driver.click("confirm")
    party.until(lambda: not client.awaits_answer)
    assert client.snapshot.number == number


def test_the_shared_table_follows_the_play_and_shows_no_hand(driver, party):
    link = party.host().link()
    driver.click("screen")
    first, second = party.guest(link, "Ayşe"), party.guest(link, "Bora")
    first.send(incoming.Create("poker", 1, (None, None), SHORT["poker"]))
    party.seat(second)
    first.send(incoming.Start())
    party.until(lambda: isinstance(driver.top, TableScene))
    assert (driver.top.board.view.seat, driver.top.board.view.hand) == (None, ())
    party.finish_match()
    assert [control.id for control in driver.ui.controls.all if control.default] == ["menu"]
    assert not driver.has("rematch") and driver.flaws() == []
    assert any("from the phones" in text for text in driver.texts)
    second.send(incoming.Create("yanik", 0, (None, "easy")))
    second.send(incoming.Start())
    party.until(lambda: isinstance(driver.top, TableScene), patience=5)  # No game time passes.
    assert driver.top.game.name == "yanik"


def test_the_shared_table_tells_the_phones_how_far_its_picture_is(driver, party, monkeypatch):
    told = []
    monkeypatch.setattr(Hosting, "tell_shown", lambda _, shown: told.append(shown))
    first, _ = show_a_match(party)
    board, number = driver.top.board, first.table.number
    party.until(lambda: told and told[-1].number == number)
    board.director.add(iter([1e6]))
    party.play_guests()
    party.until(lambda: driver.top.snapshot.number > number)
    driver.tick()
    assert told[-1] == outgoing.Shown(first.table.table, number)
    driver.click("pause")
    driver.tick()
    assert told[-1] == outgoing.Shown()
    driver.click("resume")
    board.skip()
    party.until(lambda: told[-1].number == driver.top.snapshot.number)
    party.finish_match()
    party.until(lambda: told[-1] == outgoing.Shown())


def test_the_shared_table_goes_back_to_a_match_that_it_has_left(driver, party):
    show_a_match(party)
    driver.tick()
    driver.app.stack.home()
    party.until(lambda: not driver.app.visit.remote.table and driver.has("screen"))
    driver.click("screen")
    party.until(lambda: isinstance(driver.top, TableScene), patience=5)


def test_the_shared_table_is_none_of_the_people(driver, party):
    guest = party.guest(party.host().link(), "Ayşe")
    driver.click("screen")
    party.until(lambda: guest.lobby.online == 1 and "Here now: 1" in driver.texts)
    assert [it.name for it in guest.lobby.rooms[0].members if not it.computer] == ["Ayşe"]
    driver.click("screen")
    party.until(lambda: guest.lobby.online == 2)
    driver.click("screen")
    guest.send(incoming.Create("poker", 0, (None, "easy")))
    party.until(lambda: guest.table and driver.has(f"watch.{guest.table.table}"))
    assert not driver.has(f"sit.{guest.table.table}")
    guest.send(incoming.Start())
    party.until(lambda: isinstance(driver.top, TableScene) and driver.app.visit.remote.presence)
    assert driver.app.visit.remote.presence.watchers == ()


def show_a_match(party):
    """As the shared table. Returns the two who play it."""
    link = party.host().link()
    party.driver.click("screen")
    first, second = party.guest(link, "Ayşe"), party.guest(link, "Bora")
    first.send(incoming.Create("poker", 0, (None, None), {"deals": 1}))
    party.seat(second)
    first.send(incoming.Start())
    party.until(lambda: isinstance(party.driver.top, TableScene))
    return first, second


def test_the_shared_table_says_whom_it_waits_for_and_not_that_they_play(driver, party, monkeypatch):
    first, second = show_a_match(party)
    party.until(lambda: first.client and second.client)
    missing = first if first.table.moves else second
    missing.close()
    party.until(lambda: f"Waiting for {missing.you.name} to reconnect." in driver.texts, 0.1)
    driver.settle()
    assert f"{missing.you.name} is playing…" not in driver.texts and "Pot" in driver.texts

    driver.app.visit.toggle_chat()
    on_top = []
    monkeypatch.setattr(driver.ui, "make_room", on_top.append)
    driver.tick(0.1)
    drawer, notice = on_top[-2:]
    assert notice.right <= drawer.left


def test_a_claim_covers_no_seat_of_the_shared_table(driver, party):
    show_a_match(party)
    link, arrival = driver.app.visit.hosting.link(), Arrival((), fresh_token(), claim=True)
    party.guests.append(RemoteClub(link, "Bora", arrival=arrival))
    party.until(lambda: driver.has("claim.panel"))
    panel = driver.control("claim.panel").rect
    assert not any(panel.colliderect(driver.top.board.place(seat).plate) for seat in (0, 1))


def wait(party, seconds):
    """Game time, with enough real time for any news to arrive."""
    end = party.driver.ui.now + seconds
    party.until(lambda: party.driver.ui.now > end, seconds / 200)


def test_the_shared_table_keeps_the_results_until_the_rematch_starts(driver, party, monkeypatch):
    monkeypatch.setattr("scenes.screens.review.Review.work", lambda review: None)
    first, second = show_a_match(party)
    party.finish_match()
    results = driver.top
    first.send(incoming.Rematch())
    party.until(lambda: second.table.rematch)
    wait(party, 60)
    second.send(incoming.Rematch())
    party.until(lambda: second.table.phase == "waiting")
    wait(party, 60)
    assert driver.top is results
    driver.click("review")
    party.until(lambda: isinstance(driver.top, ReviewScene))
    first.send(incoming.Start())
    party.until(lambda: isinstance(driver.top, TableScene), patience=5)
    assert driver.top.snapshot.result is None


def test_the_shared_table_follows_players_who_are_quicker_than_its_picture(driver, party):
    first, second = show_a_match(party)
    driver.click("rules")  # The picture stands still.
    party.until(lambda: party.play_guests() or first.table.winner is not None)
    second.send(incoming.Create("yanik", 0, (None, "easy")))
    second.send(incoming.Start())
    party.until(lambda: second.client and second.table.game == "yanik")
    driver.click("back")
    party.until(lambda: not isinstance(driver.top, TableScene), 0.5)
    party.until(lambda: isinstance(driver.top, TableScene), patience=5)
    assert driver.top.game.name == "yanik"


def test_the_shared_table_lets_the_results_be_read_before_an_older_match(driver, party):
    show_a_match(party)
    third = party.guest(driver.app.visit.hosting.link(), "Cem")
    third.send(incoming.Create("yanik", 0, (None, "easy")))
    third.send(incoming.Start())
    party.until(lambda: third.client)
    party.guests.remove(third)  # Nobody plays on there.
    with closing(third):
        party.finish_match()
        results = driver.top
        wait(party, 20)
        assert driver.top is results
        party.until(lambda: isinstance(driver.top, TableScene), 0.5)
        assert driver.top.game.name == "yanik"


def test_the_shared_table_is_not_held_by_a_table_that_never_starts(driver, party):
    link = party.host().link()
    driver.click("screen")
    first, second = party.guest(link, "Ayşe"), party.guest(link, "Bora")
    first.send(incoming.Create("poker", 0, (None, None)))
    party.until(lambda: second.lobby.tables)
    wait(party, 5)
    second.send(incoming.Create("yanik", 0, (None, "easy")))
    second.send(incoming.Start())
    party.until(lambda: isinstance(driver.top, TableScene), patience=5)


def test_the_shared_table_invites_latecomers_takes_no_seat_and_is_remembered(driver, party):
    link = party.host().link()
    driver.click("screen")
    play_yanik_with_an_empty_seat(party, link)
    remote = driver.app.visit.remote
    party.until(lambda: remote.table and remote.table.vacancy and "Scan to join" in driver.texts)
    assert not driver.has("vacancy")

    driver.app.visit.close()
    driver.app.stack.become([MenuScene(driver.app)])
    driver.tick()
    driver.click("together", "network", "host")
    # The table sleeps until one of its players is back.
    party.until(lambda: isinstance(driver.top, ClubScene))
    for token in [guest.personal_link.token for guest in party.guests]:
        party.guests.append(RemoteClub(driver.app.visit.hosting.link()._replace(token=token)))
    party.until(lambda: "Scan to join" in driver.texts)


@pytest.mark.parametrize("came", [True, False])
def test_the_network_is_blamed_only_if_nobody_ever_came(driver, party, came):
    hosting = party.host()
    if came:
        guest = party.guest(hosting.link(), "Bora")
        party.until(lambda: "Here now: 2" in driver.texts)
        guest.send(incoming.Create("yanik", 0, (None, None)))
        sit_with(party, guest)
        guest.close()
        party.until(lambda: {"Here now: 1", "Disconnected"} <= {*driver.texts})
    for _ in range(50):
        driver.tick(1)
    assert any(text.startswith("Nobody has come") for text in driver.texts) != came


def test_a_menu_holds_nobody_up_and_the_picture_catches_up(driver, party):
    guest = party.guest(party.host().link(), "Bora")
    table = start_with(party, guest, "yanik", (None, None, "easy", "easy"))
    driver.click("rules")

    def our_turn():
        party.play_guests()
        return guest.table.turn == table.snapshot.seats[0]

    party.until(our_turn)
    party.until(lambda: "It is your turn!" in driver.texts)
    driver.click("back")
    party.until(lambda: table.board.my_turn, 0.5)
    assert table.board.view == table.snapshot.view


def test_a_watcher_takes_an_empty_seat_after_hearing_its_stake(driver, party):
    first = play_yanik_with_an_empty_seat(party, party.host().link(), room=2)
    party.press(f"watch.{first.table.table}")
    party.until(lambda: driver.has("vacancy"), 0.5)
    driver.click("vacancy")
    assert any("2 ÖP" in text for text in driver.texts)
    driver.click("confirm")
    client = driver.app.visit.remote.client
    party.until(lambda: party.play_guests() or client.snapshot.view.hand, 0.5)
    party.until(lambda: isinstance(driver.top, TableScene) and driver.top.board.view.hand, 0.5)


@pytest.mark.parametrize("watching", [True, False])
def test_a_shared_score_sheet_has_only_buttons_that_work(driver, party, watching):
    link = party.host().link()
    first, second = party.guest(link, "Ayşe"), party.guest(link, "Bora")
    first.send(incoming.Create("yanik", 0, (None, None, "easy" if watching else None)))
    party.seat(second)
    if not watching:
        sit_with(party, first)
    start_and_lose(party, first, second)
    if watching:
        party.press(f"watch.{first.table.table}")

    def hand_is_over():
        if first.client.snapshot.view.turn is not None:
            party.play_guests()
            party.play_window()
        return driver.has("aside") and driver.top.view.phase == "between"

    party.until(hand_is_over, 0.9)
    assert not [control for control in driver.ui.controls.all if control.id.startswith("join.")]
    assert driver.has("deal") != watching
    assert any(text.startswith("The next hand is dealt in") for text in driver.texts) == watching
    driver.click("aside")
    assert driver.has("deal") != watching


def test_closing_the_host_warns_first(driver, party):
    hosting = party.host()
    guest = party.guest(hosting.link(), "Bora")
    party.until(lambda: len(hosting.status.online) == 2)
    driver.app.advance([pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)], 0)
    assert driver.app.running
    assert isinstance(driver.top, Dialog)
    driver.click("cancel", "back", "confirm")
    assert isinstance(driver.top, MenuScene)
    party.until(lambda: guest.problem)
    assert guest.problem.code == "net.closing"


def test_one_press_reopens_a_club_whose_match_waits(driver, party):
    guest = party.guest(party.host().link(), "Bora")
    guest.send(incoming.Create("poker", 0, (None, "easy")))
    guest.send(incoming.Start())
    party.until(lambda: guest.client)
    driver.click("back", "confirm")
    driver.settle()
    assert not (driver.app.visit or driver.control("reopen").default or driver.flaws())
    driver.click("reopen")
    party.until(lambda: isinstance(driver.top, ClubScene))


def test_the_code_on_screen_is_the_links(party):
    link = party.host().link()
    matrix, image = qr_matrix(link), _qr_code(link, 200)
    step = image.width // len(matrix)
    places = range(0, image.width, step)
    assert step >= 4
    assert [[image.get_at((x, y)).r < 128 for x in places] for y in places] == matrix
