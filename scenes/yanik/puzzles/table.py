"""One puzzle on screen, from its first position to its end. Each has a table of its own."""

from collections.abc import Callable

import pygame

from game.table.messages import AnySnapshot
from game.yanik.puzzles.catalogue import Puzzle
from game.yanik.puzzles.solving import open_puzzle, standing
from scenes.shell.stack import AppProtocol
from scenes.table.corner_buttons import Tool
from scenes.table.motion.director import Script
from scenes.table.scene import TableScene
from scenes.yanik.puzzles.board import PuzzleBoard


class PuzzleTable(TableScene):
    board: PuzzleBoard

    def __init__(self, app: AppProtocol, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._afterwards: Callable[[], object] | None = None
        super().__init__(app, open_puzzle(puzzle, app.club.ensure_profile(), app.worker))

    def make_board(self, app: AppProtocol, snapshot: AnySnapshot) -> PuzzleBoard:
        return PuzzleBoard(app, snapshot.view, snapshot.occupants, self.puzzle.stock_card)

    @property
    def is_open(self) -> bool:
        return self.board.on_action is not None

    def ended(self, *, solved: bool) -> None:
        raise NotImplementedError

    def submit(self, action: object) -> None:
        super().submit(action)
        if (now := standing(self.snapshot.view)) != "open":
            self.ended(solved=now == "solved")

    def close_with(self, moment: Script, then: Callable[[], object] | None = None) -> None:
        """Take no more moves, and go on when the moment has been shown."""
        self.board.on_action, self.board.message, self._afterwards = None, "", then
        self.board.director.add(moment)

    def give_way_to(self, table: "PuzzleTable") -> None:
        if sorter := self.board.hand.sorter:
            table.board.hand.sort(sorter)
        self.app.stack.replace(table)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if self._afterwards and not self.board.director.busy:
            then, self._afterwards = self._afterwards, None
            then()
        elif self._afterwards:
            self.app.ui.wake(0.1)

    def leave(self) -> None:
        """A puzzle always begins afresh, so the hand's order is not kept."""

    def escape(self) -> None:
        self.close()

    def tools(self) -> list[Tool]:
        return [
            ("back", "close", None, self.close),
            ("rules", "rules", pygame.K_F1, self.open_rules),
        ]
