"""The value model's finest inputs: each rival's hand, the loose cards one by one, and the edges."""

from game.core.cards import JOKER
from game.yanik.ai.lean import outlook as look
from game.yanik.ai.lean.covers import covered_value
from game.yanik.ai.lean.features import RELATED, clip, rival_slot
from game.yanik.ai.lean.table import (
    SET,
    WORTH,
    LeanMeld,
    card_at,
    count_bits,
    lowest_bit,
    openings,
    weight_of,
)
from game.yanik.ai.lean.tells import KIN, Reading
from game.yanik.rules.state import BURN

# For a card held: (its chance of two partners from the stock, that of being the next seat's want)
Prospect = tuple[float, float]
_RIVAL_SIZE = 8
RIVALS_SIZE = 3 * _RIVAL_SIZE
_STRONGEST, _WEAKEST = 4, 2
KEPT_SIZE, TABLE_SIZE, THROW_SIZE = 10 + 3 * _STRONGEST + 4 * _WEAKEST, 9, 9
NATURALS = (1 << JOKER) - 1
NEIGHBOURS = (*((1 << KIN[8 * at + 4] | 1 << KIN[8 * at + 5]) & NATURALS for at in range(52)), 0)


def _value_of(mask: int) -> int:
    total = 0
    while mask:
        total += WORTH[lowest_bit(mask)]
        mask &= mask - 1
    return total


def rival_details(reading: Reading, penalties: list[int]) -> list[float]:
    """`penalties` are in the order of play."""
    row = [0.0] * RIVALS_SIZE
    for number in range(len(penalties)):
        cards, _, known, thrown, _ = reading.traces[number]
        held, penalty, value = reading.hands[number], penalties[number], 0.0
        for card in range(53):
            value += held[card] * WORTH[card]
        at = _RIVAL_SIZE * rival_slot(number, len(penalties))
        row[at] = 1.0 if cards == 3 else 0.0
        row[at + 1] = 1.0 if cards == 4 else 0.0
        row[at + 2] = _value_of(known) / 25
        row[at + 3] = min(1.0, held[JOKER])
        row[at + 4] = clip((penalty + value - BURN) / 10, -1.0, 1.0)
        row[at + 5] = clip((penalty - 90) / 10, 0.0, 1.0)
        row[at + 6] = _value_of(thrown) / count_bits(thrown) / 4 - 2 if thrown else 0.0
        row[at + 7] = 1.0 if known else 0.0
    return row


def beyond_ends(table: list[LeanMeld]) -> int:
    """The cards that could be laid off after one other."""
    found = 0
    for suit, low, high, _ in table:
        if suit != SET:
            found |= 1 << card_at(suit, low - 2) if low > 2 else 0
            found |= 1 << card_at(suit, high + 2) if high < 13 else 0
    return found


def table_details(table: list[LeanMeld], reading: Reading) -> list[float]:
    """What the table offers to hands of one card, of two, of three or four, and of more."""
    playable, swaps = openings(table)
    beyond, row = beyond_ends(table) & ~playable, [0.0] * TABLE_SIZE
    for number in range(len(reading.traces)):
        cards, held = reading.traces[number].cards, reading.hands[number]
        size = max(0, cards - 1) if cards < 3 else 2 if cards < 5 else 3
        row[size] += weight_of(playable & NATURALS, held) * (4 - size)
        row[4 if cards < 5 else 5] += weight_of(beyond, held) * (2 if cards < 5 else 1)
    row[6] = 6 * weight_of(playable, reading.stock)
    row[7] = 6 * weight_of(beyond, reading.stock)
    row[8] = 2 * weight_of(swaps, reading.all_hands)
    return row


def add_kept_details(
    row: list[float],
    cards: list[int],
    value: int,
    outlook: list[int],
    prospects: list[Prospect],
    stock: list[float],
    penalty: int,
) -> None:
    """`value` is that of all the cards kept."""
    loose, count, melding = outlook[look.LOOSE], outlook[look.LOOSE_COUNT], outlook[look.MELDING]
    highest, second, loose_value = 0, 0, 0
    # (its rank among the others, its place, the chance that the next card gives it a home)
    ranked = [(0.0, 0, 0.0) for _ in range(0)]
    while loose:
        at = lowest_bit(loose)
        loose &= loose - 1
        worth, chance = WORTH[cards[at]], weight_of(RELATED[cards[at]] & melding, stock)
        highest, second = max(highest, worth), max(second, min(highest, worth))
        loose_value += worth
        entry, place = (chance + 0.01 * prospects[at][0] - 0.0002 * worth, at, chance), len(ranked)
        ranked.append(entry)
        while place and ranked[place - 1][0] < entry[0]:
            ranked[place] = ranked[place - 1]
            place -= 1
        ranked[place] = entry
    room, start = BURN - 0.5 - penalty, len(row)
    row.extend([0.0] * KEPT_SIZE)
    row[start] = clip((value - room) / 6, -1.0, 1.0)
    row[start + 1] = clip((value - highest + 3 - room) / 8, -1.0, 1.0)
    row[start + 2] = clip((loose_value - room) / 6, -1.0, 1.0)
    row[start + 3] = clip((loose_value - highest - room) / 8, -1.0, 1.0)
    row[start + 4] = clip(1 - room / 8, 0.0, 1.0)
    row[start + 5] = second / 5
    row[start + 6] = 1.0 if count == 0 else 0.0
    row[start + 7] = 1.0 if count <= 6 else 0.0
    row[start + 8] = 1.0 if outlook[look.MELDS] == 1 else 0.0
    row[start + 9] = covered_value(outlook[look.SCORE]) / 25
    for rank in range(min(_STRONGEST, len(ranked))):
        _describe_card(row, start + 10 + 3 * rank, cards, ranked[rank], prospects)
    for rank in range(min(_WEAKEST, len(ranked))):
        entry, at = ranked[len(ranked) - 1 - rank], start + 10 + 3 * _STRONGEST + 4 * rank
        _describe_card(row, at, cards, entry, prospects)
        row[at + 3] = prospects[entry[1]][1]


def _describe_card(
    row: list[float],
    at: int,
    cards: list[int],
    entry: tuple[float, int, float],
    prospects: list[Prospect],
) -> None:
    _, place, chance = entry
    row[at], row[at + 1], row[at + 2] = 12 * chance, WORTH[cards[place]] / 6, prospects[place][0]


def add_throw_details(
    row: list[float], card: int, prospect: Prospect, beyond: int, reading: Reading
) -> None:
    _, _, known, thrown, passed = reading.traces[0]
    near, rank = NEIGHBOURS[card], card % 13
    row.append(1.0 if rank == 12 else 0.0)
    row.append(1.0 if rank == 0 or rank == 11 else 0.0)
    row.append(float(beyond >> card & 1))
    row.append(float(known >> card & 1))
    row.append(float(count_bits(near & known)))
    row.append(float(count_bits(near & (thrown | passed))))
    row.append(count_bits(RELATED[card] & passed) / 2)
    row.append(weight_of(RELATED[card], reading.next_hand))
    row.append(prospect[0])
