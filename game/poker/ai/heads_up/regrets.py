"""Discounted counterfactual regret minimisation, for all of one player's decisions at once."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES
from game.poker.ai.heads_up.tree import BASE, START, Option

_TINY = np.float32(1e-15)


class Learner:
    """Its arrays have a row for START and for each option, and a column for each class of hand.

    The other player supposes that any hand makes any move with the chance `tremble`, so every line
    has an answer. With several `copies`, as many games of one shape are learned side by side."""

    def __init__(self, options: Sequence[Option], tremble: float, copies: int = 1) -> None:
        depths = {START: 0}
        for option in options:
            depths[option.line] = depths[option.previous] + 1
        ordered = [Option(START, START, np.ones(CLASSES, np.float32))]
        ordered += sorted(options, key=lambda option: depths[option.line])
        self.rows = {option.line: row for row, option in enumerate(ordered)}
        self._previous = np.array([self.rows[option.previous] for option in ordered])
        bounds = [0, *accumulate(np.bincount(list(depths.values())).tolist())]
        layers = [slice(*pair) for pair in pairwise(bounds)]
        self._layers = [
            (above, layer, _members(self._previous[layer] - above.start, above.stop - above.start))
            for above, layer in pairwise(layers)
        ]
        decisions, self._decision = np.unique(
            [o.line // BASE for o in ordered], return_inverse=True
        )
        self._siblings = _members(self._decision, len(decisions))
        allowed: Floats = np.tile([option.allowed for option in ordered], copies)
        self._allowed, self._least, self._tremble = allowed, allowed * _TINY, allowed * tremble
        self._regrets, self._sum = np.zeros_like(allowed), allowed * _TINY
        self._steps = 0
        self.reach = np.ones_like(allowed)  # how often each class plays all the way to an option
        self._match_regrets()

    def learn(self, values: Floats) -> Floats:
        """Take one step, and return what each class wins from the start.

        `values` is what each class wins where an option is the player's last, weighted by how
        often the other player goes there."""
        for above, layer, members in reversed(self._layers):
            values[above] += members @ (self._policy[layer] * values[layer])
        self._steps += 1
        self._sum += self.reach[self._previous] * self._policy * self._steps**3
        self._regrets += values - self._totals(self._policy * values)
        kept = self._steps**1.5 / (self._steps**1.5 + 1)
        np.maximum(self._regrets, self._regrets * 0.5, out=self._regrets)
        self._regrets *= self._allowed * kept
        self._match_regrets()
        start: Floats = values[0]
        return start

    def average(self) -> dict[int, Floats]:
        """The strategy that has been learned: each class's chance of each option, by its line."""
        chances = self._sum / self._totals(self._sum)
        return {line: chances[row] for line, row in self.rows.items() if row}

    def reach_of(self, policy: Floats) -> Floats:
        """`reach` for another strategy, given as each option's chances."""
        reach = np.ones_like(policy)
        for _, layer, _ in self._layers:
            reach[layer] = reach[self._previous[layer]] * policy[layer]
        return reach

    def _match_regrets(self) -> None:
        gains = np.maximum(self._regrets, self._least)
        self._policy: Floats = gains / self._totals(gains)
        trembling = self._policy + self._tremble
        for _, layer, _ in self._layers:
            self.reach[layer] = self.reach[self._previous[layer]] * trembling[layer]

    def _totals(self, amounts: Floats) -> Floats:
        """For each option, the sum over the options of its decision."""
        totals: Floats = (self._siblings @ amounts)[self._decision]
        return totals


def _members(groups: np.ndarray, count: int) -> Floats:
    """The matrix that sums rows into their groups."""
    members: Floats = (np.arange(count)[:, None] == groups).astype(np.float32)
    return members
