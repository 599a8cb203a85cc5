"""Follows real bets through a solved plan.

A real bet or stack lies between those that a plan knows, so the deal is read as several lines at
once. Each counts for as much as a hand would have played that way.
"""

from typing import NamedTuple

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES
from game.poker.ai.heads_up import tree
from game.poker.ai.heads_up.plans import TREMBLE, Plan
from game.poker.ai.levels.blunders import without_blunders
from game.poker.ai.model import Table
from game.poker.ai.sizing import between

ALWAYS = np.ones(CLASSES, np.float32)
_RAREST = 0.005  # Rarer moves are left over from learning.


class Reading(NamedTuple):
    plan: Plan
    line: int
    reach: Floats  # how often each of the player's classes comes this way

    def options(self, table: Table) -> dict[int, Floats]:
        options = self.plan.decisions.get(self.line, {})
        # A raise too small for the plan was read as a call, and so is called.
        ended = not options or (table[m.PHASE] != m.DRAW and tree.DRAW in options)
        return {} if ended else options


def moves_of(readings: list[Reading], table: Table) -> dict[int, Floats]:
    """Each move's chance with each class, for the player whose readings these are."""
    total = np.sum([reading.reach for reading in readings], axis=0)
    moves = dict.fromkeys([m.STAY, m.FOLD] if m.high_bet(table) else [m.STAY], 0 * ALWAYS)
    for reading in readings:
        for choice, chances in (reading.options(table) or {tree.STAY: ALWAYS}).items():
            move = tree.move_for(table, choice)
            moves[move] = moves.get(move, 0) + reading.reach / total * chances
    played = np.array(list(moves.values()))
    played[played < _RAREST] = 0
    return without_blunders(table, dict(zip(moves, played / played.sum(axis=0), strict=True)))


def follow(readings: list[Reading], table: Table, move: int, me: int) -> list[Reading]:
    """A player's readings after either player's move at this table."""
    mine, followed = table[m.TURN] == me, []
    for reading in readings:
        plan, line, reach = reading
        if not (options := reading.options(table)):
            raised = mine and move > 0 and table[m.PHASE] != m.DRAW
            followed.append(Reading(plan, line, reach * TREMBLE) if raised else reading)
            continue
        for choice, share in _meanings(table, move, list(options), mine):
            likely = share * (options[choice] + TREMBLE if mine else 1)
            followed.append(Reading(plan, line * tree.BASE + choice, reach * likely))
    return followed


def _meanings(table: Table, move: int, offered: list[int], mine: bool) -> list[tuple[int, float]]:
    """The choices that a move stands for, each with its share."""
    if move == m.STAY and table[m.PHASE] != m.DRAW:
        return [(tree.STAY, 1.0)]
    made = [choice for choice in offered if tree.move_for(table, choice) == move]
    if made:
        # Several raises may come to one total. The player's own could have been any of them.
        return [(choice, 1.0) for choice in (made if mine else made[-1:])]
    totals = {tree.move_for(table, choice): choice for choice in offered if choice > tree.STAY}
    if m.high_bet(table):
        totals[m.high_bet(table)] = tree.STAY
    low, high, share = between(table, list(totals), move)
    return [(totals[total], part) for total, part in ((low, share), (high, 1 - share)) if part]
