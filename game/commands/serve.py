"""`kiraathane serve`: a standing club, and what its owner can do while it runs."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
from contextlib import closing, suppress
from pathlib import Path

from game.club.hosting import HostingClub
from game.club.store.upkeep import start_upkeep
from game.commands.claims import announce_claims, describe_claim
from game.core.errors import Problem
from game.core.text import explain, tr
from game.net.awake import keep_awake
from game.net.protocol import links
from game.net.protocol.links import Link
from game.net.server.sockets import Options, Server

if sys.platform == "win32":
    from asyncio import run as _run_loop
else:
    from uvloop import run as _run_loop  # It takes a tenth off each move.

_OPEN_FILES = 8192


def run(given: argparse.Namespace) -> int:
    try:
        chosen = (given.remove, given.link, given.approve, given.decline)
        if given.members or given.new_key or given.claims or any(it is not None for it in chosen):
            for line in _administer(given):
                print(line)
            return 0
        public = links.parse_base(given.public_url) if given.public_url else None
        options = Options(given.host, given.port, given.pace, public, given.proxy)
        logging.basicConfig(format="%(asctime)s %(message)s")
        _allow_many_sockets()
        with closing(HostingClub.open(given.data_dir)) as club, keep_awake(screen=False):
            _tell_notices(club)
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
        everywhere = options.host in (links.EVERY_ADDRESS, "")
        hosts = [each.ip for each in links.addresses()] if everywhere else [options.host]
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
        announce_claims(server.service, data_dir)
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


def _administer(given: argparse.Namespace) -> list[str]:
    """Carry out an owner's command. Returns what to print, once that is on the disk."""
    with closing(HostingClub.open_even_if_running(given.data_dir)) as club:
        _tell_notices(club)
        lines = _carry_out(club, given)
        club.store.disk.sync()
        if club.store.disk.failure:
            raise club.store.disk.failure
        return lines


def _carry_out(club: HostingClub, given: argparse.Namespace) -> list[str]:
    guests = club.guests
    base = club.link_base() or links.base_for(links.addresses()[0].ip, given.port)
    if given.new_key:
        if not club.has_key():  # Such as the game's own club, when --data-dir was forgotten.
            raise Problem("serve.never_hosted", path=str(club.path))
        return [str(Link(base, guests.change_key()))]
    if given.link is not None:
        return [str(Link(base, token=guests.replace_token(guests.named(given.link).id)))]
    if given.claims:
        waiting = [describe_claim(claim, given.data_dir) for claim in guests.claims.open()]
        return waiting or [tr("serve.no_claims")]
    if given.approve is not None:
        return [tr("serve.approved", name=guests.claims.answer(given.approve, approve=True).name)]
    if given.decline is not None:
        return [tr("serve.declined", name=guests.claims.answer(given.decline, approve=False).name)]
    if given.remove is not None:
        guest = guests.named(given.remove)
        guests.remove(guest.id)
        return [tr("serve.removed", name=guest.name)]
    return [
        tr("serve.member", name=guest.name, balance=guest.balance, held=guest.held)
        for guest in guests.all()
    ]


def _tell_notices(club: HostingClub) -> None:
    for notice in club.store.notices:
        print(explain(notice), file=sys.stderr)
