"""The glasses on one table. They are no part of the match, and cost nothing."""

from collections.abc import Collection

from game.core.engine import Value, put
from game.table.requests import GestureKind

EMPTY = 3  # sips


class Tea(Value, frozen=True):
    sips: tuple[int, ...]  # taken from each seat's glass

    @staticmethod
    def first_round(seats: int, computers: Collection[int]) -> "Tea":
        """The regulars came early, and have begun theirs."""
        return Tea(tuple(seat % EMPTY if seat in computers else 0 for seat in range(seats)))

    def own_gesture(self, seat: int) -> GestureKind:
        """What a press of one's own glass does."""
        return "order" if self.sips[seat] == EMPTY else "sip"

    def sipped(self, seat: int) -> "Tea":
        return Tea(put(self.sips, seat, self.sips[seat] + 1))

    def brought_to(self, seat: int) -> "Tea":
        return Tea(put(self.sips, seat, 0))

    def a_deal_later(self, drinkers: Collection[int]) -> "Tea":
        tea = self
        for seat in drinkers:
            tea = tea.brought_to(seat) if tea.sips[seat] == EMPTY else tea.sipped(seat)
        return tea
