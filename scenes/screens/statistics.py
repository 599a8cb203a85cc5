"""A profile's figures, by game and by level."""

from functools import partial

from pygame import FRect

from game.club.career.career import Career
from game.core.engine import LEVELS, MAX_SEATS
from game.core.text import tr
from scenes import registry
from scenes.screens.career.ratings import draw_rating
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.rates import draw_rate
from scenes.ui import theme
from scenes.ui.chart import line_chart
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top, rows
from scenes.ui.rows import bar_row, caption, member_button
from scenes.ui.widgets import Ui


class StatisticsScene(Scene):
    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self.profile = app.club.ensure_profile()
        self.game = app.club.habits.game
        self.level: str | None = None

    def enter(self) -> None:
        self.figures = self.app.club.statistics(self.profile.id, self.game, self.level)
        career = Career(self.app.club)
        self._rating = career.rating(self.profile, self.game)
        self._ratings = career.rating_history(self.profile.id, self.game)

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.enter()

    def _next_profile(self) -> None:
        profiles = self.app.club.profiles()
        place = [profile.id for profile in profiles].index(self.profile.id)
        self._set("profile", profiles[(place + 1) % len(profiles)])

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr("menu.statistics"), self.close)
        row = cut_top(area, 56, 14)
        control = Control("profile", cut_left(row, 280, 20), self._next_profile)
        member_button(ui, control, self.profile.avatar, self.profile.name, tr("stats.next_profile"))
        row.inflate_ip(0, -12)
        games = [(game, tr(f"game.{game}")) for game in registry.names()]
        ui.choice("game", cut_left(row, 250, 20), games, self.game, partial(self._set, "game"))
        levels = [(None, tr("stats.all")), *((level, tr(f"level.{level}")) for level in LEVELS)]
        ui.choice("level", row, levels, self.level, partial(self._set, "level"))
        self._draw_totals(ui, cut_top(area, 92, 14))
        counts = self.figures.counts
        if (placed := counts.get("placed", 0)) < self.figures.played:
            older = self.figures.played - placed
            note = tr("stats.partial", count=older) if placed else tr("stats.partial.none")
            ui.text(note, cut_bottom(area, 24, 4), 14, theme.MUTED)
        left, middle = cut_left(area, 350, 28), cut_left(area, 350, 28)
        self._draw_levels(ui, cut_top(left, 200, 10))
        caption(ui, left, tr("stats.places"))
        for place in range(1, MAX_SEATS + 1):
            draw_rate(ui, left, counts, f"place.{place}", "placed", theme.BRASS)
        registry.screens(self.game).draw_statistics(ui, middle, self.figures)
        caption(ui, area, tr("rating.title"))
        draw_rating(ui, cut_top(area, 216, 6), self.game, self._rating, self._ratings)
        caption(ui, area, tr("stats.points"))
        ui.box(area, theme.WELL, theme.GLASS_EDGE, 12)
        history = self.figures.points
        series = [((0, *(points for _, points in history)), theme.BRASS)]
        ticks = [tr("date.day", date=date) for date, _ in (*history[:1], *history)]
        line_chart(ui, area.inflate(-16, -20), series, ticks)

    def _draw_totals(self, ui: Ui, row: FRect) -> None:
        figures = self.figures
        totals = {
            "played": str(figures.played),
            "won": str(figures.won),
            "net": f"{figures.net:+}" if figures.net else "0",
            f"hands.{self.game}": str(figures.hands_won),
        }
        for (name, value), cell in zip(totals.items(), columns(row, len(totals)), strict=True):
            ui.box(cell, theme.STRIPE, radius=12)
            cell.inflate_ip(-12, -10)
            ui.text(value, cut_top(cell, 52), 36, theme.BRASS, "serif", "centre")
            ui.text(tr(f"stats.{name}"), cell, 15, theme.MUTED, align="centre")

    def _draw_levels(self, ui: Ui, area: FRect) -> None:
        caption(ui, area, tr("stats.by_level"))
        by_level = self.figures.by_level
        for (level, results), row in zip(
            by_level.items(), rows(area, len(by_level), 2), strict=True
        ):
            name = tr(f"level.{level}" if level in LEVELS else "stats.people")
            share = results.won / max(1, results.played)
            bar_row(ui, row, name, share, f"{results.won} / {results.played}", theme.TURQUOISE)
