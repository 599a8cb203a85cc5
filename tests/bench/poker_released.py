"""Usta against three of the released Usta, and against three `honest`, in antes a deal.

python -m tests.bench.poker_released [--deals N] [--seed N] [--seats N] [--released]

With --released, it is the released Usta that is measured.
"""

import argparse
import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

from tests.bench.poker_batch import Honest, Usta, against, first_view, keep_solutions

RELEASE = "c7bc22c"


@cache
def _unpacked():
    """The release's packages, taken from git and renamed so that they load beside today's."""
    command = ["git", "archive", RELEASE, "game", "assets/__init__.py", "assets/trained"]
    archive = subprocess.run(
        command, cwd=Path(__file__).parents[2], check=True, capture_output=True
    )
    folder = tempfile.TemporaryDirectory()
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            content = files.extractfile(member).read()
            if member.name.endswith(".py"):
                content = re.sub(rb'(from |files\(")(game|assets)\b', rb"\1old_poker_\2", content)
            path = Path(folder.name, f"old_poker_{member.name}")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    sys.path.append(folder.name)
    return folder


def released(module):
    _unpacked()
    return import_module(f"old_poker_game.ai.poker.{module}")


class Released(Usta):
    """It throws the same cards as today's Usta, whose draws it taught."""

    def __init__(self):
        self.after, self.policy = released("sizing").after, released("strategy").policy

    def start(self, seats, seat):
        return released("bridge").table_of(first_view(seats))


def options(description, deals, stages=()):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--deals", type=int, default=deals)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seats", type=int, default=4, choices=(2, 3, 4))
    parser.add_argument(
        "--released", dest="usta", action="store_const", const=Released, default=Usta
    )
    if stages:
        parser.add_argument("--stage", choices=stages, help="measure only this")
    keep_solutions()
    return parser.parse_args()


if __name__ == "__main__":
    given = options(__doc__, 200_000)
    for name, others in (("the released Usta", Released()), ("honest", Honest())):
        mean, margin = against(given.usta(), others, given.deals, given.seed, given.seats, True)
        print(f"against {name}: {mean:+.3f} ± {margin:.3f}", flush=True)
