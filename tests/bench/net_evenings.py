"""Drives the server on a fake clock through seeded evenings, each with watchers and without.

Usage: python tests/bench/net_evenings.py [EVENINGS] [FIRST SEED]

Connections drop and fall silent, the server freezes, restarts and is killed, and people forfeit,
step away and take rematches, in any order. tests/game/net/evenings/referee.py has the checks.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from tqdm import tqdm

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.game.net.evenings.evening import simulate


def main(evenings=2000, first=0):
    counts, found = Counter(), defaultdict(dict)
    for seed in tqdm(range(first, first + evenings), disable=None):
        faults, happened = simulate(seed)
        counts += happened
        for fault, details in faults:
            found[fault].setdefault(seed, details)
    print(f"{evenings} evenings:", ", ".join(f"{n} {what}" for what, n in counts.most_common()))
    for fault, seeds in found.items():
        seed, details = next(iter(seeds.items()))
        print(f"FAULT in {len(seeds)} evenings: {fault}. The first is {seed}, {details}")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
