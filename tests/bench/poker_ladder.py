"""The four poker levels at one table: who wins the match, and who finishes ahead of whom.

python -m tests.bench.poker_ladder [--matches N] [--deals N] [--seed N]

The same shuffles are played from each rotation of a random seating, and count as one sample.
"""

import argparse
from itertools import combinations
from random import Random
from statistics import fmean

from game.ai.arena import rotations_for, summarise
from game.core.engine import LEVELS
from game.core.shuffle import derive
from game.poker.ai.levels.players import PLAYERS
from tests.bench.poker_lead import played


def rotation(deals, seed):
    """Each level's place, in each match of one rotation."""
    seating = Random(seed).sample(LEVELS, len(LEVELS))
    for shift in range(len(seating)):
        names = seating[shift:] + seating[:shift]
        *_, match = played([PLAYERS[name] for name in names], deals, seed)
        yield {names[it.seat]: it.place for it in match.finish.order(match.state)}


def share(rotations, happened):
    result = summarise("", [fmean(map(happened, matches)) for matches in rotations])
    return f"{result.mean:.1%} ± {result.margin:.1%}"


def ahead(upper, lower):
    return lambda places: (places[upper] < places[lower]) + (places[upper] == places[lower]) / 2


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=600)
    parser.add_argument("--deals", type=int, default=12, help="the house rule; 0 for no limit")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    numbers = range(rotations_for(given.matches, len(LEVELS)))
    rotations = [list(rotation(given.deals, derive(given.seed, "ladder", n))) for n in numbers]
    for level in reversed(LEVELS):
        print(f"{level} wins {share(rotations, lambda places, it=level: places[it] == 1)}")
    for upper, lower in combinations(reversed(LEVELS), 2):
        print(f"{upper} finishes ahead of {lower} {share(rotations, ahead(upper, lower))}")
