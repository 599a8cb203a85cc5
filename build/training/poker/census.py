"""Counts over all 201,376 hands: how classes are dealt, and what they become in the draw."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.cards import Cards, rank_of, suit_of
from game.poker.ai import hands
from game.poker.ai.drawing import (
    DRAW_SIZES,
    Floats,
    best_throw,
    draw_size,
    final_odds,
    sensible_throw,
)
from game.poker.ai.hands import CLASSES, dealt_class
from game.poker.ai.levels import honesty
from game.poker.rules.ranking import HAND_SIZE, PACK, Ranking


@cache
def distinct_hands() -> list[tuple[Cards, int]]:
    """One hand for each set that plays alike, with the size of the set. Suits matter only where
    three or more cards share one."""
    counts: Counter[object] = Counter()
    examples = {}
    for hand in combinations(PACK, HAND_SIZE):
        middle = suit_of(hand[2])  # the pack is in suit order, so any long suit holds this card
        suited = tuple(rank_of(card) for card in hand if suit_of(card) == middle)
        key = (tuple(sorted(map(rank_of, hand))), suited if len(suited) >= 3 else ())
        counts[key] += 1
        examples[key] = hand
    return [(hand, counts[key]) for key, hand in examples.items()]


def joint(ranking: Ranking, throw: Callable[[Cards], Cards]) -> Floats:
    """The chance of each [draw size, dealt class, final class] under a way of drawing."""
    found = np.zeros((DRAW_SIZES, CLASSES, CLASSES), np.float32)
    for hand, count in distinct_hands():
        thrown = throw(hand)
        odds = final_odds(hand, thrown, ranking)
        found[draw_size(len(thrown)), dealt_class(hand, ranking)] += count * odds
    return normalised(found, None)


def transitions(ranking: Ranking, worth: Floats) -> Floats:
    """[draw size, dealt class]: the chance of each final class after the best draw of that size."""
    throws = (partial(best_throw, size=s, worth=worth, ranking=ranking) for s in range(DRAW_SIZES))
    return normalised(np.sum([joint(ranking, throw) for throw in throws], axis=0), 2)


def textbook(ranking: Ranking) -> Floats:
    return joint(ranking, partial(sensible_throw, ranking=ranking))


def beats(drawn: Floats) -> Floats:
    """The table that `honesty.win_chance` reads, from the textbook draw's joint chances."""
    dealt = drawn.sum(axis=(0, 2))
    becomes = normalised(drawn.sum(axis=0), 1)
    found = np.zeros((honesty.TIERS, honesty.UNDRAWN + 1, CLASSES), np.float32)
    for tier, members in enumerate(_tiers(dealt)):
        by_draw = np.einsum("d,sdf->sf", members, drawn)
        overall = normalised(by_draw.sum(axis=0), 0)
        # A draw is believed, unless the tier hardly ever makes it.
        rows = normalised(np.vstack([by_draw + 0.003 * by_draw.sum() * overall, overall]), 1)
        found[tier, : honesty.UNDRAWN] = rows.cumsum(axis=1) - rows / 2
        found[tier, honesty.UNDRAWN] = becomes @ found[tier, honesty.ANY_DRAW]
    return found


def normalised(weights: NDArray[np.floating[Any]], axis: int | None) -> Floats:
    total = np.maximum(weights.sum(axis=axis, keepdims=True), 1e-30)
    return np.asarray(weights / total, np.float32)


def _tiers(dealt: Floats) -> list[Floats]:
    """For each tier, the share of each dealt class that belongs to it."""
    opens = (np.arange(CLASSES) >= hands.KINGS).astype(np.float32)
    passer = np.zeros(CLASSES, np.float32)
    passer[[hands.OPEN_ENDED, hands.FOUR_FLUSH]] = passer[hands.QUEENS : hands.KINGS] = 1
    openers = normalised(dealt * opens, 0)
    above = 1 - openers.cumsum()
    tops = [np.clip((top - above) / (openers + 1e-9), 0, 1) * opens for top in honesty.TOP_SHARES]
    return [passer, passer + opens, *tops]
