"""Keeping each person's order, groups and sort in the club, for when a match is resumed."""

from game.club.habits import Habits
from game.table.messages import AnySnapshot
from scenes.table.board import AnyBoard
from scenes.table.hand import Arrangement


class KeptHands:
    def __init__(self, habits: Habits, board: AnyBoard, snapshot: AnySnapshot) -> None:
        self._habits, self._board = habits, board
        self._match = f"{snapshot.match_id}.{snapshot.seal[:16]}"
        self._scripted = snapshot.expected is not None  # A lesson always begins afresh.
        self._kept: dict[int, Arrangement] = {}
        for seat in () if self._scripted else snapshot.seats:
            hand = board.hand_of(seat)
            if kept := habits.hand(f"{self._match}.{seat}", Arrangement):
                hand.restore(kept, board.sorters())
            self._kept[seat] = hand.arrangement(board.sorters())

    def keep(self) -> None:
        """Store the viewer's arrangement if it has changed."""
        seat = self._board.viewer
        if seat is None or self._scripted:
            return
        now = self._board.hand.arrangement(self._board.sorters())
        if now != self._kept.get(seat):
            self._kept[seat] = now
            self._habits.keep_hand(f"{self._match}.{seat}", now)
