"""What a move says about the hand that made it."""

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.choices import nearest_raises
from game.poker.ai.data import Floats, cards
from game.poker.ai.hands import CLASSES, KINGS
from game.poker.ai.model import Table

_SURPRISE = 2e-4  # people make moves that Usta never would
_ANY_SIZE = 0.01  # and the size of their bet may mean nothing


def likelihood(table: Table, moves: dict[int, Floats], move: int) -> Floats:
    """How often each class makes a move, which need not be one of its strategy's `moves`."""
    chances = np.full(CLASSES, _SURPRISE, np.float32)
    near = nearest_raises(table, moves, move) if move > 0 and table[m.PHASE] != m.DRAW else {}
    if not near:
        return chances + moves.get(move, moves[m.STAY])
    for total, made in moves.items():
        chances += made * (near.get(total, 0) + _ANY_SIZE * (total > 0))
    if table[m.PHASE] == m.OPEN:
        chances[:KINGS] = 0
    return chances


def narrowed(table: Table, held: Floats, move: int, chances: Floats) -> Floats:
    """The weights of the classes of the seat in turn, after a move that each makes so often."""
    held = held * chances
    return held @ cards(table[m.RANKING]).becomes[move] if table[m.PHASE] == m.DRAW else held


def possible(table: Table, seat: int) -> Floats:
    """The range of a player who would have come this way with any hand."""
    census = cards(table[m.RANKING])
    held: Floats = census.dealt * (np.arange(CLASSES) >= KINGS * (seat == table[m.OPENER]))
    if table[m.PHASE] == m.FINAL:
        held = held @ census.becomes[table[m.DREW + seat]]
    held /= held.sum()
    return held
