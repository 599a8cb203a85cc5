"""Over whole matches, other unseen cards and another seed change no byte that a reader receives.

Each match is served twice. The second time, every step is replaced by its twin for that reader
(tests/game/secrecy/twins.py), so the server holds other secrets throughout.
"""

import dataclasses
import json
from contextlib import closing
from copy import copy
from datetime import datetime
from functools import cache
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from game import registry
from game.club.guests import token_hash
from game.club.hosting import HostingClub
from game.core.entry import TABLE_WORDS, first_word
from game.net.protocol import incoming
from game.net.protocol.limits import Limits
from game.net.server import broadcast
from game.present.study.attended import Attended, cached_timeline
from game.present.study.lessons import lessons
from game.table.regulars_talk import RegularsTalk
from game.table.requests import GestureKind
from tests.game.net.support import House
from tests.game.secrecy import twins
from tests.game.secrecy.games import SECRETS

PLAYOUTS = {"yanik": 1, "poker": 9}
READERS = {"page": {"client": "page"}, "window": {"view": "changes", "talk": True}}
NOW = datetime(2026, 3, 2)
SEED, OTHER_SEED = 10**37 + 1234567, 2 * 10**37 + 7654321


@cache
def real_steps(game):
    return twins.playout(registry.entry(game).rules, SECRETS[game], PLAYOUTS[game])


@cache
def twin_steps(game, viewer):
    rules, chance = registry.entry(game).rules, Random(0)
    return [twins.twin_of(rules, SECRETS[game], step, viewer, chance) for step in real_steps(game)]


def go_on_without_one(house, people, viewer, turn):
    """Another player is missed, the one in turn goes on without them, and they return."""
    gone = next(seat for seat in range(len(people)) if seat not in (viewer, turn))
    people[gone].drop()
    house.wait(Limits().grace + 1)
    people[turn].do("proceed")
    assert people[turn].last("presence")["awaited"] == []
    people[gone] = people[gone].again()


def ask_for_everything(client, neighbour, seats, number):
    for seat in range(seats):
        for kind in ("Look", "AskRecap", "AskNewcomers"):
            client.ask("request", request={"type": kind, "seat": seat})
    for deal in range(1, 4):
        client.ask("request", request={"type": "AskPastDeal", "deal": deal})
    kinds = get_args(GestureKind)
    for sender in (client, neighbour):
        gesture = {"kind": kinds[number % len(kinds)], "seat": sender.table["seat"] or 0}
        sender.ask("request", request={"type": "Gesture", **gesture, "to": 1 - gesture["seat"]})
    client.do("lobby")


