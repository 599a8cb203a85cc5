"""Whole matches in the compiled simulator."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

import numpy as np

from build.training.yanik import simulator as game
from build.training.yanik.forward import Floats, Weights
from build.training.yanik.players import GREEDY, HOLDER, Brain
from build.training.yanik.selfplay import Log, new_log, play_hand
from build.training.yanik.simulator import Sim
from game.yanik.ai.levels.amateurs import AMATEURS, Amateur
from game.yanik.rules.state import Rules

NO_TELLS: Floats = np.zeros(0, np.float32)
_WHOLE_HAND = 10**6
_NO_LOG = new_log(0)


def brain_of(player: str | Amateur, weights: Weights, tells: Floats) -> Brain:
    """A level, a styled level, `greedy` or `holder`."""
    if player in ("greedy", "holder"):
        return Brain(weights, tells, GREEDY if player == "greedy" else HOLDER)
    if player == "master":
        return Brain(weights, tells)
    amateur = AMATEURS[player] if isinstance(player, str) else player
    habits = {name: getattr(amateur, name) for name in Brain._fields[4:]}
    return Brain(weights, tells, **habits)


def new_table(count: int, rules: Rules) -> Sim:
    sim = game.new_match(count, rules.opening == "each")
    sim.clock[game.DOUBLE] = rules.finish == "double"
    sim.seats[game.PENALTY, :count] = rules.start
    return sim


def play_hands(
    sim: Sim,
    brains: Sequence[Brain],
    seed: int,
    log: Callable[[], Log] = lambda: _NO_LOG,
    turns: int = _WHOLE_HAND,
) -> Iterator[tuple[Sim, int]]:
    """After each hand, the table and the winner or -1. The burned are out, unless the caller
    seats them again. `log` is asked before each hand."""
    first, second, third, fourth, *_ = *brains, *brains
    deals, starter, winner = Random(seed), 3, -1
    while winner < 0:
        starter, deal = game.next_seat(sim, starter), deals.getrandbits(31)
        seated = first, second, third, fourth
        table, winner = play_hand(sim.seats, sim.clock, starter, deal, turns, seated, log())
        yield table, winner
