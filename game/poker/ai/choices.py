"""The few bets that opponents choose from, in the lean model."""

from collections.abc import Iterable

from game.poker.ai import model as m
from game.poker.ai.model import Table

GIVE_UP, CALL, LEAST, HALF_POT, POT, OVERBET, REST = range(7)
# A raise of this share of the most that can be matched is made as REST instead; the second
# share is for the least raise.
_COMMITTED, _ALL_BUT = 0.6, 0.8
ANY_STACK = 1e6  # more pots than any stack holds


def raise_total(table: Table, share: float) -> int:
    """The total that calls and adds this share of the pot, or else the least that is allowed."""
    high = m.high_bet(table)
    return high + max(table[m.STEP], int(share * m.called_pot(table)))


def sized_raise(table: Table, share: float) -> int:
    """The total of a raise of this share of the pot, or everything if it would leave little."""
    seat, total = table[m.TURN], raise_total(table, share)
    if total >= (_COMMITTED if share else _ALL_BUT) * m.deepest_bet(table):
        return table[m.BETS + seat] + table[m.POINTS + seat]
    return total


def share_of(table: Table, total: int) -> float:
    """The share of the pot that a raise adds, as far as anybody can match it."""
    return (min(total, m.deepest_bet(table)) - m.high_bet(table)) / m.called_pot(table)


def between(sizes: Iterable[float], size: float) -> dict[float, float]:
    """A size as a mix of the nearest known ones, all in pots. This is the pseudo-harmonic
    mapping, under which the odds of a call are right on average."""
    known = sorted(sizes)
    low = max((other for other in known if other <= size), default=known[0])
    high = min((other for other in known if other >= size), default=known[-1])
    if low == high:
        return {low: 1.0}
    lower = (high - size) * (1 + low) / ((high - low) * (1 + size))
    return {low: lower, high: 1 - lower}


def nearest_raises(table: Table, moves: Iterable[int], total: int) -> dict[int, float]:
    """A raise as a mix of the nearest among some moves; empty if none of them is a raise."""
    totals = {share_of(table, move): move for move in moves if move > 0}
    mix = between(totals, share_of(table, total)) if totals else {}
    return {totals[size]: part for size, part in mix.items()}


def move_for(table: Table, choice: int) -> int:
    """A choice as a move. One that makes no sense here becomes the nearest that does."""
    if choice == GIVE_UP:
        return m.FOLD if m.high_bet(table) else m.STAY
    if choice == CALL or not m.may_raise(table):
        return m.STAY
    raises = table[m.RAISES]
    if choice == REST:
        return sized_raise(table, ANY_STACK)
    if choice == LEAST and raises < 5:
        return sized_raise(table, 0.0)
    share = 0.5 if choice == HALF_POT and raises < 2 else 1.0
    return sized_raise(table, 2.5 if choice == OVERBET and raises == 0 else share)