def received(game, viewer, reader, seed, outcomes):
    """Every frame that a reader gets before the end, if the steps have these outcomes."""
    steps, rules = real_steps(game), registry.entry(game).rules
    house_rules, seats = steps[0].table
    scripted = dataclasses.replace(
        rules,
        start=lambda *_: outcomes[0],
        apply=lambda state, action: outcomes[numbers[id(state)] + 1],
    )
    games = {name: registry.entry(name).rules for name in registry.names()} | {game: scripted}
    # This game's own lessons would be played by the script too.
    lesson = next(names[0] for name, names in lessons().items() if name != game)
    # Lookups play the match again, so an outcome is found by the state before it.
    outcomes = [(copy(state), events) for state, events in outcomes]
    numbers = {id(state): number for number, (state, _) in enumerate(outcomes)}
    with pytest.MonkeyPatch.context() as patch, closing(HostingClub.in_memory(lambda: NOW)) as club:
        patch.setattr("game.core.match.game_named", games.get)
        for module in ("core.match", "core.timeline", "table.past_deals"):
            patch.setattr(f"game.{module}.unshared", lambda state: state)
        for module in ("core.match", "table.past_deals"):
            patch.setattr(f"game.{module}.shared", lambda state: state)
        patch.setattr("game.core.timeline.game_named", lambda name: scripted)
        patch.setattr("game.present.study.attended.cached_timeline", cached_timeline.__wrapped__)
        patch.setattr("game.club.hosting.fresh_seed", lambda: seed)
        patch.setattr("game.club.hosting.turned_by_lot", lambda setup, seed: setup)
        patch.setattr("game.table.host.fingerprint", lambda seed: "the seal")
        patch.setattr("game.club.guests.fresh_token", map(str, range(99)).__next__)
        house = House(club)
        house.view = "none"
        people = house.table(game, "ABCD"[:seats], room=0, rules=house_rules, start=False)
        token = house.join("Watcher").token if viewer is None else people[viewer].token
        client = house.join(token=token, **READERS[reader])
        client.do("watch", table=1)
        claimant = house.connect()
        claimant.do("recognize", prints=[token_hash(people[0].token)[:16]])
        claimant.do("hello", protocol=1, key=house.key, name="A", claim=True, **READERS[reader])
        (client if viewer == 0 else people[0]).do("start")
        match, frames = house.service.tables.open[1].match, []
        players = [client if seat == viewer else it for seat, it in enumerate(people)]
        go_on_without_one(house, players, viewer, match.sitting.match.state.turn)
        for number, step in enumerate(steps[1:-1]):
            if first_word(step.action) == "join":
                newcomer = house.join(f"New {number}")
                newcomer.do("sit", table=1)
            elif first_word(step.action) in TABLE_WORDS or step.before.turn != viewer:
                match.host.announce(match.sitting.submit(step.action))
            else:
                assert client.act(str(step.action)) is None
            if number % 25 == 0:
                frames += client.frames
                client = house.join(token=token, **READERS[reader])
                ask_for_everything(client, players[0], seats, number)
                if reader == "page":
                    client.do("deals")
                    for kind in get_args(incoming.Lookup):
                        keys = {"match": 1, "index": 0, "game": game, "name": lesson}
                        assert client.ask(kind.__struct_config__.tag, **keys) != "net.malformed"
        frames += client.frames
        match.host.announce(match.sitting.submit(steps[-1].action))
        assert client.table["record"]["seed"] == int(client.table["seed"]) == seed
        assert [message["type"] for message in claimant.heard] == ["recognized", "claimed"]
    return frames


def first_difference(game, viewer, reader):
    real = [(step.after, step.events) for step in real_steps(game)]
    one = received(game, viewer, reader, SEED, real)
    other = received(game, viewer, reader, OTHER_SEED, twin_steps(game, viewer))
    assert len(one) > len(real)
    assert any(frame.startswith(b'{"type":"gesture"') for frame in one)
    return next((pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]), None)


@pytest.mark.parametrize("game", registry.names())
@pytest.mark.parametrize(("viewer", "reader"), [(None, "page"), (1, "page"), (1, "window")])
def test_other_unseen_cards_change_no_byte(game, viewer, reader):
    assert first_difference(game, viewer, reader) is None


@pytest.mark.parametrize(
    "secret",
    [lambda match: match.state.hands[0], lambda match: match.header.seed % 10],
    ids=["hand", "seed"],
)
def test_a_planted_leak_is_found(monkeypatch, secret):
    honest = broadcast.Broadcaster._table

    def leaky(self, update):
        return replace(honest(self, update), marks=json.dumps(secret(self._sitting.match)))

    monkeypatch.setattr(broadcast.Broadcaster, "_table", leaky)
    assert first_difference("poker", 1, "window")


def test_a_leak_in_a_gesture_is_found(monkeypatch):
    honest = RegularsTalk.gesture

    def leaky(self, gesture):
        return replace(honest(self, gesture), kind=str(self._match.state.hands[0]))

    monkeypatch.setattr(RegularsTalk, "gesture", leaky)
    assert first_difference("poker", 1, "window")


def test_deals_told_from_another_seat_are_found_out(monkeypatch):
    monkeypatch.setattr(Attended, "seat", lambda self, played: 0)
    assert first_difference("poker", 1, "page")
