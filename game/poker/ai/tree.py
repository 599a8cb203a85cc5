"""Every line of play in one round of betting, or in the draw."""

from collections.abc import Sequence

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.choices import ANY_STACK, nearest_raises, sized_raise
from game.poker.ai.data import Floats
from game.poker.ai.drawing import DRAW_SIZES
from game.poker.ai.hands import CLASSES
from game.poker.ai.honesty import honest_policy
from game.poker.ai.model import Table

# The raises that are tried, in pots, by the number of raises since the root. 0 is the least.
Menu = Sequence[Sequence[float]]
FIRST_ROUND: Menu = (
    (0, 0.5, 1, 2, 4.5, ANY_STACK),
    (0, 0.5, 1, 2.5, ANY_STACK),
    (0, 1, ANY_STACK),
    (ANY_STACK,),
)
_SHORT_MENUS: dict[int, Menu] = {  # by the number of players who are still in
    2: ((0.5, 1, 2.5), (1, ANY_STACK), (ANY_STACK,)),
    3: ((0.5, 1), (1,), (ANY_STACK,)),
    4: ((0.75,), (1,), (ANY_STACK,)),
}


def short_menu(table: Table) -> Menu:
    """For a last round, and for whatever is solved in play. After a bet it begins with a raise."""
    menu = _SHORT_MENUS[len(m.live_seats(table))]
    return menu[1:] if m.high_bet(table) else menu


class Tree:
    """Its lists are by node. Node 0 is the root, and a node's children are numbered in a row."""

    def __init__(self, table: Table, menu: Menu = ()) -> None:
        self.tables, self.moves, self.parents = [table], [m.STAY], [0]
        self.children: list[range] = []
        stage = max(table[m.PHASE], m.BET)
        for node, here in enumerate(self.tables):  # the list grows as it is read
            raises = here[m.RAISES] - table[m.RAISES]
            shares = menu[raises] if 0 <= raises < len(menu) else ()
            moves = offered(here, shares) if here[m.PHASE] <= stage else []
            self.children.append(range(len(self.tables), len(self.tables) + len(moves)))
            self.tables += [m.moved(here, move) for move in moves]
            self.moves += moves
            self.parents += [node] * len(moves)

    def honest_chances(self, node: int) -> list[Floats]:
        """For each child, how often a straightforward player goes there with each class."""
        table = self.tables[node]
        chances = {self.moves[at]: np.zeros(CLASSES, np.float32) for at in self.children[node]}
        for move, made in honest_policy(table).items():
            near = {move: 1.0} if move in chances else nearest_raises(table, chances, move)
            for taken, part in (near or {m.STAY: 1.0}).items():
                chances[taken] += part * made
        return list(chances.values())


def offered(table: Table, shares: Sequence[float]) -> list[int]:
    if table[m.PHASE] == m.DRAW:
        return list(range(DRAW_SIZES))
    raises = {sized_raise(table, share) for share in shares} if m.may_raise(table) else ()
    return [*((m.FOLD, m.STAY) if m.high_bet(table) else (m.STAY,)), *sorted(raises)]
