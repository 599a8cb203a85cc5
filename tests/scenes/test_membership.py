"""Being the same person in the window: at another's club, and as the host who is asked."""

import json
import shutil
from contextlib import ExitStack, closing

import pygame
import pytest

from game.club.club import Club
from game.club.guests import token_hash
from game.club.store import files, schema
from game.core.errors import Problem
from game.net.client.entrance import Arrival
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming
from game.net.server.door import Door
from game.net.server.hosting import Hosting
from scenes.screens.together.lobby import ClubScene
from scenes.shell.dialogs import Dialog
from scenes.table.scene import TableScene
from tests.released.test_d87ee44 import FOLDER, expected
from tests.scenes.test_together import join, party, start_with  # noqa: F401 (a fixture)

# ruff: noqa: F811
pytestmark = pytest.mark.usefixtures("blank_art")


@pytest.fixture
def open_club(tmp_path):
    with ExitStack() as stack:

        def open_one(name, port=0):
            club = stack.enter_context(closing(Club.open(tmp_path / name)))
            hosting = Hosting(club, host="127.0.0.1", port=port, pace=0)
            hosting.club = club
            stack.callback(hosting.stop)
            return hosting

        yield open_one


@pytest.fixture
def tokens_sent(monkeypatch):
    """Every token that any club is sent, with that club's key."""
    sent, answer = [], Door.answer

    def overhear(door, peer, message):
        if getattr(message, "token", None):
            sent.append((door._guests.key(), message.token))
        return answer(door, peer, message)

    monkeypatch.setattr(Door, "answer", overhear)
    return sent


def visit(party, link, name=None):
    """Joins and leaves. Returns who the window was."""
    join(party, link, name)
    return leave(party)


def leave(party):
    party.until(lambda: isinstance(party.driver.top, ClubScene))
    remote = party.driver.app.visit.remote
    party.driver.click("back")
    return remote.you.name, remote.personal_link


def test_joining_a_b_and_a_again_is_the_same_member(party, open_club, tokens_sent):
    a, b = open_club("a"), open_club("b")
    at_a, at_b = visit(party, a.link(), "Ayşe"), visit(party, b.link(), "Ayşe Abla")
    assert [visit(party, club.link()) for club in (a, b)] == [at_a, at_b]
    assert tokens_sent == [(a.link().key, at_a[1].token), (b.link().key, at_b[1].token)]


def test_two_clubs_that_take_turns_at_one_address_are_kept_apart(party, open_club, tokens_sent):
    a = open_club("a")
    at_a = visit(party, a.link(), "Ayşe")
    a.stop()
    b = open_club("b", a.port)
    visit(party, b.link())
    b.stop()
    a.club.close()
    assert visit(party, open_club("a", a.port).link()) == at_a
    assert tokens_sent == [(a.link().key, at_a[1].token)]


@pytest.mark.parametrize("pretence", ["yes to all", "an older club"])
def test_a_club_that_only_pretends_to_know_a_token_is_not_sent_it(
    party, open_club, tokens_sent, monkeypatch, pretence
):
    club = open_club("a")
    visit(party, club.link(), "Ayşe")
    if pretence == "an older club":
        be_older(monkeypatch)
    else:
        guess = lambda door, prints: [{"hash": it * 4, "name": "Ayşe"} for it in prints]  # noqa: E731
        monkeypatch.setattr(Door, "_holders", guess)
    join(party, club.link(), arrives_at=None)
    assert tokens_sent == []


def be_older(monkeypatch):
    def refuse(door, prints):
        raise Problem("net.malformed", cause="Invalid value 'recognize' - at `$.type`")

    monkeypatch.setattr(Door, "_holders", refuse)


def test_a_club_of_version_1_is_joined_and_returned_to(party, open_club, monkeypatch):
    be_older(monkeypatch)
    club = open_club("a")
    first = visit(party, club.link(), "Ayşe")
    join(party, club.link()._replace(token="0" * 32), arrives_at=Dialog)  # It cannot tell whose.
    party.driver.click("switch")
    assert leave(party) == visit(party, None) == first
    club.remove(club.guests()[0].id)
    assert visit(party, club.link())[1] != first[1]


@pytest.mark.parametrize("older", [False, True])
def test_what_version_1_stored_still_lets_the_window_in(
    driver, party, open_club, tmp_path, monkeypatch, older
):
    if older:
        be_older(monkeypatch)
    shutil.copytree(FOLDER, tmp_path / "a")
    club = open_club("a")
    name, guest = next(each for each in expected("guests").items() if each[1]["table"])
    base = club.link().base
    stored = {"link": f"{base}#OLDKEY", "name": name, "personal": f"{base}#token={guest['token']}"}
    with closing(schema.model(4)) as old:
        old.execute("INSERT INTO members VALUES (1, 'Işıl', 3, 0, 0, 0, 0, 0)")
        old.execute("INSERT INTO memory VALUES ('visit.1', ?)", (json.dumps(stored).encode(),))
        old.execute("INSERT INTO memory VALUES ('visit.2', x'ff00')")
        files.create(tmp_path / "club.db", old)
    with closing(Club.open(tmp_path)) as driver.app.club:
        join(party, None, arrives_at=(ClubScene, TableScene))
        assert driver.app.visit.remote.you.id == guest["you"]["id"]


