"""The training run: rounds of play and learning, in stages, saved after each round."""

from pathlib import Path
from random import Random
from typing import NamedTuple, cast

import numpy as np

from build.yanik_training import league, released
from build.yanik_training.forward import Floats, Weights
from build.yanik_training.matches import NO_TELLS, brain_of
from build.yanik_training.network import Network
from build.yanik_training.selfplay import INPUTS, new_log
from build.yanik_training.telling import fit_tells
from game.shuffle import derive

SHAPE = (INPUTS, 192, 64, 3)
# The shares of the league's kinds of table.
BROAD = (0.22, 0.38, 0.22, 0.18)
_ROWS_A_ROUND = 7000
_BATCH_ROWS, _BATCH_PAIRS, _BATCH_ROUNDS = 256, 256, 8
_ROUNDS_A_SELF = 40
_GLIMPSES = 2500


class Stage(NamedTuple):
    rounds: int
    memory: int  # the rounds that a batch is drawn from
    steps: int  # of learning, after each round
    rates: tuple[float, float]  # at the stage's start and end
    averaging: float
    decay: float
    pairing: float
    exploration: float
    mixture: tuple[float, ...]


STAGES = (
    Stage(40, 20, 120, (2e-4, 4e-4), 0.004, 0.6, 0.5, 0.15, BROAD),
    Stage(80, 50, 200, (4e-4, 3e-4), 0.001, 0.6, 0.7, 0.12, BROAD),
    Stage(160, 100, 200, (3e-4, 1.5e-4), 0.0005, 0.6, 0.7, 0.1, BROAD),
    Stage(120, 140, 200, (1.5e-4, 4e-5), 0.0003, 0.7, 0.7, 0.06, BROAD),
)


def store(path: Path, arrays: list[Floats]) -> None:
    """Whole or not at all."""
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, *arrays, allow_pickle=False)
    draft.replace(path)


def load(path: Path) -> list[Floats]:
    with np.load(path, allow_pickle=False) as data:
        return list(data.values())


class Trainer:
    """Carries on from whatever `folder` holds, to the same end as a run that was never cut off."""

    def __init__(self, seed: int, folder: Path) -> None:
        self.seed, self.folder, self.played = seed, folder, 0
        folder.mkdir(parents=True, exist_ok=True)
        self.network = Network(SHAPE, np.random.default_rng(seed))
        self.network.grow_from(released.networks()[0])
        self._rounds: dict[int, list[Floats]] = {}
        if (folder / "learner.npz").exists():
            played, self.tells, *arrays = load(folder / "learner.npz")
            self.played = int(played)
            for array, stored in zip(self.network.arrays, arrays, strict=True):
                array[:] = stored
        else:
            names = ("master", "master", "master", "normal")
            brains = [brain_of(name, self.weights, NO_TELLS) for name in names]
            self.tells = fit_tells(brains, _GLIMPSES, seed)

    @property
    def weights(self) -> Weights:
        return cast(Weights, tuple(self.network.averaged))

    def play_round(self, stage: Stage, number: int) -> None:
        seed = derive(self.seed, "round", self.played)
        if self.played % _ROUNDS_A_SELF == 0:
            store(self.folder / f"self-{self.played}.npz", self.network.averaged)
        earlier = range(0, self.played + 1, _ROUNDS_A_SELF)
        selves = [cast(Weights, tuple(load(self.folder / f"self-{at}.npz"))) for at in earlier]
        size = _ROWS_A_ROUND + league.SPARE_ROWS
        log = new_log(size, 3 * size, stage.decay, stage.pairing, stage.exploration)
        league.gather([*selves, self.weights], self.tells, stage.mixture, log, Random(seed))
        rows, pairs = log.sizes
        noted = (
            log.inputs[:rows],
            log.targets[:rows],
            log.pair_inputs[:pairs],
            log.pair_gaps[:pairs],
        )
        store(self._round_path(self.played), list(noted))
        self._learn(stage, number, np.random.default_rng(seed))
        self.played += 1
        state = [np.array(self.played, np.float32), self.tells, *self.network.arrays]
        store(self.folder / "learner.npz", state)
        self._rounds.pop(self.played - 1 - stage.memory, None)
        self._round_path(self.played - 1 - stage.memory).unlink(missing_ok=True)

    def _round_path(self, number: int) -> Path:
        return self.folder / f"round-{number}.npz"

    def _learn(self, stage: Stage, number: int, rng: np.random.Generator) -> None:
        recent = range(self.played - stage.memory + 1, self.played + 1)
        kept = [at for at in recent if self._round_path(at).exists()]
        self._rounds |= {at: load(self._round_path(at)) for at in kept if at not in self._rounds}
        start, end = stage.rates
        rate = start * (end / start) ** (number / stage.rounds)
        # Each batch mixes a few rounds, which spares joining them all into one array.
        for _ in range(min(stage.steps, 20 * len(kept))):
            inputs, targets, paired, gaps = [], [], [], []
            for at in rng.choice(kept, _BATCH_ROUNDS):
                seen, wanted, siblings, apart = self._rounds[at]
                rows = rng.integers(len(seen), size=_BATCH_ROWS // _BATCH_ROUNDS)
                pairs = rng.integers(len(apart), size=_BATCH_PAIRS // _BATCH_ROUNDS)
                inputs.append(seen[rows])
                targets.append(wanted[rows])
                paired.append(siblings[pairs].reshape(-1, INPUTS))
                gaps.append(apart[pairs])
            batch = np.vstack(inputs + paired), np.vstack(targets)
            self.network.learn(*batch, rate, stage.averaging, np.vstack(gaps))
