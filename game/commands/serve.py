"""`kiraathane serve`: a standing club with no screen."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
from contextlib import closing, suppress
from pathlib import Path

from game.club.claims import Claim
from game.club.hosting import HostingClub
from game.club.store.upkeep import start_upkeep
from game.commands.owner import describe_claim, tell_notices
from game.core.errors import Problem
from game.core.text import explain, tr
from game.net.addresses import EVERY_ADDRESS, own_addresses
from game.net.awake import keep_awake
from game.net.protocol import links
from game.net.protocol.links import Link
from game.net.server.service import Service
from game.net.server.sockets import Options, Server

if sys.platform == "win32":
    from asyncio import run as _run_loop
else:
    from uvloop import run as _run_loop  # It takes a tenth off each move.

_OPEN_FILES = 8192


def run(given: argparse.Namespace) -> int:
    try:
        public = links.parse_base(given.public_url) if given.public_url else None
        options = Options(given.host, given.port, given.pace, public, given.proxy)
        logging.basicConfig(format="%(asctime)s %(message)s")
        _allow_many_sockets()
        with closing(HostingClub.open(given.data_dir)) as club, keep_awake(screen=False):
            tell_notices(club)
            start_upkeep(club.store)
            _run_loop(_serve(club, options, given.data_dir))
    except Problem as problem:
        print(explain(problem), file=sys.stderr)
        return 1
    return 0


async def _serve(club: HostingClub, options: Options, data_dir: Path | None) -> None:
    stopping, server = asyncio.Event(), Server(club, options)
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    try:
        await server.start()
        everywhere = options.host in (EVERY_ADDRESS, "")
        hosts = [each.ip for each in own_addresses()] if everywhere else [options.host]
        bases = [links.base_for(host, server.port) for host in hosts]
        first, *others = [options.public_url, *bases] if options.public_url else bases
        key = club.guests.key()
        if club.link_base() != first:
            club.note_link_base(first)
        await server.saver.wait_until_saved()
        print(Link(first, key))
        for base in others:
            print(tr("serve.also_at", link=Link(base, key)))
        print(tr("serve.running"), flush=True)
        _announce_claims(server.service, data_dir)
        gc.freeze()  # What is loaded stays, and need not lengthen each collection.
        await stopping.wait()
    finally:
        await server.stop()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _announce_claims(service: Service, data_dir: Path | None) -> None:
    """Print those that are open, and from now on each new one."""
    told: tuple[Claim, ...] = ()

    def tell() -> None:
        nonlocal told
        before, told = told, service.door.claims
        for claim in told:
            if claim not in before:
                print(describe_claim(claim, data_dir), flush=True)

    service.on_news = tell
    tell()
