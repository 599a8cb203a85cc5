"""The value model, and the small network that helps to teach it.

Whether the next seat wants a discard is mostly luck, and that luck is several times as loud as all
that the discard does to one's own hand. So a small network, which sees little of one's own hand,
learns what a discard gives away on average, and the model learns from that in place of the luck.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build.training.yanik.network import Emphasis, Examples, Network
from build.training.yanik.notes import GRAIN, INPUTS, UNTOLD, Notes
from build.training.yanik.optimiser import Floats
from game.yanik.ai.lean import details, features
from game.yanik.ai.lean.insights import FULL_CONTEXT, KEPT_SIZE

_MODEL_UNITS = (256, 64)


class GiftPlan(NamedTuple):
    units: tuple[int, int]
    emphasis: Emphasis
    pace: float  # of learning, against the model's


FIRST_GIFTS = GiftPlan((48, 24), Emphasis(3, 0.05), 0.5)


def _bearing_on_gifts() -> list[int]:
    """All the inputs but the finer points of one's own hand."""
    hand = FULL_CONTEXT + features.SCORE_SIZE
    insights = FULL_CONTEXT + features.CHOICE_SIZE
    table = INPUTS - details.TABLE_SIZE
    finer = (
        *range(hand + features.OUTLINE_SIZE, hand + features.HAND_SIZE),
        *range(insights, insights + KEPT_SIZE),
        *range(table - details.KEPT_SIZE, table),
    )
    return [at for at in range(INPUTS) if at not in finer]


_GIFT_INPUTS = np.array(_bearing_on_gifts())


def gift_examples(batch: Notes) -> tuple[NDArray[np.bool_], Examples]:
    """The rows whose gifts are told apart, and what they teach."""
    told = batch.gifts[:, 0] != UNTOLD
    inputs = batch.inputs[told].take(_GIFT_INPUTS, 1) * np.float32(1 / GRAIN)
    starts = np.append(0, np.cumsum(np.diff(batch.starts)[told[batch.starts[:-1]]]))
    return told, Examples(inputs, batch.gifts[told], np.ones(len(inputs), np.float32), starts)


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.network = Network((INPUTS, *_MODEL_UNITS), True, rng)
        self.forget_gifts(FIRST_GIFTS, rng)

    def forget_gifts(self, plan: GiftPlan, rng: np.random.Generator) -> None:
        self._gifts = Network((len(_GIFT_INPUTS), *plan.units), False, rng)

    @property
    def arrays(self) -> list[Floats]:
        """Everything that changes in learning."""
        return [*self.network.arrays, *self._gifts.arrays]

    def restore(self, arrays: Sequence[Floats]) -> None:
        left = iter(arrays)
        self.network.restore(left)
        self._gifts.restore(left)

    def learn(
        self, batch: Notes, emphasis: Emphasis, plan: GiftPlan, rate: float, averaging: float
    ) -> None:
        told, gifts = gift_examples(batch)
        inputs, targets = batch.inputs * np.float32(1 / GRAIN), batch.targets.copy()
        targets[told] += self._gifts.steady_outputs(gifts.inputs)
        examples = Examples(inputs, targets, batch.trust, batch.starts)
        self.network.learn(examples, emphasis, rate, averaging)
        self.learn_gifts(gifts, plan, rate, averaging)

    def learn_gifts(
        self, examples: Examples, plan: GiftPlan, rate: float, averaging: float
    ) -> None:
        self._gifts.learn(examples, plan.emphasis, plan.pace * rate, plan.pace * averaging)
