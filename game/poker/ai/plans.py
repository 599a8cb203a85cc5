"""The stored strategy: first rounds, draws, and what each last round was worth in training.

A plan is for equal stacks of one depth. A real deal is read against it by the share of the pot
that each raise adds, and a size that the plan lacks is read as a mix of the two around it.
"""

from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.poker.ai import model as m
from game.poker.ai.blunders import without_blunders
from game.poker.ai.choices import between, share_of, sized_raise
from game.poker.ai.data import Floats, stored
from game.poker.ai.hands import CLASSES, RANKINGS
from game.poker.ai.model import Table
from game.poker.ai.tracing import Moves, Start, Traced, replayed, seats_dealt

DEPTHS = (100, 40, 16, 6)  # stacks, in what each player has put in before the first word
# Chances and worths are stored as their square roots times these, which keeps small ones exact.
CHANCE_SCALE, WORTH_SCALE = 20, 48
# How much a win from straightforward players counts against a loss to a perfect one, by the seats
# and the cards. The fewer the players, the less they give away, and the more it takes to get it.
_SPARRING = {(2, 24): 0.37, (2, 32): 0.953, (3, 28): 0.12, (3, 32): 0.25, (4, 32): 0.055}
# Between two with the full pack, that win is cheaper in the rounds that are solved in play.
_SPARRING_IN_PLAY = _SPARRING | {(2, 32): 4}
_SLACK = 1.15  # a REST that differs from the plan's by more than this factor is not the plan's
_SURPRISE = 1e-6


class Plan(NamedTuple):
    """By node; a node's children are numbered in a row, after those of the nodes before it."""

    counts: NDArray[np.uint8]  # of children
    turns: NDArray[np.uint8]  # who acts; SEATS is added in the draw
    sizes: Floats  # the move that leads here: FOLD, STAY, a raise in pots, or the size of a draw
    chances: NDArray[np.uint8]  # [node, class]
    solved: NDArray[np.int32]  # the nodes and seats that have a worth, as node * SEATS + seat
    worths: NDArray[np.uint8]  # in pots; each class as the step from the one below


class Key(NamedTuple):
    seats: int
    ranking: int
    depth: int

    @property
    def file(self) -> str:
        ranking = RANKINGS[self.ranking]
        return f"{self.seats}-seats-{len(ranking.pack)}-cards-{ranking.name}"

    @property
    def table(self) -> tuple[int, int]:
        """The seats and the cards."""
        return self.seats, len(RANKINGS[self.ranking].pack)

    @property
    def sparring(self) -> float:
        return _SPARRING[self.table]


class _Reading(NamedTuple):
    node: int
    weights: Floats  # [seat, class]: how often the deal is read so, if that seat holds that class


def sparring(table: Traced) -> float:
    """The odds that the others are straightforward players, before they have moved."""
    return _SPARRING_IN_PLAY[_key(table, table[m.TURN]).table]


def planned_policy(table: Traced, me: int) -> dict[int, Floats] | None:
    """How the seat in turn plays in the plan that `me` follows, unless the deal has left it."""
    key, seat = _key(table, me), table[m.TURN]
    moves: dict[int, Floats] = {}
    for reading in _readings(key, table.start, table.moves):
        for move, _, chances in _options(key, reading.node, table):
            moves[move] = moves.get(move, 0) + reading.weights[seat] * chances
    if not moves:
        return None
    total = np.sum(list(moves.values()), axis=0)
    return without_blunders(table, {move: made / total for move, made in moves.items()})


def planned_worth(table: Traced, me: int, seat: int) -> Floats | None:
    """The pots that each of a seat's final classes took in training, from this last round."""
    key, found, weights = _key(table, me), [], []
    plan, place = _load(key)[0], _seat_in_plan(table, seat)
    for node, held in _readings(key, table.start, table.moves):
        row = plan.solved.searchsorted(node * m.SEATS + place)
        if row < len(plan.solved) and plan.solved[row] == node * m.SEATS + place:
            found.append((plan.worths[row].cumsum(dtype=np.uint8) / WORTH_SCALE) ** 2)
            weights.append(held[me].sum())
    return np.average(found, axis=0, weights=weights).astype(np.float32) if found else None


def _key(table: Traced, me: int) -> Key:
    seats = seats_dealt(table)
    depth = m.stack(table, me) * seats / table[m.FIRST_POT]
    return Key(seats, table[m.RANKING], min(DEPTHS, key=lambda known: abs(log(known / depth))))


def _seat_in_plan(table: Traced, seat: int) -> int:
    """A plan has no empty seats."""
    return sum(table.start[m.LIVE : m.LIVE + seat])


@lru_cache(maxsize=8)
def _load(key: Key) -> tuple[Plan, NDArray[np.int64]]:
    """With each node's first child."""
    plan = Plan(*stored(key.file, key.depth, Plan._fields))
    return plan, 1 + plan.counts.cumsum(dtype=np.int64) - plan.counts


def _options(key: Key, node: int, table: Traced) -> list[tuple[int, int, Floats]]:
    """Each as its move at the real table, its node and its chances; none if the node is not about
    this turn, as after somebody's points have run out."""
    (plan, firsts), drawing = _load(key), table[m.PHASE] == m.DRAW
    turn = _seat_in_plan(table, table[m.TURN]) + m.SEATS * drawing
    if table[m.PHASE] > m.DRAW or not plan.counts[node] or plan.turns[node] != turn:
        return []
    children = range(firsts[node], firsts[node] + plan.counts[node])
    sizes = plan.sizes[children.start : children.stop].tolist()
    moves = [int(size) if drawing or size <= 0 else _raise(table, size) for size in sizes]
    chances = np.square(plan.chances[children.start : children.stop], dtype=np.float32)
    return list(zip(moves, children, chances / chances.sum(axis=0), strict=True))


def _raise(table: Table, size: float) -> int:
    rounding = 0.5 / m.called_pot(table)
    return sized_raise(table, size + rounding) if m.may_raise(table) else m.STAY


@lru_cache(maxsize=1024)
def _readings(key: Key, start: Start, moves: Moves) -> list[_Reading]:
    if not moves:
        return [_Reading(0, np.ones((m.SEATS, CLASSES), np.float32))]
    table, readings = replayed(start, moves[:-1]), []
    for node, weights in _readings(key, start, moves[:-1]):
        options = _options(key, node, table)
        parts = _read_as(key, table, options, moves[-1])
        for _, child, chances in options:
            if parts.get(child):
                following = weights * parts[child]
                following[table[m.TURN]] *= chances + _SURPRISE
                readings.append(_Reading(child, following))
    return readings


def _read_as(
    key: Key, table: Table, options: list[tuple[int, int, Floats]], move: int
) -> dict[int, float]:
    """The children that a move stands for, each with its part."""
    raised = move > 0 and table[m.PHASE] != m.DRAW
    all_in = raised and move >= m.deepest_bet(table)
    same = {child: 1.0 for known, child, _ in options if known == move}
    if not raised or (same and not all_in):
        return same
    sizes = _load(key)[0].sizes
    children = {float(sizes[child]): child for _, child, _ in options if sizes[child] > 0}
    size, most = share_of(table, move), max(children, default=0)
    # Where REST is the only raise, it stands for no smaller one.
    least = most / _SLACK if all_in or len(children) == 1 else 0
    if not least <= size <= most * _SLACK:
        return {}
    return {children[known]: part for known, part in between(children, size).items()}
