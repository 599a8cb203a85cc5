"""The training run: rounds of play and learning, in stages, saved after each round."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from build.training.yanik import league
from build.training.yanik.forward import packed
from build.training.yanik.learner import FIRST_GIFTS, GiftPlan, Learner, gift_examples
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
    rates: tuple[float, float]  # at the stage's start and end
    averaging: float
    emphasis: Emphasis
    rows: int = 60_000  # that each round notes
    memory: int = 200  # the rounds that may be learned from again
    replays: int = 3  # of them, after each round
    batch: int = 1024  # groups
    exploration: float = 0.04
    mixing: float = 0.15  # see league.gather
    decay: float = 0.7
    gifts: GiftPlan = FIRST_GIFTS
    reads_anew: bool = False  # whether it begins by fitting the tells
    gives_anew: bool = False  # whether it begins by learning the gifts afresh, from its memory


_FIRST = Stage(40, (2e-3, 2e-3), 0.03, Emphasis(4, 0.3), rows=12_000, memory=4, replays=2)
_SECOND = Stage(50, (2e-3, 1.5e-3), 0.01, Emphasis(10, 0.1), rows=30_000, memory=12)
_FINE = Stage(245, (2e-3, 2e-3), 6e-4, Emphasis(80, 0.02), replays=2, exploration=0.02, mixing=0.12)
_FINE_GIFTS = GiftPlan((192, 48), Emphasis(100, 0.005), 1.0)
STAGES = (
    _FIRST._replace(batch=128, exploration=0.2, mixing=0.3, decay=0.9),
    _SECOND._replace(batch=384, exploration=0.08, mixing=0.2, decay=0.8, reads_anew=True),
    Stage(60, (1.5e-3, 1e-3), 4e-3, Emphasis(20, 0.03), memory=40, batch=768, reads_anew=True),
    Stage(135, (8e-4, 8e-4), 1e-3, Emphasis(20, 0.03), reads_anew=True),
    _FINE._replace(gifts=_FINE_GIFTS, gives_anew=True),
    _FINE._replace(gifts=_FINE_GIFTS, rounds=120, rates=(2e-3, 2e-4), averaging=4e-4),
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
        self._round_path(self.played - stage.memory).unlink(missing_ok=True)
        self.played += 1
        state = [np.array(self.played), self.tells, *self.learner.arrays]
        store(self.folder / "learner.npz", state)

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
                examples, averaging = gift_examples(batch)[1], 0.2 / (done + 4)
                self.learner.learn_gifts(examples, stage.gifts, stage.rates[0], averaging)

    def _learn(self, stage: Stage, number: int, fresh: Notes, rng: np.random.Generator) -> None:
        kept = self._remembered(stage)
        again = [Notes(*load(kept[at])) for at in rng.permutation(len(kept))[: stage.replays]]
        start, end = stage.rates
        rate = start + (end - start) * number / stage.rounds
        for batch in batches([fresh, *again], stage.batch, rng):
            self.learner.learn(batch, stage.emphasis, stage.gifts, rate, stage.averaging)
