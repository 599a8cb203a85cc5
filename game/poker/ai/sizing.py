"""Bets of any size, understood as a mix of the two nearest sizes that Usta trained on."""

from functools import lru_cache

from game.poker.ai import choices
from game.poker.ai import model as m
from game.poker.ai.model import Table

Start = tuple[int, ...]  # the table at the deal
Moves = tuple[int, ...]

_PARTS = 1000
_LONGEST_DUEL = 8  # raises in a round; no solved plan goes near it


class Traced(Table):
    """A table that remembers how the deal has gone. A copy of it is a plain table."""

    def __init__(self, table: Table, start: tuple[int, ...], moves: tuple[int, ...]) -> None:
        super().__init__(table)
        self.start, self.moves = start, moves


class Duel(Traced):
    """A table at which two were dealt in."""


def lower_share(low: float, size: float, high: float) -> float:
    """How often a bet between two known sizes, all in pots, is treated as the lower: the
    pseudo-harmonic mapping, under which the odds of a call are right on average."""
    return (high - size) * (1 + low) / ((high - low) * (1 + size))


@lru_cache(maxsize=1024)
def trained_moves(fields: tuple[int, ...]) -> Moves:
    """The move that each choice comes to at a table."""
    table = list(fields)
    return tuple([choices.move_for(table, choice) for choice in range(choices.CHOICES)])


def neighbours(table: Table, total: int) -> tuple[int, int, float]:
    """The trained totals below and above a raise about to be made, and the lower one's share.
    A raise beyond all of them stands for itself."""
    trained = list(trained_moves(tuple(table))[choices.LEAST :])
    if not 0 < min(trained) < total < max(trained):
        return total, total, 1.0
    return between(table, trained, total)


def between(table: Table, totals: list[int], total: int) -> tuple[int, int, float]:
    """The nearest of `totals` below and above a raise, and the lower one's share."""
    low = max((known for known in totals if known <= total), default=min(totals))
    high = min((known for known in totals if known >= total), default=max(totals))
    bet, most = m.high_bet(table), m.deepest_bet(table)
    if low == high or total >= most:
        return high, high, 1.0
    called = m.pot(table) + bet - table[m.BETS + table[m.TURN]]
    return low, high, lower_share(*((min(x, most) - bet) / called for x in (low, total, high)))


def after(table: Table, move: int) -> Table:
    """The table after a move or a draw."""
    following = _following(tuple(table), move)
    if isinstance(table, Traced) and table[m.RAISES] < _LONGEST_DUEL:
        return type(table)(following, table.start, (*table.moves, move))
    return following.copy()


@lru_cache(maxsize=2048)
def _following(fields: tuple[int, ...], move: int) -> Table:
    """Kept, because every decision replays its deal from the start."""
    table = list(fields)
    if table[m.PHASE] == m.DRAW:
        m.draw(table, move)
        return table
    if move > 0:
        table[m.BELOW], table[m.ABOVE], share = neighbours(table, move)
        table[m.AS_BELOW] = round(share * _PARTS)
    m.speak(table, move)
    return table


@lru_cache(maxsize=512)
def replayed(start: tuple[int, ...], moves: tuple[int, ...]) -> Table:
    """The plain table that a trace leads to; it is shared, and must not be changed."""
    return after(replayed(start, moves[:-1]), moves[-1]) if moves else list(start)


def readings(table: Table) -> list[tuple[Table, float]]:
    """The trained tables that this one is played as, each with its share."""
    if not m.high_bet(table) or table[m.BELOW] == table[m.BETS + table[m.RAISER]]:
        return [(table, 1.0)]
    share = table[m.AS_BELOW] / _PARTS
    return [(_resized(table, table[m.BELOW]), share), (_resized(table, table[m.ABOVE]), 1 - share)]


def _resized(table: Table, total: int) -> Table:
    """The table had the last raise, and the calls of it, been to this total."""
    resized, raiser = table.copy(), table[m.RAISER]
    for seat in range(m.SEATS):
        if table[m.BETS + seat] == table[m.BETS + raiser]:
            added = min(total - table[m.BETS + seat], table[m.POINTS + seat])
            resized[m.POINTS + seat] -= added
            resized[m.STAKED + seat] += added
            resized[m.BETS + seat] += added
    if table[m.PHASE] == m.BET and table[m.RAISES] == 1:
        resized[m.OPENING] = total
    resized[m.RESTED] = 0 if resized[m.POINTS + raiser] else table[m.REST_TAKES_ALL]
    return resized
