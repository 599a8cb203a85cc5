"""The value model's further inputs: the rivals' habits, and a choice in the light of the tells."""

from game.core.cards import JOKER
from game.yanik.ai.lean import outlook as look
from game.yanik.ai.lean.choices import Choice
from game.yanik.ai.lean.features import CHOICE_SIZE, CONTEXT_SIZE, MATES, RELATED
from game.yanik.ai.lean.plays import LeanPlay
from game.yanik.ai.lean.table import ALL_SUITS, WORTH, LeanMeld, count_bits, openings
from game.yanik.ai.lean.tells import Reading
from game.yanik.rules.state import BURN

# (penalty, cards held, hands in which it laid nothing before the end, the value of its last
# discard but one, whether its last turn began with a take)
Habit = tuple[int, int, int, int, int]
HABIT_SIZE = 5
FULL_CONTEXT = CONTEXT_SIZE + 3 * HABIT_SIZE + 2
_KEPT_SIZE, _TABLE_SIZE, _THROW_SIZE = 17, 3, 7
FULL_CHOICE = CHOICE_SIZE + _KEPT_SIZE + _TABLE_SIZE + _THROW_SIZE
_USUAL_VALUE = 6.5


def _nearness(excess: float) -> float:
    return max(-1.0, min(1.0, excess / 25))


def habit_features(habits: list[Habit], hands: int, double: bool) -> list[float]:
    """`habits` are in the order of play, and take the same places as the context's rivals."""
    row = [0.0] * (FULL_CONTEXT - CONTEXT_SIZE)
    for number in range(len(habits)):
        penalty, cards, hoarded, thrown, took = habits[number]
        at = HABIT_SIZE * (2 if number and number == len(habits) - 1 else number)
        row[at] = _nearness(penalty + _USUAL_VALUE * cards - BURN) if cards else 0.0
        if double and cards:
            row[at + 1] = 1 + _nearness(penalty + 2 * _USUAL_VALUE * cards - BURN)
        row[at + 2] = (2 * hoarded - hands) / (hands + 1)
        row[at + 3] = thrown / 10
        row[at + 4] = took
        row[-2] += row[at + 2] / len(habits)
    row[-1] = 1.0 if double else 0.0
    return row


def _weight(mask: int, weights: list[float]) -> float:
    total, card = 0.0, 0
    while mask:
        if mask & 15:
            total += weights[card] * (mask & 1)
            mask, card = mask >> 1, card + 1
        else:
            mask, card = mask >> 4, card + 4
    return total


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


def _pair_features(cards: list[int], loose: int, stock: list[float]) -> list[float]:
    """The loose cards paired off, likeliest first: the chances of completing three pairs, and how
    many cards are left alone."""
    row = [0.0] * 4
    for rank in range(3):
        best, chosen = 0.0, 0
        for at in range(len(cards)):
            if loose >> at & 1:
                for other in range(at):
                    if loose >> other & 1 and RELATED[cards[at]] >> cards[other] & 1:
                        chance = _weight(RELATED[cards[at]] & RELATED[cards[other]], stock)
                        if chance > best:
                            best, chosen = chance, 1 << at | 1 << other
        if not chosen:
            break
        row[rank], loose = 20 * best, loose & ~chosen
    row[3] = count_bits(loose) / 3
    return row


def _kept_features(
    cards: list[int], thrown: int, outlook: list[int], playable: int, reading: Reading, room: int
) -> list[float]:
    """`room` is the points that the seat can bear, or negative where no finish is doubled."""
    stock, offers, loose = reading[0], reading[1], outlook[look.LOOSE]
    value, fitting, near, twins, seen, hope, faintest = 0, 0, 0, 0, 0, 0.0, 1.0
    for at in range(len(cards)):
        if at != thrown:
            card = cards[at]
            value += WORTH[card]
            fitting += (playable >> card & 1) * int(card != JOKER)
            if loose >> at & 1:
                near += int(RELATED[card] & playable != 0)
                twins += seen >> card & 1
                seen |= 1 << card
                prospect = min(1.0, pair_chance(card, reading[3], 0) / 3)
                hope, faintest = hope + prospect, min(faintest, prospect)
    helps, melds, outs = outlook[look.HELPING], outlook[look.MELDING], outlook[look.FINISHING]
    row = [
        1 + _nearness(2 * value - room) if room >= 0 else 0.0,
        value / 40 if room >= 0 else 0.0,
        5 * _weight(helps, stock),
        6 * _weight(melds, stock),
        8 * min(0.6, _weight(outs, stock)),
        6 * _weight(melds, offers),
        10 * min(0.6, _weight(outs, offers)),
        min(fitting, 4) / 2,
        near / 2,
        float(twins),
        hope / 2,
        faintest * 2,
        20 * stock[JOKER],
    ]
    row.extend(_pair_features(cards, loose, stock))
    return row


def _table_features(playable: int, reading: Reading) -> list[float]:
    """How much the other hands could lay off."""
    natural = playable & ~(1 << JOKER)
    return [
        _weight(natural, reading[2]),
        _weight(natural, reading[3]) / 3,
        5 * _weight(natural, reading[4]),
    ]


def _throw_features(card: int, reading: Reading) -> list[float]:
    """How much the next seat may want the card."""
    if card == JOKER:
        return [2.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    _, _, known, thrown, passed = reading[5]
    declined, rank = thrown | passed, ALL_SUITS << card % 13
    return [
        2 * min(1.0, pair_chance(card, reading[2], declined)) ** 0.5,
        float(passed >> card & 1),
        min(2, count_bits(RELATED[card] & rank & declined)) / 1,
        min(2, count_bits(RELATED[card] & ~rank & declined)) / 2,
        min(2, count_bits(RELATED[card] & rank & known)) / 1,
        min(2, count_bits(RELATED[card] & ~rank & known)) / 1,
        3 * min(0.5, reading[2][card]),
    ]


def room_of(penalty: int, double: bool) -> int:
    return max(0, BURN - 1 - penalty) if double else -1


def add_to_choices(
    plays: list[LeanPlay], choices: list[Choice], reading: Reading, room: int
) -> None:
    """Lengthen each choice's features to FULL_CHOICE."""
    latest, playable, shared = -1, 0, reading[0]
    for number, card, outlook, row in choices:
        rest = plays[number][1]
        if number != latest:
            latest, playable = number, openings(plays[number][2])[0]
            shared = _table_features(playable, reading)
        at = rest.index(card) + rest.count(card) - 1
        row.extend(_kept_features(rest, at, outlook, playable, reading, room))
        row.extend(shared)
        row.extend(_throw_features(card, reading))


def add_to_draw(
    hand: list[int],
    table: list[LeanMeld],
    outlook: list[int],
    row: list[float],
    reading: Reading,
    room: int,
) -> None:
    """Lengthen the features of the choice to draw to FULL_CHOICE."""
    playable = openings(table)[0]
    row.extend(_kept_features(hand, len(hand), outlook, playable, reading, room))
    row.extend(_table_features(playable, reading))
    row.extend([0.0] * _THROW_SIZE)
