"""A run against the clock: its table, and its pause."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.core.text import tr
from game.yanik.puzzles import clock
from game.yanik.puzzles.clock import Run
from scenes import art
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.corner_buttons import Tool
from scenes.table.motion.effects import rising
from scenes.table.motion.stamps import Weight
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_top
from scenes.ui.widgets import Ui
from scenes.yanik.puzzles import words
from scenes.yanik.puzzles.results import RunResultsScene
from scenes.yanik.puzzles.table import PuzzleTable

_HURRY = 10  # seconds


def new_run(app: AppProtocol) -> "ClockScene":
    return ClockScene(app, Run(app.club, app.club.ensure_profile().id))


class ClockScene(PuzzleTable):
    def __init__(self, app: AppProtocol, run: Run) -> None:
        super().__init__(app, run.puzzle)
        self.run, self._number = run, len(run.turns) + 1
        self._covered_at: float | None = None
        if not run.turns:
            self.board.message = tr("puzzles.clock.waits")

    @property
    def _is_ticking(self) -> bool:
        """The clock waits for the first move, and stands between puzzles."""
        return self.is_open and bool(self.run.turns or self.snapshot.number)

    def leave(self) -> None:
        """The cards show through a question about a joker, so the time under it counts."""
        shows = self._is_ticking and self.app.stack.top.overlay
        self._covered_at = self.app.ui.now if shows else None

    def enter(self) -> None:
        if self._covered_at is not None:
            self.run.tick(self.app.ui.now - self._covered_at)

    def update(self, seconds: float) -> None:
        run = self.run
        if self._is_ticking:
            before = math.ceil(run.time_left)
            run.tick(seconds)
            self.app.ui.wake(run.time_left % 1 or 1)
            if run.over:
                self._call_time()
            elif before > math.ceil(run.time_left) <= _HURRY:
                self.app.ui.play("tick")
        super().update(seconds)

    def ended(self, *, solved: bool) -> None:
        if self.run.over:
            return
        if not solved:
            self._miss(tr("puzzles.wrong_card"))
            return
        moments, run = self.board.moments, self.run
        moments.react(0, "happy")
        title = (
            tr("puzzles.clock.combo", count=run.combo + 1) if run.combo else tr("puzzles.solved")
        )
        weight: Weight = "big" if run.next_bonus == clock.COMBO_SECONDS[-1] else "medium"
        self.close_with(moments.stamp(title, "", weight, seconds=0.9), self._go_on)
        self._show_seconds(run.next_bonus)
        run.solve()

    def _miss(self, title: str) -> None:
        board = self.board
        board.sound("refuse")
        board.moments.react(0, "sad")
        self.close_with(board.moments.stamp(title, "", "medium", "fire", seconds=0.9), self._go_on)
        self._show_seconds(-clock.MISS_SECONDS)
        self.run.miss()

    def _show_seconds(self, seconds: int) -> None:
        if seconds:
            text, at = (
                tr("puzzles.clock.seconds", seconds=seconds),
                (self.app.ui.width / 2 + 190, 74),
            )
            self.board.effect(
                rising(text, at, theme.TURQUOISE if seconds > 0 else theme.CORAL), 0.9
            )

    def _go_on(self) -> None:
        if self.run.over:
            self._call_time()
        else:
            self.give_way_to(ClockScene(self.app, self.run))

    def _call_time(self) -> None:
        stamp = self.board.moments.stamp(tr("puzzles.clock.time_up"), "", "big", "cool")
        self.close_with(stamp, self.finish)

    def finish(self) -> None:
        self.run.stop()
        self.uncover()
        self.app.stack.replace(RunResultsScene(self.app, self.run, new_run))

    def escape(self) -> None:
        if self.run.turns or self.snapshot.number:
            self.app.open(ClockPause, self)
        else:
            self.close()

    def tools(self) -> list[Tool]:
        return [("pause", "pause", None, self.escape), *super().tools()[1:]]

    def draw(self, ui: Ui) -> None:
        detail = f"{tr('puzzles.heading', number=self._number)} · {words.difficulty(self.puzzle)}"
        self.board.title = tr("puzzles.clock"), detail
        super().draw(ui)
        ui.cached(_draw_time, centred(ui.width / 2, 62, 230, 80), math.ceil(self.run.time_left))
        self._draw_score(ui, FRect(MARGIN, 104, COLUMN, 122))
        self._draw_combo(ui, FRect(MARGIN, 236, COLUMN, 142))
        if self.is_open:
            rect, label = (
                FRect(ui.width - MARGIN - COLUMN, 104, COLUMN, 58),
                tr("puzzles.clock.pass"),
            )
            note = tr("puzzles.clock.seconds", seconds=-clock.MISS_SECONDS)
            press = partial(self._miss, tr("puzzles.clock.passed"))
            ui.button("pass", rect, label, press, "quiet", note=note, key=pygame.K_p, size=16)

    def _draw_score(self, ui: Ui, rect: FRect) -> None:
        run = self.run
        ui.glass(rect)
        area = rect.inflate(-28, -16)
        ui.text(tr("puzzles.clock.score"), cut_top(area, 24), 15, theme.MUTED)
        foot = cut_bottom(area, 26)
        ui.text(str(self.board.counted("score", run.score)), area, 40, theme.BRASS, "serif")
        if run.score > run.to_beat > 0:
            ui.text(tr("puzzles.clock.beaten"), foot, 15, theme.TURQUOISE, "bold")
        elif run.to_beat:
            ui.text(tr("puzzles.clock.best", score=run.to_beat), foot, 15, theme.MUTED)

    def _draw_combo(self, ui: Ui, rect: FRect) -> None:
        run = self.run
        ui.glass(rect)
        area = rect.inflate(-28, -16)
        ui.text(tr("puzzles.clock.combo", count=run.combo), cut_top(area, 30), 19, face="bold")
        steps = columns(cut_top(area, 46, 4), len(clock.COMBO_SECONDS), 4)
        for step, cell in enumerate(steps):
            if step < run.combo:
                ui.art(cell.center, art.flame, ui.px(32), step % 3)
            else:
                ui.box(centred(*cell.center, 14, 14), theme.WELL, theme.FAINT, 7, 1.5)
        bonus = "puzzles.clock.bonus" if run.next_bonus else "puzzles.clock.no_bonus"
        ui.text(tr(bonus, seconds=run.next_bonus), area, 14, theme.MUTED, top=True)


def _draw_time(ui: Ui, rect: FRect, seconds: int) -> None:
    colour = theme.CORAL if seconds <= 2 * _HURRY else theme.CREAM
    ui.box(rect, theme.PANEL, theme.CORAL if seconds <= _HURRY else theme.PANEL_EDGE, 18, 2)
    area = rect.inflate(-36, -14)
    share = seconds / clock.SECONDS
    ui.bar(
        cut_bottom(area, 10).inflate(0, -4), share, theme.BRASS if colour == theme.CREAM else colour
    )
    ui.icon("clock", cut_left(area, 44).center, 32, colour)
    ui.text(f"{seconds // 60}:{seconds % 60:02}", area, 40, colour, "bold", "centre")


class ClockPause(Scene):
    """It hides the cards, so that a stopped clock buys no time to think."""

    def __init__(self, app: AppProtocol, table: ClockScene) -> None:
        super().__init__(app)
        self._table = table

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        frame = centred(*ui.area.center, 460, 350)
        ui.panel(frame)
        area = frame.inflate(-64, -52)
        ui.text(
            tr("puzzles.clock.paused"), cut_top(area, 48, 14), 28, theme.BRASS, "serif", "centre"
        )
        left = math.ceil(self._table.run.time_left)
        _draw_time(ui, centred(*cut_top(area, 80, 30).center, 230, 80), left)
        label = tr("puzzles.clock.resume")
        ui.button("resume", cut_top(area, 56, 12), label, self.close, "primary", default=True)
        ui.button("stop", cut_top(area, 56), tr("puzzles.clock.stop"), self._table.finish)
