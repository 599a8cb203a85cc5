"""How long a player waits for the review that they open as soon as a match is over.

python -m tests.bench.review_wait [--matches N] [--think SECONDS] [--seed N]

Orta plays one seat of a whole match against three computers, taking `--think` real seconds over
each action, which is far less than a person does. The workers are real processes. A stored match
is the same one, opened by a window or a server that has just started.
"""

import argparse
import sys
from statistics import median

from game import registry

AIM = 1.0


def main() -> int:
    # A worker imports this module again, and the game's own would not load all of that.
    from tests.bench.review_probe import in_the_window, on_the_page

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--think", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=1)
    given, is_met = parser.parse_args(), True
    seeds = range(given.seed, given.seed + given.matches)
    for game in registry.names():
        for place, measure in (("window", in_the_window), ("page", on_the_page)):
            played, stored = zip(*(measure(game, seed, given.think) for seed in seeds), strict=True)
            waits = [each.whole for each in played]
            print(
                f"{game}, {place}: median {median(waits):.2f} s, longest {max(waits):.2f} s;"
                f" stored: first findings {median(each.first for each in stored):.2f} s,"
                f" all {median(each.whole for each in stored):.2f} s",
                flush=True,
            )
            is_met &= max(waits) <= AIM
    return not is_met


if __name__ == "__main__":
    sys.exit(main())
