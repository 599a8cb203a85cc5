"""Moves that no level makes, whatever its faults or a rarely trained situation say."""

from functools import cache

import numpy as np

from game.poker.ai import choices
from game.poker.ai import model as m
from game.poker.ai.bridge import action_for, hand_class, move_of
from game.poker.ai.data import trained
from game.poker.ai.drawing import DRAW_SIZES, Floats
from game.poker.ai.hands import CLASSES, KINGS, TWO_PAIRS
from game.poker.ai.model import Table
from game.poker.ai.situations import price
from game.poker.rules import actions as act
from game.poker.rules.view import View

# After the draw, the lowest classes of four of a kind and of anything above two pairs.
QUADS, _ABOVE_TWO_PAIRS = CLASSES - 5, 16
_A_PAIR, _TWO_PAIRS = 1, 7  # after the draw
_DEALT_ABOVE_TWO_PAIRS = TWO_PAIRS + 6
# Bets, in pots.
_CRUMB, _SMALL_CHANGE, _TRIFLE, _REAL_BET, _FORTUNE = 0.02, 0.06, 0.15, 0.25, 3.0


def without_blunders(table: Table, moves: dict[int, Floats]) -> dict[int, Floats]:
    """Each move's chance with each class, once every blunder has become the plain move."""
    if table[m.PHASE] == m.DRAW:
        _keep_made_hands(table, moves)
    elif m.owed(table):
        call_with_good_hands(table, calls=moves[m.STAY], folds=moves[m.FOLD])
        _pass_on(moves[m.STAY], moves[m.FOLD], slice(_least_to_call(table)))
    elif table[m.PHASE] == m.FINAL and _speaks_last(table) and m.may_raise(table):
        bet = moves.setdefault(choices.move_for(table, choices.POT), np.zeros(CLASSES, np.float32))
        _pass_on(moves[m.STAY], bet, slice(QUADS, None))
    return moves


def without_blunder(view: View, table: Table, action: act.Action) -> act.Action:
    """The same for one spoken action."""
    if isinstance(action, act.Draw) or (move := move_of(table, action)) > 0:
        return action
    if not m.owed(table):
        move = m.STAY
    hand = hand_class(view)
    moves = {each: np.full(CLASSES, each == move, np.float32) for each in (m.FOLD, m.STAY)}
    moves = without_blunders(table, moves)
    return action_for(table, next(each for each, made in moves.items() if made[hand]))


def call_with_good_hands(table: Table, calls: Floats, folds: Floats) -> None:
    """Move the chance of folding to calling, for the classes that are never folded here."""
    _pass_on(folds, calls, slice(never_folded(table), None))


def never_folded(table: Table) -> int:
    """The lowest class that always pays this price."""
    cost, final = price(table), table[m.PHASE] == m.FINAL
    if not 0 < cost <= _TRIFLE:
        return QUADS
    if cost <= _CRUMB:
        return _A_PAIR if final else 0
    if cost <= _SMALL_CHANGE:
        return _TWO_PAIRS if final else KINGS
    return _ABOVE_TWO_PAIRS if final else TWO_PAIRS


def _least_to_call(table: Table) -> int:
    cost = price(table)
    if table[m.PHASE] == m.FINAL:
        return _A_PAIR if cost > _REAL_BET else 0
    return KINGS if cost > _FORTUNE else 0


def _speaks_last(table: Table) -> bool:
    return sum(table[m.WAITING : m.WAITING + m.SEATS]) == 1


def _keep_made_hands(table: Table, moves: dict[int, Floats]) -> None:
    made = made_hands(table[m.RANKING])
    kept = moves.setdefault(0, np.zeros(CLASSES, np.float32))
    for size in moves.keys() - {0}:
        _pass_on(moves[size], kept, made)
    if DRAW_SIZES - 1 in moves:
        # Changing three cards would break three of a kind.
        two = moves.setdefault(2, np.zeros(CLASSES, np.float32))
        _pass_on(moves[DRAW_SIZES - 1], two, slice(_DEALT_ABOVE_TWO_PAIRS, None))


def _pass_on(source: Floats, target: Floats, classes: slice | list[int]) -> None:
    target[classes] += source[classes]
    source[classes] = 0


@cache
def made_hands(ranking: int) -> list[int]:
    """The dealt classes that are never broken."""
    sizes = plain_sizes(ranking)
    return [hand for hand in range(CLASSES) if sizes[hand] == 0 or hand >= QUADS]


@cache
def plain_sizes(ranking: int) -> list[int]:
    """The size of each dealt class's most valuable draw."""
    data = trained("strategy")
    sizes: list[int] = (data["becomes"][ranking] @ data["worth"][ranking]).argmax(axis=0).tolist()
    return sizes
