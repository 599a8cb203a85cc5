"""Train Usta's Yanık value model: python build/train_yanik.py [--seed N] [--out FILE]

It needs the `train` dependency group, and uses one core.
"""

import argparse
import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CHECK_MATCHES = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Yanık value model by self-play.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=ROOT / "assets" / "trained" / "yanik.npz")
    options = parser.parse_args()
    # Set before numpy loads: with one thread, sums are made in the same order on every run.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    sys.path.insert(0, str(ROOT))

    import numpy as np
    from tqdm import trange

    from build.yanik_training.schedule import STAGES, Trainer
    from build.yanik_training.selfplay import GREEDY, HOLDER
    from game.ai.yanik.model import LAYERS

    trainer = Trainer(options.seed)
    for number, stage in enumerate(STAGES, 1):
        for played in trange(stage.rounds, desc=f"stage {number} of {len(STAGES)}", unit="round"):
            trainer.play_round(stage, played)
        greedy, holder = (trainer.share_won(style, CHECK_MATCHES, 5) for style in (GREEDY, HOLDER))
        print(f"In the simulator: {greedy:.1%} against greedy, {holder:.1%} against holder")
    layers = dict(zip(LAYERS, trainer.weights, strict=True))
    np.savez(options.out, allow_pickle=False, **layers)


if __name__ == "__main__":
    main()
