"""Follows a deal between two through the stored plans, and then through its solved last round."""

from functools import lru_cache

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.data import trained
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import KINGS
from game.poker.ai.heads_up import last_round, tree
from game.poker.ai.heads_up.plans import Plan, first_plans, plan_of
from game.poker.ai.heads_up.readings import ALWAYS, Reading, follow, moves_of
from game.poker.ai.model import Table
from game.poker.ai.sizing import Duel, replayed


def policy(duel: Duel) -> dict[int, Floats]:
    return moves_of(_readings(duel.start, duel.moves, duel[m.TURN]), duel)


@lru_cache(maxsize=256)
def _readings(start: tuple[int, ...], moves: tuple[int, ...], me: int) -> list[Reading]:
    table = replayed(start, moves)
    if not moves:
        return [Reading(plan, tree.START, share * ALWAYS) for plan, share in first_plans(table)]
    if table[m.PHASE] == m.FINAL and replayed(start, moves[:-1])[m.PHASE] == m.DRAW:
        return [Reading(_last_plan(start, moves, me), tree.START, ALWAYS)]
    return _followed(start, moves, me)


def _followed(start: tuple[int, ...], moves: tuple[int, ...], me: int) -> list[Reading]:
    return follow(_readings(start, moves[:-1], me), replayed(start, moves[:-1]), moves[-1], me)


@lru_cache(maxsize=256)
def _last_plan(start: tuple[int, ...], moves: tuple[int, ...], me: int) -> Plan:
    table = replayed(start, moves)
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
    possible = _drawn(table, seats[1 - mine], ALWAYS)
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
