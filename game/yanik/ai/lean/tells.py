"""What the other hands probably hold, from what their owners took, threw and passed over."""

from math import exp

from game.core.cards import JOKER
from game.yanik.ai.lean.table import WORTH, card_at

# (cards held, how many of them are hidden, then as masks: those known, thrown and passed over)
Trace = tuple[int, int, int, int, int]
# For each card: (the chance of drawing it, the chance that the seat before throws it, the copies
# in the next hand, those in all other hands, its share of the shortest hand); the next seat's trace
Reading = tuple[list[float], list[float], list[float], list[float], list[float], Trace]
# The tells are learned weights. The first twelve are for a thrown, a passed and a known card, each
# on its twin, its rank, its neighbours and the cards one further; the rest are named here.
HIGH, HIGH_LAID, WILD, WILD_LAID, FITS, FITS_LAID, EDGE = range(12, 19)
TELLS = 19
_NOBODY = JOKER + 1
_SETTLED_ROUNDS = 6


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
    fits = tells[FITS] + tells[FITS_LAID] * laid
    found = [0.0] * (_NOBODY + 1)
    for card in range(52):
        found[card] += high * (WORTH[card] - 7) + fits * (playable >> card & 1)
        if card % 13 == 0 or card % 13 > 10:
            found[card] += tells[EDGE] * settled
        if (known | thrown | passed) >> card & 1:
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


def read_hands(
    traces: list[Trace], unseen: list[int], playable: int, rounds: int, tells: list[float]
) -> Reading:
    """`traces` are in the order of play, from the next seat to the one before."""
    stock, anyone = [float(copies) for copies in unseen], [0.0] * 53
    following, shortest, liking, fewest = anyone, anyone, anyone, 99
    for number in range(len(traces)):
        cards, hidden, known, _, _ = traces[number]
        liking = leanings(traces[number], playable, rounds, tells)
        total = 1e-9
        for card in range(53):
            liking[card] = exp(liking[card])
            total += liking[card] * unseen[card]
        held, scale = liking.copy(), hidden / total
        for card in range(53):
            copies = scale * liking[card] * unseen[card]
            stock[card] -= copies
            held[card] = copies + (known >> card & 1)
            anyone[card] += held[card]
        if number == 0:
            following = held
        if cards < fewest:
            shortest, fewest = held, cards
    for card in range(53):
        stock[card] = max(stock[card], 0.1 * unseen[card])
    offers = [stock[card] / liking[card] * (1 - (playable >> card & 1)) for card in range(53)]
    offers[JOKER] = 0.0
    return _shares(stock), _shares(offers), following, anyone, _shares(shortest), traces[0]


def _shares(weights: list[float]) -> list[float]:
    scale = 1 / (sum(weights) + 1e-9)
    return [weight * scale for weight in weights]
