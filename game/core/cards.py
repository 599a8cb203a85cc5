"""Playing cards as small integers, and their written form."""

from collections.abc import Iterable

from game.core.errors import InvalidRecord

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
JACK, QUEEN, KING, ACE = 11, 12, 13, 14
JOKER: Card = 52


def card_of(rank: int, suit: int) -> Card:
    """The card of a rank from 2 to 14 (the ace) and a suit from 0 to 3."""
    return suit * 13 + rank - 2


def rank_of(card: Card) -> int:
    return card % 13 + 2


def suit_of(card: Card) -> int:
    return card // 13


_NAMES = (*(rank + suit for suit in SUITS for rank in RANKS), "*")
_BY_NAME = {name.lower(): card for card, name in enumerate(_NAMES)}


def format_card(card: Card) -> str:
    return _NAMES[card]


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join([_NAMES[card] for card in cards])


def parse_card(text: str) -> Card:
    """Read `Th`, and the spellings that people use for it: `10h`, `TH`, `th`."""
    try:
        return _BY_NAME[text.strip().lower().replace("10", "t")]
    except KeyError:
        raise InvalidRecord("record.card", text=text) from None


def parse_cards(text: str) -> Cards:
    return tuple(parse_card(word) for word in text.split())


def without(cards: Cards, removed: Iterable[Card]) -> Cards:
    """`cards` less one copy of each of `removed`; ValueError if one is missing."""
    rest = list(cards)
    for card in removed:
        rest.remove(card)
    return tuple(rest)
