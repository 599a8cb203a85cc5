"""Remote clients on real sockets, as a window would use them."""

import threading
import time

from game.ai import levels
from game.net.client.remote import RemoteClub
from game.table import requests as ask


class Windows:
    def __init__(self):
        self.clubs, self._news = [], threading.Event()

    def open(self, link, name=None):
        """Returns once it is in the lobby, or has failed."""
        self.clubs.append(club := RemoteClub(link, name, wake=self._news.set))
        self.until(lambda: club.lobby or club.state == "closed")
        return club

    def until(self, holds, seconds=60):
        deadline = time.monotonic() + seconds
        while True:
            self._news.clear()
            for club in self.clubs:
                club.poll()
            if holds():
                return
            assert time.monotonic() < deadline, [
                (c.state, c.problem, c.refusals) for c in self.clubs
            ]
            self._news.wait(0.05)

    def play(self, until=lambda: False):
        def step():
            tables = [club.client for club in self.clubs if club.client and club.state == "online"]
            if until() or (tables and all(table.snapshot.result for table in tables)):
                return True
            for table in tables:
                take_turn(table)
            return False

        self.until(step, 180)

    def close(self):
        for club in self.clubs:
            club.close()


def take_turn(table):
    snapshot = table.snapshot
    if set(snapshot.unready) & set(snapshot.seats):
        table.send(ask.Ready(snapshot.number))
    elif snapshot.view.turn in snapshot.seats and not table.awaits_answer:
        action = levels.decide(snapshot.setup.game, "easy", snapshot.view, snapshot.number)[0]
        table.send(ask.Act(snapshot.view.turn, snapshot.number, str(action)))
