"""The ways to put a Yanık hand in order."""

from collections.abc import Callable

from game.ai.yanik.solver import best_melds
from game.cards import (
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

# Red and black alternate, so that neighbouring suits are easy to tell apart.
_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)


def _suit_first(card: Card) -> tuple[int, int]:
    return (4, 0) if card == JOKER else (_SUIT_ORDER.index(suit_of(card)), rank_of(card))


def by_suit(hand: Cards) -> list[Cards]:
    return [tuple(sorted(hand, key=_suit_first))]


def by_rank(hand: Cards) -> list[Cards]:
    return [tuple(sorted(hand, key=lambda card: (card == JOKER, _suit_first(card)[::-1])))]


def by_melds(hand: Cards) -> list[Cards]:
    melds = best_melds(hand)
    return [*melds, *by_suit(without(hand, (card for meld in melds for card in meld)))]


SORTERS: dict[str, Callable[[Cards], list[Cards]]] = {
    "suit": by_suit,
    "rank": by_rank,
    "melds": by_melds,
}
