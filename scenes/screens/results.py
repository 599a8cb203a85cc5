"""How a match ended: the winner, the standings and the chart."""

from functools import partial

import pytweening
from pygame import FRect

from game.club.career.rules import tour
from game.core.errors import Problem
from game.core.text import explain, tr
from game.present.model import presenter_of
from game.present.results import Chart, Earned, Results, Standing, results_of
from game.present.talk import tea_bill
from game.table.client import TableClient
from scenes import art, registry
from scenes.screens.career.earnings import VisitReport
from scenes.shell import routes
from scenes.shell.dialogs import Answer, Dialog
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.motion.effects import Effects, confetti
from scenes.table.overlays.fair_deal import draw_fair_deal_button
from scenes.ui import theme
from scenes.ui.chart import line_chart
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui

_DEMO_SECONDS = 5
_COUNT_FROM, _COUNT_SECONDS = 0.5, 1.6


class ResultsScene(Scene):
    def __init__(self, app: AppProtocol, client: TableClient, *, again: bool = False) -> None:
        super().__init__(app)
        self.client, self._again = client, again
        snapshot = self._snapshot = self.client.snapshot
        assert snapshot.result is not None
        self._result, self.view = snapshot.result, snapshot.view
        self.results = results_of(snapshot, presenter_of(snapshot.setup.game).scorecard)
        self._sheet = registry.screens(snapshot.setup.game).sheet
        self.effects, self._shown_for = Effects(), 0.0
        self._visit = app.visit if self.client.shared else None
        house = tour.BY_ID.get(snapshot.setup.house or "")
        self.report = VisitReport(app, snapshot, house) if house else None
        # The balance is shown for the best placed person at this screen.
        own = (seat for seat in self._result.ranking if self._result.balances[seat] is not None)
        self._purse = next(own, None) if snapshot.pot else None
        if app.demo or snapshot.occupants[self.view.winner].level is None:
            app.ui.play("win")
            if not app.settings.reduced_motion:
                self.effects.add(confetti(), 3.2)

    def update(self, seconds: float) -> None:
        if self._again:
            self._again = False
            self._rematch()
            return
        self.effects.update(seconds)
        if self.report:
            self.report.update(seconds)
        before = self._counted_prize
        self._shown_for += seconds
        if self._counted_prize != before:
            self.app.ui.play("tick")
        if self.app.demo:
            self.app.ui.wake(0.5)
            if self._shown_for > _DEMO_SECONDS:
                self._rematch()

    @property
    def _prize(self) -> int:
        return self._snapshot.pot if self._purse == self.view.winner else 0

    @property
    def _counted_prize(self) -> int:
        through = max(0, self._shown_for - _COUNT_FROM) / _COUNT_SECONDS
        if through >= 1 or self.app.settings.reduced_motion:
            return self._prize
        return int(self._prize * pytweening.easeOutQuad(through))

    def _draw_purse(self, ui: Ui, rect: FRect, seat: int) -> None:
        uncounted = self._prize - self._counted_prize
        if uncounted:
            ui.wake()
        rect = rect.inflate(0, -14)
        if self._prize:
            ui.glow(rect, (255, 205, 90, 150), 14, 14)
        ui.box(rect, theme.WELL, theme.BRASS if self._prize else theme.GLASS_EDGE, 14, 1.5)
        rect.inflate_ip(-28, -14)
        ui.art(cut_left(rect, 58, 12).center, art.coin, ui.px(58))
        ui.name(self._snapshot.occupants[seat].name, cut_top(rect, 28), 16, theme.MUTED)
        balance = tr("room.points", room=(self._result.balances[seat] or 0) - uncounted)
        ui.text(balance, rect, 40, theme.BRASS, "serif", smallest=16)

    def escape(self) -> None:
        if self.report:
            self.report.open_map()
        else:
            self.app.stack.home()

    def draw(self, ui: Ui) -> None:
        results = self.results
        ui.backdrop()
        frame = centred(*ui.area.center, 1160, 728)
        ui.panel(frame)
        area = frame.inflate(-64, -48)
        head = cut_top(area, 116, 14)
        ui.art(cut_left(head, 110, 20).center, art.trophy, ui.px(110))
        if self._purse is not None:
            self._draw_purse(ui, cut_right(head, 250, 16), self._purse)
        ui.text(results.title, cut_top(head, 70), 46, theme.BRASS, "serif", smallest=24)
        ui.text(tr("hub.tour") if self.report else results.prize, cut_top(head, 34), 20)
        self._draw_buttons(ui, cut_bottom(area, 56, 12), results.rematch_price)
        self._draw_standings(ui, cut_left(area, 400, 24), results)
        if self.report:
            self.report.draw(ui, area)
        else:
            for earned in () if _has_one_note(results) else reversed(results.earned):
                self._draw_earned(ui, cut_bottom(area, 42, 6), earned)
            _draw_chart(ui, area, results.chart)
        self.effects.draw(ui)
        if self.effects.active:
            ui.wake()

    def _draw_standings(self, ui: Ui, area: FRect, results: Results) -> None:
        rowless = [it.notes for it in results.earned if it.rating or _has_one_note(results)]
        lines = "\n".join([tea_bill(self._snapshot), results.former, *rowless]).splitlines()
        notes = "\n".join(filter(None, dict.fromkeys(lines)))
        height, gap = (76, 6) if notes else (84, 10)
        for standing in results.standings:
            self._draw_standing(ui, cut_top(area, height, gap), standing)
        ui.text(notes, area.inflate(-8, -4), 16, theme.MUTED, top=True, smallest=10)

    def _draw_standing(self, ui: Ui, row: FRect, standing: Standing) -> None:
        occupant = self._snapshot.occupants[standing.seat]
        colour = theme.SEAT_COLOURS[standing.seat]
        ui.box(row, theme.STRIPE, theme.BRASS if standing.place == 1 else None, 12)
        row.inflate_ip(-24, 64 - row.height)
        ui.box(cut_left(row, 6, 6), colour, radius=3)
        ui.text(str(standing.place), cut_left(row, 18, 6), 22, colour, "serif", "centre")
        ui.avatar(occupant.avatar, cut_left(row, 60, 12).center, 60)
        head = cut_top(row, 34)
        if standing.net:
            ink = theme.TURQUOISE if standing.gained else theme.MUTED
            ui.text(standing.net, cut_right(head, 92, 4), 19, ink, "bold", "right")
        ui.name(occupant.name, head, 20)
        ui.text(standing.score, row, 16, theme.MUTED, smallest=11)

    def _draw_earned(self, ui: Ui, row: FRect, earned: Earned) -> None:
        ui.box(row, theme.STRIPE, radius=10)
        row = row.inflate(-24, 0)
        ui.name(self._snapshot.occupants[earned.seat].name, cut_left(row, 150, 10), 16)
        if not earned.rating:
            ui.text(earned.notes, row, 15, theme.MUTED, smallest=11)
            return
        ui.text(earned.league, cut_right(row, 170, 8), 15, theme.MUTED, align="right", smallest=11)
        colour = theme.TURQUOISE if earned.change >= 0 else theme.CORAL
        change = f"{earned.change:+}" if earned.change else ""
        ui.text(change, cut_right(row, 70, 8), 20, colour, "bold", smallest=12)
        ui.text(earned.rating, row, 19, theme.BRASS, "bold", "right", smallest=12)

    def _draw_buttons(self, ui: Ui, row: FRect, price: str) -> None:
        draw_fair_deal_button(ui, cut_left(row, 170, 12), self.app, self._snapshot)
        report = self.report
        onward = report and report.next_house
        cells = columns(row, 3 + bool(self._sheet) + bool(onward), 12)
        way_out = "visit.map" if report else "together.to_club" if self._visit else "results.menu"
        watched = bool(self._visit) and all(each is None for each in self._result.balances)
        ui.button("menu", cells[0], tr(way_out), self.escape, default=watched)
        if report and onward:
            press = partial(report.open_map, onward)
            ui.button("onward", cells.pop(), tr("visit.next"), press, "primary", default=True)
        ui.button("review", cells[-2], tr("results.review"), self._review, icon="chart")
        main = not (onward or watched)
        style: Style = "primary" if main else "normal"
        if self._visit and (why := self._visit.why_no_rematch()):
            ui.text(why, cells[-1], 16, theme.MUTED, align="centre")
        else:
            label = " · ".join(filter(None, (tr("results.rematch"), price)))
            ui.button("rematch", cells[-1], label, self._rematch, style, default=main)
        if self._sheet:
            press = partial(self.app.open, self._sheet, self.client)
            ui.button("sheet", cells[1], tr("sheet.title"), press, icon="sheet")

    def _review(self) -> None:
        if self._visit is None:
            self.app.open(routes.StoredReplay(self._snapshot.match_id, reviewing=True))
        elif record := self._visit.record():
            occupants, staked = self._snapshot.occupants, bool(self._snapshot.setup.room)
            self.app.open(routes.RecordReview(record, occupants, self.view.seat, staked))

    def _rematch(self) -> None:
        app = self.app
        if self._visit:
            self._visit.rematch()
            return
        try:
            app.start(app.club.rematch_setup(self._snapshot.setup), by_lot=True)
        except Problem as problem:
            free = app.club.rematch_setup(self._snapshot.setup, practice=True)
            answers = [Answer("cancel", tr("ui.cancel"))]
            if app.club.check_setup(free) is None:
                start = partial(app.start, free, by_lot=True)
                answers.append(Answer("free", tr("results.free"), start, "primary"))
            app.open(Dialog, tr("results.rematch"), explain(problem), answers)


def _has_one_note(results: Results) -> bool:
    """Whether several people would each get a row that says the same."""
    notes = {earned.notes for earned in results.earned}
    is_rated = any(earned.rating for earned in results.earned)
    return len(results.earned) > 1 and len(notes) == 1 and not is_rated


def _draw_chart(ui: Ui, area: FRect, chart: Chart) -> None:
    ui.box(area, theme.WELL, theme.GLASS_EDGE, 12)
    area.inflate_ip(-24, -16)
    ui.text(chart.title, cut_top(area, 30), 16, theme.MUTED)
    series = [
        (line.scores, theme.FAINT if line.seat is None else theme.SEAT_COLOURS[line.seat])
        for line in chart.lines
    ]
    ticks = [str(deal) for deal in range(len(chart.lines[0].scores))]
    line_chart(ui, area, series, ticks, chart.limit, [dict(it.restarts) for it in chart.lines])
