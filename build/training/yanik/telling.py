"""Fits the tells: how much each public sign says about a hidden hand."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from build.training.yanik import simulator as game
from build.training.yanik.forward import Floats
from build.training.yanik.matches import new_table, play_hands
from build.training.yanik.players import Brain
from game.yanik.ai.lean.table import openings
from game.yanik.ai.lean.tells import TELLS, leanings
from game.yanik.rules.state import Rules

_LONGEST = 32
_STEPS = 8


def glimpses(brains: Sequence[Brain], count: int, seed: int) -> Iterator[tuple[Floats, ...]]:
    """A hand at a random moment, as (each card's signs, its unseen copies, those held)."""
    rng, units = Random(seed), np.eye(TELLS).tolist()
    for _ in range(count):
        sim = new_table(4, Rules(start=rng.choice((0, 50))))
        seated, turns = rng.choices(brains, k=4), rng.randrange(2, _LONGEST)
        table, _ = next(play_hands(sim, seated, rng.getrandbits(31), turns=turns))
        if all(table.hands):
            seat = rng.randrange(4)
            other, trace = game.next_seat(table, seat), game.traces_of(table, seat)[0]
            public = trace, openings(table.table)[0], game.rounds_of(table)
            signs = np.array([leanings(*public, unit) for unit in units]).T
            held = np.bincount(table.hands[other], minlength=53) - table.known[other]
            yield signs, np.array(game.memory_of(table, seat).unseen), held


def fit_tells(brains: Sequence[Brain], count: int, seed: int) -> Floats:
    """The weights under which the hidden cards are likeliest, by Newton's method."""
    signs, unseen, held = map(np.array, zip(*glimpses(brains, count, seed), strict=True))
    tells, hidden = np.zeros(TELLS), held.sum(1, keepdims=True)
    for _ in range(_STEPS):
        shares = unseen * np.exp(signs @ tells)
        shares /= shares.sum(1, keepdims=True)
        centred = (signs - np.einsum("hc,hct->ht", shares, signs)[:, None]).reshape(-1, TELLS)
        curve = centred.T @ (centred * (shares * hidden).reshape(-1, 1)) + np.eye(TELLS)
        tells += np.linalg.solve(curve, held.ravel() @ centred - tells)
    return tells.astype(np.float32)
