"""The server's processor time for a move, beside boardgame.io; and its delay with 250 tables.

Usage: python tests/bench/net_speed.py all [FOLDER]      the rival, then a crowd of pages
       python tests/bench/net_speed.py rival [FOLDER]    FOLDER has boardgame.io 0.50 from npm
       python tests/bench/net_speed.py crowd [core|window|page] [SECONDS]

Four people at each table play Yanık over loopback, and every move is saved. A move counts once
all four have heard of it. Deals and `ready` cost time, and are not counted as moves.

Each server is held to one core, and they take turns at the rounds, after two to warm up.
boardgame.io copies a match's log at every move, so it gets new matches for each round, outside its
measured time. A ratio is the median of the rounds' ratios.
"""

import asyncio
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from functools import partial
from operator import truediv
from pathlib import Path
from random import Random
from typing import TypedDict

import msgspec
import psutil

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from tests.game.net.sockets import Bot, Served, seat, session  # noqa: E402
from tests.game.net.support import choose  # noqa: E402

TABLES, MOVES, ROUNDS, WARMING_ROUNDS = 20, 100, 15, 2
KINDS = {"core": {}, "window": {"view": "changes"}, "page": {"client": "page"}}  # of client
CROWD, SECONDS_A_MOVE = 250, 2


class Core(TypedDict, total=False):
    """The clients skip the rest, so that their own time weighs less on the delays."""

    type: str
    token: str
    code: str
    table: int | None
    number: int
    phase: str
    moves: list[str]


class Party:
    def __init__(self, number, kind):
        decode = msgspec.json.Decoder(Core).decode
        self.bots = [Bot(f"{kind}{number}-{place}", decode, **KINDS[kind]) for place in range(4)]
        self.chance = Random(number)
        # One address may make only twelve members an hour, so each party is given its own.
        self._headers = {"X-Forwarded-For": f"192.0.2.{number}"}

    async def join(self, http, link):
        for bot in self.bots:
            await bot.join(http, link, headers=self._headers)
        await seat(self.bots, "yanik")

    async def move(self):
        """Returns the seconds until the last of the four had heard of it."""
        while (table := self.bots[0].table)["phase"] in ("between", "over"):
            if table["phase"] == "over":
                await seat(self.bots, "yanik")
                continue
            for bot in self.bots:
                await bot.send("ready")
            await self._hear(table["number"] + 1)
        mover = next(bot for bot in self.bots if bot.table["moves"])
        action, start = choose(mover.table, self.chance), time.perf_counter()
        await mover.send("act", number=table["number"], action=action)
        await self._hear(table["number"] + 1)
        return time.perf_counter() - start

    async def _hear(self, number):
        for bot in self.bots:
            await bot.expect("table", lambda table: table["number"] >= number)


def processor_seconds(process):
    times = process.cpu_times()
    return times.user + times.system


def megabytes(process):
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6


def pin(process):
    if hasattr(process, "cpu_affinity"):
        process.cpu_affinity(process.cpu_affinity()[-1:])
    return process


class Rival:
    def __init__(self, modules, stack):
        def node(*arguments):
            script = Path(__file__).with_name("net_rival.cjs")
            environment = {**os.environ, "NODE_PATH": str(modules), "NODE_ENV": "production"}
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            started = psutil.Popen(["node", script, *arguments], env=environment, **pipes)
            stack.callback(started.kill)
            return started

        self.server = pin(node("serve"))
        port = next(line for line in self.server.stdout if line.startswith("port")).split()[1]
        self._players = node("play", port, str(TABLES), str(MOVES))

    async def order(self, word):
        print(word, file=self._players.stdin, flush=True)
        assert (await asyncio.to_thread(self._players.stdout.readline)).startswith("done")


async def our_round(parties):
    async def play(party):
        for _ in range(MOVES):
            await party.move()

    await asyncio.gather(*map(play, parties))


