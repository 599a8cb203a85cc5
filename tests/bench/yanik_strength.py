"""The share of Yanık matches that one player wins against three of another kind.

python -m tests.bench.yanik_strength [ONE:OTHER…] [--matches N] [--seed N] [--seats N]
                                     [--rules JSON] [--engine]

A name is a level, `greedy`, `holder` or `released`, the Usta of the first release. Matches run in
the compiled simulator, or with --engine, some forty times slower, through the game's own code.
"""

import argparse
import json
from importlib import import_module

from tests.bench.poker_released import _unpacked

from build.training.yanik import released
from build.training.yanik.matches import NO_TELLS, brain_of
from game.ai.arena import play_rotation, rotations_for, summarise
from game.yanik.ai.levels.players import PLAYERS
from game.yanik.rules.actions import parse_action
from game.yanik.rules.state import Rules
from tests.bench.yanik_simulated import share_won, shipped

USUAL = ("master:released", "master:greedy", "master:hard", "hard:normal", "normal:easy")


def brain(name):
    if name == "released":
        return brain_of("master", released.joined(*released.networks()), NO_TELLS)
    return brain_of(name, *shipped())


def released_usta(view, rng):
    _unpacked()
    master = import_module("old_poker_game.ai.yanik.master").master
    return [parse_action(str(action)) for action in master(view, rng)]


def through_engine(names, matches, seed):
    PLAYERS["released"] = released_usta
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
    for pair in given.pairs:
        one, other = pair.split(":")
        names = [one, *[other] * (given.seats - 1)]
        if given.engine:
            won = through_engine(names, given.matches, given.seed)
        else:
            won = share_won([*map(brain, names)], given.matches, given.seed, Rules(**given.rules))
        print(f"{one} against {other}: {won.mean:.1%} ± {100 * won.margin:.1f}", flush=True)
