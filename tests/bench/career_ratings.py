"""The levels' ratings, and how many matches a player's rating needs to tell the levels apart.

python -m tests.bench.career_ratings GAME [--short] [--matches N] [--seed N] [--orders FILE]

One player of each level sits at every table, in seats drawn by lot. The ratings that best explain
who finished ahead of whom are fitted, with Normal at 1200. Then a newcomer takes each level's
places in matches drawn at random from those, and is rated as the club would rate them.
FILE keeps the finishing orders, so that a later run plays only the matches that it lacks.
"""

import argparse
import json
import math
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from game import registry
from game.ai.levels import opponents
from game.club.career.rules import ratings
from game.club.career.rules.regulars import PLAIN
from game.core.engine import LEVELS
from game.core.match import Match
from game.core.shuffle import derive, shuffled
from tests.bench.career_play import steps
from tests.bench.poker_batch import keep_plans

LENGTHS = (10, 25, 50, 100, 150, 200, 300, 400, 500)
CAREERS = 200  # for each level


def finishing_orders(game, rules, seed):
    """For each level, the order by which the club would rate it when it is out."""
    seats = shuffled(LEVELS, seed, "seats")
    players = [opponents(game).player(level, PLAIN) for level in seats]
    match, found = Match.new(game, seed, len(seats), rules), {}
    for _ in steps(match, players):
        pass
    for placing in match.finish.placed:
        ahead, own = [seats[each] for each in placing.rated_behind], seats[placing.seat]
        found[own] = [*ahead, own, *(it for it in seats if it not in (*ahead, own))]
    return found


def fitted(orders):
    """Bradley and Terry's strengths, by Zermelo's iteration."""
    wins = {level: sum(it[level][::-1].index(level) for it in orders) for level in LEVELS}
    strength = dict.fromkeys(LEVELS, 1.0)
    for _ in range(200):
        for level, own in strength.items():
            rivals = (strength[other] for other in LEVELS if other != level)
            strength[level] = wins[level] / sum(len(orders) / (own + each) for each in rivals)
    return {
        level: 1200 + 400 * math.log10(it / strength["normal"]) for level, it in strength.items()
    }


def career(game, level, orders):
    """The rating after each of the matches."""
    skill, drift = ratings.NEWCOMER, ratings.scale(game).drift
    for order in (each[level] for each in orders):
        rivals, place = [ratings.level_skill(game, each) for each in order], order.index(level)
        skill = ratings.rated(skill, rivals[:place], rivals[place + 1 :], drift)
        yield skill.mu


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=registry.names())
    parser.add_argument("--short", action="store_true")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--orders", type=Path)
    given = parser.parse_args()
    keep_plans()
    kept = given.orders.read_text() if given.orders and given.orders.exists() else ""
    orders = [json.loads(line) for line in kept.splitlines()][: given.matches]
    rules = registry.entry(given.game).short_rules if given.short else {}
    for number in range(len(orders), given.matches):
        orders.append(finishing_orders(given.game, rules, derive(given.seed, "ratings", number)))
        if given.orders:
            with given.orders.open("a") as file:
                print(json.dumps(orders[-1]), file=file)
    chance = Random(given.seed)
    refits = [fitted(chance.choices(orders, k=len(orders))) for _ in range(100)]
    for level, points in fitted(orders).items():
        margin, fixed = 1.96 * stdev(it[level] for it in refits), ratings.scale(given.game).levels
        print(f"{level}: {points:.0f} ± {margin:.0f}; the game has {fixed[level]}")
    careers = {
        level: [
            list(career(given.game, level, chance.choices(orders, k=LENGTHS[-1])))
            for _ in range(CAREERS)
        ]
        for level in LEVELS
    }
    for length in LENGTHS:
        told = {
            level: fmean(ratings.nearest_level(given.game, it[length - 1]) == level for it in runs)
            for level, runs in careers.items()
        }
        ends = {level: [it[length - 1] for it in runs] for level, runs in careers.items()}
        ordered = {
            f"{upper} above {lower}": fmean(a < b for a, b in product(ends[lower], ends[upper]))
            for lower, upper in pairwise(LEVELS)
        }
        cells = (f"{pair} {share:.0%}" for pair, share in ordered.items())
        print(f"after {length}: nearest its own level {fmean(told.values()):.0%}", *cells, sep="; ")
