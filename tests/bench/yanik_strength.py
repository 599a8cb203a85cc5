"""The share of Yanık matches that one player wins against three of another kind.

python -m tests.bench.yanik_strength [ONE:OTHER…] [--matches N] [--seed N] [--seats N]
                                     [--rules JSON] [--engine]

A name is a level, `greedy`, `holder` or `baseline`, an earlier Usta taken from git's history.
Matches run in the compiled simulator, or with --engine, far slower and without `baseline`, through
the game's own code.
"""

import argparse
import json

from build.training.yanik.matches import brain_of
from game.ai.arena import play_rotation, rotations_for, summarise
from game.yanik.rules.state import Rules
from tests.bench.yanik_baseline import baseline
from tests.bench.yanik_simulated import share_won, shipped

USUAL = ("master:baseline", "master:greedy", "master:hard", "hard:normal", "normal:easy")


def brain(name):
    return brain_of("master", *baseline()) if name == "baseline" else brain_of(name, *shipped())


def through_engine(names, matches, seed):
    rotations = range(rotations_for(matches, len(names)))
    return summarise("", [play_rotation("yanik", names, seed, at)[0][0] for at in rotations])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", default=USUAL)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seats", type=int, default=4, choices=(2, 3, 4))
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--rules", type=json.loads, default={})
    way.add_argument("--engine", action="store_true")
    given = parser.parse_args()
    if given.engine and any("baseline" in pair for pair in given.pairs):
        parser.error("`baseline` plays only in the simulator")
    for pair in given.pairs:
        one, other = pair.split(":")
        names = [one, *[other] * (given.seats - 1)]
        if given.engine:
            won = through_engine(names, given.matches, given.seed)
        else:
            won = share_won([*map(brain, names)], given.matches, given.seed, Rules(**given.rules))
        print(f"{one} against {other}: {won.mean:.2%} ± {100 * won.margin:.2f}", flush=True)
