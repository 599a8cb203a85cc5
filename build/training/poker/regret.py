"""Counterfactual regret minimisation with no sampling, for any number of seats and any pack.

A pass is for one seat. It follows every line that the others may take, with each of their ranges
as a vector of classes, and returns what each of its own classes wins there.

Usta learns to win from straightforward players, and from tables at which one seat is a rogue. The
rogue learns a strategy of its own, only to beat Usta, and so punishes whatever Usta leaves open.
A sound player learns only against its like, and punishes only what is wrong in itself.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from build.training.poker.lanes import get, larger, put, total
from game.poker.ai.data import Floats
from game.poker.ai.hands import CLASSES
from game.poker.ai.model import SEATS
from game.poker.ai.valuing import pot_share

# A node is a decision, the end of the deal, or the moment after the draw.
DECISION, END, DRAWN = range(3)
NODE = np.dtype(
    [
        ("first", "i4"),  # child; from DRAWN it is the last round, or 0 if that has not grown
        ("allowed", "i4"),  # rows of `habits`, for the move that leads here
        ("honest", "i4"),
        ("worth", "i4"),  # the row of `worths`, once DRAWN has a last round
        ("size", "f4"),  # the move that leads here, as in plans.Plan
        ("toll", "f4"),  # points that it is charged in training
        ("room", "f4"),
        ("step", "i2"),  # the last in which Usta learned here
        ("pot", "i2"),
        ("staked", "i2", SEATS),
        ("live", "i1", SEATS),
        ("drew", "i1", SEATS),
        ("kind", "i1"),
        ("turn", "i1"),  # as in plans.Plan
        ("count", "i1"),
    ],
    align=True,
)
DEALT, FINAL = range(2)
_NEGLIGIBLE = 2e-6  # a line that the others take less often is not followed
_TINY = 1e-18
# Nothing compiled allocates, and counting references to arrays would double the running time.
_OPTIONS: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}
_whole: Any = np.int64  # another type, or a literal, would have `_walk` compiled a second time
F = TypeVar("F", bound=Callable[..., Any])


def _compiled(function: F) -> F:
    return cast(F, cast(Any, njit)(**_OPTIONS)(function))


def _inlined(function: F) -> F:
    return cast(F, cast(Any, register_jitable)(forceinline=True, **_OPTIONS)(function))


_inlined(pot_share)


class Learning(NamedTuple):
    nodes: NDArray[np.void]
    habits: Floats
    regrets: Floats  # [Usta's, the rogue's or the sound player's, node, class]
    sums: Floats  # [node, class]: how often Usta has moved here, before the last round
    visits: Floats  # [node]: how often a seat could have steered the deal here
    worths: Floats  # [row, seat, points or weight, class]
    # The overlaps before and after the draw, the wins, and each draw forwards and backwards.
    matrices: Floats
    held: Floats  # [DEALT or FINAL, seat, its range or how often my classes meet it, class]


class Pass(NamedTuple):
    me: int
    rogue: int  # the seat that is not Usta, or one of the tables with no rogue
    step: int
    pace: float  # the weight of its regrets
    age: float  # and of its part in the means


# Usta among straightforward players, Usta among sound ones, and sound players alone.
AMONG_HONEST, AMONG_SOUND, ALL_SOUND = -1, -2, -3
_SOUND = 2  # in `regrets`
_WINS, _FORWARDS, _BACKWARDS = 2, 3, 8


@_inlined
def _times(row: Floats, matrix: Floats) -> Any:
    # Two sums, so that neither waits for its last addition.
    even, odd = get(matrix[0]) * row[0], get(matrix[1]) * row[1]
    for at in range(2, CLASSES, 2):
        even, odd = even + get(matrix[at]) * row[at], odd + get(matrix[at + 1]) * row[at + 1]
    return even + odd


@_inlined
def _met(held: Floats, me: int) -> Any:
    """How often each of my classes meets all of the others."""
    others = (me + 1) % SEATS, (me + 2) % SEATS, (me + 3) % SEATS
    return get(held[others[0], 1]) * get(held[others[1], 1]) * get(held[others[2], 1])


@_inlined
def _won(state: Learning, node: Any, me: int, stage: int) -> Any:
    """How often each of my classes meets all of the others, and beats those who are still in."""
    held, won = state.held[stage], get(state.habits[0])
    for seat in range(SEATS):
        if seat != me and node.live[seat]:
            won = won * _times(held[seat, 0], state.matrices[_WINS])
        elif seat != me:
            won = won * get(held[seat, 1])
    return won


@_inlined
def _settled(state: Learning, node: Any, me: int, stage: int) -> Any:
    lost = _met(state.held[stage], me) * -node.staked[me]
    return lost + _won(state, node, me, stage) * node.pot if node.live[me] else lost


@_inlined
def _draw(state: Learning, node: Any, me: int) -> None:
    """Turn the others' ranges into final classes."""
    for seat in range(SEATS):
        dealt, final = state.held[DEALT, seat], state.held[FINAL, seat]
        if seat != me and node.live[seat]:
            put(final[0], _times(dealt[0], state.matrices[_FORWARDS + node.drew[seat]]))
            put(final[1], _times(final[0], state.matrices[FINAL]))
        else:
            put(final[1], total(get(dealt[0])))


