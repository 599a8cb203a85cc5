"""The training run: rounds of play and learning, in stages, saved after each round."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from build.training.yanik import league
from build.training.yanik.forward import packed
from build.training.yanik.learner import FIRST_GIFTS, GiftPlan, Learner, gift_lesson
from build.training.yanik.matches import brain_of
from build.training.yanik.network import Emphasis
from build.training.yanik.notes import Notes, new_log, written
from build.training.yanik.telling import fit_tells
from game.core.shuffle import derive
from game.yanik.ai.lean.tells import TELLS
from game.yanik.ai.model import Layers

_GLIMPSES = 4000


class Stage(NamedTuple):
    rounds: int
    rows: int  # that each round notes
    memory: int  # the rounds that may be learned from again
    replays: int  # of them, after each round
    batch: int  # groups
    rates: tuple[float, float]  # at the stage's start and end
    averaging: float
    emphasis: Emphasis
    exploration: float
    mixing: float  # see league.gather
    decay: float = 0.7
    reads_anew: bool = False  # whether it begins by fitting the tells
    gifts: GiftPlan = FIRST_GIFTS
    gives_anew: bool = False  # whether it begins by learning the gifts afresh, from its memory


_SEARCHING = Stage(60, 60_000, 40, 3, 768, (1.5e-3, 1e-3), 0.004, Emphasis(20, 0.03), 0.04, 0.15)
_STEADY = _SEARCHING._replace(memory=200, batch=1024, rates=(8e-4, 8e-4), averaging=0.001)
_FINE_GIFTS = GiftPlan((192, 48), Emphasis(100, 0.005), 1.0)
_FINE = Stage(
    400,
    60_000,
    200,
    2,
    1024,
    (2e-3, 2e-3),
    0.0006,
    Emphasis(80, 0.02),
    0.02,
    0.12,
    gifts=_FINE_GIFTS,
)
STAGES = (
    Stage(40, 12_000, 4, 2, 128, (2e-3, 2e-3), 0.03, Emphasis(4, 0.3), 0.2, 0.3, 0.9),
    Stage(50, 30_000, 12, 3, 384, (2e-3, 1.5e-3), 0.01, Emphasis(10, 0.1), 0.08, 0.2, 0.8, True),
    _SEARCHING._replace(reads_anew=True),
    _STEADY._replace(rounds=135, reads_anew=True),
    _FINE._replace(gives_anew=True),
)


def store(path: Path, arrays: Sequence[NDArray[Any]]) -> None:
    """Whole or not at all."""
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, *arrays, allow_pickle=False)
    draft.replace(path)


def load(path: Path) -> list[NDArray[Any]]:
    with np.load(path, allow_pickle=False) as data:
        return list(data.values())


def batches(parts: Sequence[Notes], size: int, rng: np.random.Generator) -> Iterator[Notes]:
    """All the groups, shuffled, about so many at a time."""
    inputs, targets, gifts, trust = (np.concatenate([it[at] for it in parts]) for at in range(4))
    sizes = np.concatenate([np.diff(part.starts) for part in parts])
    firsts = np.cumsum(sizes) - sizes
    for groups in np.array_split(rng.permutation(len(sizes)), max(1, len(sizes) // size)):
        starts = np.append(0, np.cumsum(sizes[groups]))
        rows = np.repeat(firsts[groups] - starts[:-1], sizes[groups]) + np.arange(starts[-1])
        yield Notes(inputs.take(rows, 0), targets[rows], gifts[rows], trust[rows], starts)


class Trainer:
    """Carries on from whatever `folder` holds, to the same end as a run that was never cut off."""

    def __init__(self, seed: int, folder: Path) -> None:
        self.seed, self.folder, self.played = seed, folder, 0
        folder.mkdir(parents=True, exist_ok=True)
        self.learner = Learner(np.random.default_rng(seed))
        self.tells = np.zeros(TELLS, np.float32)
        if (folder / "learner.npz").exists():
            played, self.tells, *arrays = load(folder / "learner.npz")
            self.played = int(played)
            self.learner.restore(arrays)

    @property
    def model(self) -> Layers:
        return self.learner.network.model

    def play_round(self, stage: Stage, number: int) -> None:
        seed, weights = derive(self.seed, "round", self.played), packed(self.model)
        if stage.reads_anew and number == 0:
            names = ("master",) * 7 + ("normal",)
            brains = [brain_of(name, weights, self.tells) for name in names]
            self.tells = fit_tells(brains, _GLIMPSES, seed)
        if stage.gives_anew and number == 0:
            self._learn_gifts(stage, np.random.default_rng(seed))
        log = new_log(stage.rows + league.SPARE_ROWS, stage.decay, stage.exploration)
        league.gather(weights, self.tells, stage.mixing, log, Random(seed))
        store(self._round_path(self.played), written(log))
        self._learn(stage, number, written(log), np.random.default_rng(seed))
        self.played += 1
        store(
            self.folder / "learner.npz", [np.array(self.played), self.tells, *self.learner.arrays]
        )
        self._round_path(self.played - 1 - stage.memory).unlink(missing_ok=True)

    def _round_path(self, number: int) -> Path:
        return self.folder / f"round-{number}.npz"

    def _remembered(self, stage: Stage) -> list[Path]:
        recent = map(self._round_path, range(self.played - stage.memory + 1, self.played))
        return [path for path in recent if path.exists()]

    def _learn_gifts(self, stage: Stage, rng: np.random.Generator) -> None:
        self.learner.forget_gifts(stage.gifts, rng)
        kept = self._remembered(stage)
        for done, path in enumerate(kept):
            for batch in batches([Notes(*load(path))], stage.batch, rng):
                lesson, averaging = gift_lesson(batch)[1], 0.2 / (done + 4)
                self.learner.learn_gifts(lesson, stage.gifts, stage.rates[0], averaging)

    def _learn(self, stage: Stage, number: int, fresh: Notes, rng: np.random.Generator) -> None:
        kept = self._remembered(stage)
        again = [Notes(*load(kept[at])) for at in rng.permutation(len(kept))[: stage.replays]]
        start, end = stage.rates
        rate = start + (end - start) * number / stage.rounds
        for batch in batches([fresh, *again], stage.batch, rng):
            self.learner.learn(batch, stage.emphasis, stage.gifts, rate, stage.averaging)
