"""Solve poker for two at each depth of stack: python -m build.train_poker_heads_up

It draws as build.train_poker learned to, so run it after that."""

import argparse
import os
from collections import ChainMap, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product, repeat
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from tqdm import tqdm

from game.poker.ai import model as m
from game.poker.ai.data import trained
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES, RANKINGS
from game.poker.ai.heads_up import tree
from game.poker.ai.heads_up.last_round import LastRound, stakes
from game.poker.ai.heads_up.plans import DEPTHS, TREMBLE, Game, Plan, packed, plan_of
from game.poker.ai.heads_up.regrets import Learner
from game.poker.ai.model import Table

ANTE = 20
# The last round is solved again in play. Here it only has to say what a hand is worth.
ROUGH: tree.Menu = ((tree.HALF_POT, tree.POT, tree.OVERBET), (tree.POT,))
TRAINED = Path(__file__).parents[1] / "assets" / "poker" / "trained"


def first_table(game: Game) -> Table:
    table = [0] * m.SIZE
    table[m.ANTE], table[m.RANKING] = ANTE, game.ranking
    for seat in (0, 1):
        table[m.LIVE + seat], table[m.STAKED + seat] = 1, ANTE * (1 + game.carried)
        table[m.POINTS + seat] = round(2 * table[m.STAKED + seat] * game.depth)
    m.begin(table)
    return table


class Endings:
    """Last rounds with one pot and one first speaker. They have one shape, so learn together."""

    def __init__(self, ends: list[tree.End], early: list[Learner]) -> None:
        self._ends, table = ends, ends[0].table
        self._round, self._rows = LastRound(table, ROUGH, len(ends)), _rows(ends, early)
        becomes = trained("strategy")["becomes"][table[m.RANKING]]
        self._becomes = [becomes[[end.table[m.DREW + seat] for end in ends]] for seat in (0, 1)]
        self._won, self._met = np.zeros((2, len(ends), CLASSES)), np.zeros((2, len(ends), 1))

    def learn(self, me: int, theirs: Floats, values: Floats, weight: float) -> None:
        """Add to `values` what each dealt class wins here, against the other's early reach."""
        drawn = (theirs[self._rows[1 - me], None] @ self._becomes[1 - me])[:, 0]
        won = self._round.learn(me, drawn)
        np.add.at(values, self._rows[me], (self._becomes[me] @ won[:, :, None])[:, :, 0])
        self._won[me] += weight * won
        self._met[me] += weight * drawn.sum(axis=1, keepdims=True)

    def worths(self) -> dict[int, Floats]:
        pots = (self._won / self._met / m.pot(self._ends[0].table)).swapaxes(0, 1)
        return {max(end.last): worth for end, worth in zip(self._ends, pots, strict=True)}


def _rows(ends: list[tree.End], early: list[Learner]) -> list[list[int]]:
    return [[early[seat].rows[end.last[seat]] for end in ends] for seat in (0, 1)]


def solve(game: Game, steps: int) -> Plan:
    early = tree.Tree(first_table(game), tree.MENU)
    learners = [Learner(options, TREMBLE) for options in early.options]
    folded, alike = [], defaultdict(list)
    for end in early.ends:
        if end.table[m.DREW] == m.NOT_DRAWN:
            folded.append(end)
        else:
            alike[end.table[m.STAKED], end.table[m.TURN]].append(end)
    endings = [Endings(ends, learners) for ends in alike.values()]
    rows = _rows(folded, learners)
    won = np.array([[stakes(end.table, me, 1 - me)[0] for end in folded] for me in (0, 1)])
    for step, me in product(range(1, steps + 1), (0, 1)):
        theirs = learners[1 - me].reach * trained("strategy")["dealt"][game.ranking]
        values = np.zeros_like(learners[me].reach)
        np.add.at(values, rows[me], (won[me] * theirs[rows[1 - me]].sum(axis=1))[:, None])
        for ending in endings:
            ending.learn(me, theirs, values, (step / steps) ** 3)
        learners[me].learn(values)
    worths = {line: worth for ending in endings for line, worth in ending.worths().items()}
    return plan_of(learners[0].average() | learners[1].average(), worths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--out", type=Path, default=TRAINED)
    options = parser.parse_args()
    games = [Game(*key) for key in product(range(len(RANKINGS)), (False, True), DEPTHS)]
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        solved = tqdm(pool.map(solve, games, repeat(options.steps)), total=len(games), unit="game")
        arrays = dict(ChainMap(*map(packed, games, solved)))
    options.out.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(options.out / "heads_up.npz", allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
