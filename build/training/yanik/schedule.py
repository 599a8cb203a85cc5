"""The training run: rounds of play and learning, in stages, saved after each round."""

from pathlib import Path
from random import Random
from typing import NamedTuple, cast

import numpy as np

from build.training.yanik import league, released
from build.training.yanik.forward import Floats, Weights
from build.training.yanik.matches import NO_TELLS, brain_of
from build.training.yanik.network import Network
from build.training.yanik.noise import fit_noise, odds_of_drawing
from build.training.yanik.selfplay import INPUTS, new_log
from build.training.yanik.telling import fit_tells
from game.core.shuffle import derive

SHAPE, PARTNER_SHAPE = (INPUTS, 192, 64, 3), (INPUTS, 128, 48, 3)
# The shares of the league's kinds of table.
BROAD, LATE = (0.22, 0.38, 0.22, 0.18), (0.14, 0.42, 0.32, 0.12)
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
    gap_weight: float = 12  # of a pair's gap, against a single choice's target
    calm: float = 1.0  # see league.gather
    refining: bool = False  # noisy pairs are drawn less often, and the partner learns too


STAGES = (
    Stage(40, 20, 120, (2e-4, 4e-4), 0.004, 0.6, 0.5, 0.15, BROAD),
    Stage(50, 50, 200, (4e-4, 4e-4 * 0.75**0.625), 0.001, 0.6, 0.7, 0.12, BROAD),
    Stage(40, 200, 130, (2e-4, 1.2e-4), 0.0006, 0.6, 0.9, 0.08, LATE, 30, 0.25, True),
    Stage(40, 200, 130, (1.2e-4, 4e-5), 0.0003, 0.6, 0.9, 0.08, LATE, 30, 0.25, True),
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
    """Carries on from whatever `folder` holds, to the same end as a run that was never cut off.

    One network plays. A partner, whose errors are its own, learns from the same matches. Each
    begins as one of the released Usta's two networks, and the model is the mean of all four.
    """

    def __init__(self, seed: int, folder: Path) -> None:
        self.seed, self.folder, self.played = seed, folder, 0
        folder.mkdir(parents=True, exist_ok=True)
        self.network = Network(SHAPE, np.random.default_rng(seed))
        self.network.grow_from(released.networks()[0])
        self.partner = Network(PARTNER_SHAPE, np.random.default_rng(seed))
        self.partner.grow_from(released.networks()[1])
        self._odds: dict[int, Floats] = {}
        self._rounds: dict[int, list[Floats]] = {}
        if (folder / "learner.npz").exists():
            played, self.tells, *arrays = load(folder / "learner.npz")
            self.played = int(played)
            for array, stored in zip(self._arrays, arrays, strict=True):
                array[:] = stored
        else:
            names = ("master", "master", "master", "normal")
            brains = [brain_of(name, self.playing, NO_TELLS) for name in names]
            self.tells = fit_tells(brains, _GLIMPSES, seed)

    @property
    def _arrays(self) -> list[Floats]:
        return [*self.network.arrays, *self.partner.arrays]

    @property
    def playing(self) -> Weights:
        return cast(Weights, tuple(self.network.averaged))

    @property
    def weights(self) -> Weights:
        learned = released.joined(self.playing, cast(Weights, tuple(self.partner.averaged)))
        return released.joined(learned, released.joined(*released.networks()))

    def play_round(self, stage: Stage, number: int) -> None:
        seed = derive(self.seed, "round", self.played)
        if self.played % _ROUNDS_A_SELF == 0:
            store(self.folder / f"self-{self.played}.npz", self.network.averaged)
        earlier = range(0, self.played + 1, _ROUNDS_A_SELF)
        selves = [cast(Weights, tuple(load(self.folder / f"self-{at}.npz"))) for at in earlier]
        size = _ROWS_A_ROUND + league.SPARE_ROWS
        log = new_log(size, 3 * size, stage.decay, stage.pairing, stage.exploration)
        selves.append(self.playing)
        league.gather(selves, self.tells, stage.mixture, log, stage.calm, Random(seed))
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
        state = [np.array(self.played, np.float32), self.tells, *self._arrays]
        store(self.folder / "learner.npz", state)
        self._rounds.pop(self.played - 1 - stage.memory, None)
        self._round_path(self.played - 1 - stage.memory).unlink(missing_ok=True)

    def _round_path(self, number: int) -> Path:
        return self.folder / f"round-{number}.npz"

    def _learn(self, stage: Stage, number: int, rng: np.random.Generator) -> None:
        recent = range(self.played - stage.memory + 1, self.played + 1)
        kept = [at for at in recent if self._round_path(at).exists()]
        self._rounds |= {at: load(self._round_path(at)) for at in kept if at not in self._rounds}
        if stage.refining:
            self._weigh_pairs(kept)
        start, end = stage.rates
        rate = start * (end / start) ** (number / stage.rounds)
        for network in (self.network, self.partner)[: 1 + stage.refining]:
            for _ in range(min(stage.steps, 20 * len(kept))):
                inputs, targets, gaps = self._batch(rng.choice(kept, _BATCH_ROUNDS).tolist(), rng)
                network.learn(inputs, targets, rate, stage.averaging, gaps, stage.gap_weight)

    def _weigh_pairs(self, kept: list[int]) -> None:
        if not (path := self.folder / "noise.npz").exists():
            latest = [self._rounds[at] for at in kept[-_BATCH_ROUNDS:]]
            _, _, pairs, gaps = map(np.concatenate, zip(*latest, strict=True))
            store(path, [fit_noise(pairs, gaps)])
        (noise,) = load(path)
        for at in set(kept) - self._odds.keys():
            self._odds[at] = odds_of_drawing(self._rounds[at][2], noise)

    def _batch(self, rounds: list[int], rng: np.random.Generator) -> tuple[Floats, Floats, Floats]:
        """It mixes a few rounds, which spares joining them all into one array."""
        inputs, targets, paired, gaps = [], [], [], []
        for at in rounds:
            seen, wanted, siblings, apart = self._rounds[at]
            rows = rng.integers(len(seen), size=_BATCH_ROWS // _BATCH_ROUNDS)
            size = _BATCH_PAIRS // _BATCH_ROUNDS
            if at in self._odds:
                pairs = np.searchsorted(self._odds[at], rng.random(size, np.float32))
            else:
                pairs = rng.integers(len(apart), size=size)
            inputs.append(seen[rows])
            targets.append(wanted[rows])
            paired.append(siblings[pairs].reshape(-1, INPUTS))
            gaps.append(apart[pairs])
        return np.vstack(inputs + paired), np.vstack(targets), np.vstack(gaps)