async def keep_alive(bots):
    """Those who wait for their round do not read, and would be dropped for their silence."""
    while True:
        await asyncio.sleep(4)
        for bot in bots:
            await bot.socket.pong()


async def beside_rival(folder, modules):
    async with AsyncExitStack() as stack:
        rival, http = Rival(modules, stack), await stack.enter_async_context(session())
        sides, everyone = {"boardgame.io": (rival.server, partial(rival.order, "round"))}, []
        stack.callback(asyncio.create_task(keep_alive(everyone)).cancel)
        for kind in KINDS:
            served = stack.enter_context(Served(folder / kind))
            parties = [Party(number, kind) for number in range(TABLES)]
            await asyncio.gather(*(party.join(http, served.link) for party in parties))
            sides[kind] = pin(psutil.Process(served.process.pid)), partial(our_round, parties)
            everyone += [bot for party in parties for bot in party.bots]
        costs = {name: [] for name in sides}
        for _ in range(WARMING_ROUNDS + ROUNDS):  # in turns, so that all meet the same load
            # It copies a match's log at each move, so endless matches would slow it unfairly.
            await rival.order("seat")
            for name, (process, play_round) in sides.items():
                await asyncio.sleep(0.1)
                before = processor_seconds(process)
                await play_round()
                costs[name].append((processor_seconds(process) - before) / TABLES / MOVES * 1e3)
        rivals = costs["boardgame.io"][WARMING_ROUNDS:]
        for name, (process, _) in sides.items():
            counted = costs[name][WARMING_ROUNDS:]
            cost, spread = statistics.median(counted), f"{min(counted):.3f}-{max(counted):.3f}"
            # Round by round, since a shared machine's speed drifts within a run.
            times = statistics.median(map(truediv, counted, rivals))
            memory = f"{megabytes(process):.0f} MB"
            print(f"{name:12} {cost:.3f} ms a move ({spread}), {times:.2f} times, {memory}")
    print("targets: core 0.5, window 0.5 and page 0.75 times boardgame.io")


async def crowd(folder, kind, seconds):
    with Served(folder, "--proxy", "127.0.0.1", pace=1) as served:
        server, delays = psutil.Process(served.process.pid), []
        parties = [Party(number, kind) for number in range(CROWD)]
        measuring = asyncio.Event()

        async def play(party):
            await asyncio.sleep(party.chance.uniform(0, SECONDS_A_MOVE))
            while True:
                delay = await party.move()
                if measuring.is_set():
                    delays.append(delay * 1e3)
                await asyncio.sleep(max(0, SECONDS_A_MOVE - delay))

        async with session() as http:
            playing = []
            for party in parties:
                await party.join(http, served.link)
                playing.append(asyncio.create_task(play(party)))
            await asyncio.sleep(SECONDS_A_MOVE)
            measuring.set()
            before = processor_seconds(server)
            ended, _ = await asyncio.wait(playing, timeout=seconds)
            used, memory = processor_seconds(server) - before, megabytes(server)
            for task in playing:
                task.cancel()
            assert not ended, ended.pop().exception()
    cuts = statistics.quantiles(delays, n=100)
    print(f"{len(delays)} moves at {CROWD} tables in {seconds} s, {used / seconds:.0%} of a core")
    print(
        f"to all four: median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, worst {max(delays):.0f} ms"
    )
    print(f"{memory:.0f} MB (targets: 99% within 50 ms, under 150 MB)")


def main(mode, given=None, seconds=120):
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if mode == "crowd":
            asyncio.run(crowd(folder, given or "page", int(seconds)))
        else:
            if given is None:
                install = ["npm", "install", "--silent", "--prefix", name, "boardgame.io@0.50"]
                subprocess.run(install, check=True)
            asyncio.run(beside_rival(folder, Path(given or name) / "node_modules"))
        if mode == "all":
            asyncio.run(crowd(folder / "crowd", "page", int(seconds)))
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main(*sys.argv[1:])
