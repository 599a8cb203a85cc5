"""Follows a real deal through the solved plans.

A real bet or stack lies between those that a plan knows, so the deal is read as several lines at
once. Each counts for as much as a hand would have played that way.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.poker import model as m
from game.ai.poker.blunders import call_with_good_hands
from game.ai.poker.data import trained
from game.ai.poker.drawing import Floats
from game.ai.poker.hands import CLASSES, KINGS
from game.ai.poker.heads_up import last_round, tree
from game.ai.poker.heads_up.plans import TREMBLE, Plan, first_plans, plan_of
from game.ai.poker.model import Table
from game.ai.poker.sizing import Duel, after, between

_ALWAYS = np.ones(CLASSES, np.float32)
_RAREST = 0.005  # Rarer moves are left over from learning.


class _Reading(NamedTuple):
    plan: Plan
    line: int
    reach: Floats  # how often each of the player's classes comes this way

    def options(self, table: Table) -> dict[int, Floats]:
        options = self.plan.decisions.get(self.line, {})
        # A raise too small for the plan was read as a call, and so is called.
        ended = not options or (table[m.PHASE] != m.DRAW and tree.DRAW in options)
        return {} if ended else options


def policy(duel: Duel) -> dict[int, Floats]:
    readings = _readings(duel.start, duel.moves, duel[m.TURN])
    total = np.sum([reading.reach for reading in readings], axis=0)
    moves = dict.fromkeys([m.STAY, m.FOLD] if m.high_bet(duel) else [m.STAY], 0 * _ALWAYS)
    for reading in readings:
        for choice, chances in (reading.options(duel) or {tree.STAY: _ALWAYS}).items():
            move = tree.move_for(duel, choice)
            moves[move] = moves.get(move, 0) + reading.reach / total * chances
    played = np.array(list(moves.values()))
    played[played < _RAREST] = 0
    if m.high_bet(duel):
        call_with_good_hands(duel, calls=played[0], folds=played[1])
    return dict(zip(moves, played / played.sum(axis=0), strict=True))


@lru_cache(maxsize=256)
def _readings(start: tuple[int, ...], moves: tuple[int, ...], me: int) -> list[_Reading]:
    table = _table(start, moves)
    if not moves:
        return [_Reading(plan, tree.START, share * _ALWAYS) for plan, share in first_plans(table)]
    if table[m.PHASE] == m.FINAL and _table(start, moves[:-1])[m.PHASE] == m.DRAW:
        return [_Reading(_last_plan(start, moves, me), tree.START, _ALWAYS)]
    return _followed(start, moves, me)


def _followed(start: tuple[int, ...], moves: tuple[int, ...], me: int) -> list[_Reading]:
    table, move = _table(start, moves[:-1]), moves[-1]
    mine, followed = table[m.TURN] == me, []
    for reading in _readings(start, moves[:-1], me):
        plan, line, reach = reading
        if not (options := reading.options(table)):
            raised = mine and move > 0 and table[m.PHASE] != m.DRAW
            followed.append(_Reading(plan, line, reach * TREMBLE) if raised else reading)
            continue
        for choice, share in _meanings(table, move, list(options), mine):
            likely = share * (options[choice] + TREMBLE if mine else 1)
            followed.append(_Reading(plan, line * tree.BASE + choice, reach * likely))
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


@lru_cache(maxsize=256)
def _last_plan(start: tuple[int, ...], moves: tuple[int, ...], me: int) -> Plan:
    table = _table(start, moves)
    seats = tree.players(table)
    mine = seats.index(me)
    readings = [_followed(start, moves, seat) for seat in seats]
    ranges = [
        _drawn(table, seat, np.sum([reading.reach for reading in its], axis=0))
        for seat, its in zip(seats, readings, strict=True)
    ]
    allowance = m.pot(table) * np.average(
        [plan.worths[line][1 - mine] for plan, line, _ in readings[mine]],
        axis=0,
        weights=[_dealt(table, me) @ reading.reach for reading in readings[mine]],
    )
    possible = _drawn(table, seats[1 - mine], _ALWAYS)
    return plan_of(last_round.solve(table, mine, ranges, possible, allowance), {})


def _dealt(table: Table, seat: int) -> Floats:
    dealt: Floats = trained("strategy")["dealt"][table[m.RANKING]].copy()
    if seat == table[m.OPENER]:
        dealt[:KINGS] = 0
    return dealt


def _drawn(table: Table, seat: int, reach: Floats) -> Floats:
    """The seat's range after its draw."""
    becomes = trained("strategy")["becomes"][table[m.RANKING], table[m.DREW + seat]]
    held: Floats = (_dealt(table, seat) * reach) @ becomes
    held /= held.sum()
    return held


@lru_cache(maxsize=256)
def _table(start: tuple[int, ...], moves: tuple[int, ...]) -> Table:
    return after(_table(start, moves[:-1]), moves[-1]) if moves else list(start)
