"""Solved strategies, and the stored ones for the first round and the draw."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.poker.ai import model as m
from game.poker.ai.data import archive
from game.poker.ai.drawing import Floats
from game.poker.ai.heads_up.tree import BASE, players
from game.poker.ai.model import Table
from game.poker.ai.sizing import lower_share

# The shorter stack after the ante, in pots. A match of the usual rules begins at 49.5.
DEPTHS = (0.5, 1.5, 3.0, 6.0, 12.0, 24.5, 49.5, 150.0)
TREMBLE = 1e-3  # how often any hand is supposed to make any move before the last round
_POT_PARTS = 64


class Game(NamedTuple):
    ranking: int
    carried: bool  # whether the pot has grown through deals that nobody opened
    depth: float

    @property
    def name(self) -> str:
        return f"{self.ranking}-{self.carried:d}-{self.depth}"


class Plan(NamedTuple):
    """Both are looked up by line."""

    decisions: dict[int, dict[int, Floats]]  # each class's chance of each choice
    worths: dict[int, Floats]  # after the draw: [player, final class], the gain in pots


def plan_of(options: Mapping[int, Floats], worths: dict[int, Floats]) -> Plan:
    plan = Plan({}, worths)
    for line, chances in options.items():
        plan.decisions.setdefault(line // BASE, {})[line % BASE] = chances
    return plan


def packed(game: Game, plan: Plan) -> dict[str, NDArray[Any]]:
    """A byte holds the root of a chance: rare moves are what an unusual line is read by. Worths
    are stored as the steps from class to class, which compress well."""
    options = {
        line * BASE + choice: chances
        for line, decision in sorted(plan.decisions.items())
        for choice, chances in decision.items()
    }
    worths = np.rint(np.array(list(plan.worths.values())) * _POT_PARTS)
    return {
        f"{game.name}-lines": np.array(list(options), np.int64),
        f"{game.name}-roots": np.rint(255 * np.sqrt(list(options.values()))).astype(np.uint8),
        f"{game.name}-ends": np.array(list(plan.worths), np.int64),
        f"{game.name}-steps": np.diff(worths, prepend=0).astype(np.int16),
    }


@lru_cache(maxsize=16)
def _stored(game: Game) -> Plan:
    with archive("heads_up") as arrays:
        lines, roots, ends, steps = (
            arrays[f"{game.name}-{part}"] for part in ("lines", "roots", "ends", "steps")
        )
    chances = roots.astype(np.float32) ** 2
    _, firsts, sizes = np.unique(lines // BASE, return_index=True, return_counts=True)
    chances /= np.add.reduceat(chances, firsts).repeat(sizes, axis=0)
    worths = steps.cumsum(axis=2, dtype=np.float32) / _POT_PARTS
    options = dict(zip(lines.tolist(), chances, strict=True))
    return plan_of(options, dict(zip(ends.tolist(), worths, strict=True)))


def first_plans(table: Table) -> list[tuple[Plan, float]]:
    """For a deal about to begin, the plans of the nearest depths, each with its share."""
    pot = table[m.FIRST_POT]
    depth = min(table[m.POINTS + seat] for seat in players(table)) / pot
    depth = min(max(depth, DEPTHS[0]), DEPTHS[-1])
    deeper = max(1, bisect_left(DEPTHS, depth))
    low, high = DEPTHS[deeper - 1 : deeper + 1]
    share = lower_share(low, depth, high)
    return [
        (_stored(Game(table[m.RANKING], pot > 2 * table[m.ANTE], near)), part)
        for near, part in ((low, share), (high, 1 - share))
        if part
    ]
