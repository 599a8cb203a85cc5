"""Players measured in the trainer's compiled simulator."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from build.training.yanik import simulator as game
from build.training.yanik.forward import Floats, Weights, packed
from build.training.yanik.matches import new_table, play_hands
from build.training.yanik.players import Brain
from game.ai.arena import Result, rotations_for, summarise
from game.core.shuffle import derive
from game.yanik.ai.model import LAYERS, trained
from game.yanik.rules.state import Rules

_STANDARD = Rules()


@cache
def shipped() -> tuple[Weights, Floats]:
    """The game's own network and tells."""
    return packed([trained(name) for name in LAYERS]), trained("tells").astype(np.float32)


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
