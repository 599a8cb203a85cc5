"""How often a level's play wins each house of the tour, and earns each star there.

python -m tests.bench.career_tour GAME [--level NAME] [--houses N] [--visits N] [--seed N]

The visitor plays plainly and chases no feat, from each seat in turn.
"""

import argparse
import math
from statistics import fmean

from game import registry
from game.ai import levels
from game.club.career.rules.regulars import BY_ID, PLAIN
from game.club.career.rules.tour import HOUSES
from game.core.shuffle import derive
from tests.bench.career_play import play


def visit(game, house, level, seed, seat):
    """The feats that the visitor achieves, and the number of deals."""
    opponents = levels.opponents(game)
    players = [opponents.player(BY_ID[who].level, BY_ID[who].style(game)) for who in house.regulars]
    players.insert(seat, opponents.player(level, PLAIN))
    _, counts, match = play(game, house.visit(game).rules, players, seed)
    done = [feat.id for feat in house.feats(game) if feat.is_done(counts[seat])]
    return done, len(match.state.sheet)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=registry.names())
    parser.add_argument("--level", default="hard")
    parser.add_argument("--houses", type=int, default=len(HOUSES))
    parser.add_argument("--visits", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    expected = variance = 0
    for house in HOUSES[: given.houses]:
        visits = [
            visit(given.game, house, given.level, derive(given.seed, house.id, number), number % 4)
            for number in range(given.visits)
        ]
        shares = {
            feat.id: fmean(feat.id in done for done, _ in visits)
            for feat in house.feats(given.game)
        }
        won = shares["win"] or math.nan
        expected, variance = expected + 1 / won, variance + (1 - won) / won**3 / given.visits
        cells = ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
        print(f"{house.id}: {cells}; {fmean(deals for _, deals in visits):.1f} deals", flush=True)
    print(f"visits to win them all: {expected:.1f} ± {1.96 * math.sqrt(variance):.1f}")
