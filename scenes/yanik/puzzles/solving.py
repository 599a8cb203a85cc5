"""Puzzles one at a time, with hints and no clock."""

import pygame
from pygame import FRect

from game.core.text import tr
from game.yanik.presenter.narration import phrase
from game.yanik.puzzles.progress import Attempt, Shelf
from game.yanik.puzzles.solving import next_step
from scenes.shell.stack import AppProtocol
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.layout import cut_right, cut_top
from scenes.ui.widgets import Ui
from scenes.yanik.puzzles import words
from scenes.yanik.puzzles.table import PuzzleTable

_MOST_TRICKS = 3


class PuzzleScene(PuzzleTable):
    def __init__(self, app: AppProtocol, attempt: Attempt, shelf: Shelf = "all") -> None:
        super().__init__(app, attempt.puzzle)
        self.attempt, self._shelf = attempt, shelf
        self._tells_trick = self._shows_solution = self._went_out = False

    def ended(self, *, solved: bool) -> None:
        board, clean = self.board, self.attempt.solved is None
        if solved:
            self._went_out = self._tells_trick = True
            board.moments.react(0, "happy")
            title = tr("puzzles.solved.clean" if clean else "puzzles.solved")
            self.close_with(board.moments.stamp(title, "", "big" if clean else "medium"))
            board.message = tr("puzzles.solved.unaided" if clean else "puzzles.solved.helped")
        else:
            board.sound("refuse")
            stamp = board.moments.stamp(tr("puzzles.wrong_card"), "", "medium", "fire")
            self.close_with(stamp, lambda: self._begin_again(tr("puzzles.try_again")))
        self.attempt.decide(solved=solved)

    def _begin_again(self, message: str) -> "PuzzleScene":
        again = PuzzleScene(self.app, self.attempt, self._shelf)
        again._tells_trick, again.board.message = self._tells_trick, message
        self.give_way_to(again)
        return again

    def _hint(self) -> None:
        board = self.board
        if self._tells_trick:
            step = next_step(self.puzzle, board.view)
            board.message = tr("puzzles.do_this", move=phrase(step))
            board.advise([step])
        else:
            self._tells_trick, board.message = True, tr("puzzles.hint.trick")
        self.attempt.decide(solved=False)

    def _show_solution(self) -> None:
        self._tells_trick = True
        again = self._begin_again(tr("puzzles.solution.follow"))
        again._shows_solution = True
        again._mark_solution()
        self.attempt.decide(solved=False)

    def _mark_solution(self) -> None:
        """A board's plan ends at a draw, so it is laid out again after the pick-up."""
        steps = self.puzzle.solution[self.snapshot.number :]
        self.board.advise([self.game.parse_action(text) for text in steps])
        self.board.plan.done = self.snapshot.number

    def submit(self, action: object) -> None:
        super().submit(action)
        if self._shows_solution and self.is_open and self.snapshot.number == 1:
            self._mark_solution()

    def _go_on(self) -> None:
        progress = self.attempt.progress
        if progress and (puzzle := progress.next_puzzle(self._shelf, self.puzzle)):
            self.give_way_to(PuzzleScene(self.app, Attempt(puzzle, progress), self._shelf))
        else:
            self.close()

    def draw(self, ui: Ui) -> None:
        title = tr("puzzles.heading", number=self.puzzle.id)
        self.board.title = title, f"{tr('puzzles.go_out')} · {words.difficulty(self.puzzle)}"
        super().draw(ui)
        self._draw_rating(ui, FRect(MARGIN, ui.height - 130, COLUMN, 102))
        if self._tells_trick:
            self._draw_tricks(ui, FRect(MARGIN, 104, COLUMN, ui.height - 356))
        column = FRect(ui.width - MARGIN - COLUMN, 104, COLUMN, 300)
        label = tr("puzzles.next" if self.attempt.progress else "puzzles.finish")
        if self._went_out:
            rect = FRect(column.x, ui.height - 161, COLUMN, 62)
            ui.button("next", rect, label, self._go_on, "primary", key=pygame.K_n, default=True)
        elif self.is_open:
            for name, icon, key, press in (
                ("hint", "hint", pygame.K_h, self._hint),
                ("solution", "eye", pygame.K_c, self._show_solution),
            ):
                rect, text = cut_top(column, 46, 8), tr(f"puzzles.{name}")
                tip = tr(f"puzzles.{name}.tip") if self.attempt.solved is None else None
                ui.button(name, rect, text, press, "quiet", icon=icon, tip=tip, key=key, size=16)
            if self.attempt.is_rated:
                ui.text(tr("puzzles.help_costs"), cut_top(column, 60), 14, theme.MUTED, top=True)
            elif self.attempt.solved is False:
                rect, key = cut_top(column, 46), pygame.K_n
                ui.button("next", rect, label, self._go_on, "quiet", icon="skip", key=key, size=16)

    def _draw_rating(self, ui: Ui, rect: FRect) -> None:
        attempt = self.attempt
        ui.glass(rect)
        area = rect.inflate(-24, -16)
        if attempt.progress is None:
            ui.text(tr("puzzles.unrated"), area, 15, theme.MUTED)
            return
        ui.text(tr("puzzles.rating"), cut_top(area, 28), 15, theme.MUTED)
        if attempt.change is not None:
            colour = theme.TURQUOISE if attempt.solved else theme.CORAL
            ui.text(f"{attempt.change:+}", cut_right(area, 70), 22, colour, "bold", "right")
        shown = self.board.counted("rating", attempt.progress.rating)
        ui.text(attempt.progress.marked(shown), area, 34, theme.BRASS, "serif")

    def _draw_tricks(self, ui: Ui, room: FRect) -> None:
        width = room.w - 28
        texts = [(tr("puzzles.trick"), 17, theme.BRASS, 6)]
        for name in words.tricks(self.puzzle)[:_MOST_TRICKS]:
            texts += [(tr(f"puzzles.theme.{name}"), 15, theme.TURQUOISE, 0)]
            texts += [(tr(f"puzzles.theme.{name}.about"), 14, theme.CREAM, 8)]
        heights = [ui.measure(text, size, "bold", width)[1] for text, size, _, _ in texts]
        frame = FRect(room.topleft, (room.w, sum(heights) + sum(it[3] for it in texts) + 18))
        ui.box(frame, theme.NOTE, theme.TURQUOISE, 14, 1.5)
        area = frame.inflate(-28, -22)
        for (text, size, colour, gap), height in zip(texts, heights, strict=True):
            rect = cut_top(area, height, gap)
            ui.text(
                text, rect, size, colour, "regular" if colour == theme.CREAM else "bold", top=True
            )
