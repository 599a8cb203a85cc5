"""Usta against a table of `honest`, or of the baseline Usta, in antes a deal.

python -m tests.bench.poker_strength [--seats N] [--pack NAME] [--ranking NAME] [--antes N]
                                     [--baseline] [--deals N] [--seed N]

The baseline is the Usta of one commit, taken from git. It knows only the full pack.
"""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

from tests.bench.poker_batch import Honest, Usta, against, keep_plans, table_options, view_for

COMMIT = "d87ee44"


@cache
def _unpacked():
    """The commit's packages, renamed so that they load beside today's."""
    command = ["git", "archive", COMMIT, "game", "assets/__init__.py", "assets/trained"]
    try:
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    except (OSError, subprocess.CalledProcessError):
        raise SystemExit(f"--baseline needs a git clone with the commit {COMMIT}.") from None
    folder = tempfile.TemporaryDirectory()
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            content = files.extractfile(member).read()
            if member.name.endswith(".py"):
                content = re.sub(rb'(from |files\(")(game|assets)\b', rb"\1old_poker_\2", content)
            path = Path(folder.name, f"old_poker_{member.name}")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    sys.path.append(folder.name)
    return folder


def _old(module):
    _unpacked()
    return import_module(f"old_poker_game.ai.poker.{module}")


class Baseline(Usta):
    """It chooses how many cards to draw, and throws those that today's Usta would."""

    def __init__(self):
        self.after, self.policy = _old("sizing").after, _old("strategy").policy
        # With equal stacks the same last rounds come again and again.
        _old("endgame")._solve = lru_cache(maxsize=8000)(_old("endgame")._solve)

    def start(self, seen):
        return _old("bridge").table_of(seen)


if __name__ == "__main__":
    parser = table_options(__doc__, deals=400_000)
    parser.add_argument("--baseline", dest="others", action="store_const", const=Baseline)
    given = parser.parse_args()
    keep_plans()
    others = (given.others or Honest)()
    mean, margin = against(Usta(), others, given.deals, given.seed, view_for(given))
    print(f"{mean:+.3f} ± {margin:.3f}")
