"""The training run: rounds of play and learning, in stages."""

from collections import deque
from typing import NamedTuple, cast

import numpy as np

from build.yanik_training import selfplay
from build.yanik_training.network import BATCH, Network
from game.ai.yanik.lean.features import CHOICE_SIZE, CONTEXT_SIZE

INPUTS = CONTEXT_SIZE + CHOICE_SIZE
SHAPE = (INPUTS, 128, 48, 3)
# The shares of matches against models, greedies, holders, and any of the three.
BROAD, MOSTLY_GREEDY = (0.05, 0.47, 0.4, 0.08), (0.03, 0.8, 0.12, 0.05)


class Stage(NamedTuple):
    rounds: int
    choices: int  # played in a round
    memory: int  # the rounds that a batch is drawn from
    reuse: int  # how often a choice is learned from
    rates: tuple[float, float]  # at the stage's start and end
    averaging: float
    decay: float
    exploration: float
    mixture: tuple[float, ...]


STAGES = (
    Stage(60, 10_000, 5, 6, (2e-3, 1.5e-3), 0.02, 0.8, 0.06, BROAD),
    Stage(100, 20_000, 15, 6, (1.5e-3, 8e-4), 0.005, 0.6, 0.06, BROAD),
    Stage(100, 20_000, 30, 8, (1e-3, 6e-4), 0.003, 0.5, 0.05, BROAD),
    Stage(150, 20_000, 50, 8, (7e-4, 4e-4), 0.002, 0.4, 0.04, BROAD),
    Stage(130, 20_000, 60, 6, (4e-4, 2e-4), 0.001, 0.6, 0.02, MOSTLY_GREEDY),
    Stage(140, 20_000, 100, 6, (4e-4, 1.5e-4), 0.0005, 0.7, 0.02, MOSTLY_GREEDY),
    Stage(140, 20_000, 140, 6, (1.5e-4, 4e-5), 0.0003, 0.7, 0.01, MOSTLY_GREEDY),
)


def new_log(size: int, exploration: float = 0.0, decay: float = 0.0) -> selfplay.Log:
    inputs, targets = np.zeros((size, INPUTS), np.float32), np.zeros((size, 3), np.float32)
    seats, explored = np.zeros(size, np.int64), np.zeros(size, np.bool_)
    return selfplay.Log(inputs, targets, seats, explored, np.zeros(1, np.int64), exploration, decay)


class Trainer:
    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.network = Network(SHAPE, self.rng)
        self._rounds: deque[tuple[selfplay.Floats, selfplay.Floats]] = deque()

    @property
    def weights(self) -> selfplay.Weights:
        return cast(selfplay.Weights, tuple(self.network.averaged))

    def play_round(self, stage: Stage, number: int) -> None:
        log = new_log(stage.choices, stage.exploration, stage.decay)
        mixture = np.array(stage.mixture, np.float32)
        selfplay.gather(self.weights, log, int(self.rng.integers(2**31)), mixture)
        self._rounds.append((log.inputs[: log.size[0]], log.targets[: log.size[0]]))
        while len(self._rounds) > stage.memory:
            self._rounds.popleft()
        start, end = stage.rates
        rate = start * (end / start) ** (number / stage.rounds)
        # Each batch mixes four rounds, which spares joining them all into one array.
        for _ in range(stage.reuse * stage.choices // BATCH):
            inputs, targets = [], []
            for index in self.rng.integers(len(self._rounds), size=4):
                seen, wanted = self._rounds[index]
                rows = self.rng.integers(len(seen), size=BATCH // 4)
                inputs.append(seen[rows])
                targets.append(wanted[rows])
            self.network.learn(np.vstack(inputs), np.vstack(targets), rate, stage.averaging)
