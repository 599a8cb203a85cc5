"""The value model's further inputs: the rivals' habits, and a choice in the light of the tells."""

from typing import NamedTuple

from game.core.cards import JOKER
from game.yanik.ai.lean import details
from game.yanik.ai.lean import outlook as look
from game.yanik.ai.lean.choices import Choice
from game.yanik.ai.lean.details import Prospect
from game.yanik.ai.lean.features import CHOICE_SIZE, CONTEXT_SIZE, MATES, RELATED, rival_slot
from game.yanik.ai.lean.plays import LeanPlay
from game.yanik.ai.lean.table import (
    ALL_SUITS,
    WORTH,
    LeanMeld,
    count_bits,
    lowest_bit,
    openings,
    total_value,
    weight_of,
)
from game.yanik.ai.lean.tells import Reading
from game.yanik.rules.state import BURN

# (penalty, cards held, hands in which it laid nothing before the end, the value of its last
# discard but one, whether its last turn began with a take)
Habit = tuple[int, int, int, int, int]
HABIT_SIZE = 5
HABITS_SIZE = 3 * HABIT_SIZE + 2
FULL_CONTEXT = CONTEXT_SIZE + HABITS_SIZE + details.RIVALS_SIZE
KEPT_SIZE, _TABLE_SIZE, _THROW_SIZE = 17, 3, 7
INSIGHTS_SIZE = KEPT_SIZE + _TABLE_SIZE + _THROW_SIZE
_DETAILS_SIZE = details.KEPT_SIZE + details.TABLE_SIZE + details.THROW_SIZE
FULL_CHOICE = CHOICE_SIZE + INSIGHTS_SIZE + _DETAILS_SIZE
# (the seat's penalty, whether a finish may be doubled)
Stakes = tuple[int, bool]
_USUAL_VALUE = 6.5


class _AfterPlay(NamedTuple):
    """What all the discards after one play share."""

    cards: list[int]
    value: int
    playable: int  # the cards that would be fined
    beyond: int  # those that could follow one of them
    pairs: list[tuple[float, int]]  # as (chance, places), the likeliest first
    prospects: list[Prospect]
    hopes: list[float]  # each card's, of partners
    table_features: list[float]
    table_details: list[float]


def _nearness(excess: float) -> float:
    return max(-1.0, min(1.0, excess / 25))


def habit_features(habits: list[Habit], hands: int, double: bool) -> list[float]:
    """`habits` are in the order of play."""
    row = [0.0] * HABITS_SIZE
    for number in range(len(habits)):
        penalty, cards, hoarded, thrown, took = habits[number]
        at = HABIT_SIZE * rival_slot(number, len(habits))
        row[at] = _nearness(penalty + _USUAL_VALUE * cards - BURN) if cards else 0.0
        if double and cards:
            row[at + 1] = 1 + _nearness(penalty + 2 * _USUAL_VALUE * cards - BURN)
        row[at + 2] = (2 * hoarded - hands) / (hands + 1)
        row[at + 3] = thrown / 10
        row[at + 4] = took
        row[-2] += row[at + 2] / len(habits)
    row[-1] = 1.0 if double else 0.0
    return row


def pair_chance(card: int, held: list[float], declined: int) -> float:
    """About the chance that a hand holds a pair which this card completes. A pair is far less
    likely if its owner has `declined` a card that completes it."""
    total = 0.0
    if card != JOKER:
        for at in range(12 * card, 12 * card + 12, 2):
            first, second = MATES[at], MATES[at + 1]
            if first != JOKER:
                completing = RELATED[first] & RELATED[second]
                total += held[first] * held[second] * (0.3 if completing & declined else 1.0)
    return total


def _pairs_of(cards: list[int], stock: list[float]) -> list[tuple[float, int]]:
    pairs = [(0.0, 0) for _ in range(0)]
    for at in range(len(cards)):
        for other in range(at):
            if RELATED[cards[at]] >> cards[other] & 1:
                chance = weight_of(RELATED[cards[at]] & RELATED[cards[other]], stock)
                place = len(pairs)
                while place and pairs[place - 1][0] < chance:
                    place -= 1
                if chance > 0:
                    pairs.insert(place, (chance, 1 << at | 1 << other))
    return pairs


def _add_pairs(row: list[float], pairs: list[tuple[float, int]], loose: int) -> None:
    """The loose cards paired off, likeliest first: the chances of completing three pairs, and how
    many cards are left alone."""
    wanted = 3
    for chance, places in pairs:
        if wanted and loose & places == places:
            row.append(20 * chance)
            wanted, loose = wanted - 1, loose ^ places
    for _ in range(wanted):
        row.append(0.0)
    row.append(count_bits(loose) / 3)


