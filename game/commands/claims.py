"""Telling the owner of a club with no screen who has pressed "That is me"."""

import shlex
import subprocess
import sys
from pathlib import Path

from game.club.claims import Claim
from game.core.text import tr
from game.net.server.service import Service

_command_line = subprocess.list2cmdline if sys.platform == "win32" else shlex.join


def describe_claim(claim: Claim, data_dir: Path | None) -> str:
    """With the whole command that approves it, ready to be pasted."""
    folder = ["--data-dir", str(data_dir.expanduser().absolute())] if data_dir else []
    command = _command_line(["kiraathane", "serve", *folder, "--approve", str(claim.number)])
    return tr("serve.claim", name=claim.name, number=claim.number, command=command)


def announce_claims(service: Service, data_dir: Path | None) -> None:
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
