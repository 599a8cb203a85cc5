"""Whether the chances that Yanık's hints state come true, at each table size and level.

python -m tests.bench.yanik_chances [--matches N] [--seed N] [--rules JSON]

One Usta sits among others of one level, who re-enter as they do in play. The chances are those of
the first two rounds of every hand.
"""

import argparse
import json
from collections import defaultdict

import numpy as np

from build.training.yanik.calibrating import foresee
from game.core.engine import LEVELS
from game.core.shuffle import derive
from game.yanik.ai.calibration import corrected, terms
from game.yanik.ai.model import LAYERS, trained
from game.yanik.rules.state import Rules

TENTHS = 10
# A tenth that fewer matches reach says little.
ENOUGH = 100


def tally(given, seats, level):
    """For each match and tenth: the chances' count, their sum, and how many came true. Also, for
    each match, the sum of the seats' first chances."""
    model = tuple(map(trained, LAYERS)), trained("tells").astype(np.float32)
    totals, firsts = np.zeros((given.matches, 3, TENTHS)), []
    for number in range(given.matches):
        levels = [level] * seats
        levels[number % seats] = "master"
        seed, first = derive(given.seed, "chances", seats, level, number), defaultdict(float)
        found, winner = foresee(levels, Rules(**given.rules), *model, seed)
        for seat, lineup, chances, rounds in found:
            early = np.flatnonzero(rounds < 2)[1:]
            said = chances[early]
            said = corrected(said, terms(lineup, said, rounds[early]), trained("calibration"))
            tenths = np.minimum(said * TENTHS, TENTHS - 1).astype(int)
            for row, amount in zip(totals[number], (1, said, seat == winner), strict=True):
                np.add.at(row, tenths, amount)
            if lineup.hands == 0:
                first[seat] = said[0] if len(said) else np.nan
        firsts.append(sum(first.values()))
    return totals, firsts


def error(totals):
    """Stated less true, and its margin, in points. A whole match is one sample."""
    counts, excess = totals[:, 0], totals[:, 1] - totals[:, 2]
    mean = excess.sum() / counts.sum()
    return 100 * mean, 196 * np.sqrt(((excess - mean * counts) ** 2).sum()) / counts.sum()


def line(label, totals):
    reached = (totals[:, 0] > 0).sum(0) >= ENOUGH
    cells = [error(totals[:, :, at]) if reached[at] else None for at in range(TENTHS)]
    texts = ["{:+.1f} ± {:.1f}".format(*cell) if cell else "" for cell in cells]
    print(label, "{:+.1f} ± {:.1f}".format(*error(totals.sum(2))), *texts, sep=" | ", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000, help="at each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", type=json.loads, default={})
    given = parser.parse_args()
    print("Stated less true, in points | All", *(f"{10 * at}%+" for at in range(TENTHS)), sep=" | ")
    tables = {}
    for level in LEVELS:
        for seats in (2, 3, 4):
            tables[seats, level], firsts = tally(given, seats, level)
            line(f"{seats} seats, {level}", tables[seats, level])
            if level == "master":
                mean, spread = np.nanmean(firsts), np.nanstd(firsts)
                print(f"    the seats' first hints add up to {mean:.1%} (deviation {spread:.1%})")
        line(f"any size, {level}", np.vstack([tables[seats, level] for seats in (2, 3, 4)]))
    for seats in (2, 3, 4):
        alike = [totals for (size, _), totals in tables.items() if size == seats]
        line(f"{seats} seats, any level", np.vstack(alike))
    line("every table", np.vstack(list(tables.values())))
