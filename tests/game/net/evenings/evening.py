"""A seeded evening at the club, on a fake clock, with everything going wrong in any order."""

import logging
from contextlib import closing
from datetime import datetime
from random import Random
from unittest.mock import patch

from game import registry
from game.club.hosting import HostingClub
from tests.game.net.evenings.people import ABSENCES, Player, Watcher
from tests.game.net.evenings.referee import Referee
from tests.game.net.support import House, choose

NAMES = ("Ayşe", "Bora", "Cem", "Defne", "Efe")
_UNNOTICED = 0.75  # seconds of a freeze that the server cannot tell from a slow round


class Evening(logging.Handler):
    week = 170  # seconds, so that some evenings see a match set aside

    def __init__(self, club, seed, *, watched):
        super().__init__(logging.ERROR)
        self.club, self.chance, self.watched = club, Random(seed), watched
        self.games = self.chance.choice((["yanik"], ["poker"], ["yanik", "poker"]))
        self.mishaps = self.chance.choice((0.002, 0.005, 0.02))  # of the host's, a second
        self.impatience = self.chance.choice((0, 0.1, 0.1))
        self.forfeits = self.chance.choice((0.0005, 0.002, 0.01))
        self._served = 0.0  # seconds, less those on this server's clock
        self.house = House(club, pace=1, sleeping_match=self.week)
        self.players = [Player(self, name, seed) for name in NAMES[: self.chance.randint(2, 5)]]
        self.watchers = [Watcher(self, name, seed) for name in ("Yusuf İzler", "Zehra İzler")]
        self.by_id, self.referee = {}, Referee(self)
        for each in (*self.players, *self.watchers):
            each.come_back()
            each.ask("ping")
        self.by_id = {each.id: each for each in self.players}
        if not watched:
            for each in self.watchers:
                each.lose("down", 0)

    @property
    def now(self):
        """Seconds, without those in which the server was down or frozen."""
        return self._served + self.house.clock.now

    @property
    def newest_table(self):
        return self.club.store.recall("net.tables", int) or 0

    def emit(self, record):
        self.referee.require(False, "the server logged a fault", self.format(record))

    def run(self):
        chance, referee = self.chance, self.referee
        for _ in range(chance.choice((200, 300, 400, 900))):
            if chance.random() < self.mishaps:
                chance.choice((self.restart, self.freeze, self.lose_everyone))()
            for each in self.players + self.watchers * self.watched:
                each.step()
            self.house.wait(1)
            referee.look_round()
        for each in self.players:
            if each.link != "up":
                each.come_back()
        referee.judge()
        referee.audit_points()
        referee.audit_places()

    def lose_everyone(self):
        link, seconds = self.chance.choice(("down", "cut")), self.chance.choice(ABSENCES)
        self.referee.counts["losses of the whole network"] += 1
        for each in self.players:
            each.lose(link, seconds + self.chance.choice((0, 0, 3, 30)))

    def freeze(self):
        seconds = self.chance.choice((3, 17, 40, 3600))
        self.referee.counts["freezes"] += 1
        self.house.clock.freeze(seconds)
        self._served -= seconds - _UNNOTICED

    def restart(self):
        self.referee.counts["restarts"] += 1
        if self.chance.random() < 0.5:  # Otherwise it is killed.
            self.house.service.close()
        self._served, self.club = self.now, HostingClub(self.club.store)
        self.house = House(self.club, pace=1, sleeping_match=self.week)
        for each in self.players + self.watchers:
            each.up_until = self.now if each.link == "up" else each.up_until
            each.link, each.socket.open = "down", False
            each.back_at = max(each.back_at, self.now + each.chance.choice((0, 0, 2, 2, 30, 200)))
        self.referee.audit_points()


def simulate(seed):
    """Plays the evening with its watchers and without. Returns its faults, and what happened."""
    watched, unwatched = (_play(seed, watched=each) for each in (True, False))
    faults = watched[0] + unwatched[0]
    if watched[2] != unwatched[2]:
        faults.append(("the watchers changed an outcome", ""))
    return faults, watched[1]


def _play_carelessly(game, level, view, seed, style):
    """Real opponents would take most of the time."""
    actions = {str(each): each for each in registry.entry(game).rules.legal_actions(view)}
    return [actions[choose({"moves": list(actions)}, Random(seed))]]


def _play(seed, *, watched):
    deals, log = Random(seed), logging.getLogger("kiraathane.net")
    with (
        closing(HostingClub.in_memory(lambda: datetime(2026, 3, 4, 20))) as club,
        patch("game.club.hosting.fresh_seed", lambda: deals.getrandbits(128)),
        patch("game.ai.levels.decide", _play_carelessly),
    ):
        evening = Evening(club, seed, watched=watched)
        log.addHandler(evening)
        try:
            evening.run()
        finally:
            log.removeHandler(evening)
        return evening.referee.faults, evening.referee.counts, evening.referee.outcome()
