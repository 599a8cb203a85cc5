"""Lost connections, sleeping tables, restarts and a full disk."""

import gc
import sqlite3
import weakref
from contextlib import ExitStack, closing

import pytest

from game.club.career.career import Career
from game.club.hosting import HostingClub
from tests.game.net.support import House, points_add_up

THREE = ("Ayşe", "Bora", "Cem")


def timeouts(client):
    updates = filter(None, (table["update"] for table in client.all("table")))
    return sum(event["type"] == "TimedOut" for update in updates for event in update["events"])


def watching(house, player, name="Defne"):
    watcher = house.join(name)
    watcher.do("watch", table=player.table["table"])
    return watcher


def same_turn(before, after):
    return all(after.table[key] == before.table[key] for key in ("number", "hand", "moves"))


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
    first = first.again()
    assert first.table["record"]["actions"][-1] == "leave 0"
    missed = first.last("missed")
    assert (missed["code"], missed["count"]) == ("absence.left", len(missed["turns"]))
    assert "1 ÖP" in missed["text"] and "from 1100 to 10" in missed["text"]
    assert not first.again().all("missed")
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
    first.do("proceed")
    assert list(first.snapshot["clocks"]["away"]) == ["1"]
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
    first = first.again()
    assert first.last("welcome")["table"] is None
    assert first.last("missed")["code"] == "absence.seat_freed"


def test_a_founder_who_is_off_sending_the_link_keeps_the_table(house):
    founder = house.join("Ayşe")
    founder.do("create", game="poker", room=1, seats=[None, None])
    founder.drop()
    house.wait(120)
    assert len(house.join("Bora").last("lobby")["tables"]) == 1
    house.wait(600)
    assert founder.again().table["seat"] == 0


def test_with_no_clock_the_table_waits_says_for_whom_and_goes_on_when_asked(house):
    first, second = house.table()
    watcher, name = watching(house, first), first.peer.who.name
    first.drop()
    house.wait(19)
    told = second.last("presence")
    assert (told["awaited"], told["may_proceed"], name in told["text"]) == ([0], False, True)
    assert second.ask("proceed") == "net.too_soon"
    house.wait(200)
    assert second.last("presence")["may_proceed"] and not watcher.last("presence")["may_proceed"]
    assert watcher.ask("proceed") == "table.refused.not_your_seat"
    assert second.table["number"] == 0
    second.do("proceed")
    house.wait(1)
    assert (timeouts(second), second.last("presence")["awaited"]) == (1, [])

    first = house.join(token=first.token, language="tr")
    missed = first.last("missed")
    assert (missed["code"], missed["count"], len(missed["turns"])) == ("absence.played", 1, 1)
    assert "sizin yerinize" in missed["text"] and name in missed["turns"][0]


def test_with_no_clock_the_table_goes_on_by_itself_after_ten_minutes(house):
    first, second = house.table()
    first.drop()
    house.wait(599)
    assert timeouts(second) == 0
    house.wait(2)
    assert timeouts(second) == 1


@pytest.mark.parametrize("clock", [0, 15])
def test_a_player_alone_with_computers_returns_to_the_same_turn(house, clock):
    (person,) = house.table(names=["Ayşe"], levels=["easy"] * 3, clock=clock)
    house.play([person], until=lambda: person.table["phase"] == "play" and person.table["moves"])
    for seconds in (40, 400):
        person.drop()
        house.wait(seconds)
        before, person = person, person.again()
        assert same_turn(before, person) and not person.all("missed")


def test_stepping_away_costs_nothing_while_nobody_waits(house):
    (person,) = house.table(names=["Ayşe"], levels=["easy"], clock=15)
    number = person.table["number"]
    person.do("away")
    house.wait(300)
    assert person.last("presence")["paused"] and person.table["number"] == number
    person.do("back")
    house.play([person])


def test_a_table_whose_players_have_all_gone_sleeps_unlisted_and_out_of_memory(house):
    people = house.table("poker", clock=15)
    house.play(people, until=lambda: people[0].table["number"] > 6)
    watcher, number = watching(house, people[0]), people[0].table["table"]
    match = weakref.ref(house.service.tables.open[number].match.sitting)
    for each in people:
        each.drop()
    assert watcher.last("presence")["paused"]
    assert house.join("Efe").last("lobby")["tables"] == []
    house.wait(150)
    gc.collect()
    assert match() is None and "to return" in watcher.last("left")["text"]
    assert watcher.ask("watch", table=number) == "net.table_asleep"
    assert all(same_turn(each, each.again()) for each in people)
    house.wait(0.2)
    assert len(watcher.last("lobby")["tables"]) == 1


