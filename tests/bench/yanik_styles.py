"""What each Yanık style shows in 200 hands, and the share of matches that it wins.

python -m tests.bench.yanik_styles [--level NAME] [--samples N] [--matches N] [--seed N]

The styled player sits against three plain ones of its level, in the compiled simulator. Each
figure comes with its deviation from one sample of 200 hands to the next.
"""

import argparse
from itertools import count, islice

import numpy as np

from build.training.yanik import simulator as game
from build.training.yanik.matches import brain_of, new_table, play_hands
from game.core.shuffle import derive
from game.yanik.ai.levels.styles import STYLES, habits_of
from game.yanik.rules.melds import VALUES
from game.yanik.rules.state import Rules
from tests.bench.yanik_simulated import share_won, shipped

HANDS = 200
FIGURES = ("hands with nothing laid before the end", "takes a hand", "value of a discard")


def hands(brains, seed):
    for number in count():
        sim, hoarded = new_table(4, Rules()), 0
        for _ in play_hands(sim, brains, derive(seed, "styles", number)):
            own = sim.seats[:, 0].tolist()
            thrown = [VALUES[card] for card in range(52) if own[game.THROWN] >> card & 1]
            yield own[game.HOARDED] - hoarded, own[game.TAKES], np.mean(thrown or np.nan)
            hoarded = own[game.HOARDED]
            if not own[game.SEATED]:
                break


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="master")
    parser.add_argument("--samples", type=int, default=5)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print("style", *FIGURES, "matches won", sep=" | ")
    for name, style in STYLES.items():
        styled = brain_of(habits_of(given.level, style), *shipped())
        brains = [styled, *[brain_of(given.level, *shipped())] * 3]
        rows = np.array(list(islice(hands(brains, given.seed), HANDS * given.samples)))
        spreads = np.nanstd(rows, 0) / HANDS**0.5
        cells = [f"{a:.2f} ± {b:.2f}" for a, b in zip(np.nanmean(rows, 0), spreads, strict=True)]
        if given.matches and name != "plain":
            won = share_won(brains, given.matches, given.seed)
            cells.append(f"{won.mean:.1%} ± {100 * won.margin:.1f}")
        print(name, *cells, sep=" | ", flush=True)
