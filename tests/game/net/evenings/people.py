"""The people of a simulated evening. They know only what the protocol tells them."""

import json
from random import Random

import msgspec

from tests.game.net.support import choose

ABSENCES = (1, 4, 9, 14, 19, 26, 45, 100, 150, 170, 200, 200, 700)  # seconds
RULES = {
    "yanik": ({"start": 50, "reentries": "never"}, {"start": 50}, {}),
    "poker": ({"deals": 1}, {"deals": 3}, {"deals": 20}),
}
_KINDS = [f'{{"type":"{kind}"'.encode() for kind in ("welcome", "left", "refused", "missed")]


class Socket:
    def __init__(self, owner):
        self.owner, self.open = owner, True
        self.held = []  # what waits for the network to come back
        self.pinged = False

    def send(self, data):
        if self.open and self.owner.link == "cut":
            self.held.append(data)
        elif self.open:
            self.owner.read(data)

    def ping(self):
        self.pinged = True
        self.owner.evening.house.clock.call_later(0.02, self.answer)

    def answer(self):
        if self.open and self.pinged and self.owner.link == "up":
            self.pinged, self.owner.heard_at = False, self.owner.evening.now
            self.owner.evening.house.service.hear(self.peer)

    def close(self):
        self.open = False


class Visitor:
    """`link` is "up", "down", or "cut" while the socket is open and nothing gets through."""

    view = "none"

    def __init__(self, evening, name, seed):
        self.evening, self.name, self.chance = evening, name, Random(f"{seed} {name}")
        self.mishaps = self.chance.choice((0.0005, 0.002, 0.01, 0.03))  # a second
        self.link, self.socket, self.token, self.id = "down", None, None, None
        self.back_at = self.heard_at = self.up_until = 0
        self.absences = []  # when each ended, and how long it was from the last sign of life
        self.away = self.leaving = False
        self.refusal = self._lobby = self._frame = self._table = None

    @property
    def table(self):
        if self._frame:
            self._table, self._frame = msgspec.json.decode(self._frame), None
        return self._table

    def read(self, data):
        if data.startswith(b'{"type":"table"'):
            self._frame = data
        elif data.startswith(b'{"type":"lobby"'):
            self._lobby = data
        elif data.startswith(tuple(_KINDS)):
            message = msgspec.json.decode(data)
            getattr(self, f"on_{message['type']}")(message)

    def on_welcome(self, message):
        self.token, self.id = message["token"], message["you"]["id"]
        self._frame = self._table = None

    def on_left(self, message):
        self.evening.referee.see_sent_off(self)
        self._frame = self._table = None

    def on_refused(self, message):
        self.refusal = message["code"]

    def on_missed(self, message):
        self.evening.referee.owed_a_report.discard(self.id)

    def ask(self, kind, **keys):
        """Returns the code of a refusal."""
        self.refusal, self.heard_at = None, self.evening.now
        self.evening.house.service.receive(self.socket.peer, json.dumps({"type": kind, **keys}))
        return self.refusal

    def look_at_tables(self):
        self.ask("lobby")
        tables = msgspec.json.decode(self._lobby)["tables"]
        self.evening.referee.see_listed(tables)
        return tables

    # The network

    def lose(self, link, seconds):
        if self.link == "up":
            self.up_until = self.evening.now
        if self.link != "down":
            self.link = link
            if link == "down":
                self.socket.open = False
                self.evening.house.service.disconnect(self.socket.peer)
        self.back_at = self.evening.now + seconds

    def come_back(self):
        socket, house = self.socket, self.evening.house
        self.absences.append((self.evening.now, self.evening.now - self.heard_at))
        resumes = self.link == "cut" and socket.open and self.chance.random() < 0.5
        self.link = "up"
        if resumes:
            while socket.held:
                self.read(socket.held.pop(0))
            self.ask("ping")
            if self.away and self.table:
                self.ask("back")
        else:
            if socket:
                socket.open = False
            self.socket = Socket(self)
            self.socket.peer = house.service.connect(self.socket, "10.0.0.1")
            who = {"token": self.token} if self.token else {"key": house.key, "name": self.name}
            self.ask("hello", protocol=1, view=self.view, **who)
        self.away = False
        self.evening.referee.see_return(self)

    def step(self):
        chance = self.chance
        if self.link != "up":
            if self.evening.now >= self.back_at:
                self.come_back()
        elif chance.random() < self.mishaps:
            self.lose(chance.choice(("down", "cut")), chance.choice(ABSENCES))
        else:
            self.act()