def test_a_match_that_sleeps_too_long_is_set_aside_with_nothing_lost(club):
    house = House(club, sleeping_match=1000)
    people = house.table(names=THREE, room=10, levels=["easy"])
    quitter = people.pop()
    quitter.do("leave")
    for each in people:
        each.drop()
    house.wait(700)
    house.service.close()
    house = House(club, sleeping_match=1000)
    house.wait(290)
    assert len(club.unfinished_hosted()) == 1
    house.wait(20)
    assert club.unfinished_hosted() == club.finished() == []
    for each in people:
        back = house.join(token=each.token)
        you = back.last("welcome")["you"]
        assert (back.table, you["balance"], you["held"]) == (None, 25, 0)
        assert back.last("missed")["code"] == "absence.set_aside"
        assert Career(club).rating(back.peer.who, "yanik").points == 1100
    assert club.statistics(quitter.peer.who.id, "yanik").net == 0
    assert points_add_up(club)


def test_a_restart_seats_nobody_at_a_table_that_they_have_left(club):
    house = House(club)
    loser, winner = house.table()
    loser.do("request", request={"type": "Forfeit", "seat": 0})
    third = house.join("Cem")
    winner.do("create", game="yanik", room=10, seats=[None, None])
    third.do("sit", table=winner.table["table"])
    winner.do("start")
    house.service.close()
    house = House(club)
    loser, *people = (house.join(token=each.token) for each in (loser, winner, third))
    house.wait(700)
    assert [(each.table["number"], each.table["room"]) for each in people] == [(0, 10)] * 2
    assert loser.table["phase"] == "over"


def test_a_stranger_cannot_wake_a_saved_table(club):
    people = House(club).table(clock=15)
    house = House(club)
    stranger = house.join("Cem")
    assert stranger.last("lobby")["tables"] == []
    assert stranger.ask("watch", table=people[0].table["table"]) == "net.table_asleep"
    house.wait(400)
    assert all(same_turn(each, house.join(token=each.token)) for each in people)


def test_whoever_is_out_does_not_count_as_waiting(house):
    out, *people = house.table(names=THREE, clock=15)
    out.do("request", request={"type": "Forfeit", "seat": 0})
    number = out.table["number"]
    for each in people:
        each.drop()
    house.wait(100)
    assert out.ask("proceed") == "table.refused.not_your_seat"
    assert out.table["number"] == number


@pytest.mark.parametrize("loss", ["closed", "silent"])
def test_a_match_does_not_start_without_one_of_its_players(house, loss):
    founder, guest = house.table(start=False, room=10)
    if loss == "closed":
        guest.drop()
    guest.answers_pings = False
    house.wait(2)
    founder.ask("start")
    house.wait(4)
    refusal = founder.last("refused")
    assert (refusal["code"], refusal["of"]) == ("net.not_all_here", "start")
    assert founder.table["phase"] == "waiting" and "Bora" in founder.last("presence")["text"]
    assert guest.again().last("welcome")["you"]["balance"] == 25
    house.wait(3)
    founder.do("start")
    house.wait(0.1)
    assert founder.table["phase"] != "waiting"


def test_a_frozen_host_charges_nobody(house):
    first, second = house.table(clock=15)
    house.wait(2)
    house.clock.freeze(17)
    house.wait(12)
    assert first.table["number"] == 0 and not first.closed
    house.wait(2)
    assert timeouts(second) == 1


@pytest.mark.parametrize("cut_at", [1, 9, 14.9])
def test_a_network_that_is_cut_without_a_word_keeps_the_turn(house, cut_at):
    first, second = house.table(clock=15)
    house.wait(cut_at)
    first.answers_pings = False
    house.wait(14)
    assert second.last("presence")["awaited"] == [0] and timeouts(second) == 0
    first.answers_pings = True
    first.do("ping")
    house.wait(15 - cut_at)
    assert first.move() is None


def test_the_grace_is_counted_from_the_last_sign_of_life(house):
    first, second = house.table(clock=60)
    first.answers_pings = False
    house.wait(19.9)
    assert timeouts(second) == 0
    house.wait(0.8)
    assert timeouts(second) == 1


def test_nothing_is_played_when_the_hosts_own_network_fails(house):
    first, second = house.table(clock=15)
    first.drop()
    house.wait(19)
    second.answers_pings = False
    house.wait(300)
    assert same_turn(first, first.again())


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
        house, real = House(club), club.store.connection
        (person,) = house.table("poker", names=["Ayşe"], levels=["easy"])
        timed = house.table(names=("Bora", "Cem"), clock=15)
        wanted = person.table["seat"] if mover == "person" else 1 - person.table["seat"]
        house.play([person], until=lambda: person.table["turn"] == wanted)
        number, club.store.connection = person.table["number"], FullDisk()
        if mover == "person":
            assert person.act(person.table["moves"][0]) == "net.halted"
        house.wait(0.1)
        assert timed[0].last("halted")["halted"]
        timed[1].drop()
        house.wait(300)
        assert timed[0].act("draw") == "net.halted"
        assert (person.table["number"], timed[0].table["number"]) == (number, 0)
        assert not any(str(tmp_path).encode() in frame for frame in person.frames)

        club.store.connection = real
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
