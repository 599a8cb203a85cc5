"""The tables that training sits at: every size, depth and house rule, the usual ones most."""

from typing import Any

import numpy as np

from build.training.poker.compiling import compiled
from build.training.poker.regret import EARLIER, HONEST, ITSELF, Deck, Walk, explore
from build.training.poker.rows import Rows
from game.poker.ai import model as m
from game.poker.ai.hands import CLASSES

_ANTE = 20
_CANNOT_OPEN = 0.66


@compiled
def seed_compiled(seed: int) -> None:
    np.random.seed(seed)


@compiled
def _sit_down(table: Any) -> int:
    """Fill in a table, and tell how many sit at it."""
    table[:] = 0
    die = np.random.random()
    # Tables of two have plans of their own, and come here only after a long raising war.
    count = 4 if die < 0.65 else 3 if die < 0.97 else 2
    table[m.ANTE] = _ANTE
    table[m.RANKING] = np.random.random() < 0.2
    table[m.REST_TAKES_ALL] = np.random.random() < 0.75
    fresh = np.random.random() < 0.4
    antes, usual = 1, 2 * 100 ** np.random.random() ** 0.8
    while not fresh and np.random.random() < _CANNOT_OPEN**count:
        antes += 1
    for seat in range(count):
        points = int(_ANTE * (100 if fresh else usual * np.exp(np.random.normal(0, 0.6)))) + 1
        table[m.LIVE + seat] = 1
        table[m.STAKED + seat] = min(points, antes * _ANTE)
        table[m.POINTS + seat] = points - table[m.STAKED + seat]
    m.begin(table)
    return count


@compiled
def play(
    rows: Rows,
    deck: Deck,
    walk: Walk,
    walks: int,
    age: float,
    sparring: float,
    earlier: Rows,
    rematches: float,
) -> None:
    """`sparring` is the share of the walks against `honest`, and `rematches` against `earlier`."""
    top = int(np.intp(0))  # a literal 0 would have every function compiled a second time
    for _ in range(walks):
        table = walk.tables[0]
        count = _sit_down(table)
        me = np.random.randint(count)
        for seat in range(m.SEATS):
            for hand in range(CLASSES):
                walk.ranges[0, seat, hand] = deck.dealt[table[m.RANKING], hand]
            for phase in range(m.OVER):
                for raises in range(walk.dice.shape[2]):
                    walk.dice[phase, seat, raises] = np.random.random()
        # A lone opponent has time to find the leaks that sparring leaves.
        die = np.random.random() if count > 2 else 1.0
        spar = HONEST if die < sparring else EARLIER if die < sparring + rematches else ITSELF
        explore(rows, deck, walk, top, me, 1.0, age, spar, earlier)
