"""Make poker's stored strategy from nothing: python -m build.train_poker

It uses no chance. Run it again after it was cut off, and it carries on.
"""

import argparse
import shutil
from collections import ChainMap, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from build.training.poker.census import census
from build.training.poker.growing import Growth
from build.training.poker.packing import packed
from build.training.poker.regret import ALL_SOUND, AMONG_HONEST, AMONG_SOUND, Pass, learn
from game.poker.ai.data import Census, cards
from game.poker.ai.hands import RANKINGS
from game.poker.ai.plans import DEPTHS, Key, Plan
from game.poker.rules.house import Rules
from game.poker.rules.ranking import ORDER, ranking_for

TRAINED = Path(__file__).parents[1] / "assets" / "poker" / "trained"
PROGRESS = Path(__file__).parent / "training" / "poker" / "progress"
_STEPS = {2: 1500, 3: 300, 4: 300}  # by the seats; shorter stacks need only two thirds
_GROWS_AT = (0.1, 0.13, 0.2, 0.25, 0.35, 0.4)  # of the steps
_GROWS_FROM = 6e-3  # see Growth.grow
# Heavy sparring teaches moves that lose to any sound player, unless one sits at the table too.
_HEAVY_SPARRING, _SOUND_WEIGHT = 0.5, 2


def keys() -> list[Key]:
    """A plan for each table that the house rules allow."""
    houses = [Rules(ranking=name, pack=pack) for name in ORDER for pack in ("full", "by_players")]
    tables = {(seats, ranking_for(rules, seats)) for rules in houses for seats in (2, 3, 4)}
    numbered = sorted((seats, RANKINGS.index(ranking)) for seats, ranking in tables)
    return [Key(*table, depth) for depth in DEPTHS for table in numbered]


def train(key: Key, steps: int) -> Plan:
    growth, dealt, counted = Growth(key), cards(key.ranking).dealt, 0.0
    state, grows_at = growth.state, {round(part * steps) for part in _GROWS_AT}
    seats, ages = list(range(key.seats)), 0.0
    for step in range(1, steps + 1):
        # Later steps count for more, which is how early mistakes are forgotten.
        pace, age = step**0.5, (step / steps) ** 2
        for rogue in seats:
            learn(state, dealt, Pass(rogue, rogue, step, pace, age))
        for me in seats:
            learn(state, dealt, Pass(me, AMONG_HONEST, step, pace * key.sparring, age))
            if key.sparring > _HEAVY_SPARRING:
                learn(state, dealt, Pass(me, ALL_SOUND, step, pace, age))
                learn(state, dealt, Pass(me, AMONG_SOUND, step, pace * _SOUND_WEIGHT, age))
            for rogue in seats[:me] + seats[me + 1 :]:
                learn(state, dealt, Pass(me, rogue, step, pace / (key.seats - 1), age))
        counted, ages = counted + pace, ages + age
        if step in grows_at:
            growth.grow(_GROWS_FROM * counted)
            state.visits[: growth.size], counted = 0, 0
    return packed(state, cards(key.ranking), counted, ages)


def save(path: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """Whole or not at all."""
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, allow_pickle=False, **arrays)
    draft.replace(path)


def named(group: int, arrays: Census | Plan) -> dict[str, NDArray[Any]]:
    """As `data.stored` finds them."""
    return {f"{group}.{name}": array for name, array in arrays._asdict().items()}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if not PROGRESS.exists():
        counted = enumerate(map(census, tqdm(RANKINGS, "counting", unit="pack")))
        save(TRAINED / "hands.npz", ChainMap(*(named(*found) for found in counted)))
        PROGRESS.mkdir()
    files: dict[str, dict[str, NDArray[Any]]] = defaultdict(dict)
    for key in tqdm(keys(), "solving", unit="plan"):
        if not (path := PROGRESS / f"{key.file}-{key.depth}.npz").exists():
            steps = _STEPS[key.seats] * (3 if key.depth == max(DEPTHS) else 2) // 3
            save(path, named(key.depth, train(key, steps)))
        files[key.file] |= dict(np.load(path))
        save(TRAINED / f"{key.file}.npz", files[key.file])
    shutil.rmtree(PROGRESS)


if __name__ == "__main__":
    main()
