"""The limits that need no socket. test_sockets.py has the rest."""

import json
import math
import re

import pytest

from game.club.club import Club
from game.club.guests import Guests, token_hash
from game.core.text import LANGUAGES, catalogue
from game.net.protocol.limits import Limits
from tests.game.net.sockets import ROOT
from tests.game.net.support import House


def test_the_limits_are_those_that_the_docs_state():
    limits = Limits()
    assert (limits.members, limits.tables, limits.connections) == (5000, 500, 2500)
    assert limits.watchers == 200


def test_a_key_has_forty_bits():
    guests = Guests(Club.in_memory().store)
    keys = [guests.change_key() for _ in range(200)]
    assert len(set("".join(keys))) ** min(map(len, keys)) >= 2**40


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_that_the_server_uses_has_a_text(language):
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "game" / "net").rglob("*.py")]
    codes = set(re.findall(r'"(net\.[a-z_]+)"', "".join(sources)))
    assert len(codes) > 40 and codes <= catalogue(language).keys()


def test_five_wrong_keys_a_minute_from_one_address(house):
    member = house.join("Ayşe")

    def knock(key, address="10.0.0.1"):
        return house.connect(address).ask("hello", protocol=1, key=key, name=f"at {address}")

    assert [knock("şifre") for _ in range(5)] == ["net.wrong_key"] * 5
    house.wait(59)
    assert knock(house.key) == "net.too_many_tries"
    assert knock(house.key, "10.0.0.2") is None
    member.again()
    house.wait(1.1)
    assert knock(house.key.lower()) is None


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"protocol": 2}, "net.protocol"),
        ({"protocol": 2, "key": {"a later": "shape"}}, "net.protocol"),
        ({"protocol": "1"}, "net.protocol"),
        ({"name": "IŞIK"}, "net.name_taken"),
        ({"name": " "}, "club.name.empty"),
        ({"name": "x" * 17}, "club.name.too_long"),
        ({"name": "\x1b[2J"}, "club.name.unprintable"),
        ({"avatar": 10**30}, "club.bad_avatar"),
        ({"token": "0" * 32}, "net.unknown_token"),
    ],
)
def test_a_refused_hello_may_be_tried_again(house, hello, code):
    house.join("ışık")
    client, good = house.connect(), {"protocol": 1, "key": house.key, "name": "Bora", "extra": 1}
    assert client.ask("say", text="let me in") == "net.hello_first"
    assert client.ask("hello", **good | hello) == code
    client.do("hello", **good)
    assert client.ask("hello", **good) == "net.hello_twice"
    assert len(house.club.guests.all()) == 2


def test_a_token_has_128_bits_and_is_stored_only_hashed(house):
    token = house.join("Ayşe").token
    assert math.log2(16) * len(token) == 128
    stored = "\n".join(house.club.store.connection.iterdump()).lower()
    assert token_hash(token) in stored
    assert token not in stored and token.encode().hex() not in stored


def test_a_message_has_8_kilobytes_and_a_chat_line_200_characters(house):
    client = house.join("Ayşe")
    ping = json.dumps({"type": "ping"})
    assert client.raw(ping.ljust(8192)) is None
    assert client.raw(ping.ljust(8193)) == "net.too_large"
    assert client.raw('{"type": "ping", "": "' + "ş" * 4090 + '"}') == "net.too_large"
    assert client.raw(ping.encode()) == "net.not_text"
    assert client.raw('{"type": "create", "rules": {"a":' + "[" * 8000) == "net.malformed"
    assert client.ask("say", text="ş" * 200) is None
    assert client.ask("say", text="ş" * 201) == "net.chat_too_long"


def test_twenty_messages_a_second_after_a_burst_and_a_flood_is_closed(club):
    house = House(club, pace=1)
    flooder, neighbour = house.table()
    house.wait(3)
    assert [flooder.ask("ping") for _ in range(41)] == [None] * 40 + ["net.too_fast"]
    house.wait(1.01)
    assert [flooder.ask("ping") for _ in range(21)] == [None] * 20 + ["net.too_fast"]
    for _ in range(1000):
        flooder.ask("ping")
    assert flooder.closed and len(flooder.all("refused")) < 210
    assert neighbour.ask("ping") is None


