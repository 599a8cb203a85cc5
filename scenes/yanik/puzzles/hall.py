"""The way into the puzzles: one by one on the left, and against the clock on the right."""

from functools import partial

from pygame import FRect, Surface

from game.core.text import tr
from game.yanik.puzzles import clock
from game.yanik.puzzles.catalogue import THEMES
from game.yanik.puzzles.progress import SETTLES_AFTER, Attempt, Progress, Shelf
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.drawing import shapes
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top, rows
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui
from scenes.yanik.puzzles.clock import new_run
from scenes.yanik.puzzles.scores import draw_scores
from scenes.yanik.puzzles.solving import PuzzleScene

_SHELVES: tuple[Shelf, ...] = ("all", "missed", *THEMES)
_CURVE_LENGTH = 60  # tries


class PuzzlesScene(Scene):
    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self.enter()

    def enter(self) -> None:
        club = self.app.club
        profile = club.ensure_profile().id
        progress = self._progress = Progress(club, profile)
        self._scores = clock.score_table(club, profile)
        shelves = {name: progress.shelf(name) for name in _SHELVES}
        self._counts = {
            name: (sum(map(progress.is_solved, shelf)), len(shelf))
            for name, shelf in shelves.items()
        }

    def _solve(self, shelf: Shelf) -> None:
        if puzzle := self._progress.next_puzzle(shelf):
            self.app.open(PuzzleScene, Attempt(puzzle, self._progress), shelf)

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr("puzzles.title"), self.close)
        self._draw_puzzles(ui, cut_left(area, 590, 24))
        ui.box(cut_left(area, 1, 24), theme.GLASS_EDGE, radius=0)
        _draw_head(ui, area, "puzzles.clock", tr("puzzles.clock.about", seconds=clock.MISS_SECONDS))
        rect, press = cut_top(area, 58, 16), partial(self.app.open, new_run)
        ui.button("clock", rect, tr("puzzles.clock.start"), press, "primary", icon="clock", size=20)
        draw_scores(ui, area, self._scores)

    def _draw_puzzles(self, ui: Ui, area: FRect) -> None:
        _draw_head(ui, area, "puzzles.go_out", tr("puzzles.about"))
        rect, label, press = cut_top(area, 58, 16), tr("puzzles.solve"), partial(self._solve, "all")
        ui.button("solve", rect, label, press, "primary", icon="play", default=True, size=20)
        self._draw_rating(ui, cut_top(area, 138, 10))
        missed = self._counts["missed"][1]
        rect, label = cut_bottom(area, 44, 10), tr("puzzles.missed", count=missed)
        press, refusal = (
            partial(self._solve, "missed"),
            None if missed else tr("puzzles.none_missed"),
        )
        ui.button("missed", rect, label, press, "quiet", icon="undo", refusal=refusal, size=16)
        caption(ui, area, tr("puzzles.themes"))
        cells = [cell for row in rows(area, 3, 8) for cell in columns(row, 3, 8)]
        for name, cell in zip(THEMES, cells, strict=True):
            label, tip = tr(f"puzzles.theme.{name}"), tr(f"puzzles.theme.{name}.about")
            note, press = "{} / {}".format(*self._counts[name]), partial(self._solve, name)
            ui.button(f"theme.{name}", cell, label, press, "quiet", note=note, tip=tip, size=15)

    def _draw_rating(self, ui: Ui, rect: FRect) -> None:
        progress, (solved, total) = self._progress, self._counts["all"]
        ui.box(rect, theme.STRIPE)
        area = rect.inflate(-32, -20)
        foot = cut_bottom(area, 24, 6)
        count = tr("puzzles.solved_of", count=solved, total=total)
        ui.text(count, cut_left(foot, 290, 10), 14, theme.MUTED)
        ui.bar(foot.inflate(0, -16), solved / total, theme.TURQUOISE)
        left = cut_left(area, 190, 10)
        ui.text(tr("puzzles.rating"), cut_top(left, 26), 15, theme.MUTED)
        ui.text(progress.marked(progress.rating), left, 42, theme.BRASS, "serif")
        if len(history := tuple(progress.history()[-_CURVE_LENGTH:])) > 2:
            ui.art(area.center, _curve, history, ui.pixels(area).size, ui.px(2.6))
        else:
            text = tr("puzzles.rating.uncertain", count=SETTLES_AFTER)
            ui.text(text, area, 15, theme.MUTED, align="right")


def _draw_head(ui: Ui, area: FRect, title: str, about: str) -> None:
    ui.text(tr(title), cut_top(area, 42), 28, face="serif")
    ui.text(about, cut_top(area, 54, 8), 16, theme.MUTED, top=True)


def _curve(values: tuple[int, ...], size: shapes.Size, pen: int) -> Surface:
    low, span, margin = min(values), max(50, max(values) - min(values)), 2 * pen
    width, height = (side - 2 * margin for side in size)
    points = [
        (margin + width * at / (len(values) - 1), margin + height * (1 - (value - low) / span))
        for at, value in enumerate(values)
    ]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    stroke = f'{shapes.paint("stroke", theme.BRASS)} stroke-width="{pen}" stroke-linejoin="round"'
    dot = f'cx="{points[-1][0]}" cy="{points[-1][1]}" r="{margin}"'
    body = f'<polyline points="{line}" fill="none" {stroke}/>'
    return shapes.from_svg(size, f"{body}<circle {dot} {shapes.paint('fill', theme.BRASS)}/>")
