from game.club.career.rules.talk import KNOWN_TO_ALL
from game.core.text import catalogue
from game.net.protocol.limits import Limits


def gesture(client, kind, to=None, seat=None):
    seat = client.table["seat"] if seat is None else seat
    return client.ask("request", request={"type": "Gesture", "seat": seat, "kind": kind, "to": to})


def test_a_gesture_reaches_each_reader_in_their_language_and_an_older_one_as_chat(house):
    older, other = house.table(levels=["easy"])
    newer = house.join(token=other.token, talk=True, language="tr")
    seats = [player["level"] for player in newer.table["players"]]
    number, name = older.table["number"], newer.last("welcome")["you"]["name"]
    assert gesture(older, "tea", newer.table["seat"]) is None
    told = newer.last("gesture")
    key = told["gesture"]["remark"]["key"]
    assert told["gesture"]["served"] == newer.table["seat"]
    assert [line["text"] for line in told["lines"]] == [catalogue("tr")[key].format(name=name)]
    assert older.last("said")["text"] == catalogue("en")[key].format(name=name)
    assert gesture(newer, "sip") is None and gesture(newer, "greet", seats.index("easy")) is None
    assert len(older.all("said")) == 3 and not older.all("gesture") and not newer.all("said")
    assert older.table["number"] == number


def test_gestures_and_chat_share_one_limit_and_stay_at_their_table(house):
    first, _ = house.table()
    elsewhere, watcher = house.join("Cem", talk=True), house.join("Deniz", talk=True)
    watcher.do("watch", table=first.table["table"])
    assert gesture(watcher, "order", seat=0) == "table.refused.not_your_seat"
    assert gesture(first, "order", seat=1) == "table.refused.not_your_seat"
    assert gesture(first, "bribe") == "net.malformed"
    house.wait(1)
    assert not any(gesture(first, "order") for _ in range(Limits().chat_burst))
    assert gesture(first, "order") == first.ask("say", text="çay") == "net.chat_too_fast"
    assert len(watcher.all("gesture")) == Limits().chat_burst and not elsewhere.all("gesture")


def test_an_older_window_gets_no_line_that_it_has_no_words_for(house):
    older, other = house.table("poker", levels=["easy", "easy"])
    newer = house.join(token=other.token, talk=True)
    house.play([older, newer])

    def keys(client):
        remarks = (it["update"]["remark"] for it in client.all("table") if it["update"])
        return {remark["key"] for remark in remarks if remark}

    assert any(not key.startswith(KNOWN_TO_ALL) for key in keys(newer))
    assert all(key.startswith(KNOWN_TO_ALL) for key in keys(older))
