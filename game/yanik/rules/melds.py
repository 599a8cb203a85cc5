"""Runs and sets: what is a meld, what extends one, and what a card is worth."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from game.core.cards import ACE, JOKER, Card, Cards, card_of, rank_of, suit_of

PACK: Cards = (*range(52), *range(52), JOKER, JOKER)
VALUES = (*(min(rank_of(card), 10) for card in range(52)), 20)
LOW_ACE = 1
SMALLEST_MELD = 3


def value_of(cards: Iterable[Card]) -> int:
    return sum([VALUES[card] for card in cards])


def run_card(place: int, suit: int) -> Card:
    """The card at a place in a run, from 1 (the low ace) to 14 (the high ace)."""
    return card_of(ACE if place == LOW_ACE else place, suit)


def run_start(cards: Cards) -> tuple[int, int] | None:
    """The first place and the suit of the run that `cards` form in this order, if they do."""
    naturals = [(index, card) for index, card in enumerate(cards) if card != JOKER]
    if len(cards) < 3 or len(naturals) < 2:
        return None
    index, card = naturals[0]
    # With a natural card after it, an ace can only be low.
    start = (LOW_ACE if rank_of(card) == ACE else rank_of(card)) - index
    suit = suit_of(card)
    if start < LOW_ACE or start + len(cards) - 1 > ACE:
        return None
    if all(card == run_card(start + index, suit) for index, card in naturals):
        return start, suit
    return None


def is_set(cards: Cards) -> bool:
    naturals = [card for card in cards if card != JOKER]
    return (
        3 <= len(cards) <= 4
        and len(set(naturals)) == len(naturals) >= 2
        and len({rank_of(card) for card in naturals}) == 1
    )


@lru_cache(maxsize=4096)
def is_meld(cards: Cards) -> bool:
    return is_set(cards) or run_start(cards) is not None


class Openings(NamedTuple):
    """The cards that a table meld accepts."""

    left: frozenset[Card]
    right: frozenset[Card]
    swaps: dict[Card, int]  # the card, and the index of the joker that it frees
    playable: frozenset[Card]  # all of the above


@lru_cache(maxsize=2048)
def openings(meld: Cards) -> Openings:
    left: frozenset[Card] = frozenset()
    right = left
    if run := run_start(meld):
        start, suit = run
        if start > LOW_ACE:
            left = frozenset((run_card(start - 1, suit), JOKER))
        if start + len(meld) <= ACE:
            right = frozenset((run_card(start + len(meld), suit), JOKER))
        swaps = {run_card(start + at, suit): at for at, card in enumerate(meld) if card == JOKER}
    else:
        missing = {card_of(rank_of(min(meld)), suit) for suit in range(4)} - set(meld)
        if len(meld) < 4:
            left = right = frozenset((*missing, JOKER))
        swaps = dict.fromkeys(missing, meld.index(JOKER)) if JOKER in meld else {}
    return Openings(left, right, swaps, left.union(right, swaps))


@lru_cache(maxsize=512)  # one for each table of a full club
def playable_on(melds: tuple[Cards, ...]) -> frozenset[Card]:
    return frozenset().union(*[openings(meld).playable for meld in melds])


# A hand as bits: a lane for each suit, and in it a bit for each place in a run.
_LANE = 16
_FULL_LANE = (1 << _LANE) - 1
_RANK_BITS = _FULL_LANE - 3
_BITS = [
    (1 << rank_of(card) | (rank_of(card) == ACE) << LOW_ACE) << _LANE * suit_of(card)
    for card in range(JOKER)
] + [0]


def melds_in(hand: Cards) -> list[Cards]:
    """Every meld that the hand could lay; each set in one order only."""
    held = 0
    for card in hand:
        held |= _BITS[card]
    a, b, c, d = held, held >> _LANE, held >> 2 * _LANE, held >> 3 * _LANE
    # Cards that can be in no meld are dropped first, so that the caches are mostly hit.
    if jokers := hand.count(JOKER):
        near = held >> 1 | held << 1 | held >> 2 | held << 2
        in_runs = held & (near | held >> 3 | held << 3 if jokers > 1 else near)
        ranks = (a & b | c & d | (a | b) & (c | d)) & _RANK_BITS
    else:
        starts = held & held >> 1 & held >> 2
        in_runs = starts | starts << 1 | starts << 2
        ranks = (a & b & (c | d) | c & d & (a | b)) & _RANK_BITS
    found: list[Cards] = []
    for suit in range(4 if in_runs else 0):
        if places := in_runs >> _LANE * suit & _FULL_LANE:
            found += _runs(suit, places, jokers)
    while ranks:
        rank = ranks.bit_length() - 1
        ranks ^= 1 << rank
        found += _sets(tuple([card for card in range(rank - 2, JOKER, 13) if card in hand]), jokers)
    return found


@cache
def _sets(same: Cards, jokers: int) -> tuple[Cards, ...]:
    return tuple(
        (*naturals, *(JOKER,) * wild)
        for size in range(2, len(same) + 1)
        for naturals in combinations(same, size)
        for wild in range(max(0, 3 - size), min(jokers, 4 - size) + 1)
    )


@lru_cache(maxsize=4096)
def _runs(suit: int, places: int, jokers: int) -> tuple[Cards, ...]:
    found: list[Cards] = []
    held = {place: run_card(place, suit) for place in range(ACE + 1) if places >> place & 1}

    def extend(run: Cards, place: int, spare: int) -> None:
        if len(run) >= 3 and len(run) - (jokers - spare) >= 2:
            found.append(run)
        if place > ACE:
            return
        if place in held and held[place] not in run:
            extend((*run, held[place]), place + 1, spare)
        if spare:
            extend((*run, JOKER), place + 1, spare - 1)

    for start in range(LOW_ACE, ACE - 1):
        extend((), start, jokers)
    return tuple(found)


def arrangements(cards: Cards) -> list[Cards]:
    """The melds that use exactly these cards: the given order if it is one, else every one."""
    if is_meld(cards):
        return [cards]
    return [meld for meld in melds_in(cards) if len(meld) == len(cards)]
