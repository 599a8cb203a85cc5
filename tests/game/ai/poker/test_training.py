"""The trainer, on the smallest of its plans."""

import numpy as np
import pytest

from build import train_poker
from build.training.poker.census import census
from game.poker.ai import plans
from game.poker.ai.data import cards
from game.poker.ai.hands import RANKINGS

SMALLEST = plans.Key(seats=2, ranking=len(RANKINGS) - 1, depth=min(plans.DEPTHS))


def test_the_stored_counts_and_plans_are_what_the_trainer_makes():
    for fresh, stored in zip(census(RANKINGS[-1]), cards(SMALLEST.ranking), strict=True):
        assert fresh == pytest.approx(stored, abs=1e-5)

    def openings(plan):
        chances = plan.chances[1 : 1 + plan.counts[0]].astype(float) ** 2
        return chances / chances.sum(axis=0) @ cards(SMALLEST.ranking).dealt

    stored = openings(plans._load(SMALLEST)[0])
    assert openings(train_poker.train(SMALLEST, 400)) == pytest.approx(stored, abs=0.04)


def test_a_run_that_was_cut_off_carries_on(tmp_path, monkeypatch):
    trained, keys = [], [SMALLEST, SMALLEST._replace(depth=16)]

    def train(key, steps):
        trained.append(key)
        if len(trained) == 2:
            raise KeyboardInterrupt
        return plans._load(key)[0]

    for name, value in {
        "TRAINED": tmp_path, "PROGRESS": tmp_path / "progress", "train": train,
        "keys": lambda: keys, "census": lambda ranking: cards(RANKINGS.index(ranking)),
    }.items():  # fmt: skip
        monkeypatch.setattr(train_poker, name, value)
    monkeypatch.setattr("sys.argv", ["train_poker"])
    with pytest.raises(KeyboardInterrupt):
        train_poker.main()
    train_poker.main()
    assert trained == [*keys, keys[1]]
    with np.load(tmp_path / f"{SMALLEST.file}.npz") as saved:
        assert {name.split(".")[0] for name in saved} == {"6", "16"}
    assert not (tmp_path / "progress").exists()
