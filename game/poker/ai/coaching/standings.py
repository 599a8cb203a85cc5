"""The chance of winning a poker match, from the points and the deals that are left."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.poker.rules.house import Rules

# In a match of fixed length, a lead of so many antes, times the root of the deals left, makes a
# player e times as likely to win as another; and in so many of the deals, a large pot upsets that.
# The first is by the number of players: with more, somebody who trails stakes everything.
_SWINGS, _UPSETS = {2: 4.5, 3: 25.0, 4: 35.0}, 0.04
_UNFINISHED = 0.25  # of a deal's swing is still to come while its betting goes on


def match_chance(
    points: Sequence[float], seat: int, rules: Rules, paid_deals: int, unfinished: bool = False
) -> float:
    """Among equal players. `paid_deals` counts a deal whose pot `points` already share out."""
    mine, total = points[seat], sum(points)
    if mine <= 0 or mine >= total or not rules.deals:
        return max(0.0, min(1.0, mine / total))
    left = max(0, rules.deals - paid_deals)
    if not left and not unfinished:
        return (mine == max(points)) / points.count(max(points))
    held = [some for some in points if some > 0]
    swing = _SWINGS[max(2, len(held))] * _spread(rules, paid_deals, unfinished)
    power = 1 + total / len(held) / swing
    weights = [(some / max(held)) ** power for some in held]
    upset = min(1.0, _UPSETS * left)
    return (1 - upset) * math.pow(mine / max(held), power) / sum(weights) + upset * mine / total


@lru_cache(maxsize=64)
def _spread(rules: Rules, paid_deals: int, unfinished: bool) -> float:
    def squared_ante(deal: int) -> float:
        doublings = deal // rules.ante_doubles_every if rules.ante_doubles_every else 0
        return float(rules.ante << min(doublings, 30)) ** 2

    to_come = sum(map(squared_ante, range(paid_deals, rules.deals)))
    return math.sqrt(to_come + unfinished * _UNFINISHED * squared_ante(max(0, paid_deals - 1)))
