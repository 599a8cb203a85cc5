"""Whether the poker levels are in order, by the matches that each wins.

python -m tests.bench.poker_ladder [LEVEL…] [--seats N] [--pack NAME] [--matches N] [--deals N]
                                   [--seed N] [--rival NAME]

Each level plays a table of `honest`, or of another `--rival`, which plays a table of each level.
"""

import argparse

from game.core.engine import LEVELS
from game.poker.ai.levels.players import PLAYERS
from tests.bench.poker_batch import keep_plans
from tests.bench.poker_lead import share_won

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--rival", default="honest", choices=PLAYERS)
    parser.add_argument("--seats", type=int, default=4, choices=(2, 3, 4))
    parser.add_argument("--pack", default="full", choices=("full", "by_players"))
    parser.add_argument("--matches", type=int, default=1200)
    parser.add_argument("--deals", type=int, default=12, help="the house rule; 0 for no limit")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    keep_plans()
    plan, rival = (given.seats, given.matches, given.seed), PLAYERS[given.rival]
    house = {"deals": given.deals, "pack": given.pack}
    for name in given.levels:
        wins = share_won(PLAYERS[name], rival, *plan, **house)
        loses = share_won(rival, PLAYERS[name], *plan, **house)
        print(f"{name} wins {wins}; against it, {given.rival} wins {loses}", flush=True)
