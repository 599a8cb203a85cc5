"""Usta's strategy: how often each class of hand makes each move at a table.

The first round and the draw come from a stored plan. The last round is solved in play, and so is a
first round that has left the plan. Each seat solves for itself, since it knows its own range and
can only guess at the others'.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.poker.ai import model as m
from game.poker.ai.blunders import without_blunders
from game.poker.ai.data import Floats, cards
from game.poker.ai.honesty import honest_policy
from game.poker.ai.inference import likelihood, narrowed, possible
from game.poker.ai.model import Table
from game.poker.ai.plans import planned_policy, planned_worth, sparring
from game.poker.ai.solver import Guard, Solution, round_at, solve
from game.poker.ai.tracing import Imagined, Moves, Start, Traced, imagined, replayed, seats_dealt
from game.poker.ai.valuing import pot_share, room_to_bet

# A table of two spars hardest, and so has the least to spare for a rough solution.
_STEPS, _STEPS_AT_TWO_SEATS = 160, 400
_SUREST = 10  # the most that the others' moves make of the odds that they are straightforward
# The hands that an opponent may add, as a multiple of those that it is put on. Less is known of a
# range that made a raise which Usta's strategy lacked.
_ANY_HAND, _AFTER_ODD_RAISE = 6, 30


class _Solved(NamedTuple):
    """A node of a solved tree."""

    solution: Solution
    node: int


def policy(table: Table, me: int | None = None) -> dict[int, Floats]:
    """For each move, or each size of draw, its chance with each class of hand: as Usta plays, or
    as Usta in seat `me` expects of the seat in turn."""
    if isinstance(table, Traced):
        me = table[m.TURN] if me is None else me
        if table[m.PHASE] != m.FINAL and (planned := planned_policy(table, me)):
            return planned
        if table[m.PHASE] != m.DRAW and not isinstance(table, Imagined):
            solution, node = _solved(table.start, table.moves, me)
            return solution.chances(node)
    return without_blunders(table, honest_policy(table, reads_draws=True))


@lru_cache(maxsize=256)
def _solved(start: Start, moves: Moves, me: int) -> _Solved:
    if moves and replayed(start, moves[:-1])[m.PHASE] == m.FINAL:
        solution, node = _solved(start, moves[:-1], me)
        for child in solution.game.tree.children[node]:
            if solution.game.tree.moves[child] == moves[-1]:
                return _Solved(solution, child)
    table = replayed(start, moves)
    (ranges, sizes), (honest, honest_sizes) = map(_normalised, _weights(start, moves, me))
    ratios = honest_sizes / sizes
    odds = np.minimum(_SUREST, sparring(table) * ratios.prod() / ratios)
    if m.high_bet(table) and m.high_bet(table) not in honest_policy(_before_the_raise(table)):
        odds[:] = 0
    guard = _guard(table, me, _suspect(table, me, sizes), ranges, float(odds[me]))
    steps = _STEPS_AT_TWO_SEATS if seats_dealt(table) == 2 else _STEPS
    return _Solved(solve(round_at(table), ranges, guard, honest, odds.tolist(), steps), 0)


@lru_cache(maxsize=1024)
def _weights(start: Start, moves: Moves, me: int) -> NDArray[np.float64]:
    """[as Usta or as a straightforward player, seat, class]: how often the seat holds the class
    and plays as it has."""
    if not moves:
        return np.tile(cards(start[m.RANKING]).dealt.astype(float), (2, m.SEATS, 1))
    table, move = replayed(start, moves[:-1]), moves[-1]
    seat, weights = table[m.TURN], _weights(start, moves[:-1], me).copy()
    solved = seat == me or table[m.PHASE] == m.FINAL
    strategies = policy(table if solved else imagined(table), me), honest_policy(table)
    for held, strategy in zip(weights, strategies, strict=True):
        held[seat] = narrowed(table, held[seat], move, likelihood(table, strategy, move))
    return weights


def _normalised(weights: NDArray[np.float64]) -> tuple[Floats, NDArray[np.float64]]:
    sizes = weights.sum(axis=1)
    return (weights / sizes[:, None]).astype(np.float32), sizes


def _suspect(table: Table, me: int, sizes: NDArray[np.float64]) -> int:
    """The one opponent that is guarded against: the raiser, or whoever has played most unusually.
    If two Ustas guarded against each other too, each would leave it to the other to call."""
    others = [seat for seat in m.live_seats(table) if seat != me]
    if table[m.RAISER] in others:
        return table[m.RAISER]
    return min(others, key=lambda seat: (not table[m.POINTS + seat], sizes[seat]))


def _guard(table: Traced, me: int, seat: int, ranges: Floats, odds: float) -> Guard:
    # The square root leaves room for many more of a rare class than it is dealt.
    hands = np.sqrt(possible(table, seat))
    hands *= (1 + odds) / hands.sum()
    if seat == table[m.RAISER]:
        before = _before_the_raise(table)
        if before[m.PHASE] != m.FINAL:
            return Guard(seat, _AFTER_ODD_RAISE * hands, _without_raising(before, ranges))
        solution, node = _solved(before.start, before.moves, me)
        return Guard(seat, _AFTER_ODD_RAISE * hands, solution.worth(node))
    share = planned_worth(table, me, seat)
    if share is None:
        share = _share(table, seat, ranges, room_to_bet(table, seat))
    return Guard(seat, _ANY_HAND * hands, share * m.pot(table) - table[m.STAKED + seat])


def _before_the_raise(table: Traced) -> Traced:
    last = max(at for at, move in enumerate(table.moves) if move > 0)
    return replayed(table.start, table.moves[:last])


def _without_raising(table: Table, ranges: Floats) -> Floats:
    """The points that each dealt class of the seat in turn gains by calling or folding."""
    seat, called = table[m.TURN], table.copy()
    called[m.STAKED + seat] += m.owed(table)
    share = _share(table, seat, ranges, room_to_bet(called, seat))
    return np.maximum(share * m.pot(called) - called[m.STAKED + seat], -table[m.STAKED + seat])


def _share(table: Table, seat: int, ranges: Floats, room: float) -> Floats:
    """An estimate of the pots that each class takes."""
    census = cards(table[m.RANKING])
    drawn = np.eye(len(census.dealt), dtype=np.float32)
    if table[m.PHASE] != m.FINAL:
        drawn = census.becomes[m.NOT_DRAWN]
    rivals = ranges[[other for other in m.live_seats(table) if other != seat]] @ drawn
    wins = (rivals @ census.wins / (rivals @ census.overlaps[1])).prod(axis=0)
    share: Floats = drawn @ pot_share(wins, room)
    return share
