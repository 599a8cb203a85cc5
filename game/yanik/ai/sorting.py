"""The ways to put a Yanık hand in order."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations, starmap

from game.core.cards import (
    ACE,
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKER,
    SPADES,
    Card,
    Cards,
    rank_of,
    suit_of,
    without,
)
from game.yanik.ai.solver import best_melds

# Red and black alternate, so that neighbouring suits are easy to tell apart.
_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)


@cache
def _suit_first(card: Card) -> tuple[int, int]:
    return (4, 0) if card == JOKER else (_SUIT_ORDER.index(suit_of(card)), rank_of(card))


@cache
def _rank_first(card: Card) -> tuple[bool, tuple[int, ...]]:
    return card == JOKER, _suit_first(card)[::-1]


def by_suit(hand: Cards) -> list[Cards]:
    return [tuple(sorted(hand, key=_suit_first))]


def by_rank(hand: Cards) -> list[Cards]:
    return [tuple(sorted(hand, key=_rank_first))]


@lru_cache(maxsize=2048)
def by_melds(hand: Cards) -> list[Cards]:
    """The melds, then the pairs and near-runs, then the rest."""
    melds = best_melds(hand)
    rest = by_suit(without(hand, (card for meld in melds for card in meld)))[0]
    near: list[Cards] = []
    for _, pair in sorted(filter(None, starmap(_kinship, combinations(rest, 2)))):
        if pair[0] in rest and pair[1] in rest:
            near.append(pair)
            rest = without(rest, pair)
    for card in rest:  # One that is left over goes beside a card that it could meld with.
        for index, group in enumerate(near):
            if card not in group and (longer := _with_neighbour(group, card)):
                near[index], rest = longer, without(rest, (card,))
                break
    return [*melds, *near, rest]


@cache
def _kinship(low: Card, high: Card) -> tuple[int, Cards] | None:
    """How far two cards are from a meld, and their order in it; None if they make none."""
    if low == high or JOKER in (low, high):
        return None
    if suit_of(low) != suit_of(high):
        return (1, (low, high)) if rank_of(low) == rank_of(high) else None
    low, high = sorted((low, high), key=rank_of)
    if rank_of(high) == ACE and rank_of(low) <= 3:
        return 2, (high, low)
    step = rank_of(high) - rank_of(low)
    return None if step > 2 else (0 if step == 1 and rank_of(high) != ACE else 2, (low, high))


def _with_neighbour(group: Cards, card: Card) -> Cards | None:
    if _kinship(group[-1], card):
        return (*group, card)
    return (card, *group) if _kinship(card, group[0]) else None


SORTERS: dict[str, Callable[[Cards], list[Cards]]] = {
    "suit": by_suit,
    "rank": by_rank,
    "melds": by_melds,
}