class Player(Visitor):
    view = "whole"
    busy_until = 0
    proceeded_at = -1

    def act(self):
        chance, now = self.chance, self.evening.now
        if now < self.busy_until:
            return
        if self.away:
            self.away = False
            self.ask("back")
        elif not (table := self.table):
            self.find_a_table()
        elif table["phase"] == "waiting":
            self.wait_to_start(table)
        elif table["phase"] == "over":
            self.read_results(table)
        elif not table["update"]["snapshot"]["seats"]:
            if chance.random() < (0.01 if table["vacancy"] else 0.1):
                self.leave("leave")
        else:
            self.play(table)
        if chance.random() < 0.01:
            self.busy_until = max(self.busy_until, now + chance.choice((5, 17, 33)))

    def leave(self, kind, **keys):
        self.leaving = True
        self.ask(kind, **keys)
        self.leaving = False

    def find_a_table(self):
        chance = self.chance
        self.busy_until = self.evening.now + chance.randrange(8)
        free = [each["table"] for each in self.look_at_tables() if each["free"]]
        if free and not self.ask("sit", table=chance.choice(free)):
            return
        game, people = chance.choice(self.evening.games), chance.choice((1, 2, 2, 2, 3))
        self.ask(
            "create",
            game=game,
            room=chance.choice((0, 1, 2, 5, 10)),
            seats=[None] * people + ["easy"] * chance.randint(people == 1, 4 - people),
            rules=chance.choice(RULES[game]),
            clock=chance.choice((0, 0, 15, 15, 30)),
        )

    def wait_to_start(self, table):
        if self.chance.random() < 0.025:
            self.leave("leave")
        elif table["founder"] == table["seat"] and None not in table["players"]:
            self.ask("start")

    def read_results(self, table):
        self.evening.referee.see_results(table["update"]["snapshot"])
        if (roll := self.chance.random()) < 0.1:
            if not self.ask("rematch") and self.table["founder"] == self.table["seat"]:
                self.evening.referee.see_rematch(self.table["table"], table["update"]["snapshot"])
        elif roll < 0.17:
            self.leave("leave")
        elif roll < 0.2:
            self.find_a_table()
        elif roll < 0.22:
            self.busy_until = self.evening.now + 120

    def play(self, table):
        chance, roll = self.chance, self.chance.random()
        self.evening.referee.see_start(table)
        if roll < self.evening.forfeits / 2:
            self.leave("leave")
        elif roll < self.evening.forfeits:
            self.leave("request", request={"type": "Forfeit", "seat": table["seat"]})
        elif roll < self.evening.forfeits + 0.002:
            self.away = not self.ask("away")
            self.busy_until = self.evening.now + chance.choice(ABSENCES[:-1])
        elif roll > 1 - self.evening.impatience:
            if not self.ask("proceed"):
                self.proceeded_at = self.evening.now
        elif table["moves"]:
            self.ask("act", number=table["number"], action=choose(table, chance))
        elif table["seat"] in table["update"]["snapshot"]["unready"]:
            self.ask("ready")


class Watcher(Visitor):
    """Goes from table to table, and tries everything that is a player's to do."""

    def act(self):
        chance = self.chance
        if chance.random() < 0.8:
            return
        if not (table := self.table) or chance.random() < 0.1:
            self.ask("watch", table=max(1, self.evening.newest_table - chance.randrange(3)))
        elif chance.random() < 0.1:
            self.ask("leave")
        else:
            numbers = {"number": table["number"], "seat": table["turn"] or 0}
            request = {
                "type": chance.choice(("Forfeit", "StepAway", "ComeBack", "Skip")),
                **numbers,
            }
            kinds = ("proceed", "start", "ready", "rematch", "act", "away", "back", "request")
            self.ask(chance.choice(kinds), action="draw", request=request, **numbers)
