"""Which cards to throw."""

from functools import cache

import numpy as np

from game.core.cards import KING, Cards, rank_of, suit_of, without
from game.poker.ai import hands
from game.poker.ai.data import Floats
from game.poker.rules.checks import THROWS
from game.poker.rules.odds import draw_outcomes
from game.poker.rules.ranking import Ranking, arranged, combination, evaluate

# Opponents tell apart draws of none, one, two, and three or more cards.
DRAW_SIZES = 4


def draw_size(count: int) -> int:
    return min(count, DRAW_SIZES - 1)


def sensible_throw(hand: Cards, ranking: Ranking) -> Cards:
    """The textbook draw: keep the combination, or four good cards rather than a small pair."""
    kind, (top, *_) = evaluate(hand, ranking)
    if kind == "high_card" or (kind == "pair" and top < KING):
        draw, four = hands.best_four(hand, ranking)
        if draw >= (hands.INSIDE if kind == "high_card" else hands.OPEN_ENDED):
            return without(hand, four)
    return without(hand, combination(hand, ranking))


def all_throws(hand: Cards, ranking: Ranking) -> list[Cards]:
    """Every draw, those that throw the least useful cards first within each count."""
    worst_first = arranged(hand, ranking)[::-1]
    return [tuple([worst_first[place] for place in places]) for places in THROWS]


def best_throw(hand: Cards, size: int, worth: Floats, ranking: Ranking) -> Cards:
    """The draw of this size whose final hand is worth the most, given each class's worth."""
    throws = (thrown for thrown in all_throws(hand, ranking) if draw_size(len(thrown)) == size)
    return max(throws, key=lambda thrown: float(final_odds(hand, thrown, ranking) @ worth))


def final_odds(hand: Cards, thrown: Cards, ranking: Ranking) -> Floats:
    """The chance of each final class."""
    kept = without(hand, thrown)
    suit = suit_of(kept[0])
    if any(suit_of(card) != suit for card in kept):
        # No flush is possible, so only the ranks matter.
        suit = -1
    return _odds(_pattern(kept, suit), _pattern(thrown, suit), ranking)


def _pattern(cards: Cards, suit: int) -> Cards:
    """The cards as clubs where they are of this suit, and as diamonds where they are not."""
    return tuple(sorted([rank_of(card) - 2 + 13 * (suit_of(card) != suit) for card in cards]))


@cache
def _odds(kept: Cards, thrown: Cards, ranking: Ranking) -> Floats:
    if kept[0] >= 13:
        kept = (kept[0] + 13, *kept[1:])  # mixed suits again
    ways = [0] * hands.CLASSES
    for ranks, suited, count in draw_outcomes(kept + thrown, thrown, ranking):
        ways[hands.final_class_of(ranks, suited, ranking)] += count
    return np.array(ways, np.float32) / np.float32(sum(ways))
