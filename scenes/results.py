"""How a match ended: the winner, the standings, the chart, and the seed behind the deals."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.club.scorekeeping import ranking
from game.club.sitting import Sitting
from game.errors import Problem
from game.shuffle import fingerprint
from game.text import explain, tr
from game.yanik.state import BURN
from scenes import art
from scenes.stack import Scene
from scenes.table.effects import Effects, confetti
from scenes.ui import theme
from scenes.ui.chart import Series, line_chart
from scenes.ui.dialogs import Answer, Dialog
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui
from scenes.yanik_table.sheet import SheetScene

if TYPE_CHECKING:
    from scenes.app import App

_DEMO_SECONDS = 5


class ResultsScene(Scene):
    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting, self.view = sitting, sitting.match.view(None)
        self.yanik = sitting.setup.game == "yanik"
        self.series = [self._series(seat) for seat in range(len(sitting.occupants))]
        self.effects, self._shown_for = Effects(), 0.0
        self._copied = False
        if app.demo or sitting.occupants[self.view.winner].level is None:
            app.ui.play("win")
            if not app.settings.reduced_motion:
                self.effects.add(confetti(), 3.2)

    def _series(self, seat: int) -> Series:
        sheet = self.view.sheet
        if self.yanik:
            played = (None if line.values[seat] is None else line.penalties[seat] for line in sheet)
            return (0, *played), theme.SEAT_COLOURS[seat]
        return tuple(line[seat] for line in sheet), theme.SEAT_COLOURS[seat]

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self._shown_for += seconds
        if self.app.demo:
            self.app.ui.wake(0.5)
            if self._shown_for > _DEMO_SECONDS:
                self._rematch()

    def escape(self) -> None:
        self.app.stack.home()

    def draw(self, ui: Ui) -> None:
        sitting, view = self.sitting, self.view
        ui.backdrop()
        frame = centred(*ui.area.center, 1160, 728)
        ui.panel(frame)
        area = frame.inflate(-64, -48)
        head = cut_top(area, 116, 14)
        ui.art(cut_left(head, 110, 20).center, art.trophy, ui.px(110))
        title = tr("results.winner", name=sitting.occupants[view.winner].name)
        ui.text(title, cut_top(head, 70), 46, theme.BRASS, "serif", smallest=24)
        prize = tr("results.prize", prize=sitting.pot) if sitting.pot else tr("results.practice")
        ui.text(prize, cut_top(head, 34), 20)
        self._draw_buttons(ui, cut_bottom(area, 56, 12))
        self._draw_seed(ui, cut_bottom(area, 44, 12))
        table = cut_left(area, 400, 24)
        for place, seat in enumerate(ranking(sitting.match.state), 1):
            self._draw_standing(ui, cut_top(table, 84, 10), place, seat)
        ui.box(area, theme.WELL, theme.GLASS_EDGE, 12)
        area.inflate_ip(-24, -16)
        ui.text(tr(f"results.chart.{sitting.setup.game}"), cut_top(area, 30), 16, theme.MUTED)
        ticks = [str(hand) for hand in range(len(self.series[0][0]))]
        line_chart(ui, area, self.series, ticks, BURN if self.yanik else None)
        self.effects.draw(ui)
        if self.effects.active:
            ui.wake()

    def _draw_seed(self, ui: Ui, area: FRect) -> None:
        seed = self.sitting.match.header.seed

        def copy() -> None:
            pygame.scrap.put_text(str(seed))
            self._copied = True

        label = tr("results.copied" if self._copied else "results.copy")
        ui.button("copy", cut_right(area, 266, 12).inflate(0, -6), label, copy, "quiet", size=15)
        ui.text(tr("results.seed", seed=seed), cut_top(area, 22), 13, theme.MUTED)
        ui.text(tr("results.seal", seal=fingerprint(seed)), area, 13, theme.MUTED)

    def _draw_standing(self, ui: Ui, row: FRect, place: int, seat: int) -> None:
        occupant, net = self.sitting.occupants[seat], self.sitting.winnings[seat]
        ui.box(row, theme.STRIPE, theme.BRASS if place == 1 else None, 12)
        row.inflate_ip(-24, -20)
        ui.box(cut_left(row, 6, 12), theme.SEAT_COLOURS[seat], radius=3)
        ui.avatar(occupant.avatar, cut_left(row, 60, 12).center, 60)
        if self.sitting.pot:
            colour = theme.TURQUOISE if net > 0 else theme.MUTED
            ui.text(tr("results.net", net=net), cut_right(row, 92, 4), 19, colour, "bold", "right")
        ui.name(occupant.name, cut_top(row, 34), 20)
        if self.yanik:
            score = tr("yanik.table.penalty", penalty=self.view.penalties[seat])
        else:
            score = tr("poker.table.points", count=self.view.points[seat])
        ui.text(score, row, 16, theme.MUTED)

    def _draw_buttons(self, ui: Ui, row: FRect) -> None:
        cells = columns(row, 3 + self.yanik, 12)
        ui.button("menu", cells[0], tr("results.menu"), self.escape)
        ui.button("review", cells[-2], tr("results.review"), self._review, icon="chart")
        ui.button(
            "rematch", cells[-1], tr("results.rematch"), self._rematch, "primary", default=True
        )
        if self.yanik:
            ui.button("sheet", cells[1], tr("sheet.title"), self._open_sheet, icon="sheet")

    def _open_sheet(self) -> None:
        self.app.open(SheetScene, self.sitting)

    def _review(self) -> None:
        from scenes.replay import open_stored

        open_stored(self.app, self.sitting.id, reviewing=True)

    def _rematch(self) -> None:
        app = self.app
        try:
            app.start(app.club.rematch_setup(self.sitting.setup))
        except Problem as problem:
            free = app.club.rematch_setup(self.sitting.setup, practice=True)
            answers = [Answer("cancel", tr("ui.cancel"))]
            if app.club.check_setup(free) is None:
                answers.append(
                    Answer("free", tr("results.free"), lambda: app.start(free), "primary")
                )
            app.stack.push(Dialog(app, tr("results.rematch"), explain(problem), answers))
