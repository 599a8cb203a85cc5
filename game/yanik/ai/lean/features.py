"""The numbers that the value model reads: some about the other seats, the rest about a choice."""

from typing import NamedTuple

from game.core.cards import JOKER
from game.yanik.ai.lean import outlook as look
from game.yanik.ai.lean.covers import covered_value
from game.yanik.ai.lean.table import WORTH, card_at, count_bits, lowest_bit
from game.yanik.rules.state import BURN

# (penalty, cards held, of them known, opened, mean value caught with, value last thrown, takes)
Rival = tuple[int, int, int, int, int, int, int]
RIVAL_SIZE = 13
CONTEXT_SIZE = 3 * RIVAL_SIZE + 9
SCORE_SIZE, HAND_SIZE, TABLE_SIZE, THROW_SIZE = 9, 30, 7, 7
OUTLINE_SIZE = 12  # the first of the hand features, which only count its cards
CHOICE_SIZE = SCORE_SIZE + HAND_SIZE + TABLE_SIZE + THROW_SIZE


class Memory(NamedTuple):
    unseen: list[int]  # the copies of each card
    next_holds: list[float]  # the chance that the next seat holds each
    # As masks:
    next_known: int
    next_thrown: int
    any_known: int  # in any other hand


def _mates(card: int) -> list[int]:
    """Six pairs of cards that make a meld with this one; the joker fills in where none does."""
    suit, rank = divmod(card, 13)
    first, second, third = (other * 13 + rank for other in range(4) if other != suit)
    pairs = [first, second, first, third, second, third]
    for start in range(1, 13):
        run = [card_at(suit, place) for place in range(start, start + 3)]
        if card in run:
            pairs += [other for other in run if other != card]
    return pairs + [JOKER] * (12 - len(pairs))


MATES = tuple(mate for card in range(52) for mate in _mates(card))
RELATED = (*(sum({1 << mate for mate in _mates(card)} - {1 << JOKER}) for card in range(52)), 0)


