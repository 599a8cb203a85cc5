"""A trained tree as the plan that the game stores."""

import numpy as np

from build.training.poker.regret import DECISION, DRAWN, Learning
from game.poker.ai.data import Census
from game.poker.ai.hands import CLASSES
from game.poker.ai.model import SEATS
from game.poker.ai.plans import CHANCE_SCALE, WORTH_SCALE, Plan

# A decision, a draw and a worth are kept if a seat can steer a deal to them so often. The game
# solves a missing decision in play, makes the plain draw, and estimates the worth.
_DECISIONS_FROM, _DRAWS_FROM, _WORTHS_FROM = 2e-5, 5e-4, 3e-4
_RARE = 3e-3  # of the times that a class is dealt


def packed(state: Learning, census: Census, paces: float, ages: float) -> Plan:
    """`paces` and `ages` are the weights that the visits and the means were summed with."""
    nodes, order, counts = state.nodes, [0], []
    chances, solved, worths = [state.habits[:1]], [], []
    for number, at in enumerate(order):  # the list grows as it is read
        node = nodes[at]
        least = _DRAWS_FROM if node["turn"] >= SEATS else _DECISIONS_FROM
        kept = node["kind"] == DECISION and state.visits[at] >= least * paces
        counts.append(node["count"] * kept)
        if kept:
            order += range(node["first"], node["first"] + node["count"])
            chances.append(_average(state, census, node, ages))
        elif node["kind"] == DRAWN and node["first"]:
            for seat, (won, met) in enumerate(state.worths[node["worth"]]):
                if met.mean() >= _WORTHS_FROM * ages:
                    solved.append(number * SEATS + seat)
                    worths.append((won / met + node["staked"][seat]) / node["pot"])
    steps = _rounded(np.reshape(worths, (-1, CLASSES)), WORTH_SCALE)
    return Plan(
        counts=np.array(counts, np.uint8),
        turns=(nodes["turn"][order] * np.array(counts, bool)).astype(np.uint8),
        sizes=nodes["size"][order],
        chances=_rounded(np.concatenate(chances), CHANCE_SCALE),
        solved=np.array(solved, np.int32),
        worths=np.diff(steps, axis=1, prepend=np.uint8(0)),
    )


def _average(state: Learning, census: Census, node: np.void, ages: float) -> np.ndarray:
    """A class that hardly ever comes here makes its plain draw, or the move that it regrets most.
    That packs far better than the noise of its mean."""
    children = slice(node["first"], node["first"] + node["count"])
    sums, allowed = state.sums[children], state.habits[state.nodes["allowed"][children]]
    best = np.where(allowed, state.regrets[0, children], -np.inf).argmax(axis=0)
    plain = np.arange(len(sums))[:, None] == (census.plain_sizes if node["turn"] >= SEATS else best)
    weights = np.where(sums.sum(axis=0) > _RARE * ages * census.dealt, sums, plain)
    average: np.ndarray = weights / weights.sum(axis=0)
    return average


def _rounded(amounts: np.ndarray, scale: int) -> np.ndarray:
    return np.asarray(np.rint(np.sqrt(np.maximum(amounts, 0)) * scale).clip(max=255), np.uint8)
