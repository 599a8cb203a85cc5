"""The value model, and the small network that helps to teach it.

Whether the next seat wants a discard is mostly luck, and that luck is several times as loud as all
that the discard does to one's own hand. So a small network, which sees little of one's own hand,
learns what a discard gives away on average, and the model learns from that in place of the luck.
"""

import numpy as np

from build.training.yanik.network import Emphasis, Lesson, Network
from build.training.yanik.notes import GRAIN, INPUTS, UNTOLD, Notes
from build.training.yanik.optimiser import Floats
from game.yanik.ai.lean import details, features
from game.yanik.ai.lean.insights import FULL_CONTEXT, KEPT_SIZE

_MODEL_UNITS, _GIFT_UNITS = (256, 64), (48, 24)
_GIFT_EMPHASIS, _GIFT_PACE = Emphasis(3, 0.05), 0.5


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


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.network = Network((INPUTS, *_MODEL_UNITS), True, rng)
        self._gifts = Network((len(_GIFT_INPUTS), *_GIFT_UNITS), False, rng)

    @property
    def arrays(self) -> list[Floats]:
        """Everything that changes in learning."""
        return [*self.network.arrays, *self._gifts.arrays]

    def learn(self, batch: Notes, emphasis: Emphasis, rate: float, averaging: float) -> None:
        inputs, told = batch.inputs * np.float32(1 / GRAIN), batch.gifts[:, 0] != UNTOLD
        few, sizes = inputs[told].take(_GIFT_INPUTS, 1), np.diff(batch.starts)
        targets = batch.targets.copy()
        targets[told] += self._gifts.steady_outputs(few)
        self.network.learn(
            Lesson(inputs, targets, batch.trust, batch.starts), emphasis, rate, averaging
        )
        starts = np.append(0, np.cumsum(sizes[told[batch.starts[:-1]]]))
        lesson = Lesson(few, batch.gifts[told], np.ones(len(few), np.float32), starts)
        self._gifts.learn(lesson, _GIFT_EMPHASIS, _GIFT_PACE * rate, _GIFT_PACE * averaging)
