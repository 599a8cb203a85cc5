"""What the end of a round pays."""

from typing import TypeVar

from game.poker.ai import model as m
from game.poker.ai.data import Floats
from game.poker.ai.model import Table

Chance = TypeVar("Chance", float, Floats)


def claims(table: Table, me: int) -> list[tuple[int, list[int]]]:
    """The layers of the pot that a seat plays for: their points, and whom it must beat for each."""
    staked, found, floor = table[m.STAKED : m.STAKED + m.SEATS], [], 0
    rivals = [seat for seat in m.live_seats(table) if seat != me]
    ceilings = {min(staked[seat], staked[me]) for seat in (me, *rivals)}
    for ceiling in sorted(ceilings) if table[m.LIVE + me] else ():
        amount = sum([min(stake, ceiling) - min(stake, floor) for stake in staked])
        found.append((amount, [seat for seat in rivals if staked[seat] >= ceiling]))
        floor = ceiling
    return found


def room_to_bet(table: Table, seat: int) -> float:
    """From 0, if the seat can bet no more, towards 1 for stacks far deeper than the pot."""
    left = max(0, m.stack(table, seat) - table[m.STAKED + seat])
    return left / (left + 2 * m.pot(table))


def pot_share(wins: Chance, room: float) -> Chance:
    """The pots that a hand takes from a last round that is not solved, by its chance of being the
    best. Betting moves points from middling hands to the very best. Training compiles this too."""
    squared = wins * wins
    fourth = squared * squared
    share: Chance = wins + (fourth * fourth * 0.9 - (wins - squared) * 0.6) * room
    return share