def test_pace_0_lifts_the_limit_on_messages_but_not_on_chat_or_hints(house):
    first, _ = house.table("poker", start=False)
    assert not any(first.ask("ping") for _ in range(500))
    assert [first.ask("say", text="a") for _ in range(6)] == [None] * 5 + ["net.chat_too_fast"]
    house.wait(1.01)
    assert [first.ask("say", text="a") for _ in range(2)] == [None, "net.chat_too_fast"]
    first.do("start")
    house.wait(0.1)
    assert [first.ask("hint", number=9) for _ in range(11)][-2:] == [
        "table.refused.stale",
        "net.too_fast",
    ]


def test_ten_seconds_to_say_hello(house):
    client = house.connect()
    house.wait(9)
    client.raw("noise does not count")
    assert not client.closed
    house.wait(1.6)
    assert (client.closed, client.last("refused")["code"]) == (True, "net.no_hello")


def test_a_crowd_that_returns_at_once_shares_one_survey_of_the_lobby(house, monkeypatch):
    monkeypatch.setattr("game.net.server.lobby.LISTED_PEOPLE", 2)
    crowd = [house.join(f"Guest {number}") for number in range(6)]
    assert [each.last("lobby")["online"] for each in crowd] == [1, 2, 2, 2, 2, 2]
    house.wait(0.2)
    assert [each.last("lobby")["online"] for each in crowd] == [6] * 6


def test_a_return_to_the_lobby_asks_no_more_queries_for_more_members(house):
    def queries_of_a_return(guest):
        asked = []
        house.club.store.connection.set_trace_callback(asked.append)
        guest.again()
        house.club.store.connection.set_trace_callback(None)
        return len(asked)

    first, second = house.join("Ayşe"), house.join("Bora")
    among_few = queries_of_a_return(first)
    for number in range(20):
        house.join(f"Guest {number}")
    assert queries_of_a_return(second) == among_few


def test_members_tables_and_connections_are_counted_and_freed(club):
    house = House(club, members=2, tables=1, connections=3)
    first, second, third = house.join("Ayşe"), house.join("Bora"), house.connect()
    hello = {"protocol": 1, "key": house.key, "name": "Cem"}
    assert third.ask("hello", **hello) == "net.club_full"
    fourth = house.connect()
    assert (fourth.closed, fourth.last("refused")["code"]) == (True, "net.too_many_connections")

    table = {"game": "poker", "room": 0, "seats": [None, None]}
    first.do("create", **table)
    assert second.ask("create", **table) == "net.too_many_tables"
    club.guests.remove(first.last("welcome")["you"]["id"])
    house.service.review_members()
    second.do("create", **table)
    third.do("hello", **hello)
    assert not house.connect().closed


def test_a_table_takes_so_many_watchers_and_keeps_a_lost_ones_place_for_a_while(club):
    house = House(club, watchers=2)
    player, _ = house.table()
    full, other = player.table["table"], house.table(names=("Efe", "Gül"))[0].table["table"]
    first, second, third = map(house.join, ("Cem", "Deniz", "Hale"))
    first.do("watch", table=full)
    second.do("watch", table=full)
    third.do("watch", table=other)
    assert third.ask("watch", table=full) == "net.too_many_watchers"
    third.do("say", text="still here")
    assert third.table["table"] == other and not player.all("said")

    first.do("watch", table=full)
    first.drop()
    assert third.ask("watch", table=full) == "net.too_many_watchers"
    first = first.again()
    assert first.table["table"] == full
    first.drop()
    house.wait(Limits().grace + 1)
    third.do("watch", table=full)
    assert player.last("presence")["watchers"] == ["Deniz", "Hale"]
