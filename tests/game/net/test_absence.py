"""Lost connections, restarts and a full disk."""

import sqlite3
from contextlib import ExitStack, closing

import pytest

from game.club.hosting import HostingClub
from tests.game.net.support import House, points_add_up


def timeouts(client):
    updates = filter(None, (table["update"] for table in client.all("table")))
    return sum(event["type"] == "TimedOut" for update in updates for event in update["events"])


def test_a_lost_connection_has_a_grace_then_is_away_and_then_has_left(house):
    first, second = house.table(clock=15)
    house.wait(10)
    first.drop()
    assert second.last("presence")["online"] == [False, True]
    house.wait(19.9)
    assert (timeouts(second), second.snapshot["clocks"]["away"]) == (0, {})
    house.wait(1.2)
    assert (timeouts(second), list(second.snapshot["clocks"]["away"])) == (1, ["0"])
    house.wait(117)
    assert second.table["winner"] is None
    house.wait(3)
    assert second.table["winner"] == 1
    assert first.again().table["record"]["actions"][-1] == "leave 0"
    assert points_add_up(house.club)


def test_whoever_returns_in_the_grace_finds_the_clock_where_it_stood(house):
    first, second = house.table(clock=15)
    house.wait(10)
    first.drop()
    house.wait(15)
    back = first.again()
    assert [message["type"] for message in back.heard[:3]] == ["welcome", "lobby", "table"]
    assert (back.table["hand"], back.snapshot["clocks"]["turn"]) == (first.table["hand"], 5)
    house.wait(5.1)
    assert timeouts(second) == 1


def test_reconnecting_over_and_over_does_not_stop_the_clock_for_ever(house):
    first, second = house.table(clock=15)
    for _ in range(4):
        first.drop()
        house.wait(10)
        first = first.again()
    assert timeouts(second) == 1


def test_returning_ends_being_away(house):
    first, second = house.table()
    second.drop()
    house.wait(60)
    second = second.again()
    assert first.snapshot["clocks"]["away"] == second.snapshot["clocks"]["away"] == {}
    second.do("away")
    house.wait(3.5)
    assert first.last("clock")["away"] == {"1": 117}
    second.do("back")
    house.wait(200)
    assert first.table["number"] == 0


def test_a_second_tab_takes_over(house):
    first, _ = house.table()
    tab = first.again()
    assert (first.closed, first.last("bye")["code"]) == (True, "net.replaced")
    first.move()
    first.drop()
    house.wait(30)
    assert tab.table["number"] == 0
    assert tab.move() is None


def test_a_phone_that_goes_silent_is_noticed(house):
    first, second = house.table()
    first.answers_pings = False
    house.wait(24)
    assert not first.closed
    house.wait(2)
    assert (first.closed, second.closed) == (True, False)


def test_a_waiting_seat_is_not_kept_for_ever(house):
    first, second = house.table(start=False)
    first.drop()
    house.wait(139)
    assert None not in second.table["players"]
    house.wait(2)
    assert (second.table["players"][0], second.table["founder"]) == (None, 1)
    assert first.again().last("welcome")["table"] is None


def test_whoever_is_knocked_out_finds_the_same_cards_on_returning(house):
    people = house.table("poker", names=("Ayşe", "Bora", "Cem"), rules={})
    folder = people[0]
    while all(seated := folder.snapshot["view"]["seated"]):
        if mover := next((each for each in people if each.table["moves"]), None):
            wanted = ("pass",) if mover is folder else ("draw", "call", "rest", "pass")
            moves = mover.table["moves"]
            mover.act(next(move for word in wanted for move in moves if move.startswith(word)))
        else:
            house.wait(1)
    loser = people[seated.index(False)]
    assert loser.again().table["hand"] == loser.table["hand"] != ""


def test_a_restart_keeps_the_key_and_every_table_and_runs_no_clock(tmp_path):
    with closing(HostingClub.open(tmp_path)) as club:
        house = House(club)
        playing = house.table(clock=15)
        waiting = house.table(names=("Cem", "Defne"), start=False)
        finished = house.table("poker", names=("Efe", "Fatma"), rules={"deals": 1})
        house.play(finished)
        house.play(playing, until=lambda: playing[0].table["number"] > 9)
        key = house.key
    with closing(HostingClub.open(tmp_path)) as club:
        house = House(club)
        house.wait(1000)
        for before in (*playing, *waiting, *finished):
            after = house.join(token=before.token)
            for name in ("table", "number", "seat", "hand", "moves", "founder", "record"):
                assert after.table.get(name) == before.table.get(name)
        assert house.key == key


