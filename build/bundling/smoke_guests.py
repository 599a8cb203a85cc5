"""The smoke test's guests: they fetch the whole page from a club, and play a match of each game."""

import asyncio
from pathlib import Path
from random import Random
from typing import Any

import aiohttp

from game.net.server import page

_PAGE = Path(__file__).resolve().parents[2] / "assets" / "web"
_SHORT = {"yanik": {"start": 50, "reentries": "never"}, "poker": {"deals": 3}}
Socket = aiohttp.ClientWebSocketResponse


async def visit(link: str) -> str:
    """Returns what was done. Raises if anything is missing or refused."""
    base, _, key = link.partition("#")
    files = (path for path in _PAGE.rglob("*.*") if path.suffix != ".ts")  # Types are for tsc.
    paths = [path.relative_to(_PAGE).as_posix() for path in files]
    paths += page.documents()
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        for path in paths:
            async with http.get(base + path) as answer:
                await answer.read()
        people = [await http.ws_connect(f"{base}ws") for _ in range(2)]
        for person, name, client in zip(people, ("Ayşe", "Işıl"), ("page", ""), strict=True):
            await _send(person, "hello", protocol=1, key=key, name=name, client=client)
        lengths = [f"{game} ({await _match(game, *people)} actions)" for game in _SHORT]
    return f"hosting: {len(paths)} files of the page, and a match of {' and of '.join(lengths)}"


async def _match(game: str, founder: Socket, other: Socket) -> int:
    await _send(
        founder, "create", game=game, room=1, seats=[None, None, "easy"], rules=_SHORT[game]
    )
    await _send(other, "sit", table=(await _table(founder, "waiting"))["table"])
    await _table(other, "waiting")
    await _send(founder, "start")
    return min(await asyncio.gather(_play(founder), _play(other)))


async def _play(person: Socket) -> int:
    chance, answered = Random(0), None
    while (table := await _table(person))["phase"] != "over":
        if table["number"] == answered or table["phase"] == "waiting":
            continue
        answered = table["number"]
        if table["phase"] == "between":
            await _send(person, "ready", number=answered)
        elif moves := [move for move in table["moves"] if move != "undo"]:
            await _send(person, "act", number=answered, action=chance.choice(moves))
    return len(table["record"]["actions"])


async def _table(person: Socket, phase: str | None = None) -> Any:
    while True:
        message = await person.receive_json()
        if message["type"] == "refused":
            raise SystemExit(f"FAILED: the club refused a guest: {message['text']}")
        if message["type"] == "table" and phase in (None, message["phase"]):
            return message


async def _send(person: Socket, kind: str, **keys: object) -> None:
    await person.send_json({"type": kind, **keys})
