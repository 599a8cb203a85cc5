"""`kiraathane serve` as a process on loopback, and clients that know only the protocol's core."""

import asyncio
import subprocess
import sys
from pathlib import Path

import aiohttp
import msgspec

from game.net.protocol.links import parse_link

ROOT = Path(__file__).resolve().parents[3]
COMMAND = [sys.executable, str(ROOT / "main.py"), "serve"]


class Served:
    def __init__(self, folder, *flags, port=0, pace=0, **popen):
        where = ["--host", "127.0.0.1", "--port", str(port), "--data-dir", str(folder)]
        command = [*COMMAND, *where, "--pace", str(pace), *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **popen)
        self.link = parse_link(self.process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


def session():
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


class Bot:
    def __init__(self, name, decode=msgspec.json.decode, **wishes):
        self.name, self._decode, self._wishes = name, decode, wishes
        self.token = self.table = self.socket = None

    async def join(self, http, link, **options):
        self.socket = await http.ws_connect(link.socket_url, **options)
        proof = {"token": self.token} if self.token else {"key": link.key, "name": self.name}
        await self.send("hello", protocol=1, **proof, **self._wishes)
        welcome = await self.expect("welcome")
        self.token = welcome["token"]
        return welcome

    async def send(self, kind, **keys):
        await self.socket.send_str(msgspec.json.encode({"type": kind, **keys}).decode())

    async def next(self):
        frame = await self.socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionResetError
        message = self._decode(frame.data)
        if message["type"] == "table":
            self.table = message
        return message

    async def expect(self, kind, holds=lambda message: True):
        async with asyncio.timeout(60):
            while (message := await self.next())["type"] != kind or not holds(message):
                assert message["type"] != "refused", message
        return message


async def seat(bots, game, levels=(), **keys):
    first, seats = bots[0], [None] * len(bots) + list(levels)
    await first.send("create", **{"game": game, "room": 0, "seats": seats, **keys})
    table = (await first.expect("table", lambda it: it["phase"] == "waiting"))["table"]
    for bot in bots[1:]:
        await bot.send("sit", table=table)
        await bot.expect("table", lambda it: it["table"] == table)
    await first.send("start")
    # All read at once, since a bot answers the start's ping only while it reads.
    await asyncio.gather(
        *(bot.expect("table", lambda it: it["phase"] != "waiting") for bot in bots)
    )
