"""`kiraathane serve --members` and the owner's other commands, which need no server."""

import argparse
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from game.club.claims import Claim
from game.club.hosting import HostingClub
from game.core.errors import Problem
from game.core.text import explain, tr
from game.net.addresses import own_addresses
from game.net.protocol import links
from game.net.protocol.links import Link

_command_line = subprocess.list2cmdline if sys.platform == "win32" else shlex.join


def is_asked(given: argparse.Namespace) -> bool:
    named = (given.remove, given.link, given.approve, given.decline)
    return given.members or given.new_key or given.claims or any(it is not None for it in named)


def run(given: argparse.Namespace) -> int:
    """Nothing is printed until it is on the disk."""
    try:
        with closing(HostingClub.open_even_if_running(given.data_dir)) as club:
            tell_notices(club)
            lines = _carry_out(club, given)
            club.store.disk.sync()
            if club.store.disk.failure:
                raise club.store.disk.failure
    except Problem as problem:
        print(explain(problem), file=sys.stderr)
        return 1
    for line in lines:
        print(line)
    return 0


def _carry_out(club: HostingClub, given: argparse.Namespace) -> list[str]:
    guests = club.guests
    base = club.link_base() or links.base_for(own_addresses()[0].ip, given.port)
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


def tell_notices(club: HostingClub) -> None:
    for notice in club.store.notices:
        print(explain(notice), file=sys.stderr)


def describe_claim(claim: Claim, data_dir: Path | None) -> str:
    """With the whole command that approves it, ready to be pasted."""
    folder = ["--data-dir", str(data_dir.expanduser().absolute())] if data_dir else []
    command = _command_line(["kiraathane", "serve", *folder, "--approve", str(claim.number)])
    return tr("serve.claim", name=claim.name, number=claim.number, command=command)
