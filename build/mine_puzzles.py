"""Mine the puzzles from matches between computer players: python -m build.mine_puzzles

1. Computer players play whole matches, some laying at once and some holding back. Before each
   pick-up the solver tries both cards, and the turn is a find if exactly one of them leads out.
2. Every way out of a find is listed, which gives its themes and its shortest solution.
3. Each deal gives its hardest find that has a trick. Hard turns are rare, so in a promising one the
   right pick-up is exchanged for the unseen card that makes it hardest.
4. No hand comes twice, and each band of ratings balances the two pick-ups and the themes.

The same seed gives the same file for as long as the computer players stay as they are.
"""

import argparse
import os
from pathlib import Path

# With one thread, sums are made in the same order on every run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import msgspec
from tqdm import trange

from build.assets.puzzles.choosing import candidates, choose
from build.assets.puzzles.finding import finds

SHIPPED = Path(__file__).parents[1] / "assets" / "yanik" / "puzzles.jsonl"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--matches", type=int, default=2800)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    options = parser.parse_args()
    matches = trange(options.matches, desc="mining", unit="match")
    puzzles = choose(each for number in matches for each in candidates(finds(options.seed, number)))
    options.out.write_bytes(msgspec.json.Encoder().encode_lines(puzzles))
    print(f"{len(puzzles)} puzzles in {options.out}")


if __name__ == "__main__":
    main()
