"""Table melds as four integers each."""

from game.core.cards import JOKER
from game.yanik.rules.melds import VALUES

SET = 4
# A run is (suit, first place, last place, the cards that its jokers stand for).
# A set is (SET, its card of clubs, its size, the cards that it lacks).
LeanMeld = tuple[int, int, int, int]
# (hand mask, score, table meld or NEW, then a LeanMeld; a set's last item is the cards laid)
Piece = tuple[int, int, int, int, int, int, int]
NEW = -1
FULL_SET = (SET, 0, 4, 0)  # Nothing fits it, so it stands in for a meld that is overlooked.
ALL_SUITS = 1 | 1 << 13 | 1 << 26 | 1 << 39
WORTH = VALUES  # Training replaces it with an array, and leaves the rules' own alone.


def card_at(suit: int, place: int) -> int:
    return suit * 13 + (place + 11) % 13


def count_bits(mask: int) -> int:
    return mask.bit_count()


def lowest_bit(mask: int) -> int:
    return int(mask & -mask).bit_length() - 1


def weight_of(mask: int, weights: list[float]) -> float:
    total = 0.0
    while mask:
        total += weights[lowest_bit(mask)]
        mask &= mask - 1
    return total


def total_value(cards: list[int]) -> int:
    total = 0
    for card in cards:
        total += WORTH[card]
    return total


def swap_cards(meld: LeanMeld) -> int:
    suit, _, size, cards = meld
    return cards if suit != SET or size + count_bits(cards) > 4 else 0


def openings(table: list[LeanMeld]) -> tuple[int, int]:
    """The cards that would be fined, and those of them that win a joker."""
    ends, swaps = 0, 0
    for meld in table:
        suit, low, high, cards = meld
        swaps |= swap_cards(meld)
        if suit == SET:
            ends |= cards if high < 4 else 0
            continue
        if low > 1:
            ends |= 1 << card_at(suit, low - 1)
        if high < 14:
            ends |= 1 << card_at(suit, high + 1)
    return ends | swaps | (1 << JOKER if ends else 0), swaps


def place(table: list[LeanMeld], piece: Piece) -> None:
    _, _, target, suit, low, high, cards = piece
    if target == NEW:
        table.append((suit, low, high, (ALL_SUITS << low) ^ cards if suit == SET else cards))
        return
    _, first, last, old = table[target]
    if suit == SET:
        table[target] = (suit, first, last + 1, old & ~cards)
    else:
        table[target] = (suit, min(low, first), max(high, last), old | cards)


def joker_lay_off(table: list[LeanMeld], unseen: list[int]) -> Piece:
    """Where a spare joker is hardest to win back and opens least; NEW if it fits nowhere."""
    best, least = (0, 0, NEW, 0, 0, 0, 0), 99
    for index in range(len(table)):
        suit, low, high, cards = table[index]
        if suit == SET:
            risk = 0
            for other in range(4):
                risk += 3 * unseen[low + 13 * other] * (cards >> (low + 13 * other) & 1)
            if high < 4 and risk < least:
                best, least = (0, 0, index, SET, low, 1, 0), risk
            continue
        for at, beyond in ((low - 1, low - 2), (high + 1, high + 2)):
            if 1 <= at <= 14:
                card = card_at(suit, at)
                risk = 3 * unseen[card] + (unseen[card_at(suit, beyond)] if 0 < beyond < 15 else 0)
                if risk < least:
                    best, least = (0, 0, index, suit, at, at, 1 << card), risk
    return best
