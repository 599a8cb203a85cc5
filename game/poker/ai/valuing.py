"""What a finished deal pays each class of hand. Training compiles this too."""

from game.poker.ai import model as m
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES
from game.poker.ai.model import Table


def payoff(table: Table, ranges: Floats, me: int, values: Floats, wins: Floats) -> None:
    """Fill `values` with the points that each final class gains over the whole deal, given the
    chance of each class in each seat. `wins` is working space."""
    settle(table, ranges.cumsum(axis=1) - ranges / 2, me, values, wins)


def settle(table: Table, beats: Floats, me: int, values: Floats, wins: Floats) -> None:
    """As `payoff`, given `beats[seat, class]`: the chance that a class beats that seat."""
    mine = table[m.STAKED + me]
    lost = 0 if table[m.PHASE] == m.UNOPENED else mine
    for hand in range(CLASSES):
        values[hand], wins[hand] = -lost, 1
    if table[m.PHASE] == m.UNOPENED or not table[m.LIVE + me]:
        return
    # From the top layer of the pot down, each adding the players whose stakes reach it.
    ceiling = mine
    while ceiling > 0:
        floor = amount = 0
        for seat in range(m.SEATS):
            reach = min(table[m.STAKED + seat], mine)
            if seat != me and table[m.LIVE + seat]:
                if reach == ceiling:
                    for hand in range(CLASSES):
                        wins[hand] *= beats[seat, hand]
                elif reach < ceiling:
                    floor = max(floor, reach)
        for seat in range(m.SEATS):
            amount += max(0, min(table[m.STAKED + seat], ceiling) - floor)
        for hand in range(CLASSES):
            values[hand] += amount * wins[hand]
        ceiling = floor
