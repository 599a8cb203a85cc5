"""What a move says about the hand that made it."""

from functools import lru_cache

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.blueprint import honest_policy, stored_policy
from game.poker.ai.data import trained
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES, KINGS
from game.poker.ai.model import Table
from game.poker.ai.sizing import Moves, Start, between, replayed

_SURPRISE = 1e-3  # people make moves that Usta never would
_ANY_SIZE = 0.05  # and the size of their bet may mean nothing


def narrowed(table: Table, held: Floats, move: int, chances: Floats) -> Floats:
    """The weights of the classes of the seat in turn, after a move that each makes so often."""
    held = held * chances
    if table[m.PHASE] == m.DRAW:
        held = held @ trained("strategy")["becomes"][table[m.RANKING], move]
    return held


def likelihood(table: Table, moves: dict[int, Floats], move: int) -> Floats:
    """How often each class makes a move, which need not be one of its strategy's `moves`."""
    chances = np.full(CLASSES, _SURPRISE, np.float32)
    totals = sorted(total for total in moves if total > 0)
    if table[m.PHASE] == m.DRAW or move <= 0 or not totals:
        return chances + moves.get(move, moves[m.STAY])
    low, high, share = between(table, totals, move)
    chances += share * moves[low] + (1 - share) * moves[high]
    chances += _ANY_SIZE * np.sum([moves[total] for total in totals], axis=0)
    if table[m.PHASE] == m.OPEN:
        chances[:KINGS] = 0
    return chances


@lru_cache(maxsize=512)
def weights(start: Start, moves: Moves, seat: int, honest: bool) -> Floats:
    """How often the seat holds each class and plays as it has, by the stored strategy or as a
    straightforward player."""
    if not moves:
        dealt: Floats = trained("strategy")["dealt"][start[m.RANKING]]
        return dealt
    table, move = replayed(start, moves[:-1]), moves[-1]
    held = weights(start, moves[:-1], seat, honest)
    if table[m.TURN] != seat or not held.any():
        return held
    if honest:
        return narrowed(table, held, move, honest_policy(table, False).get(move, 0 * held))
    return narrowed(table, held, move, likelihood(table, stored_policy(table), move))


def possible(table: Table, seat: int) -> Floats:
    """The range of a player who would have come this way with any hand."""
    data, ranking = trained("strategy"), table[m.RANKING]
    dealt = data["dealt"][ranking] * (np.arange(CLASSES) >= KINGS * (seat == table[m.OPENER]))
    held: Floats = (dealt / dealt.sum()) @ data["becomes"][ranking, table[m.DREW + seat]]
    return held