def clip(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def rival_slot(number: int, rivals: int) -> int:
    """Which of three places in the inputs a rival takes. The seat before always has the third."""
    return 2 if number and number == rivals - 1 else number


def context(
    rivals: list[Rival], turns: int, stock: int, refills: int, hands: int, each: bool
) -> list[float]:
    """`rivals` are in the order of play; between hands they hold no cards."""
    row = [0.0] * CONTEXT_SIZE
    lowest, fewest, caught_sum = 200, 10, 0
    for number in range(len(rivals)):
        penalty, cards, known, opened, caught, thrown, takes = rivals[number]
        at = RIVAL_SIZE * rival_slot(number, len(rivals))
        row[at : at + RIVAL_SIZE] = [
            1.0,
            min(penalty, 110) / 50 - 1,
            clip((penalty - 75) / 20, 0.0, 1.5),
            cards / 10,
            1.0 if cards == 1 else 0.0,
            1.0 if cards == 2 else 0.0,
            1.0 if 0 < cards < 5 else 0.0,
            1.0 if cards == 10 else 0.0,
            min(known, 6) / 3,
            1.0 if opened else 0.0,
            caught / 50,
            thrown / 10,
            min(takes, 6) / 3,
        ]
        lowest, fewest, caught_sum = min(lowest, penalty), min(fewest, cards), caught_sum + caught
    rounds = turns / (len(rivals) + 1)
    row[3 * RIVAL_SIZE :] = [
        min(lowest, 110) / 50 - 1,
        fewest / 10,
        1.0 if fewest == 0 else 0.0,
        min(rounds, 20.0) / 8,
        min(rounds, 4.0) / 4,
        clip(1 - stock / 20, 0.0, 1.0) if refills == 2 else 0.0,
        min(hands, 4) / 4,
        caught_sum / len(rivals) / 30,
        1.0 if each else 0.0,
    ]
    return row


def score_features(penalty: int, kept: int, loose: int) -> list[float]:
    """How near to burning the seat is: now, caught as it is, and caught after laying all."""
    room = BURN - 0.5 - min(penalty, 110)
    return [
        1 - room / 50,
        clip(1 - room / 20, 0.0, 1.5),
        1.0 if room < 0 else 0.0,
        min(kept, 110) / 40,
        1.0 if kept > room else 0.0,
        clip((kept - room) / 20, -1.0, 1.0),
        loose / 30,
        1.0 if loose > room else 0.0,
        clip((loose - room) / 20, -1.0, 1.0),
    ]


def between_features(penalty: int) -> list[float]:
    return score_features(penalty, 0, 0) + [0.0] * (CHOICE_SIZE - SCORE_SIZE)


def liveliness(card: int, unseen: list[int]) -> int:
    """The pairs of unseen cards that would meld with this one."""
    total = 0
    if card != JOKER:
        for at in range(12 * card, 12 * card + 12, 2):
            if MATES[at] != JOKER:
                total += unseen[MATES[at]] * unseen[MATES[at + 1]]
    return total


def hand_features(
    rest: list[int], thrown: int, outlook: list[int], lively: list[int], penalty: int, pool: int
) -> list[float]:
    """The score and hand features of `rest` without its card at `thrown`."""
    kept, jokers, life, dullest, highest, lowest, idle, idle_value = 0, 0, 0, 24, 0, 10, 0, 0
    mask, hopeful, loose = outlook[look.LOOSE], outlook[look.HOPEFUL], outlook[look.LOOSE_COUNT]
    for at in range(len(rest)):
        kept += WORTH[rest[at]] if at != thrown else 0
        jokers += int(rest[at] == JOKER and at != thrown)
    while mask:
        at = lowest_bit(mask)
        value, mask, hopeless = WORTH[rest[at]], mask & mask - 1, ~hopeful >> at & 1
        life, dullest = life + lively[at], min(dullest, lively[at])
        highest, lowest = max(highest, value), min(lowest, value)
        idle, idle_value = idle + hopeless, idle_value + hopeless * value
    # The chance of covering at least so many more cards with the next one.
    chance, running = [1.0] * 13, 0
    for gain in range(12, 0, -1):
        running += outlook[gain] if gain <= look.MOST_GAIN else 0
        chance[gain] = running / pool
    size = len(rest) - 1
    row = score_features(penalty, kept, kept - 20 * jokers - covered_value(outlook[look.SCORE]))
    return row + [  # noqa: RUF005 - numba compiles no unpacking
        size / 5,
        1.0 if size == 1 else 0.0,
        1.0 if size == 2 else 0.0,
        1.0 if size == 3 else 0.0,
        1.0 if size < 5 else 0.0,
        1.0 if size == 10 else 0.0,
        jokers / 1,
        loose / 4,
        1.0 if loose <= 1 else 0.0,
        1.0 if loose <= 2 else 0.0,
        1.0 if loose <= 3 else 0.0,
        1.0 if loose <= 4 else 0.0,
        outlook[look.MELDS] / 2,
        chance[1] * 4,
        chance[2] * 5,
        chance[3] * 5,
        chance[4] * 10,
        min(chance[loose], 0.6) * 8,
        min(chance[max(1, loose - 1)], 0.6) * 6,
        min(chance[max(1, loose - 2)], 0.6) * 5,
        min(chance[max(1, loose - 3)], 0.6) * 4,
        outlook[look.VALUE_GAIN] / pool / 4,
        outlook[look.QUIET_GAINS] / pool * 5,
        outlook[look.QUIET_OUTS] / pool * 8,
        life / 50,
        dullest / 12,
        highest / 5,
        lowest / 5,
        idle / 2,
        idle_value / 15,
    ]


def table_features(
    melds: int, openings: tuple[int, int], opened: bool, memory: Memory, pool: int
) -> list[float]:
    playable, swaps = openings
    unseen, fitting, freeing = memory.unseen, 0, 0
    if playable:
        for card in range(52):
            if playable >> card & 1:
                fitting += unseen[card]
                freeing += unseen[card] * (swaps >> card & 1)
    return [
        1.0 if melds == 0 else 0.0,
        min(melds, 12) / 5,
        1.0 if opened else 0.0,
        fitting / pool * 5,
        freeing / pool * 25,
        min(3, count_bits(playable & memory.any_known & ~(1 << JOKER))) / 2,
        unseen[JOKER] / pool * 30,
    ]


def danger(card: int, memory: Memory) -> float:
    """About the chance that the next seat holds a pair which this card completes."""
    total, held = 0.0, memory.next_holds
    if card != JOKER:
        for at in range(12 * card, 12 * card + 12, 2):
            if MATES[at] != JOKER:
                total += held[MATES[at]] * held[MATES[at + 1]]
    return min(total, 1.0)


def throw_features(card: int, playable: int, memory: Memory) -> list[float]:
    """The first is 0 here, and 1 for the choice to draw, which throws nothing yet."""
    gift = card == JOKER or playable >> card & 1
    return [
        0.0,
        min(WORTH[card], 10) / 10,
        1.5 if gift else 2 * danger(card, memory) ** 0.5,
        min(2, count_bits(RELATED[card] & memory.next_known)) / 1,
        min(2, count_bits(RELATED[card] & memory.next_thrown)) / 2,
        1.0 if memory.next_thrown >> card & 1 else 0.0,
        min(2, count_bits(RELATED[card] & playable)) / 2,
    ]
