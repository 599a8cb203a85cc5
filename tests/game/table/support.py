"""Clients that reach a host only through JSON, as they would over a socket."""

import math
from random import Random

from msgspec.json import decode, encode

from game import registry
from game.ai import levels
from game.ai.worker import Worker
from game.table import codec
from game.table import requests as ask
from game.table.client import TableClient
from game.table.host import TableHost
from game.table.messages import Refused
from game.table.pacing import SHARED


class WireClient(TableClient):
    def __init__(self, host, members):
        super().__init__()
        self.host, self.game, self.heard = host, host.sitting.setup.game, []
        self.connection = host.connect(members, self._hear)

    def _hear(self, message):
        decoded = codec.decode_message(self.game, encode(message))
        assert decoded == message
        self.heard.append(decoded)
        self.deliver(decoded)

    def send(self, request):
        """Returns the code of a refusal."""
        before = len(self.heard)
        self.host.handle(self.connection, decode(encode(request), type=ask.Request))
        return next((m.code for m in self.heard[before:] if isinstance(m, Refused)), None)

    def tick(self, seconds, *, busy=False, speed=1):
        return self.host.advance(seconds, screen_busy=busy)

    def suspend(self):
        pass

    def act(self, action):
        return self.send(ask.Act(self.snapshot.seats[0], self.snapshot.number, str(action)))

    def play(self):
        """Do what the table waits for from this client, if anything; whether it did."""
        snapshot = self.snapshot
        if set(snapshot.unready) & set(snapshot.seats):
            assert self.send(ask.Ready(snapshot.number)) is None
        elif snapshot.view.turn not in snapshot.present_seats:
            return False
        elif snapshot.must_quit:
            assert self.act("quit") is None
        else:
            for action in levels.decide(self.game, "easy", snapshot.view, snapshot.number):
                assert self.act(action) is None
        return True


def shared_table(club, setup, seed=1, **options):
    """A host, and a client for each person."""
    sitting = club.start(setup, seed)
    host = TableHost(sitting, Worker(inline=True), SHARED, **options)
    people = [seat.member_id for seat in setup.seats if seat.level is None]
    return host, [WireClient(host, {member}) for member in people]


def run(host, clients, until=lambda: False):
    """Time passes only when, and as far as, the host asks."""
    wait = 0
    for _ in range(20_000):
        if host.sitting.over or until():
            return
        if any(client.play() for client in clients):
            wait = 0
        assert wait < math.inf, "the table waits for nobody"
        wait = host.advance(wait)
    raise AssertionError("the match did not end")


def any_legal(game, view):
    return Random(0).choice(registry.entry(game).rules.legal_actions(view))
