"""Tables that remember how their deal has gone, which Usta's strategy depends on."""

from functools import lru_cache

from game.poker.ai import model as m
from game.poker.ai.model import Table

Start = tuple[int, ...]  # the table at the deal
Moves = tuple[int, ...]

_LONGEST_WAR = 8  # raises in a round; reading a longer one would take too long


class Traced(Table):
    """A copy of it is a plain table."""

    def __init__(self, table: Table, start: Start, moves: Moves) -> None:
        super().__init__(table)
        self.start, self.moves = start, moves


class Imagined(Traced):
    """One of the many tables that a lookahead passes through, which is never solved in play."""


def seats_dealt(table: Traced) -> int:
    return sum(table.start[m.LIVE : m.LIVE + m.SEATS])


def imagined(table: Table) -> Table:
    return Imagined(table, table.start, table.moves) if isinstance(table, Traced) else table


def after(table: Table, move: int) -> Table:
    """The table after a move or a draw."""
    following = m.moved(table, move)
    if isinstance(table, Traced) and table[m.RAISES] < _LONGEST_WAR:
        return type(table)(following, table.start, (*table.moves, move))
    return following


@lru_cache(maxsize=1024)
def replayed(start: Start, moves: Moves) -> Traced:
    """The table that a trace leads to. It is shared, and must not be changed."""
    table = m.moved(replayed(start, moves[:-1]), moves[-1]) if moves else list(start)
    return Traced(table, start, moves)
