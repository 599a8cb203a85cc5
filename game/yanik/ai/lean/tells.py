"""What the other hands probably hold, from what their owners took, threw and passed over."""

from math import exp
from typing import NamedTuple

from game.core.cards import JOKER
from game.yanik.ai.lean.table import ALL_SUITS, WORTH, card_at, lowest_bit

# The tells are learned weights. The first twelve are for a thrown, a passed and a known card, each
# on its twin, its rank, its neighbours and the cards one further; the rest are named here.
HIGH, HIGH_LAID, WILD, WILD_LAID, FITS, FITS_LAID, EDGE = range(12, 19)
TELLS = 19
_NOBODY = JOKER + 1
_SETTLED_ROUNDS = 6
_EDGES = ALL_SUITS | ALL_SUITS << 11 | ALL_SUITS << 12  # twos, kings and aces


class Trace(NamedTuple):
    """What a rival has given away in this hand."""

    cards: int  # how many it holds
    hidden: int  # how many of them nobody has seen
    # As masks:
    known: int
    thrown: int
    passed: int  # the discards that it left lying


class Reading(NamedTuple):
    """A guess at where the cards are. Each list of floats has a number for each card."""

    stock: list[float]  # the chance of drawing it
    offers: list[float]  # the chance that the seat before throws it
    next_hand: list[float]  # its copies there
    all_hands: list[float]  # its copies in all other hands
    shortest_hand: list[float]  # its share of that
    # For each rival, in the order of play:
    traces: list[Trace]
    hands: list[list[float]]


def _kin(card: int) -> list[int]:
    """Eight cards: this one, three of its rank, two neighbours, and two that are one further."""
    suit, rank = divmod(card, 13)
    places = (1, 14) if rank == 12 else (rank + 2,)
    kin = [card, *(other * 13 + rank for other in range(4) if other != suit)]
    for step in (1, 2):
        near = [at for place in places for at in (place - step, place + step) if 1 <= at <= 14]
        kin += [card_at(suit, at) for at in near] + [_NOBODY] * (2 - len(near))
    return kin


KIN = tuple(other for card in range(52) for other in _kin(card))
KINSHIP = (0, 1, 1, 1, 2, 2, 3, 3)


def leanings(trace: Trace, playable: int, rounds: int, tells: list[float]) -> list[float]:
    """For each card, the log of how much likelier than any other it is to be in a hidden hand."""
    cards, _, known, thrown, passed = trace
    settled, laid = min(rounds, _SETTLED_ROUNDS) / _SETTLED_ROUNDS, 1.0 if cards < 10 else 0.0
    high = (tells[HIGH] * settled + tells[HIGH_LAID] * laid) / 5
    fits, edge = tells[FITS] + tells[FITS_LAID] * laid, tells[EDGE] * settled
    found = [0.0] * (_NOBODY + 1)
    for card in range(52):
        found[card] = high * (WORTH[card] - 7) + fits * (playable >> card & 1)
        found[card] += edge * (_EDGES >> card & 1)
    signs = (known | thrown | passed) & ~(1 << JOKER)
    while signs:
        card = lowest_bit(signs)
        signs &= signs - 1
        for at in range(8):
            kinship = KINSHIP[at]
            found[KIN[8 * card + at]] += (
                tells[kinship] * (thrown >> card & 1)
                + tells[4 + kinship] * (passed >> card & 1)
                + tells[8 + kinship] * (known >> card & 1)
            )
    found[JOKER] = tells[WILD] * settled + tells[WILD_LAID] * laid
    found.pop()
    return found


def likings_of(
    traces: list[Trace], playable: int, rounds: int, tells: list[float]
) -> list[list[float]]:
    """For each rival and card, how much likelier than any other it is to be in that hand."""
    return [[exp(each) for each in leanings(trace, playable, rounds, tells)] for trace in traces]


def read_hands(
    traces: list[Trace], unseen: list[int], playable: int, likings: list[list[float]]
) -> Reading:
    """`traces` are in the order of play, from the next seat to the one before."""
    stock, anyone = [float(copies) for copies in unseen], [0.0] * 53
    hands, shortest, fewest = likings[:0], anyone, 99
    for number in range(len(traces)):
        cards, hidden, known, _, _ = traces[number]
        liking, total = likings[number], 1e-9
        for card in range(53):
            total += liking[card] * unseen[card]
        held, scale = [0.0] * 53, hidden / total
        for card in range(53):
            copies = scale * liking[card] * unseen[card]
            stock[card] -= copies
            held[card] = copies + (known >> card & 1)
            anyone[card] += held[card]
        hands.append(held)
        if cards < fewest:
            shortest, fewest = held, cards
    offers, liking = [0.0] * 53, likings[-1]
    for card in range(53):
        stock[card] = max(stock[card], 0.1 * unseen[card])
    for card in range(52):
        offers[card] = stock[card] / liking[card] * (1 - (playable >> card & 1))
    return Reading(
        _shares(stock), _shares(offers), hands[0], anyone, _shares(shortest), traces, hands
    )


def _shares(weights: list[float]) -> list[float]:
    total, shares = 1e-9, weights.copy()
    for card in range(53):
        total += weights[card]
    for card in range(53):
        shares[card] /= total
    return shares
