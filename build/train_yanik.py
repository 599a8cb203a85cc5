"""Train Usta's Yanık value model: python -m build.train_yanik"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from tqdm import tqdm

from build.yanik_training.schedule import STAGES, Trainer
from build.yanik_training.selfplay import Weights
from game.ai.yanik.model import LAYERS

NETWORKS = 2
TRAINED = Path(__file__).parents[1] / "assets" / "trained"


def train(seed: int) -> Weights:
    trainer = Trainer(seed)
    rounds = [(stage, number) for stage in STAGES for number in range(stage.rounds)]
    for stage, number in tqdm(rounds, f"seed {seed}", unit="round", position=seed % NETWORKS):
        trainer.play_round(stage, number)
    return trainer.weights


def save(networks: list[Weights], path: Path) -> None:
    layers = map(np.stack, zip(*networks, strict=True))
    np.savez(path, allow_pickle=False, **dict(zip(LAYERS, layers, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the first network")
    parser.add_argument("--out", type=Path, default=TRAINED / "yanik.npz")
    options = parser.parse_args()
    # With one thread in each process, sums are made in the same order on every run.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(NETWORKS, get_context("spawn")) as pool:
        save(list(pool.map(train, range(options.seed, options.seed + NETWORKS))), options.out)


if __name__ == "__main__":
    main()
