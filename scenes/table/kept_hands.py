"""Keeping each person's order, groups and sort in the club, for when a match is resumed."""

from game.club.habits import Habits
from game.table.messages import AnySnapshot
from scenes.table.board import AnyBoard
from scenes.table.hand import Arrangement


class KeptHands:
    def __init__(self, habits: Habits, board: AnyBoard, snapshot: AnySnapshot) -> None:
        self._habits, self._board = habits, board
        self._match = f"{snapshot.match_id}.{snapshot.seal[:16]}"
        self._kept: dict[int, Arrangement] = {}
        scripted = snapshot.expected is not None  # A lesson always begins afresh.
        for seat in () if scripted else snapshot.seats:
            hand = board.hand_of(seat)
            if kept := habits.hand(f"{self._match}.{seat}", Arrangement):
                board.skip()  # This deal has been seen, and dealing it again would undo the order.
                hand.restore(kept, board.sorters())
            self._kept[seat] = hand.arrangement(board.sorters())

    def keep(self) -> None:
        """Store the arrangements that have changed. A new deal changes everyone's."""
        viewer = self._board.viewer
        if self._kept and viewer is not None:
            self._kept.setdefault(viewer, Arrangement())  # A newcomer's.
        for seat, kept in self._kept.items():
            now = self._board.hand_of(seat).arrangement(self._board.sorters())
            if now != kept:
                self._kept[seat] = now
                self._habits.keep_hand(f"{self._match}.{seat}", now)
