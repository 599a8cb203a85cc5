import json
from random import Random

import pytest

from game import registry
from game.club.career.career import Career
from game.core.cards import format_card, format_cards
from game.core.match import Match
from game.core.record import decode_record
from game.net.protocol.changes import apply_changes
from game.net.protocol.outgoing import Changes
from game.yanik.rules.state import LOG_LENGTH
from tests.game.net.support import House, points_add_up


@pytest.mark.parametrize("game", registry.names())
def test_a_whole_match_ends_with_a_record_that_replays_and_the_pot_paid(house, game):
    people = house.table(game, levels=["easy"])
    watcher = house.join("Cem")
    watcher.do("watch", table=people[0].table["table"])
    house.play(people)

    last = watcher.table
    match = Match.load(decode_record(json.dumps(last["record"]).encode()))
    assert (match.state.winner, len(match.actions)) == (last["winner"], last["number"])
    assert all("record" not in table for table in watcher.all("table")[:-1])
    assert {(t["seat"], t["hand"], len(t["moves"])) for t in watcher.all("table")} == {
        (None, "", 0)
    }
    for person in people:
        seat = person.table["seat"]
        assert person.table["hand"] == format_cards(match.view(seat).hand)
        assert person.last("you")["you"]["balance"] == (27 if seat == last["winner"] else 24)
    assert points_add_up(house.club)


def test_a_table_fills_and_only_its_founder_starts_it(house):
    ayse, bora, cem = map(house.join, ("Ayşe", "Bora", "Cem"))
    ayse.do("create", game="yanik", room=2, seats=["hard", None, None], clock=30)
    number = ayse.table["table"]
    assert (ayse.table["phase"], ayse.table["seat"], ayse.table["founder"]) == ("waiting", 1, 1)
    assert ayse.ask("start") == "net.not_full"
    assert ayse.act("draw") == "net.not_started"
    house.wait(0.2)
    (listed,) = bora.last("lobby")["tables"]
    assert [player and player["name"] for player in listed["players"]] == [None, "Ayşe", None]

    bora.do("sit", table=number)
    assert cem.ask("sit", table=number) == "net.table_full"
    assert cem.ask("sit", table=number + 1) == "net.no_such_table"
    assert bora.ask("create", game="poker", room=0, seats=[None, None]) == "net.seated_already"
    assert bora.ask("start") == "net.not_founder"
    ayse.do("leave")
    cem.do("sit", table=number)
    assert (ayse.table, cem.table["seat"], cem.table["founder"]) == (None, 1, 2)
    bora.do("start")
    assert bora.ask("start") == "net.started_already"
    assert [each.last("you")["you"]["held"] for each in (bora, cem)] == [2, 2]


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"game": "okey"}, "record.game"),
        ({"room": 3}, "club.no_such_room"),
        ({"seats": [None]}, "record.players"),
        ({"seats": ["easy", "easy"]}, "net.no_seat_for_founder"),
        ({"seats": [None, "genius"]}, "club.bad_level"),
        ({"clock": 1}, "club.bad_clock"),
        ({"rules": {"ante": -1}}, "poker.rule.bad_ante"),
    ],
)
def test_a_bad_table_is_refused_and_the_watcher_stays_where_they_were(house, wish, code):
    people, watcher = house.table(), house.join("Cem")
    watcher.do("watch", table=people[0].table["table"])
    usual = {"game": "poker", "room": 1, "seats": [None, None]}
    assert watcher.ask("create", **usual | wish) == code
    assert people[0].last("presence")["watchers"] == ["Cem"]


def test_the_lobby_shows_the_pots_that_each_can_afford_and_a_seat_must_be_paid(house):
    loser, winner = house.table(room=10)
    for _ in range(2):
        loser.do("leave")
        winner.do("create", game="yanik", room=10, seats=[None, None])
        if refusal := loser.ask("sit", table=winner.table["table"]):
            break
        winner.do("start")
    assert refusal == "club.cannot_sit"
    house.wait(0.2)
    rooms = {room["room"]: room["members"] for room in loser.last("lobby")["rooms"]}
    pots = {each["name"]: each["pots"] for each in rooms[2] if not each["computer"]}
    assert sorted(pots.values()) == [2, 22]
    assert sum(each["computer"] for each in rooms[10]) == 8


