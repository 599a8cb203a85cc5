"""How a match ended: the winner, the standings, the chart, and the seed behind the deals."""

from functools import partial

import pygame
import pytweening
from pygame import FRect

from game.club.career.rules import tour
from game.core.errors import Problem
from game.core.text import explain, tr
from game.table.client import TableClient
from scenes import art, registry
from scenes.screens.career.earnings import VisitReport, draw_earnings, earnings_by_seat
from scenes.shell import routes
from scenes.shell.dialogs import Answer, Dialog
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.motion.effects import Effects, confetti
from scenes.ui import theme
from scenes.ui.chart import Series, line_chart
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui

_DEMO_SECONDS = 5
_NAMED_FORMER = 3
_COUNT_FROM, _COUNT_SECONDS = 0.5, 1.6


class ResultsScene(Scene):
    def __init__(self, app: AppProtocol, client: TableClient) -> None:
        super().__init__(app)
        self.client = client
        snapshot = self._snapshot = self.client.snapshot
        assert snapshot.result is not None
        self._result, self.view = snapshot.result, snapshot.view
        self._page = registry.screens(snapshot.setup.game).results
        self.yanik = self._page.sheet is not None  # whether there is a score sheet
        self.series: list[Series] = []
        self._restarts: list[dict[int, float]] = []
        self._trace_scores()
        self.effects, self._shown_for = Effects(), 0.0
        self._copied = False
        self._visit = app.visit if self.client.shared else None
        house = tour.BY_ID.get(snapshot.setup.house or "")
        self.report = VisitReport(app, snapshot, house) if house else None
        self._earnings = {} if house else earnings_by_seat(app, self.client)
        # The balance is shown for the best placed person at this screen.
        own = (seat for seat in self._result.ranking if self._result.balances[seat] is not None)
        self._purse = next(own, None) if snapshot.pot else None
        if app.demo or snapshot.occupants[self.view.winner].level is None:
            app.ui.play("win")
            if not app.settings.reduced_motion:
                self.effects.add(confetti(), 3.2)

    def _trace_scores(self) -> None:
        """A line for each seat, then a grey one for each seat's earlier players."""
        earlier = []
        for seat in range(len(self._snapshot.occupants)):
            scores = self._page.history(self.view, seat)
            restarts = self._page.restarts(self.view, seat).items()
            cut = self._page.vacated(self.view, seat)
            self.series.append(((None,) * cut + scores[cut:], theme.SEAT_COLOURS[seat]))
            self._restarts.append({at: score for at, score in restarts if at >= cut - 1})
            if cut:
                before = scores[:cut] + (None,) * (len(scores) - cut)
                earlier.append((before, {at: score for at, score in restarts if at < cut - 1}))
        self.series += [(scores, theme.FAINT) for scores, _ in earlier]
        self._restarts += [restarts for _, restarts in earlier]

    def update(self, seconds: float) -> None:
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
        snapshot, view = self._snapshot, self.view
        ui.backdrop()
        frame = centred(*ui.area.center, 1160, 728)
        ui.panel(frame)
        area = frame.inflate(-64, -48)
        head = cut_top(area, 116, 14)
        ui.art(cut_left(head, 110, 20).center, art.trophy, ui.px(110))
        if self._purse is not None:
            self._draw_purse(ui, cut_right(head, 250, 16), self._purse)
        title = tr("results.winner", name=snapshot.occupants[view.winner].name)
        ui.text(title, cut_top(head, 70), 46, theme.BRASS, "serif", smallest=24)
        prize = tr("results.prize", prize=snapshot.pot) if snapshot.pot else tr("results.practice")
        ui.text(tr("hub.tour") if self.report else prize, cut_top(head, 34), 20)
        self._draw_buttons(ui, cut_bottom(area, 56, 12))
        self._draw_seed(ui, cut_bottom(area, 44, 12))
        table = cut_left(area, 400, 24)
        notes = [self._former_players(), tr("rating.by_first_burn") * self._result.rated_otherwise]
        height, gap = (76, 6) if any(notes) else (84, 10)
        for place, seat in enumerate(self._result.ranking, 1):
            self._draw_standing(ui, cut_top(table, height, gap), place, seat)
        ui.text(
            "\n".join(filter(None, notes)),
            table.inflate(-8, -4),
            16,
            theme.MUTED,
            top=True,
            smallest=11,
        )
        for seat, earned in reversed(self._earnings.items()):
            draw_earnings(ui, cut_bottom(area, 42, 6), snapshot.occupants[seat].name, earned)
        if self.report:
            self.report.draw(ui, area)
        else:
            self._draw_chart(ui, area)
        self.effects.draw(ui)
        if self.effects.active:
            ui.wake()

    def _former_players(self) -> str:
        former = self._result.former
        key = "results.former.staked" if self._snapshot.pot else "results.former.free"
        named = [tr(key, name=who.name, net=net) for who, net in former[:_NAMED_FORMER]]
        more = ["…"] if len(former) > _NAMED_FORMER else []
        return tr("results.former", players=", ".join(named + more)) if former else ""

    def _draw_chart(self, ui: Ui, area: FRect) -> None:
        ui.box(area, theme.WELL, theme.GLASS_EDGE, 12)
        area.inflate_ip(-24, -16)
        title = tr(f"results.chart.{self._snapshot.setup.game}")
        ui.text(title, cut_top(area, 30), 16, theme.MUTED)
        ticks = [str(hand) for hand in range(len(self.series[0][0]))]
        line_chart(ui, area, self.series, ticks, self._page.limit, self._restarts)

    def _draw_seed(self, ui: Ui, area: FRect) -> None:
        seed = self._result.seed

        def copy() -> None:
            pygame.scrap.put_text(seed)
            self._copied = True

        label = tr("results.copied" if self._copied else "results.copy")
        ui.button("copy", cut_right(area, 266, 12).inflate(0, -6), label, copy, "quiet", size=15)
        ui.text(tr("results.seed", seed=seed), cut_top(area, 22), 15, theme.MUTED)
        ui.text(tr("results.seal", seal=self._snapshot.seal), area, 15, theme.MUTED)

    def _draw_standing(self, ui: Ui, row: FRect, place: int, seat: int) -> None:
        occupant, net = self._snapshot.occupants[seat], self._result.winnings[seat]
        ui.box(row, theme.STRIPE, theme.BRASS if place == 1 else None, 12)
        row.inflate_ip(-24, 64 - row.height)
        ui.box(cut_left(row, 6, 12), theme.SEAT_COLOURS[seat], radius=3)
        ui.avatar(occupant.avatar, cut_left(row, 60, 12).center, 60)
        if self._snapshot.pot:
            colour = theme.TURQUOISE if net > 0 else theme.MUTED
            ui.text(tr("results.net", net=net), cut_right(row, 92, 4), 19, colour, "bold", "right")
        ui.name(occupant.name, cut_top(row, 34), 20)
        ui.text(self._page.score(self.view, seat), row, 16, theme.MUTED)

    def _draw_buttons(self, ui: Ui, row: FRect) -> None:
        report = self.report
        onward = report and report.next_house
        cells = columns(row, 3 + self.yanik + bool(onward), 12)
        way_out = "visit.map" if report else "together.to_club" if self._visit else "results.menu"
        watched = bool(self._visit) and all(each is None for each in self._result.balances)
        ui.button("menu", cells[0], tr(way_out), self.escape, default=watched)
        if report and onward:
            press = partial(report.open_map, onward)
            ui.button("onward", cells.pop(), tr("visit.next"), press, "primary", default=True)
        ui.button("review", cells[-2], tr("results.review"), self._review, icon="chart")
        main = not (onward or watched)
        style: Style = "primary" if main else "normal"
        if self._visit and not self._visit.offers_rematch():
            ui.text(tr("together.rematch_from_phone"), cells[-1], 16, theme.MUTED, align="centre")
        else:
            label = tr("results.rematch")
            ui.button("rematch", cells[-1], label, self._rematch, style, default=main)
        if sheet := self._page.sheet:
            press = partial(self.app.open, sheet, self.client)
            ui.button("sheet", cells[1], tr("sheet.title"), press, icon="sheet")

    def _review(self) -> None:
        if self._visit is None:
            self.app.open(routes.StoredReplay(self._snapshot.match_id, reviewing=True))
        elif record := self._visit.record():
            self.app.open(routes.RecordReview(record, self._snapshot.occupants))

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
                answers.append(
                    Answer(
                        "free", tr("results.free"), partial(app.start, free, by_lot=True), "primary"
                    )
                )
            app.open(Dialog, tr("results.rematch"), explain(problem), answers)
