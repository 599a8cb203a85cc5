"""The few bets that opponents choose from, in the lean model. Training compiles this too."""

from game.poker.ai import model as m
from game.poker.ai.model import Table

GIVE_UP, CALL, LEAST, HALF_POT, POT, OVERBET, REST, CHOICES = range(8)
# A raise of this share of the most that can be matched is made as REST instead; the second
# share is for the least raise.
_COMMITTED, _ALL_BUT = 0.6, 0.8
ANY_STACK = 1e6  # more pots than any stack holds


def raise_total(table: Table, share: float) -> int:
    """The total that calls and adds this share of the pot, or else the least that is allowed."""
    high = m.high_bet(table)
    called = m.pot(table) + high - table[m.BETS + table[m.TURN]]
    return high + max(table[m.STEP], int(share * called))


def sized_raise(table: Table, share: float) -> int:
    """The total of a raise of this share of the pot, or everything if it would leave little."""
    seat, total = table[m.TURN], raise_total(table, share)
    if total >= (_COMMITTED if share else _ALL_BUT) * m.deepest_bet(table):
        return table[m.BETS + seat] + table[m.POINTS + seat]
    return total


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