def listed_ratings(reader):
    members = reader.last("lobby")["rooms"][0]["members"]
    games = [offer["game"] for offer in reader.last("lobby")["games"]]
    return {it["name"]: dict(zip(games, it["ratings"], strict=True)) for it in members}


def test_the_lobbys_ratings_follow_the_matches(house):
    reader, (loser, winner) = house.join("Cem"), house.table("poker")
    house.wait(0.2)
    listed = listed_ratings(reader)
    assert listed["Ayşe"] == listed["Cem"] == {"yanik": [1100, True], "poker": [1100, True]}
    for regular in house.club.regulars(0):
        assert listed[regular.name]["yanik"] == [
            Career(house.club).rating(regular, "yanik").points,
            False,
        ]
    loser.do("leave")
    house.wait(0.2)
    _, after = winner.snapshot["result"]["ratings"][winner.table["seat"]]
    listed = listed_ratings(reader)
    assert after["points"] > 1100 > listed[loser.peer.who.name]["poker"][0]
    assert listed[winner.peer.who.name] == {"yanik": [1100, True], "poker": [after["points"], True]}


def test_a_move_is_played_once_in_turn_and_only_by_its_seat(house):
    first, second = house.table()
    watcher = house.join("Cem")
    watcher.do("watch", table=first.table["table"])
    heard = len(first.heard)
    assert second.act("draw") == "table.refused.not_your_turn"
    assert watcher.act("draw") == "table.refused.not_your_seat"
    for request in ({"type": "Look", "seat": 0}, {"type": "Forfeit", "seat": 0}):
        assert second.ask("request", request=request) == "table.refused.not_your_seat"
    assert second.act("leave 0") == "table.refused.tables_own"
    assert len(first.heard) == heard
    first.do("act", number=0, action=(action := first.table["moves"][-1]))
    assert first.ask("act", number=0, action=action) == "table.refused.stale"
    assert (second.table["number"], first.table["moves"]) == (1, [])


def test_the_next_deal_waits_for_all_or_a_while_and_a_spare_ready_is_ignored(club):
    house = House(club, pace=1, messages_a_second=1e9, message_burst=10**6)
    first, second = people = house.table(rules={"start": 50})
    for both in (True, False):
        house.play(people, until=lambda: first.table["phase"] == "between")
        first.do("ready")
        heard = len(second.heard)
        first.do("ready")
        assert len(second.heard) == heard
        if both:
            second.do("ready")
        house.wait(2)
        assert (first.table["phase"] != "between") == both
    house.wait(19)
    assert first.table["phase"] != "between"
    assert [clock["deal"] for clock in second.all("clock")[-20:]] == [*range(19, 0, -1), None]
    assert second.snapshot["clocks"]["deal"] is None
    second.do("ready")


def test_warnings_and_marks_agree_with_what_then_happens(house):
    people, fines, chance = house.table(), 0, Random(1)
    people[0].do("language", language="tr")

    def check():
        nonlocal fines
        for person in people:
            table = person.table
            discards = [move for move in table["moves"] if move.startswith("discard")]
            if not discards or chance.random() < 0.5:
                continue
            move = chance.choice(
                [each for each in discards if each in table["warnings"]] or discards
            )
            codes = {each["code"]: each["text"] for each in table["warnings"].get(move, [])}
            assert person.act(move) is None
            happened = {event["type"] for event in person.table["update"]["events"]}
            assert ("Fined" in happened) == ("yanik.warn.fined" in codes)
            assert ("TakenBack" in happened) == bool(codes.keys() - {"yanik.warn.fined"})
            if happened >= {"Fined"} and "TakenBack" not in happened:
                fines += 1
                assert move.split()[1] in table["marks"].split()
                assert ("penalty" in codes["yanik.warn.fined"]) == (person is people[1])
        return people[0].table["phase"] == "over"

    house.play(people, until=check)
    assert fines > 2


