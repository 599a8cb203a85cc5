"""The exact chances of a draw, with every card that the seat has not held equally likely."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb

from game.core.cards import ACE, Cards, card_of, rank_of, suit_of, without
from game.poker.rules.ranking import HAND_SIZE, ORDER, Category, Ranking, classify
from game.poker.rules.view import View


def draw_odds(view: View, thrown: Cards) -> dict[Category, Fraction]:
    """The chance of each category that the draw can end in, best first."""
    ranking = view.ranking
    ways: Counter[Category] = Counter()
    for ranks, suited, count in draw_outcomes(view.hand, thrown, ranking):
        ways[classify(ranks, suited, ranking)[0]] += count
    total = comb(len(ranking.pack) - HAND_SIZE, len(thrown))
    best_first = reversed(ORDER[ranking.name])
    return {kind: Fraction(ways[kind], total) for kind in best_first if ways[kind]}


def draw_outcomes(
    hand: Cards, thrown: Cards, ranking: Ranking
) -> Iterator[tuple[tuple[int, ...], bool, int]]:
    """Each final hand as its ranks from the top and whether it is of one suit, with the number
    of draws that give it. At least one card must be kept."""
    kept = without(hand, thrown)
    kept_ranks = tuple(map(rank_of, kept))
    unseen = dict.fromkeys(range(ranking.lowest, ACE + 1), 4)
    for card in hand:
        unseen[rank_of(card)] -= 1
    suit = suit_of(kept[0])
    one_suit = all(suit_of(card) == suit for card in kept)
    for drawn, groups in _rank_draws(len(thrown), ranking.lowest):
        ways = 1
        for rank, count in groups:
            ways *= comb(unseen[rank], count)
        if not ways:
            continue
        ranks = tuple(sorted(kept_ranks + drawn, reverse=True))
        distinct = len(groups) == len(drawn)
        if one_suit and distinct and all(card_of(rank, suit) not in hand for rank in drawn):
            ways -= 1
            yield ranks, True, 1
        if ways:
            yield ranks, False, ways


@cache
def _rank_draws(count: int, lowest: int) -> list[tuple[tuple[int, ...], list[tuple[int, int]]]]:
    draws = combinations_with_replacement(range(ACE, lowest - 1, -1), count)
    return [(drawn, list(Counter(drawn).items())) for drawn in draws]