def test_an_outdated_personal_link_costs_nothing(driver, party, open_club):
    club = open_club("a")
    me = visit(party, club.link(), "Ayşe")
    join(party, club.link()._replace(token="0" * 32))
    party.until(
        lambda: "That personal link no longer works. You are still Ayşe here." in driver.texts
    )
    assert leave(party) == visit(party, None) == me


@pytest.mark.parametrize("by", ["link", "name"])
def test_becoming_someone_else_is_asked_first(driver, party, open_club, by):
    club = open_club("a")
    me, friend = visit(party, club.link(), "Ayşe"), party.guest(club.link(), "Bora")
    way, other = (
        ((friend.personal_link,), "Bora") if by == "link" else ((club.link(), "Cem"), "Cem")
    )
    join(party, *way, arrives_at=Dialog)
    assert f"You are Ayşe at this club. If you come in as {other}," in driver.top.body
    driver.click("stay")
    assert (leave(party), friend.state, len(club.guests())) == (me, "online", 2)
    join(party, *way, arrives_at=Dialog)
    driver.click("switch")
    assert leave(party)[0] == visit(party, None)[0] == other
    assert len(driver.club.habits.last_visit(driver.club.ensure_profile().id).memberships) == 1


def test_a_switch_that_is_refused_keeps_the_membership(driver, party, open_club):
    club = open_club("a")
    me, _ = visit(party, club.link(), "Ayşe"), party.guest(club.link(), "Bora")
    join(party, club.link(), "Bora", arrives_at=Dialog)
    driver.click("switch")
    party.until(lambda: driver.has("claim"))
    driver.click("back", "back")
    assert visit(party, None) == me


def test_leaving_the_door_before_the_welcome_is_read_loses_nothing(driver, party, open_club):
    club = open_club("a")
    hasty = RemoteClub(club.link(), "Ayşe")
    party.until(lambda: club.status.online)
    hasty.close()
    party.until(lambda: not club.status.online)
    assert (visit(party, club.link(), "Ayşe")[0], len(club.guests())) == ("Ayşe", 1)


def test_a_guest_sees_their_own_link(driver, party, open_club):
    club = open_club("a")
    join(party, club.link(), "Ayşe")
    link = driver.app.visit.remote.personal_link
    driver.click("personal", "copy")
    assert str(link) in driver.texts and pygame.scrap.get_text() == str(link)
    assert driver.flaws() == []


def test_a_guest_who_lost_the_token_asks_the_host(driver, party, open_club):
    club = open_club("a")
    lost = party.guest(club.link(), "Ayşe")
    join(party, club.link(), "Ayşe", arrives_at=None)

    def ask():
        party.press("claim")
        party.until(lambda: driver.has("withdraw") and club.status.claims)
        assert str(club.status.claims[0].number) in driver.texts and driver.flaws() == []
        return club.status.claims[0].number

    club.answer_claim(ask(), approve=False)
    party.until(lambda: any("did not let you in" in text for text in driver.texts))
    driver.click("join")
    ask()
    driver.click("withdraw")
    party.until(lambda: not club.status.claims)
    driver.click("join")
    club.answer_claim(ask(), approve=True)
    me = leave(party)
    assert club.club.store.value("SELECT token_hash FROM guests") == token_hash(me[1].token)
    assert visit(party, None) == me and [it.id for it in club.guests()] == [lost.you.id]


def test_the_host_answers_with_one_press_in_mid_match_and_by_no_stray_key(driver, party):
    hosting = party.host()
    lost = party.guest(hosting.link(), "Bora")
    table = start_with(party, lost, "poker")
    phones = [RemoteClub(hosting.link(), "Bora", arrival=Arrival(claim=True))]
    party.guests += phones
    party.until(lambda: phones[0].claimed)
    phones.append(RemoteClub(hosting.link(), "bora", arrival=Arrival(claim=True)))
    party.guests.append(phones[1])
    impostor, phone = phones
    party.until(lambda: phone.claimed and driver.has(f"approve.{impostor.claimed.number}"))
    assert driver.top is table
    assert "Careful: that member is connected right now, and would be put out." in driver.texts
    assert not (driver.ui.controls.focus_id or "").startswith("approve")
    driver.double_click(f"decline.{impostor.claimed.number}")  # The next takes its place.
    driver.tick(1)
    party.press(f"approve.{phone.claimed.number}")
    party.until(lambda: phone.table and impostor.problem)
    assert (phone.table.hand, impostor.problem.code) == (lost.table.hand, "net.claim_declined")
    phone.send(incoming.Say("merhaba"))
    party.until(lambda: "merhaba" in driver.texts)


@pytest.mark.parametrize("room", [0, 1])
def test_hanging_up_names_the_rating_and_a_stake_if_there_is_one(driver, party, open_club, room):
    join(party, open_club("a").link(), "Ayşe")
    for message in (incoming.Create("poker", room, (None, "easy")), incoming.Start()):
        driver.app.visit.remote.send(message)
    party.until(lambda: isinstance(driver.top, TableScene))
    driver.app.visit.before_leaving(pytest.fail)
    assert "rated" in driver.top.body and ("stake" in driver.top.body) == bool(room)
