"""Every line of play in one part of a deal between a few players."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.choices import ANY_STACK, sized_raise
from game.poker.ai.drawing import DRAW_SIZES, Floats
from game.poker.ai.hands import CLASSES, KINGS
from game.poker.ai.levels.blunders import QUADS, made_hands
from game.poker.ai.model import Table

FOLD, STAY, LEAST, HALF_POT, POT, OVERBET, HUGE, REST, DRAW = range(9)  # DRAW + the draw's size
_SHARES = {LEAST: 0.0, HALF_POT: 0.5, POT: 1.0, OVERBET: 2.5, HUGE: 6.0, REST: ANY_STACK}

# The raises short of REST that are tried, by the number of raises so far in the round.
Menu = Sequence[Sequence[int]]
MENU: Menu = ((LEAST, HALF_POT, POT, OVERBET, HUGE), (LEAST, POT, OVERBET), (LEAST, POT))

# A line is the choices made so far, as the digits of a number.
START, BASE = 1, 16


class Option(NamedTuple):
    line: int  # ends with this option's choice
    previous: int  # the line up to the same player's last choice, or START
    allowed: Floats  # 1 for each class of hand that may choose it


class End(NamedTuple):
    table: Table
    last: tuple[int, ...]  # the line up to each player's last choice


def move_for(table: Table, choice: int) -> int:
    if choice >= DRAW:
        return choice - DRAW
    if choice == FOLD:
        return m.FOLD
    return sized_raise(table, _SHARES[choice]) if choice > STAY and m.may_raise(table) else m.STAY


def players(table: Table) -> list[int]:
    return [seat for seat in range(m.SEATS) if table[m.LIVE + seat]]


class Tree:
    """From `table` to the end of the deal, or to the start of the last round if that is to come."""

    def __init__(self, table: Table, menu: Menu) -> None:
        self.seats = players(table)
        self.options: tuple[list[Option], ...] = tuple([] for _ in self.seats)
        self.ends: list[End] = []
        self.tables: dict[int, Table] = {}  # of each decision, by its line
        self._menu, self._stop = menu, m.FINAL if table[m.PHASE] < m.FINAL else m.OVER
        self._grow(table, START, (START,) * len(self.seats))

    def _grow(self, table: Table, line: int, last: tuple[int, ...]) -> None:
        if table[m.PHASE] >= self._stop:
            self.ends.append(End(table, last))
            return
        me, self.tables[line] = self.seats.index(table[m.TURN]), table
        for move, choice in self._choices(table).items():
            longer, following = line * BASE + choice, table.copy()
            (m.draw if choice >= DRAW else m.speak)(following, move)
            allowed = _allowed(table[m.PHASE], table[m.RANKING], choice)
            self.options[me].append(Option(longer, last[me], allowed))
            self._grow(following, longer, (*last[:me], longer, *last[me + 1 :]))

    def _choices(self, table: Table) -> dict[int, int]:
        """By their moves, so that of several raises to one total only the last is kept."""
        if table[m.PHASE] == m.DRAW:
            return {size: DRAW + size for size in range(DRAW_SIZES)}
        offered = [FOLD, STAY] if m.high_bet(table) else [STAY]
        if m.may_raise(table):
            raises = table[m.RAISES]
            offered += [*(self._menu[raises] if raises < len(self._menu) else ()), REST]
        return {move_for(table, choice): choice for choice in offered}


@cache
def _allowed(phase: int, ranking: int, choice: int) -> Floats:
    allowed = np.ones(CLASSES, np.float32)
    if choice == FOLD:
        allowed[QUADS:] = 0
    elif choice > DRAW:
        allowed[made_hands(ranking)] = 0
    elif choice > STAY and phase == m.OPEN:
        allowed[:KINGS] = 0
    return allowed