def _add_kept(
    row: list[float],
    after: _AfterPlay,
    thrown: int,
    outlook: list[int],
    reading: Reading,
    room: int,
) -> None:
    """`room` is the points that the seat can bear, or negative where no finish is doubled."""
    cards, value, playable, hopes = after.cards, after.value, after.playable, after.hopes
    stock, offers, loose = reading.stock, reading.offers, outlook[look.LOOSE]
    fitting, near, twins, seen, hope, faintest = 0, 0, 0, 0, 0.0, 1.0
    value -= WORTH[cards[thrown]] if thrown < len(cards) else 0
    for at in range(len(cards)):
        fitting += (playable & details.NATURALS) >> cards[at] & int(at != thrown)
    while loose:
        at = lowest_bit(loose)
        card, loose = cards[at], loose & loose - 1
        near += int(RELATED[card] & playable != 0)
        twins += seen >> card & 1
        seen |= 1 << card
        hope, faintest = hope + hopes[at], min(faintest, hopes[at])
    helps, melds, outs = outlook[look.HELPING], outlook[look.MELDING], outlook[look.FINISHING]
    row.extend(
        [
            1 + _nearness(2 * value - room) if room >= 0 else 0.0,
            value / 40 if room >= 0 else 0.0,
            5 * weight_of(helps, stock),
            6 * weight_of(melds, stock),
            8 * min(0.6, weight_of(outs, stock)),
            6 * weight_of(melds, offers),
            10 * min(0.6, weight_of(outs, offers)),
            min(fitting, 4) / 2,
            near / 2,
            float(twins),
            hope / 2,
            faintest * 2,
            20 * stock[JOKER],
        ]
    )
    _add_pairs(row, after.pairs, outlook[look.LOOSE])


def _table_features(playable: int, reading: Reading) -> list[float]:
    """How much the other hands could lay off."""
    natural = playable & ~(1 << JOKER)
    return [
        weight_of(natural, reading.next_hand),
        weight_of(natural, reading.all_hands) / 3,
        5 * weight_of(natural, reading.shortest_hand),
    ]


def _throw_features(card: int, wanted: float, reading: Reading) -> list[float]:
    """How much the next seat may want the card."""
    if card == JOKER:
        return [2.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    _, _, known, thrown, passed = reading.traces[0]
    declined, rank = thrown | passed, ALL_SUITS << card % 13
    return [
        wanted,
        float(passed >> card & 1),
        min(2, count_bits(RELATED[card] & rank & declined)) / 1,
        min(2, count_bits(RELATED[card] & ~rank & declined)) / 2,
        min(2, count_bits(RELATED[card] & rank & known)) / 1,
        min(2, count_bits(RELATED[card] & ~rank & known)) / 1,
        3 * min(0.5, reading.next_hand[card]),
    ]


def _after_play(cards: list[int], table: list[LeanMeld], reading: Reading) -> _AfterPlay:
    _, _, _, thrown, passed = reading.traces[0]
    playable, prospects, hopes = openings(table)[0], [(0.0, 0.0)] * len(cards), [0.0] * len(cards)
    for at in range(len(cards)):
        wanted = 2 * min(1.0, pair_chance(cards[at], reading.next_hand, thrown | passed)) ** 0.5
        prospects[at] = (min(3.0, 400 * pair_chance(cards[at], reading.stock, 0)), wanted)
        hopes[at] = min(1.0, pair_chance(cards[at], reading.all_hands, 0) / 3)
    return _AfterPlay(
        cards,
        total_value(cards),
        playable,
        details.beyond_ends(table),
        _pairs_of(cards, reading.stock),
        prospects,
        hopes,
        _table_features(playable, reading),
        details.table_details(table, reading),
    )


def _lengthen(
    row: list[float],
    after: _AfterPlay,
    at: int,
    outlook: list[int],
    reading: Reading,
    stakes: Stakes,
) -> None:
    """`at` is the discard's place, which for a draw lies past the hand."""
    cards, value, prospects = after.cards, after.value, after.prospects
    (penalty, double), throws = stakes, at < len(cards)
    _add_kept(row, after, at, outlook, reading, max(0, BURN - 1 - penalty) if double else -1)
    row.extend(after.table_features)
    if throws:
        row.extend(_throw_features(cards[at], prospects[at][1], reading))
        details.add_throw_details(row, cards[at], prospects[at], after.beyond, reading)
        value -= WORTH[cards[at]]
    else:
        row.extend([0.0] * (_THROW_SIZE + details.THROW_SIZE))
    details.add_kept_details(row, cards, value, outlook, prospects, reading.stock, penalty)
    row.extend(after.table_details)


def add_to_choices(
    plays: list[LeanPlay], choices: list[Choice], reading: Reading, stakes: Stakes
) -> None:
    """Lengthen each choice's features to FULL_CHOICE."""
    first = 0
    while first < len(choices):
        number = choices[first].play
        rest = plays[number].rest
        after = _after_play(rest, plays[number].table, reading)
        while first < len(choices) and choices[first].play == number:
            _, card, outlook, row = choices[first]
            at = rest.index(card) + rest.count(card) - 1
            _lengthen(row, after, at, outlook, reading, stakes)
            first += 1


def add_to_draw(
    hand: list[int],
    table: list[LeanMeld],
    outlook: list[int],
    row: list[float],
    reading: Reading,
    stakes: Stakes,
) -> None:
    """Lengthen the features of the choice to draw to FULL_CHOICE."""
    _lengthen(row, _after_play(hand, table, reading), len(hand), outlook, reading, stakes)
