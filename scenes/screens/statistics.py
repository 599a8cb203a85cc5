"""A profile's figures, by game and by level."""

from functools import partial

from pygame import FRect

from game.club.career.career import Career
from game.core.engine import LEVELS
from game.core.text import tr
from game.present.study import figures as words
from game.present.study.parts import Bars, study_of
from scenes import registry
from scenes.screens.career.ratings import draw_rating
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.chart import line_chart
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top
from scenes.ui.rows import bar_row, caption, member_button
from scenes.ui.widgets import Ui

_COLOURS = {"known": theme.TURQUOISE, "gain": theme.BRASS, "alarm": theme.CORAL}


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
        if note := words.uncounted(self.figures):
            ui.text(note, cut_bottom(area, 24, 4), 14, theme.MUTED)
        left, middle = cut_left(area, 350, 28), cut_left(area, 350, 28)
        shares, rest = study_of(self.game).figures(self.figures)
        _draw_bars(ui, cut_top(left, 200, 10), words.by_level(self.figures))
        _draw_bars(ui, left, words.places(self.figures))
        _draw_bars(ui, cut_top(middle, 200, 10), shares)
        _draw_bars(ui, middle, rest)
        caption(ui, area, tr("rating.title"))
        draw_rating(ui, cut_top(area, 216, 6), self.game, self._rating, self._ratings)
        caption(ui, area, tr("stats.points"))
        ui.box(area, theme.WELL, theme.GLASS_EDGE, 12)
        history = self.figures.points
        series = [((0, *(points for _, points in history)), theme.BRASS)]
        ticks = [tr("date.day", date=date) for date, _ in (*history[:1], *history)]
        line_chart(ui, area.inflate(-16, -20), series, ticks)

    def _draw_totals(self, ui: Ui, row: FRect) -> None:
        totals = words.totals(self.figures, self.game)
        for (name, value), cell in zip(totals, columns(row, len(totals)), strict=True):
            ui.box(cell, theme.STRIPE, radius=12)
            cell.inflate_ip(-12, -10)
            ui.text(value, cut_top(cell, 52), 36, theme.BRASS, "serif", "centre")
            ui.text(name, cell, 15, theme.MUTED, align="centre")


def _draw_bars(ui: Ui, area: FRect, group: Bars) -> None:
    caption(ui, area, group.title)
    for bar in group.bars:
        bar_row(ui, cut_top(area, 33), bar.name, bar.share, bar.value, _COLOURS[bar.tone])
    if group.note:
        ui.text(group.note, cut_top(area, 33), 16, theme.CREAM if group.bars else theme.MUTED)
