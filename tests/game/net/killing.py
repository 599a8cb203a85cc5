"""Kills a real server in the middle of play, again and again, and checks what its players find."""

import asyncio
import json
from collections import Counter, defaultdict
from contextlib import closing, suppress
from random import Random

from game.club.hosting import HostingClub
from game.core.entry import TABLE_WORDS, first_word
from game.core.match import Match
from game.core.record import decode_record
from tests.game.net.sockets import Bot, Served, session
from tests.game.net.support import choose, points_add_up

RULES = {"yanik": {"start": 50, "reentries": "once"}, "poker": {"deals": 8}}
# What a message that is sent again after a restart may meet
_REPEATS = ("table.refused.stale", "net.seated_already", "net.started_already")


class Party:
    """People who play match after match, and note all that they send and hear."""

    def __init__(self, name, game, people, levels=()):
        self.game, self.seats = game, [None] * people + list(levels)
        self.bots = [Bot(f"{name}{place}") for place in range(people)]
        self.chance, self.tally, self.ending = Random(name), Counter(), False
        self.on_move = lambda: None
        self._sent = defaultdict(dict)  # by table, then by number
        self._balances, self._checked = {}, set()

    async def enrol(self, http, link):
        for bot in self.bots:
            await bot.join(http, link)
        await self._found()
        await self.bots[0].expect("table")

    async def play(self, http, link):
        """Until the server dies or, if `ending`, the match is over."""
        for bot in self.bots:
            await self._return(bot, http, link)
        await asyncio.gather(*map(self._play, self.bots))

    async def _return(self, bot, http, link):
        before, welcome = bot.table, await bot.join(http, link)
        self._balances[bot] = welcome["you"]["balance"]
        assert welcome["table"] or not before, f"{bot.name} lost their table"
        if not welcome["table"]:
            return
        after = await bot.expect("table")
        if before is None or before["phase"] in ("waiting", "over"):
            return
        assert (after["table"], after["seat"]) == (before["table"], before["seat"])
        assert after["number"] >= before["number"], "a move that had been heard of was lost"
        assert after["number"] > before["number"] or after["hand"] == before["hand"]
        self.tally["returns to a seat"] += 1
        if before["moves"] and after["number"] > before["number"]:
            self.tally["moves saved but not heard of, and sent again"] += 1
            action = self._sent[before["table"]][before["number"]]
            await bot.send("act", number=before["number"], action=action)
            await bot.expect("refused")

    async def _play(self, bot):
        with suppress(ConnectionError):
            answered = None
            while True:
                table = bot.table or {"phase": "over"}
                if "record" in table:
                    self._check(table)
                    if self.ending:
                        return
                now = table.get("table"), table.get("number"), table["phase"], table.get("players")
                if now != answered:
                    answered = now
                    await self._answer(bot, table)
                message = await bot.next()
                assert message["type"] != "refused" or message["code"] in _REPEATS, message
                if message["type"] == "you":
                    self._balances[bot] = message["you"]["balance"]

    async def _answer(self, bot, table):
        founder, *others = self.bots
        if table["phase"] == "between":
            await bot.send("ready", number=table["number"])
        elif table.get("moves"):
            sent, number = self._sent[table["table"]], table["number"]
            action = sent.setdefault(number, choose(table, self.chance))
            await bot.send("act", number=number, action=action)
            self.on_move()
        elif table["phase"] == "over" and bot is founder:
            await self._found()
        elif founder.table["phase"] == "waiting":
            for other in others:
                if other.table is None or other.table["phase"] == "over":
                    await other.send("sit", table=founder.table["table"])
            if bot is founder and None not in table["players"]:
                await bot.send("start")

    async def _found(self):
        room = int(min(self._balances.values(), default=1) > 0)
        wish = {"game": self.game, "room": room, "seats": self.seats, "rules": RULES[self.game]}
        await self.bots[0].send("create", **wish)

    def _check(self, table):
        """The people's moves in the record are those that they sent, each once and in its place."""
        if table["table"] in self._checked:
            return
        self._checked.add(table["table"])
        record = decode_record(json.dumps(table["record"]).encode())
        match, played = Match.new(self.game, record.seed, len(self.seats), record.rules), {}
        for number, text in enumerate(record.actions):
            action, turn = match.game.parse_action(text), match.state.turn
            assert first_word(action) not in ("timeout", "leave"), "a clock ran"
            if first_word(action) not in TABLE_WORDS and not table["players"][turn]["level"]:
                played[number] = text
            match.submit(action)
        assert played == self._sent[table["table"]]
        self.tally.update({"matches": 1, "actions": number + 1, "people's moves": len(played)})


async def kill_again_and_again(
    folder, parties, kills, chance, progress=lambda: None, env=None, after_kill=lambda: None
):
    async with session() as http:
        for life in range(kills + 1):
            with (folder / "log").open("a") as log, Served(folder, stderr=log, env=env) as served:
                if life:
                    _audit(folder)
                for party in parties:
                    party.ending = life == kills
                    if life == 0:
                        await party.enrol(http, served.link)
                playing = asyncio.gather(*(party.play(http, served.link) for party in parties))
                if life < kills:
                    moment = asyncio.create_task(_random_moment(parties, chance))
                    await asyncio.wait((playing, moment), timeout=60, return_when="FIRST_COMPLETED")
                    assert moment.done(), playing.result() if playing.done() else "play stalled"
                    served.kill()
                    after_kill()
                await asyncio.wait_for(playing, 900)
            progress()
    _audit(folder)
    return sum((party.tally for party in parties), Counter())


async def _random_moment(parties, chance):
    """Up to 2 ms after one party's next 1 to 60 moves, once play has begun again."""
    for party in parties:
        if not any(party.seats):
            await _moves(party, 1)
    with suppress(TimeoutError):  # On a busy machine, a computer opponent may not have begun.
        await asyncio.wait_for(_moves(chance.choice(parties), chance.randint(1, 60)), 2)
    await asyncio.sleep(chance.uniform(0, 0.002))


async def _moves(party, count):
    made = asyncio.Semaphore(0)
    party.on_move = made.release
    for _ in range(count):
        await made.acquire()


def _audit(folder):
    assert "Traceback" not in (log := (folder / "log").read_text(encoding="utf-8")), log
    with closing(HostingClub.open_even_if_running(folder)) as club:
        assert club.store.is_whole() and points_add_up(club)
