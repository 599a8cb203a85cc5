"""Each poker level against the one below, in antes a deal.

python -m tests.bench.poker_levels [--seats N] [--deals N] [--seed N]

These are the figures of `kiraathane arena`, in one process that keeps every plan at hand.
"""

import argparse
from itertools import pairwise

from game.ai.arena import play_rotation, rotations_for, summarise
from game.core.engine import LEVELS
from tests.bench.poker_batch import keep_plans


def measure(upper, lower, seats, deals, seed):
    names = [upper] + [lower] * (seats - 1)
    rotations = range(rotations_for(deals, seats))
    return summarise(upper, [play_rotation("poker", names, seed, n)[0][0] for n in rotations])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--deals", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    keep_plans()
    for lower, upper in pairwise(LEVELS):
        result = measure(upper, lower, given.seats, given.deals, given.seed)
        print(f"{upper} over {lower}: {result.mean:+.3f} ± {result.margin:.3f}", flush=True)