def test_poker_names_the_range_of_a_raise_and_warns_of_a_rest(house):
    people = house.table("poker")
    house.play(people, until=lambda: any(each.table["amounts"] for each in people))
    mover, other = sorted(people, key=lambda each: not each.table["moves"])
    least, most = mover.table["amounts"]
    assert list(mover.table["warnings"]) == ["rest"]
    assert mover.act(f"raise {least - 1}") and mover.act(f"raise {most + 1}")
    assert mover.act("rest") is None
    assert list(other.table["warnings"]) == ["call"]


@pytest.mark.parametrize("game", registry.names())
def test_the_changes_add_up_to_the_whole_update(house, game):
    people = house.table(game)
    whole, brief, core = (house.join(view, view=view) for view in ("whole", "changes", "none"))
    for watcher in (whole, brief, core):
        watcher.do("watch", table=people[0].table["table"])
    house.play(people)
    update = None
    for full, short in zip(whole.all("table"), brief.all("table"), strict=True):
        update = short["update"] or apply_changes(update, Changes(**short["changes"]))
        assert update == full["update"]
    assert sum(map(len, brief.frames)) < sum(map(len, whole.frames)) / 2
    assert not any(table["update"] for table in core.all("table"))


def test_a_full_log_is_not_sent_again_with_every_move(house):
    people = house.table()
    whole, brief = (house.join(view, view=view) for view in ("whole", "changes"))
    for watcher in (whole, brief):
        watcher.do("watch", table=people[0].table["table"])
    for _ in range(LOG_LENGTH + 10):  # The same card goes round, so the hand never ends.
        mover = next(each for each in people if each.table["moves"])
        view = mover.snapshot["view"]
        drawing = "take" if view["discards"] else "draw"
        throwing = f"discard {format_card(view['hand'][-1])}"
        assert mover.act(drawing if view["phase"] == "draw" else throwing) is None
    update = None
    for short in brief.all("table"):
        update = short["update"] or apply_changes(update, Changes(**short["changes"]))
    assert update == whole.table["update"]
    assert len(update["snapshot"]["view"]["log"]) == LOG_LENGTH
    assert brief.table["changes"]["kept"]["log"] == [1, LOG_LENGTH]
    assert max(map(len, brief.frames[-8:])) < 1000


def test_a_watcher_accepts_the_stake_and_takes_an_empty_seat_between_hands(house):
    quitter, *people = house.table(names=("Ayşe", "Bora", "Cem"), room=2, rules={"start": 50})
    number, newcomer = quitter.table["table"], house.join("Defne")
    assert newcomer.ask("sit", table=number) == "net.table_full"
    newcomer.do("watch", table=number)
    quitter.do("leave")
    assert newcomer.table["vacancy"] == {"seat": 0, "price": 2, "accepted": False}
    assert quitter.ask("sit", table=number) == "club.not_a_newcomer"

    newcomer.do("sit", table=number)
    assert (newcomer.table["vacancy"]["accepted"], newcomer.table["seat"]) == (True, None)
    assert house.join("Efe").ask("sit", table=number) == "net.table_full"
    assert not newcomer.all("you")
    house.play([*people, newcomer], until=lambda: newcomer.table["hand"])
    assert (newcomer.table["seat"], newcomer.last("you")["you"]["held"]) == (0, 2)
    assert points_add_up(house.club)


def test_nobody_joins_a_running_poker_match(house):
    quitter, *_ = house.table("poker", names=("Ayşe", "Bora", "Cem"))
    number = quitter.table["table"]
    quitter.do("leave")
    outsider = house.join("Defne")
    assert not outsider.last("lobby")["tables"][0]["free"]
    assert outsider.ask("sit", table=number) == "club.no_newcomers"


def test_one_who_cannot_afford_to_reenter_is_offered_only_to_quit(house):
    people = house.table(names=("Ayşe", "Bora", "Cem"), room=10, rules={"start": 50})
    house.play(people, until=lambda: people[0].table["phase"] == "reentry")
    burned = people[people[0].table["turn"]]
    assert burned.table["moves"] == ["quit"]
    assert burned.snapshot["must_quit"]["code"] == "club.cannot_reenter"


