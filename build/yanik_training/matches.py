"""Whole matches in the compiled simulator."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import cast

import numpy as np

from build.yanik_training import simulator as game
from build.yanik_training.forward import Floats, Weights
from build.yanik_training.players import GREEDY, HOLDER, Brain
from build.yanik_training.selfplay import Log, new_log, play_hand
from build.yanik_training.simulator import Sim
from game.ai.arena import Result, rotations_for, summarise
from game.core.shuffle import derive
from game.yanik.ai.levels.amateurs import AMATEURS, Amateur
from game.yanik.ai.model import LAYERS, trained
from game.yanik.rules.state import Rules

NO_TELLS: Floats = np.zeros(0, np.float32)
_WHOLE_HAND = 10**6
_NO_LOG = new_log(0)
_STANDARD = Rules()


@cache
def shipped() -> tuple[Weights, Floats]:
    """The game's own network and tells."""
    layers = tuple(trained(name).astype(np.float32) for name in LAYERS)
    return cast(Weights, layers), trained("tells").astype(np.float32)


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


def share_won(brains: Sequence[Brain], matches: int, seed: int, rules: Rules = _STANDARD) -> Result:
    """By the first brain, as in the arena: every deal from every seat, with no re-entry."""
    count, means = len(brains), []
    for number in range(rotations_for(matches, count)):
        won = 0
        for seat in range(count):
            order = [brains[(other - seat) % count] for other in range(count)]
            sim = new_table(count, rules)
            for _, winner in play_hands(sim, order, derive(seed, "arena", number)):
                won += winner == seat
                if not sim.seats[game.SEATED, seat]:
                    break
        means.append(won / count)
    return summarise("", means)
