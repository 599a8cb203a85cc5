"""How a run against the clock went, with its puzzles to look at again."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.text import tr
from game.yanik.puzzles import clock
from game.yanik.puzzles.clock import Run
from game.yanik.puzzles.progress import Attempt
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.motion.effects import Effects, confetti
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top, rows
from scenes.ui.rows import caption
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui
from scenes.yanik.puzzles.scores import draw_scores
from scenes.yanik.puzzles.solving import PuzzleScene

_ACROSS, _DOWN = 6, 4


class RunResultsScene(Scene):
    def __init__(self, app: AppProtocol, run: Run, new_run: Callable[[AppProtocol], Scene]) -> None:
        super().__init__(app)
        self.run, self._new_run, self._effects = run, new_run, Effects()
        self._scores = clock.score_table(app.club, app.club.ensure_profile().id)
        if run.score > run.to_beat:
            app.ui.play("win")
            if not app.settings.reduced_motion:
                self._effects.add(confetti(), 3.2)

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)

    def _go_again(self) -> None:
        self.app.stack.replace(self._new_run(self.app))

    def draw(self, ui: Ui) -> None:
        run = self.run
        ui.backdrop()
        area = ui.page(tr("puzzles.clock"), self.close)
        left = cut_left(area, 590, 24)
        ui.box(cut_left(area, 1, 24), theme.GLASS_EDGE, radius=0)
        if run.score > run.to_beat or not run.to_beat:
            verdict = tr("puzzles.clock.beaten" if run.score else "puzzles.clock.score")
        else:
            verdict = tr("puzzles.clock.best", score=run.to_beat)
        colour = theme.TURQUOISE if run.score > run.to_beat else theme.MUTED
        ui.text(verdict, cut_top(left, 38), 22, colour, "bold", "centre")
        ui.text(str(run.score), cut_top(left, 124), 88, theme.BRASS, "serif", "centre")
        figures = tr("puzzles.clock.figures", solved=run.solved, combo=run.longest_combo)
        ui.text(figures, cut_top(left, 32, 22), 18, align="centre")
        rect, label = cut_bottom(left, 62, 18), tr("puzzles.clock.again")
        ui.button("again", rect, label, self._go_again, "primary", default=True, size=20)
        self._draw_puzzles(ui, left)
        draw_scores(ui, area, self._scores, run.number)
        self._effects.draw(ui)
        if self._effects.active:
            ui.wake()

    def _draw_puzzles(self, ui: Ui, area: FRect) -> None:
        """The last of them, if there are too many: those were the hardest."""
        run = self.run
        played = [(turn.puzzle, turn.points, "missed") for turn in run.turns]
        if not run.turns or run.turns[-1].puzzle is not run.puzzle:
            played.append((run.puzzle, 0, "unfinished"))
        caption(ui, area, tr("puzzles.clock.look_again"))
        cells = [cell for row in rows(area, _DOWN, 8) for cell in columns(row, _ACROSS, 8)]
        shown = list(enumerate(played, 1))[-len(cells) :]
        for cell in cells[len(shown) :]:
            ui.box(cell, theme.STRIPE)
        for (number, (puzzle, points, fate)), cell in zip(shown, cells, strict=False):
            note = f"+{points}" if points else tr(f"puzzles.clock.{fate}")
            press = partial(self.app.open, PuzzleScene, Attempt(puzzle, None))
            style: Style = "chosen" if points else "quiet"
            ui.button(f"puzzle.{number}", cell, str(number), press, style, note=note)
