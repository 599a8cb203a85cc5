"""The server without sockets, on a clock that the test moves."""

import heapq
import json
from itertools import count
from random import Random

import msgspec

from game.ai.worker import Worker
from game.net.protocol.limits import Limits
from game.net.server.context import ServerContext
from game.net.server.service import Service

SHORT = {"yanik": {"reentries": "never", "start": 50}, "poker": {"deals": 8}}


class Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class Clock:
    def __init__(self):
        self.now, self._due, self._order = 0.0, [], count()

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        timer = Timer(callback)
        # A real clock always moves a little, and rounding would otherwise stop this one.
        heapq.heappush(self._due, (self.now + max(delay, 1e-6), next(self._order), timer))
        return timer

    def run(self, seconds):
        end = self.now + seconds
        while self._due and self._due[0][0] <= end:
            due, _, timer = heapq.heappop(self._due)
            self.now = max(self.now, due)
            if timer.callback:
                timer.callback()
        self.now = end

    def freeze(self, seconds):
        """Time passes, and nothing runs."""
        self.now += seconds


class Client:
    """Both the channel and whoever is at its far end."""

    def __init__(self, house, address):
        self.house, self.frames, self.heard = house, [], []
        self.closed, self.answers_pings = False, True
        self.table = self.token = None
        self.peer = house.service.connect(self, address)

    def send(self, data):
        self.frames.append(data)
        self.heard.append(message := msgspec.json.decode(data))
        if message["type"] in ("table", "left"):
            self.table = message if message["type"] == "table" else None
        self.token = message.get("token", self.token)

    def ping(self):
        if self.answers_pings:
            self.house.clock.call_later(0, lambda: self.house.service.hear(self.peer))

    def close(self):
        self.closed = True

    def raw(self, frame):
        """Returns the code of a refusal."""
        before = len(self.heard)
        self.house.service.receive(self.peer, frame)
        return next((m["code"] for m in self.heard[before:] if m["type"] == "refused"), None)

    def ask(self, kind, **keys):
        return self.raw(json.dumps({"type": kind, **keys}))

    def do(self, kind, **keys):
        assert self.ask(kind, **keys) is None, self.heard[-1]

    def act(self, action):
        return self.ask("act", number=self.table["number"], action=action)

    def move(self):
        return self.act(self.table["moves"][-1])

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    def drop(self):
        self.closed = True
        self.house.service.disconnect(self.peer)

    def again(self):
        return self.house.join(token=self.token)

    @property
    def snapshot(self):
        return self.table["update"]["snapshot"]


class House:
    view = "whole"

    def __init__(self, club, pace=0, background=None, **limits):
        self.club, self.clock = club, Clock()
        worker = Worker(inline=True)

        def for_lookups(wake):
            self.wake_background = wake
            return background or worker

        thinkers = (lambda wake: worker, for_lookups)
        self.service = Service(ServerContext(club, self.clock, *thinkers, pace, Limits(**limits)))
        self.key, self.wait = club.guests.key(), self.clock.run

    def connect(self, address="10.0.0.1"):
        return Client(self, address)

    def join(self, name=None, **keys):
        client = self.connect()
        keys = {"view": self.view, **keys}
        client.do("hello", protocol=1, **({"key": self.key, "name": name} if name else {}), **keys)
        return client

    def table(self, game="yanik", names=("Ayşe", "Bora"), levels=(), start=True, **keys):
        """The people, in the order of their seats."""
        first, *others = people = [self.join(name) for name in names]
        seats = [None] * len(people) + list(levels)
        first.do(
            "create", **{"game": game, "room": 1, "seats": seats, "rules": SHORT[game], **keys}
        )
        for other in others:
            other.do("sit", table=first.table["table"])
        if start:
            first.do("start")
        return sorted(people, key=lambda person: person.table["seat"])

    def play(self, people, until=lambda: False, chance=None):
        chance = chance or Random(0)
        for _ in range(20_000):
            if people[0].table["phase"] == "over" or until():
                return
            if mover := next((each for each in people if each.table["moves"]), None):
                assert mover.act(choose(mover.table, chance)) is None
                continue
            if people[0].table["phase"] == "between":
                for each in people:
                    if each.table["seat"] in each.snapshot["unready"]:
                        each.do("ready")
            self.wait(0.05)
        raise AssertionError("the match did not end")


def choose(table, chance):
    """A legal move, from the protocol's core alone."""
    moves = [move for move in table["moves"] if move not in ("undo", "rest")]
    plays = [move for move in moves if move.split()[0] in ("meld", "layoff", "swap")]
    return chance.choice(plays or moves)


def points_add_up(club):
    """Whether each ÖP that was ever paid is in an account, or in a running match's pot."""
    value = club.store.value
    paid = value("SELECT sum(amount) FROM ledger WHERE kind = 'weekly'")
    free = value("SELECT sum(balance) FROM members")
    running = "SELECT id FROM matches WHERE finish_order IS NULL"
    staked = value(f"SELECT total(staked) FROM entries WHERE match_id IN ({running})")
    held = value("SELECT total(held) FROM members") == value("SELECT total(held) FROM entries")
    return held and paid == free + staked == value("SELECT sum(amount) FROM ledger") + staked
