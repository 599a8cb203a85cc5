"""The public situations that Usta's strategy tells apart. Training compiles this too.

A situation has three descriptions, from coarse to fine. The strategy holds a row for the fine
one where it is common, and otherwise for the finest that training met often enough.
"""

from game.poker.ai import model as m
from game.poker.ai.model import Table

COARSE, MIDDLE, FINE = range(3)
# A price is the bet faced as a share of the pot before it. These are the bounds of its classes.
_PRICES = (0.0, 0.06, 0.15, 0.36, 0.72, 1.4, 3.2, 7.0, 15.0)
PRICE_CLASSES = len(_PRICES) + 1
# The points that can still be bet in the round, in pots.
_DEPTHS = (0.4, 0.9, 2.0, 4.5, 11.0, 32.0)


def price(table: Table) -> float:
    cost = m.owed(table)
    return cost / max(1, m.winnable(table) - cost)


def price_class(value: float) -> int:
    found = 0
    for bound in _PRICES:
        found += value > bound
    return found


def row_key(context: int, priced: int, may_raise: bool) -> int:
    return (context * PRICE_CLASSES + priced) * 2 + may_raise


def context(table: Table, detail: int) -> int:
    """All that a row depends on but the price and the right to raise."""
    if detail == FINE:
        key = _in_full(table)
    elif table[m.PHASE] <= m.BET:
        key = _before_draw(table, detail)
    else:
        key = _after_draw(table, detail)
    key = key * 2 + table_of_two(table)
    return ((key * 2 + table[m.RANKING]) * 4 + table[m.PHASE]) * 3 + detail


def table_of_two(table: Table) -> bool:
    """Two who began alone hold far wider ranges than the last two of four."""
    dealt_in = 0
    for seat in range(m.SEATS):
        dealt_in += table[m.STAKED + seat] > 0
    return dealt_in == 2


def _depth(table: Table) -> int:
    pots, found = m.deepest_bet(table) / table[m.ROUND_POT], 0
    for bound in _DEPTHS:
        found += pots > bound
    return found


def _company(table: Table) -> tuple[int, int]:
    """How many opponents are in, and how many of them are still to act."""
    live = waiting = -1
    for seat in range(m.SEATS):
        live += table[m.LIVE + seat]
        waiting += table[m.WAITING + seat]
    return live, waiting


def _in_full(table: Table) -> int:
    early = table[m.PHASE] <= m.BET
    first = table[m.OPENER] if table[m.PHASE] == m.FINAL else 0
    key = 0
    for step in range(m.SEATS):
        seat = (first + step) % m.SEATS
        if table[m.LIVE + seat]:
            part = 2 if seat == table[m.TURN] else 1 if seat == table[m.RAISER] else 0
            part = part * 2 + (table[m.POINTS + seat] == 0)
            part = part * 2 + table[m.PASSED + seat]
            part = part * 3 + max(0, table[m.EARLY_SAID + seat] - m.CALLED)
            part = part * 5 + table[m.SAID + seat]
            key = key * 901 + part * 5 + table[m.DREW + seat] + 1
    opening = table[m.OPENING] / table[m.FIRST_POT]
    key = key * 4 + (opening > 0.36) + (opening > 0.72) + (opening > 1.4)
    key = key * 4 + (table[m.BEHIND_OPENER] if early else min(3, table[m.EARLY_RAISES]))
    key = key * 4 + min(3, table[m.RAISES])
    # Callers of a REST may have to stake more than the bet against each other.
    key = key * 2 + (table[m.RESTED] > 0 and m.deepest_bet(table) > m.high_bet(table))
    return key * 7 + _depth(table)


def _before_draw(table: Table, detail: int) -> int:
    me, raiser = table[m.TURN], table[m.RAISER]
    live, waiting = _company(table)
    key = (min(3, table[m.RAISES]) * 4 + live - waiting) * 4 + waiting
    key = key * 2 + (table[m.SAID + me] >= m.LED)
    if detail == COARSE:
        return key
    key = key * 2 + table[m.PASSED + me]
    key = key * 2 + (raiser >= 0 and table[m.PASSED + raiser] > 0)
    return key * 7 + _depth(table)


def _after_draw(table: Table, detail: int) -> int:
    me, rival = table[m.TURN], table[m.RAISER]
    live, waiting = _company(table)
    # The rival is the last raiser, or else whoever drew the fewest cards.
    fewest = m.NOT_DRAWN + 1
    for seat in range(m.SEATS):
        if seat != me and table[m.LIVE + seat] and table[m.DREW + seat] < fewest:
            fewest = table[m.DREW + seat]
            if table[m.RAISER] < 0:
                rival = seat
    depth = _depth(table)
    key = (min(3, table[m.RAISES]) * 2 + (live > 1)) * 2 + (waiting > 0)
    key = key * 5 + table[m.DREW + rival]
    key = key * 2 + (table[m.EARLY_RAISES] > 1 or table[m.OPENING] > 1.4 * table[m.FIRST_POT])
    if detail == COARSE:
        return key * 2 + (table[m.RAISES] == 0 and depth < 3)
    key = key * 5 + table[m.DREW + me]
    key = key * 2 + (table[m.SAID + me] >= m.LED)
    key = key * 2 + (table[m.EARLY_SAID + me] >= m.LED)
    key = key * 2 + (table[m.EARLY_SAID + rival] >= m.LED)
    key = key * 2 + (fewest == 0)
    key = key * 2 + (live - waiting > 1)
    return key * 4 + (depth + 1) // 2
