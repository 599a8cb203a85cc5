"""The few bets that opponents choose from, in the lean model. Training compiles this too."""

from game.ai.poker import model as m
from game.ai.poker.model import Table

GIVE_UP, CALL, LEAST, HALF_POT, POT, OVERBET, REST, CHOICES = range(8)
# A raise of this share of the most that can be matched is made as REST instead; the second
# share is for the least raise.
_COMMITTED, _ALL_BUT = 0.6, 0.8


def raise_total(table: Table, share: float) -> int:
    """The total that calls and adds this share of the pot, or else the least that is allowed."""
    high = m.high_bet(table)
    called = m.pot(table) + high - table[m.BETS + table[m.TURN]]
    return high + max(table[m.STEP], int(share * called))


def move_for(table: Table, choice: int) -> int:
    """A choice as a move. One that makes no sense here becomes the nearest that does."""
    if choice == GIVE_UP:
        return m.FOLD if m.high_bet(table) else m.STAY
    if choice == CALL or not m.may_raise(table):
        return m.STAY
    seat, raises = table[m.TURN], table[m.RAISES]
    everything = table[m.BETS + seat] + table[m.POINTS + seat]
    if choice == REST:
        return everything
    if choice == LEAST and raises < 5:
        total = raise_total(table, 0.0)
        return everything if total >= _ALL_BUT * m.deepest_bet(table) else total
    share = 0.5 if choice == HALF_POT and raises < 2 else 1.0
    total = raise_total(table, 2.5 if choice == OVERBET and raises == 0 else share)
    return everything if total >= _COMMITTED * m.deepest_bet(table) else total