def test_a_rematch_gathers_the_same_people_and_opponents(house):
    first, second = people = house.table("poker", levels=["easy"] * 2, rules={"deals": 1})
    assert first.ask("rematch") == "net.not_over"
    house.play(people)
    watcher, before = house.join("Cem"), first.table["players"]
    watcher.do("watch", table=first.table["table"])
    assert watcher.ask("rematch") == "table.refused.not_your_seat"
    watcher.do("leave")
    first.do("rematch")
    assert second.table["rematch"] == first.table["table"]
    second.do("rematch")
    first.do("start")
    house.wait(0.05)
    assert sorted(second.table["players"], key=str) == sorted(before, key=str)
    assert (second.table["winner"], second.table["rules"]) == (None, {"deals": 1})
    assert len(house.service.tables.open) == 1


def test_an_opponent_who_cannot_pay_for_a_rematch_is_replaced(house):
    (person,) = house.table("poker", names=["Ayşe"], levels=["easy"], rules={"deals": 1})
    house.play([person])
    (broke,) = (each for each in person.snapshot["occupants"] if each["level"])
    house.club.store.rows("UPDATE members SET balance = 0 WHERE id = ?", broke["member_id"])
    person.do("rematch")
    person.do("start")
    assert broke not in person.snapshot["occupants"] and person.table["winner"] is None


def test_a_rematch_waits_only_while_it_has_a_free_seat(house):
    first, second = people = house.table("poker", rules={"deals": 1})
    house.play(people)
    first.do("rematch")
    again, stranger = first.table["table"], house.join("Cem")
    assert second.table["rematch_waits"]
    assert stranger.ask("sit", table=again) == "net.seats_kept"
    house.wait(60)
    stranger.do("sit", table=again)
    assert (second.table["rematch"], second.table["rematch_waits"]) == (again, False)
    stranger.do("leave")
    assert second.table["rematch_waits"]
    first.do("leave")
    assert not second.table["rematch_waits"]


def test_a_rematch_whose_table_is_full_gets_another(house):
    first, second = people = house.table("poker", rules={"deals": 1})
    house.play(people)
    first.do("rematch")
    house.wait(60)
    house.join("Cem").do("sit", table=first.table["table"])
    second.do("rematch")
    assert second.table["phase"] == "waiting" and second.table["table"] != first.table["table"]


def test_a_rematch_keeps_no_seat_for_someone_who_has_gone(house):
    first, second = people = house.table("poker", rules={"deals": 1})
    house.play(people)
    first.do("rematch")
    house.join("Deniz").do("watch", table=second.table["table"])
    second.do("leave")
    assert house.join("Cem").ask("sit", table=first.table["table"]) is None


@pytest.mark.parametrize("watched", [False, True])
def test_opponents_do_not_play_on_for_nobody(house, watched):
    (person,) = house.table(names=["Ayşe"], levels=["easy", "easy"])
    watcher = house.join("Cem")
    if watched:
        watcher.do("watch", table=person.table["table"])
    person.do("leave")
    if watched:
        assert watcher.table["phase"] == "over"
        watcher.do("leave")
    assert not house.service.tables.open
    assert len(house.club.finished()) == 1
    assert points_add_up(house.club)


def test_chat_stays_at_its_table_stays_text_and_phrases_are_translated(house):
    first, second = house.table(names=("<img src=x>", "{name}"))
    second.do("language", language="tr")
    idler, watcher = house.join("Cem"), house.join("Defne")
    first.do("say", text=" <img src=x>\n{0}\x1b[2J\u202e ")
    first.do("say", phrase="luck")
    assert [line["text"] for line in second.all("said")] == ["<img src=x> {0}[2J", "Bol şans!"]
    assert first.last("said")["text"] == "Good luck!"
    assert {player["name"] for player in first.table["players"]} == {"<img src=x>", "{name}"}
    assert (first.ask("say", text=" "), first.ask("say", phrase="x")) == (
        "net.chat_empty",
        "net.no_such_phrase",
    )
    watcher.do("watch", table=first.table["table"])
    idler.do("say", text="anyone?")
    assert watcher.last("chat")["lines"] == first.all("said")
    assert [line["text"] for line in idler.all("said")] == ["anyone?"]
