"""How one hand's cards change the chances of another's: with 32 cards, aces seldom meet aces."""

from collections import Counter, defaultdict
from math import comb

import numpy as np

from build.training.poker.census import distinct_hands
from build.training.poker.rows import Array
from game.core.cards import rank_of
from game.poker.ai.drawing import DRAW_SIZES, Floats, best_throw, draw_size, sensible_throw
from game.poker.ai.hands import CLASSES, dealt_class, final_class_of
from game.poker.ai.model import NOT_DRAWN
from game.poker.rules.odds import draw_outcomes
from game.poker.rules.ranking import LOWEST_RANK, PACK, Ranking

_STAGES = NOT_DRAWN + 1
_EXAMPLES = 96  # of each class at each stage
_ODD_DRAW = 0.05  # the weight of a draw whose size is not the textbook's
_RANKS, _SUITS = 8, 4
_LEAST = 0.01  # a class may hold a hand that no example stands for

Ranks = tuple[int, ...]


def overlaps(ranking: Ranking, worth: Floats) -> Floats:
    """[my draw, their draw, their class, my class]: how much likelier their class is when I hold
    mine. A draw is its size, or NOT_DRAWN. Only ranks are counted, the thrown cards' included."""
    groups = _cards_seen(ranking, worth)
    counts = np.array([_examples(seen) for seen in groups.values()]).reshape(-1, _RANKS)
    sizes = counts.sum(axis=1)
    in_rank = _log_chances(_SUITS, _SUITS)
    in_pack = _log_chances(len(PACK), int(sizes.max()))
    mine = np.eye(_SUITS + 1, dtype=np.float32)[counts].reshape(len(counts), -1)
    found = np.ones((_STAGES, _STAGES, CLASSES, CLASSES), np.float32)
    stages, classes = np.array(list(groups)).T
    for number, (stage, held) in enumerate(groups):
        its = slice(number * _EXAMPLES, (number + 1) * _EXAMPLES)
        logs = in_rank[counts[its]].reshape(_EXAMPLES, -1) @ mine.T - in_pack[sizes[its]][:, sizes]
        ratios = np.exp(np.maximum(logs, -20)).mean(axis=0).reshape(-1, _EXAMPLES).mean(axis=1)
        found[stages, stage, held, classes] = np.maximum(ratios, _LEAST)
    return found


def _log_chances(cards: int, most: int) -> Floats:
    """[a, b]: the logarithm of the chance that a set of a and a set of b of these cards miss."""
    sizes = range(most + 1)
    chances = [[comb(cards - a, b) / comb(cards, b) for b in sizes] for a in sizes]
    return np.asarray(np.log(np.array(chances) + 1e-12), np.float32)


def _cards_seen(ranking: Ranking, worth: Floats) -> dict[tuple[int, int], dict[Ranks, float]]:
    """For each stage and class, the weight of each set of ranks that its holder has seen."""
    groups: dict[tuple[int, int], dict[Ranks, float]] = defaultdict(lambda: defaultdict(float))
    for hand, count in distinct_hands():
        groups[NOT_DRAWN, dealt_class(hand, ranking)][tuple(sorted(map(rank_of, hand)))] += count
        usual = draw_size(len(sensible_throw(hand, ranking)))
        for size in range(DRAW_SIZES):
            thrown = best_throw(hand, size, worth, ranking)
            gone = tuple(map(rank_of, thrown))
            draws = comb(len(PACK) - len(hand), len(thrown))
            weight = count * (1 if size == usual else _ODD_DRAW) / draws
            for ranks, suited, ways in draw_outcomes(hand, thrown, ranking):
                seen = groups[size, final_class_of(ranks, suited, ranking)]
                seen[tuple(sorted(ranks + gone))] += weight * ways
    return groups


def _examples(seen: dict[Ranks, float]) -> Array:
    """Evenly spaced through the weights, each as the number of cards of every rank."""
    sets = sorted(seen)
    bounds = np.cumsum([seen[ranks] for ranks in sets])
    picks = np.searchsorted(bounds, (np.arange(_EXAMPLES) + 0.5) / _EXAMPLES * bounds[-1])
    held = [Counter(sets[pick]) for pick in picks]
    return np.array([[of[LOWEST_RANK + rank] for rank in range(_RANKS)] for of in held])
