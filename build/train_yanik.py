"""Train Usta's Yanık value model: python -m build.train_yanik

Run it again after it was cut off, and it carries on.
"""

import argparse
import os
from pathlib import Path

# With one thread, sums are made in the same order on every run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from tqdm import tqdm

from build.training.yanik.calibrating import fit_calibration, sample
from build.training.yanik.schedule import STAGES, Trainer, load, store
from game.core.shuffle import derive
from game.yanik.ai.calibration import Doubles
from game.yanik.ai.model import LAYERS

TRAINED = Path(__file__).parents[1] / "assets" / "yanik" / "trained"
PROGRESS = Path(__file__).parent / "training" / "yanik" / "progress"
_BATCHES, _MATCHES_A_BATCH = 60, 500


def train(seed: int, folder: Path) -> Trainer:
    trainer = Trainer(seed, folder)
    rounds = [(stage, number) for stage in STAGES for number in range(stage.rounds)]
    for stage, number in tqdm(rounds[trainer.played :], "learning", unit="round"):
        trainer.play_round(stage, number)
    return trainer


def calibrate(trainer: Trainer) -> Doubles:
    names = (f"calibration-{trainer.played}-{number}.npz" for number in range(_BATCHES))
    paths = [trainer.folder / name for name in names]
    for number, path in enumerate(tqdm(paths, "calibrating", unit="batch")):
        if not path.exists():
            seed = derive(trainer.seed, "batch", number)
            store(path, [sample(trainer.model, trainer.tells, _MATCHES_A_BATCH, seed)])
    return fit_calibration(np.vstack([load(path)[0] for path in paths]))


def save(trainer: Trainer, calibration: Doubles, path: Path) -> None:
    layers = dict(zip(LAYERS, trainer.model, strict=True))
    np.savez(path, allow_pickle=False, tells=trainer.tells, calibration=calibration, **layers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=TRAINED / "value_model.npz")
    parser.add_argument("--progress", type=Path, default=PROGRESS, help="where it keeps its state")
    options = parser.parse_args()
    trainer = train(options.seed, options.progress / f"seed-{options.seed}")
    save(trainer, calibrate(trainer), options.out)


if __name__ == "__main__":
    main()
