"""Random messages, sound and broken. KIRAATHANE_FUZZ_SEEDS sets how many runs there are."""

import json
import os
from random import Random
from typing import get_args

import pytest

from game import registry
from game.net.protocol import incoming
from game.table import requests
from tests.game.net.support import SHORT, House, choose, points_add_up

SEEDS, STEPS = int(os.environ.get("KIRAATHANE_FUZZ_SEEDS", 2)), 1500
ODD = [
    *(None, True, -1, 0, 1, 2, 3, 4, 15, 2**63, -(10**40), 0.5, 1e308, float("nan")),
    *("", " ", "tr", "easy", "luck", "poker", "<img src=x>", "{0}{x!r}", "\0", "\ud800", "İ" * 300),
    *("deal", "timeout", "leave 0", "join 1", "raise 1e9", "discard *", "layoff * -1 left", "quit"),
    *([], [None] * 5, [[]], {}, {"": {}}, {"ante": 10**30}, {"opening": 1}, {"deals": 1}),
]


def sound_message(client, house, chance):
    table, game = client.table or {}, chance.choice(registry.names())
    if not client.token and chance.random() < 0.5:
        return {
            "type": chance.choice(("hello", "hello", "recognize", "withdraw", "ping")),
            **{"protocol": 1, "key": house.key, "name": chance.choice(("Ayşe", "bora", "Cem"))},
            **{"claim": True, "secret": chance.choice("ab") * 16, "prints": ["0" * 16]},
        }
    if not client.token:
        return {"type": "hello", "protocol": 1, "key": house.key, "name": f"n{chance.random():.5}"}
    if table.get("moves") and chance.random() < 0.8:
        return {"type": "act", "number": table["number"], "action": choose(table, chance)}
    if table.get("seat") is not None and chance.random() < 0.1:
        kind, to = chance.choice(get_args(requests.GestureKind)), chance.randrange(-1, 5)
        gesture = {"type": "Gesture", "seat": table["seat"], "kind": kind, "to": to}
        return {"type": "request", "request": gesture, "text": ""}
    kind = chance.choice(get_args(incoming.Incoming)).__struct_config__.tag
    if kind in ("leave", "away") and chance.random() < 0.7:
        kind = "start"
    numbers = {"number": table.get("number", 0), "seat": chance.randrange(-1, 5)}
    request = chance.choice(get_args(requests.Request)).__name__
    return {
        "type": kind,
        "game": game,
        "room": chance.choice((0, 1, 10)),
        "seats": [None, *chance.choices((None, "easy"), k=chance.randint(1, 2))],
        "rules": SHORT[game],
        "clock": chance.choice((0, 15)),
        "table": chance.choice([0, *list(house.service.tables.open)[1:]]),
        "text": "merhaba",
        "language": "tr",
        "action": "draw",
        "prints": [],
        "match": chance.choice((None, 1, 2, 3, 4)),
        "index": chance.randrange(6),
        "actions": chance.sample(("draw", "take", "pass", "call", "undo", "deal"), 2),
        "name": chance.choice(("drawing", "betting")),
        **{"offset": 0, "last": chance.randrange(3), "level": None, "answer": True},
        "request": {
            "type": request,
            "action": "take",
            **{"kind": "tea", "deal": chance.randrange(4), "unplayed": True},
            "member_id": chance.randrange(30),
            **numbers,
        },
        **numbers,
    }


def frame_of(message, chance):
    roll = chance.random()
    if roll < 0.25:
        part = message.get("request", message) if roll < 0.06 else message
        for key in chance.sample(list(part), 3):
            part[key] = chance.choice(ODD)
    elif roll < 0.3:
        del message[chance.choice(list(message))]
    text = json.dumps(message)
    cut = chance.randrange(len(text))
    return (
        text if roll < 0.95 else text[:cut] + chance.choice(("", '"', "[" * 999, "ş")) + text[-3:]
    )


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_message_causes_a_fault_or_touches_another_table(club, seed):
    house, chance = House(club), Random(seed)
    bystanders = house.table()
    calm = [each.all("table") for each in bystanders]
    clients, played = [house.connect() for _ in range(6)], 0
    for _ in range(STEPS):
        place = chance.randrange(len(clients))
        client, roll = clients[place], chance.random()
        if client.closed:
            clients[place] = client.again() if client.token else house.connect()
        elif roll < 0.01:
            client.drop()
            house.wait(chance.choice((0, 0, 25, 150)))
        elif roll < 0.012 and client.token:
            club.guests.remove(client.last("welcome")["you"]["id"])
            house.service.review_members()
            clients[place] = house.connect()
        elif roll < 0.014:
            assert 1 in house.service.tables.open
            assert [each.all("table") for each in bystanders] == calm
            house.service.close()
            house = House(club)
            for each in (*clients, *bystanders):
                each.house, each.closed = house, True
            bystanders = [each.again() for each in bystanders]
            calm = [each.all("table") for each in bystanders]
        elif roll < 0.02 and (claims := house.service.door.claims):
            club.guests.claims.answer(claims[0].number, approve=False)
        elif roll < 0.15:
            house.wait(chance.choice((0.01, 0.01, 0.3, 6)))
        else:
            message = sound_message(client, house, chance)
            refusal = client.raw(frame_of(message, chance))
            played += refusal is None and message.get("type") == "act"
    assert played > 20
    assert not any(each.closed for each in bystanders)
    assert [each.all("table") for each in bystanders] == calm
    assert bystanders[0].move() is None
    assert points_add_up(club)


# A key that is added to the protocol fails the next test until it has a sound value here.
SOUND = {
    **{"protocol": 1, "token": None, "language": "tr", "avatar": 1, "client": "page"},
    **{"view": "changes", "secret": "a" * 16, "claim": False, "talk": True, "prints": ["0" * 16]},
    **{"game": "poker", "room": 0, "seats": [None, "easy"], "rules": {}, "clock": 0, "table": 2},
    **{"help": True, "aids": True, "action": "pass", "text": "merhaba", "phrase": None},
    **{"offset": 0, "level": None, "match": 1, "last": 1, "index": 0, "actions": []},
    **{"answer": False, "name": "betting", "number": 0, "request": {"type": "Hurry"}},
    **{"seat": 0, "deal": 1, "unplayed": False, "member_id": 1, "kind": "tea", "to": 1},
    "edition": "",
}


@pytest.mark.parametrize(
    "kind",
    [it for it in get_args(incoming.Incoming | requests.Request) if it.__struct_fields__],
    ids=lambda kind: kind.__struct_config__.tag,
)
def test_no_odd_value_of_any_key_causes_a_fault(house, kind):
    """The sender has a finished match to look up, and is in turn in another."""
    people = house.table("poker", rules={"deals": 1})
    house.play(people)
    for each in people:
        each.do("rematch")
    people[0].do("start")
    player = next(each for each in people if each.table["moves"])
    sound = {**SOUND, "key": house.key, "seat": player.table["seat"]}
    sound["to"] = 1 - sound["seat"]

    def refusal_of(**odd):
        keys = {key: sound[key] for key in kind.__struct_fields__} | odd
        message = {"type": kind.__struct_config__.tag, **keys}
        if issubclass(kind, requests.Request):
            message = {"type": "request", "request": message}
        stranger = issubclass(kind, incoming.Knock)
        client = house.connect(str(odd)) if stranger else house.join(token=player.token)
        return client.raw(json.dumps(message))

    assert refusal_of() != "net.malformed"
    for key in kind.__struct_fields__:
        assert "net.fault" not in {refusal_of(**{key: value}) for value in ODD}
    assert points_add_up(house.club)
