"""Kills `kiraathane serve` at random moments of play at four tables, and starts it again.

Usage: python tests/bench/net_kills.py [KILLS] [SEED]

After each kill everyone must find their seat, no move may be lost or doubled, and the ÖP must add
up. tests/game/net/killing.py has the checks.
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

from tqdm import tqdm

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.game.net.killing import Party, kill_again_and_again


def main(kills=100, seed=0):
    parties = [
        Party("A", "yanik", 4),
        Party("B", "yanik", 2, ["easy"]),
        Party("C", "poker", 3),
        Party("D", "poker", 2, ["easy"]),
    ]
    with tempfile.TemporaryDirectory() as name, tqdm(total=kills + 1) as bar:
        run = kill_again_and_again(Path(name), parties, kills, Random(seed), bar.update)
        tally = asyncio.run(run)
    print(f"{kills} kills, nothing lost:", ", ".join(f"{n} {what}" for what, n in tally.items()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
