"""Counts over all the hands of a pack: how classes are dealt, meet, and change in the draw."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.cards import ACE, Cards, rank_of, suit_of
from game.poker.ai import hands, honesty
from game.poker.ai.data import Census, Floats
from game.poker.ai.drawing import DRAW_SIZES, best_throw, draw_size, final_odds, sensible_throw
from game.poker.ai.hands import CLASSES, dealt_class, final_class
from game.poker.ai.valuing import pot_share
from game.poker.rules.ranking import HAND_SIZE, Ranking

_SUITS = 4
_LEAST_OVERLAP = 0.01  # so that no class of mine rules a range out altogether


def census(ranking: Ranking) -> Census:
    textbook = _joint(ranking, partial(sensible_throw, ranking=ranking))
    tiers = _tiers(textbook)
    worth = pot_share(tiers[honesty.OPENER, honesty.ANY_DRAW], 1.0)
    throws = (partial(best_throw, size=s, worth=worth, ranking=ranking) for s in range(DRAW_SIZES))
    becomes = _normalised(np.sum([_joint(ranking, throw) for throw in throws], axis=0), 2)
    plain_sizes = (becomes @ worth).argmax(axis=0)
    plain_sizes[-3:] = 0  # four of a kind gains nothing by a new fifth card
    becomes = np.concatenate((becomes, [becomes[plain_sizes, range(CLASSES)]]))
    overlaps = np.array([_overlap(ranking, dealt_class), _overlap(ranking, final_class)])
    shares = (np.sign(np.arange(CLASSES) - np.arange(CLASSES)[:, None]) + 1) / 2
    wins = (overlaps[1] * shares).astype(np.float32)
    return Census(textbook.sum(axis=(0, 2)), becomes, plain_sizes, worth, overlaps, wins, tiers)


@cache
def _distinct_hands(pack: Cards) -> list[tuple[Cards, int]]:
    """One hand for each set that plays alike, with the size of the set. Suits matter only where
    three or more cards share one."""
    counts: Counter[object] = Counter()
    examples = {}
    for hand in combinations(pack, HAND_SIZE):
        middle = suit_of(hand[2])  # the pack is in suit order, so any long suit holds this card
        suited = tuple(rank_of(card) for card in hand if suit_of(card) == middle)
        key = (tuple(sorted(map(rank_of, hand))), suited if len(suited) >= 3 else ())
        counts[key] += 1
        examples[key] = hand
    return [(hand, counts[key]) for key, hand in examples.items()]


def _joint(ranking: Ranking, throw: Callable[[Cards], Cards]) -> Floats:
    """The chance of each [draw size, dealt class, final class] under a way of drawing."""
    found = np.zeros((DRAW_SIZES, CLASSES, CLASSES), np.float32)
    for hand, count in _distinct_hands(ranking.pack):
        thrown = throw(hand)
        odds = final_odds(hand, thrown, ranking)
        found[draw_size(len(thrown)), dealt_class(hand, ranking)] += count * odds
    return _normalised(found, None)


def _overlap(ranking: Ranking, class_of: Callable[[Cards, Ranking], int]) -> Floats:
    """With so few cards, aces seldom meet aces. Only the ranks of the two hands are counted."""
    members: dict[tuple[int, ...], Floats] = {}
    for hand, count in _distinct_hands(ranking.pack):
        held = tuple(map([rank_of(card) for card in hand].count, range(ranking.lowest, ACE + 1)))
        members.setdefault(held, np.zeros(CLASSES, np.float32))[class_of(hand, ranking)] += count
    shapes, weights = np.array(list(members)), _normalised(np.array(list(members.values())), 0)
    counts = range(_SUITS + 1)
    in_rank = np.array([[_chance_of_missing(_SUITS, a, b) for b in counts] for a in counts])
    missing = in_rank[shapes[:, None], shapes].prod(axis=2)
    usual = _chance_of_missing(len(ranking.pack), HAND_SIZE, HAND_SIZE)
    return np.asarray(np.maximum(weights.T @ missing @ weights / usual, _LEAST_OVERLAP), np.float32)


def _chance_of_missing(cards: int, some: int, others: int) -> float:
    """That two sets of these sizes share none of so many cards."""
    return comb(cards - some, others) / comb(cards, others)


def _tiers(drawn: Floats) -> Floats:
    """The table that `honesty.win_chances` reads, from the textbook draw's joint chances."""
    becomes = _normalised(drawn.sum(axis=0), 1)
    found = np.zeros((honesty.TIERS, honesty.UNDRAWN + 1, CLASSES), np.float32)
    for tier, members in enumerate(_members(drawn.sum(axis=(0, 2)))):
        by_draw = np.einsum("d,sdf->sf", members, drawn)
        overall = _normalised(by_draw.sum(axis=0), 0)
        # A draw is believed, unless the tier hardly ever makes it.
        rows = _normalised(np.vstack([by_draw + 0.003 * by_draw.sum() * overall, overall]), 1)
        found[tier, : honesty.UNDRAWN] = rows.cumsum(axis=1) - rows / 2
        found[tier, honesty.UNDRAWN] = becomes @ found[tier, honesty.ANY_DRAW]
    return found


def _members(dealt: Floats) -> list[Floats]:
    """For each tier, the share of each dealt class that belongs to it."""
    opens = (np.arange(CLASSES) >= hands.KINGS).astype(np.float32)
    passer = np.zeros(CLASSES, np.float32)
    passer[[hands.OPEN_ENDED, hands.FOUR_FLUSH]] = passer[hands.QUEENS : hands.KINGS] = 1
    openers = _normalised(dealt * opens, 0)
    above = 1 - openers.cumsum()
    tops = [np.clip((top - above) / (openers + 1e-9), 0, 1) * opens for top in honesty.TOP_SHARES]
    return [passer, passer + opens, *tops]


def _normalised(weights: NDArray[np.floating[Any]], axis: int | None) -> Floats:
    total = np.maximum(weights.sum(axis=axis, keepdims=True), 1e-30)
    return np.asarray(weights / total, np.float32)
