"""The pieces that a hand could lay, now or with one more card, and the ways to combine them."""

from typing import NamedTuple

from game.core.cards import JOKER
from game.yanik.ai.lean.table import NEW, SET, WORTH, LeanMeld, Piece, card_at, count_bits

# A score counts natural cards, then their value, then takes a little off for untidiness.
CARD, POINT = 1 << 13, 1 << 6
_JOKER_COST = 6
# Above the hand's own bits, a mask has one for each end of each table meld.
HAND_BITS = 11
# (the card awaited, hand mask, score)
Want = tuple[int, int, int]
# (hand mask, score, new melds up to two, the cover that it extends, its last piece)
Cover = tuple[int, int, int, int, int]


class Study(NamedTuple):
    """All that a hand could lay, now or with one more card."""

    wants: list[Want]
    covers: list[Cover]
    order: list[int]  # the covers' indexes, from the best to the empty one


def covered_cards(score: int) -> int:
    return (score + POINT - 1) >> 13


def covered_value(score: int) -> int:
    return (score + POINT - 1) >> 6 & 127


def twins_of(hand: list[int]) -> int:
    """The places whose card is held again in the next place."""
    twins = 0
    for at in range(len(hand) - 1):
        if hand[at] == hand[at + 1]:
            twins |= 1 << at
    return twins


def joined(used: int, more: int, twins: int) -> int:
    """Both masks, with second copies where they clash; -1 if there are none."""
    clash = used & more
    if clash & ~twins or clash << 1 & (used | more):
        return -1
    return used | more | clash << 1


def find_pieces(
    hand: list[int], table: list[LeanMeld], unseen: list[int], look_ahead: bool
) -> tuple[list[Piece], list[Want]]:
    """Jokers are used only where a piece needs them."""
    pieces = [(0, 0, 0, 0, 0, 0, 0) for _ in range(0)]
    wants = [(0, 0, 0) for _ in range(0)]
    bits, suits, ranks = [0] * 53, [0] * 5, [0] * 13
    for at in range(len(hand) - 1, -1, -1):
        card = hand[at]
        bits[card] = 1 << at
        if card != JOKER:
            suits[card // 13] |= 4 << card % 13 | (2 if card % 13 == 12 else 0)
            ranks[card % 13] |= 1 << card // 13
    jokers = hand.count(JOKER)
    gaps = jokers + int(look_ahead)
    least = max(1, 3 - gaps)
    search = (bits, unseen, jokers, look_ahead, pieces, wants)
    for suit in range(4):
        for start in range(1, 13):
            window = suits[suit] >> start & 7
            if window and (window & 1) + (window >> 1 & 1) + (window >> 2) >= least:
                _walk(search, suit, start, 1, NEW)
    for rank in range(13):
        if ranks[rank] and count_bits(ranks[rank]) >= least:
            _sets(search, rank, ranks[rank])
    for index in range(len(table)):
        suit, low, high, lacking = table[index]
        if suit != SET:
            _walk(search, suit, low - 1, -1, index)
            _walk(search, suit, high + 1, 1, index)
        elif high < 4:
            end = 1 << HAND_BITS + 2 * index
            for card in range(low, 52, 13):
                if lacking >> card & 1:
                    score = CARD + POINT * WORTH[card]
                    wants.append((card, end, score))
                    if bits[card]:
                        pieces.append((end | bits[card], score, index, SET, low, 1, 1 << card))
    return pieces, wants


_Search = tuple[list[int], list[int], int, bool, list[Piece], list[Want]]


def _walk(search: _Search, suit: int, start: int, step: int, target: int) -> None:
    """Runs that begin at `start`, or lay-offs from there outward."""
    bits, unseen, jokers, look_ahead, pieces, wants = search
    new = target == NEW
    mask = 0 if new else 1 << HAND_BITS + 2 * target + int(step > 0)
    score, holes, missing, length = -int(new), 0, 0, 0
    first = 1 << card_at(suit, start)
    for place in range(start, min(15, start + 11) if step > 0 else 0, step):
        card = suit * 13 + (place + 11) % 13
        length += 1
        if bits[card]:
            mask |= bits[card]
            score += CARD + POINT * WORTH[card]
        else:
            missing += 1
            if missing > jokers + int(look_ahead):
                return
            holes |= 1 << card
            score -= _JOKER_COST + unseen[card]
        if new and length < 3:
            continue
        needless = holes & (1 << card if not new else 0 if length == 3 else first | 1 << card)
        whole = missing <= jokers and not needless and (not new or length - missing >= 2)
        wild = bits[JOKER] * ((1 << missing) - 1)
        if whole:
            low, high = min(start, place), max(start, place)
            pieces.append((mask | wild, score, target, suit, low, high, holes))
        if not look_ahead or length > 5 or not (missing or length <= 3):
            continue
        for at in range(start, place + step, step):
            wanted = suit * 13 + (at + 11) % 13
            if not bits[wanted]:
                if not needless & ~(1 << wanted):
                    gain = CARD + POINT * WORTH[wanted] + _JOKER_COST + unseen[wanted]
                    wants.append((wanted, mask | (wild >> 1 & wild), score + gain))
            elif whole and length <= 3:
                wants.append((wanted, mask ^ bits[wanted] | wild, score))


def _sets(search: _Search, rank: int, held: int) -> None:
    bits, _, jokers, look_ahead, pieces, wants = search
    each, chosen = CARD + POINT * WORTH[rank], held
    while chosen:
        mask, cards, size = 0, 0, 0
        for suit in range(4):
            if chosen >> suit & 1:
                mask |= bits[rank + 13 * suit]
                cards |= 1 << rank + 13 * suit
                size += 1
        score = size * each - 1
        if size >= 3:
            pieces.append((mask, score, NEW, SET, rank, size, cards))
        elif size == 2 and jokers:
            pieces.append((mask | bits[JOKER], score - _JOKER_COST - 3, NEW, SET, rank, 3, cards))
        if look_ahead and (size >= 2 or jokers):
            for suit in range(4):
                if not chosen >> suit & 1:
                    wild = bits[JOKER] if size == 1 else 0
                    wants.append((rank + 13 * suit, mask | wild, score + each))
        chosen = (chosen - 1) & held


def find_covers(hand: list[int], pieces: list[Piece]) -> tuple[list[Cover], list[int]]:
    """Combinations of pieces, and their indexes from the best to the empty one."""
    covers = [(0, 0, 0, 0, 0)]
    if not pieces:
        return covers, [0]
    twins, everything = twins_of(hand), (1 << len(hand)) - 1
    # A small table of the cover that holds each mask; a collision only costs a repeat.
    seen = [0] * 251
    for number in range(len(pieces)):
        more, gain, target = pieces[number][0], pieces[number][1], pieces[number][2]
        index = 0
        while index < len(covers):
            used, score, melds, _, _ = covers[index]
            mask = joined(used, more, twins) if used & more else used | more
            if mask >= 0:
                melds = min(2, melds + int(target == NEW))
                slot = (3 * (mask & everything) + melds) % 251
                rival = covers[seen[slot]]
                if (rival[0] ^ mask) & everything or rival[2] != melds or rival[1] < score + gain:
                    seen[slot] = len(covers)
                    covers.append((mask, score + gain, melds, index, number))
            index += 1
    keys = [-(covers[index][1] << 24 | index) for index in range(len(covers))]
    keys.sort()
    return covers, [-key & 0xFFFFFF for key in keys]