@_inlined
def _undraw(state: Learning, node: Any, me: int, won: Any, met: Any) -> Any:
    """From what my final classes win to what my dealt ones do. The overlaps before and after the
    draw do not quite agree, so only the mean is carried back."""
    mine, back = state.held[FINAL, me], state.matrices[_BACKWARDS + node.drew[me]]
    put(mine[0], won)
    put(mine[1], met)
    mean = _times(mine[0], back) / (_times(mine[1], back) + _TINY)
    return mean * _met(state.held[DEALT], me)


@_inlined
def _gain(state: Learning, regrets: Floats, child: int) -> Any:
    return larger(get(regrets[child]), _TINY) * get(state.habits[state.nodes[child].allowed])


@_compiled
def _walk(state: Learning, run: Pass, at: int, stage: int, reach: float) -> Any:
    """`reach` is how often the others come here."""
    node, me = state.nodes[at], run.me
    if stage == DEALT and run.rogue in (me, AMONG_HONEST):
        state.visits[at] += reach * run.pace
    if node.kind == DRAWN:
        _draw(state, node, me)
        met = _met(state.held[FINAL], me)
        if not node.first:
            share = pot_share(_won(state, node, me, FINAL) / (met + _TINY), node.room)
            return _undraw(state, node, me, (share * node.pot - node.staked[me]) * met, met)
        won = _walk(state, run, _whole(node.first), _whole(FINAL), reach)
        if me == run.rogue:
            worth = state.worths[node.worth, me]
            put(worth[0], get(worth[0]) + won * run.age)
            put(worth[1], get(worth[1]) + met * run.age)
        return _undraw(state, node, me, won, met)

    seat, first, end = node.turn % SEATS, _whole(node.first), node.first + node.count
    sound = run.rogue == ALL_SOUND or (run.rogue == AMONG_SOUND and seat != me)
    held, usta = state.held[stage, seat], not sound and seat != run.rogue
    regrets = state.regrets[_SOUND if sound else int(not usta)]
    hands, met = get(held[0]), get(held[1])
    gains = value = get(state.habits[0]) * 0
    # Usta learns from several passes in a step, and only their sum may be discounted.
    discounts = seat == me and (not usta or node.step != run.step)
    for child in range(first, end):
        gains = gains + _gain(state, regrets, child)
        if discounts:
            put(regrets[child], larger(get(regrets[child]), get(regrets[child]) * 0.5))
    scale, weight = 1 / gains, reach / total(hands)
    for child in range(first, end):
        following, chances, onward = state.nodes[child], _gain(state, regrets, child) * scale, reach
        if seat != me:
            if run.rogue == AMONG_HONEST:
                chances = get(state.habits[following.honest])
            taken = hands * chances
            onward = weight * total(taken)
            if onward < _NEGLIGIBLE:
                continue
            if me == run.rogue and stage == DEALT:
                put(state.sums[child], get(state.sums[child]) + taken * run.age)
            put(held[0], taken)
            put(held[1], _times(held[0], state.matrices[stage]))
        if following.kind == END or not following.live[me]:
            won = _settled(state, following, me, stage)
        else:
            won = _walk(state, run, child, stage, onward)
        if seat == me:
            if following.toll and usta:
                won = won - _met(state.held[stage], me) * following.toll
            put(regrets[child], get(regrets[child]) + won * run.pace)
            won = won * chances
        value = value + won
    if seat == me:
        node.step = run.step if usta else node.step
        for child in range(first, end):
            put(regrets[child], get(regrets[child]) - value * run.pace)
    put(held[0], hands)
    put(held[1], met)
    return value


@_compiled
def learn(state: Learning, dealt: Floats, run: Pass) -> float:
    """Returns the points that the seat wins a deal."""
    for seat in range(SEATS):
        put(state.held[DEALT, seat, 0], get(dealt))
        put(state.held[DEALT, seat, 1], 1.0)
    return float(total(_walk(state, run, _whole(0), _whole(DEALT), 1.0) * get(dealt)))
