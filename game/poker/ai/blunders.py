"""Moves that no level makes, whatever its faults."""

from functools import cache

import numpy as np

from game.poker.ai import choices
from game.poker.ai import model as m
from game.poker.ai.data import Floats, cards
from game.poker.ai.drawing import DRAW_SIZES
from game.poker.ai.hands import CLASSES, KINGS, TWO_PAIRS
from game.poker.ai.model import Table

# After the draw, the lowest classes of four of a kind and of anything above two pairs.
QUADS, _ABOVE_TWO_PAIRS = CLASSES - 5, 16
_A_PAIR, _TWO_PAIRS = 1, 7  # after the draw
_DEALT_ABOVE_TWO_PAIRS = TWO_PAIRS + 6
# Bets, in pots.
_CRUMB, _SMALL_CHANGE, _TRIFLE, _REAL_BET, _FORTUNE = 0.02, 0.06, 0.15, 0.25, 3.0


def allowed(table: Table, move: int) -> Floats:
    """1 for each class with which a move is legal and no blunder, and 0 for the others."""
    phase = table[m.PHASE]
    if phase == m.DRAW:
        return _may_draw(table[m.RANKING], move)
    if move > 0:
        return _classes(KINGS if phase == m.OPEN else 0, CLASSES)
    if move == m.FOLD:
        return _classes(0, _never_folded(table))
    if m.owed(table):
        return _classes(_least_to_call(table), CLASSES)
    speaks_last = sum(table[m.WAITING : m.WAITING + m.SEATS]) == 1
    must_bet = phase == m.FINAL and speaks_last and m.may_raise(table)
    return _classes(0, QUADS if must_bet else CLASSES)


def instead_of(table: Table, blunder: int) -> int:
    """The plain move that takes the place of a wrong fold, call or check."""
    if blunder == m.FOLD:
        return m.STAY
    return m.FOLD if m.owed(table) else choices.move_for(table, choices.POT)


def without_blunders(table: Table, moves: dict[int, Floats]) -> dict[int, Floats]:
    """For a strategy that was made for another price."""
    mended = dict(moves)
    for move in (m.FOLD, m.STAY) if table[m.PHASE] != m.DRAW else ():
        if move in moves and (wrong := moves[move] * (1 - allowed(table, move))).any():
            plain = instead_of(table, move)
            mended[move], mended[plain] = mended[move] - wrong, mended.get(plain, 0) + wrong
    return mended


def _never_folded(table: Table) -> int:
    """The lowest class that always pays this price."""
    cost, final = m.price(table), table[m.PHASE] == m.FINAL
    if not cost:
        return 0
    if cost <= _CRUMB:
        return _A_PAIR if final else 0
    if cost <= _SMALL_CHANGE:
        return _TWO_PAIRS if final else KINGS
    if cost <= _TRIFLE:
        return _ABOVE_TWO_PAIRS if final else TWO_PAIRS
    return QUADS


def _least_to_call(table: Table) -> int:
    if table[m.PHASE] == m.FINAL:
        return _A_PAIR if m.price(table) > _REAL_BET else 0
    return KINGS if m.price(table) > _FORTUNE else 0


@cache
def _classes(first: int, end: int) -> Floats:
    marks = np.zeros(CLASSES, np.float32)
    marks[first:end] = 1
    return marks


@cache
def _may_draw(ranking: int, size: int) -> Floats:
    """No draw breaks a made hand, or three of a kind."""
    if size == DRAW_SIZES - 1:
        return _classes(0, _DEALT_ABOVE_TWO_PAIRS)
    free: Floats = np.float32(1) * ((cards(ranking).plain_sizes > 0) | (size == 0))
    return free