def test_a_rematch_outlasts_a_restart_and_a_leaver(tmp_path):
    with closing(HostingClub.open(tmp_path)) as club:
        house = House(club)
        people = house.table("poker", names=("Ayşe", "Bora", "Cem"), rules={"deals": 1})
        house.play(people)
        first, second, third = people
        first.do("rematch")
        third.do("leave")
    with closing(HostingClub.open(tmp_path)) as club:
        second = House(club).join(token=second.token)
        assert second.table["rematch"] == first.table["table"]
        assert second.table["rematch_waits"]
        second.do("rematch")
        assert second.table["table"] == first.table["table"]


def test_a_table_to_which_nobody_returns_ends_at_last(tmp_path):
    with closing(HostingClub.open(tmp_path)) as club:
        House(club).table()
    with closing(HostingClub.open(tmp_path)) as club:
        house = House(club, restored_table=50, finished_table=5)
        house.wait(200)
        assert (house.service.tables.open, club.unfinished_hosted()) == ({}, [])
        assert points_add_up(club)


@pytest.mark.parametrize("mover", ["person", "opponent"])
def test_a_full_disk_stops_the_tables_and_loses_nothing(tmp_path, mover):
    class FullDisk:
        def __getattr__(self, name):
            return getattr(real, name)

        def execute(self, query, values):
            if query == "COMMIT" or (query.startswith("INSERT") and not real.in_transaction):
                error = sqlite3.OperationalError("database or disk is full")
                error.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise error
            return real.execute(query, values)

    with closing(HostingClub.open(tmp_path)) as club:
        house, real = House(club), club._store.connection
        (person,) = house.table("poker", names=["Ayşe"], levels=["easy"])
        timed = house.table(names=("Bora", "Cem"), clock=15)
        wanted = person.table["seat"] if mover == "person" else 1 - person.table["seat"]
        house.play([person], until=lambda: person.table["turn"] == wanted)
        number, club._store.connection = person.table["number"], FullDisk()
        if mover == "person":
            assert person.act(person.table["moves"][0]) == "net.halted"
        house.wait(0.1)
        assert timed[0].last("halted")["halted"]
        timed[1].drop()
        house.wait(300)
        assert timed[0].act("draw") == "net.halted"
        assert (person.table["number"], timed[0].table["number"]) == (number, 0)
        assert not any(str(tmp_path).encode() in frame for frame in person.frames)

        club._store.connection = real
        house.wait(1)
        assert not person.last("halted")["halted"]
        assert timed[0].move() is None
        house.play([person])
        assert list(club.record_of(1).actions) == person.table["record"]["actions"]
        assert points_add_up(club)


@pytest.mark.parametrize("mishap", ["reload", "lock", "restart"])
def test_a_seat_that_was_accepted_is_still_taken_after(mishap, tmp_path):
    with ExitStack() as stack:
        house = House(stack.enter_context(closing(HostingClub.open(tmp_path))))
        quitter, *people = house.table(names=("Ayşe", "Bora", "Cem"), rules={"start": 0})
        number, newcomer = quitter.table["table"], house.join("Defne")
        quitter.do("leave")
        newcomer.do("sit", table=number)
        if mishap == "lock":
            newcomer.drop()
            house.wait(60)
        elif mishap == "restart":
            stack.close()
            house = House(stack.enter_context(closing(HostingClub.open(tmp_path))))
            people = [house.join(token=each.token) for each in people]
        newcomer = house.join(token=newcomer.token)
        assert newcomer.table["vacancy"]["accepted"]
        house.play([*people, newcomer], until=lambda: newcomer.table["hand"])
        assert newcomer.table["hand"] and points_add_up(house.club)


@pytest.mark.parametrize("going", ["leave", "vanish"])
def test_an_accepted_seat_is_free_again_when_its_newcomer_has_gone(house, going):
    quitter, *_ = house.table(names=("Ayşe", "Bora", "Cem"))
    number, newcomer, other = quitter.table["table"], house.join("Defne"), house.join("Efe")
    quitter.do("leave")
    newcomer.do("sit", table=number)
    other.do("watch", table=number)
    assert other.table["vacancy"] is None
    if going == "leave":
        newcomer.do("leave")
    else:
        newcomer.drop()
        house.wait(150)
    assert other.table["vacancy"]["accepted"] is False
