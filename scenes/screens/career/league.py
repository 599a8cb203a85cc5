"""The week's league table, beside the profile's rating."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from pygame import FRect

from game.core.text import tr
from scenes.screens.career.base import CareerScene
from scenes.screens.career.ratings import draw_rating, rating_text
from scenes.shell.stack import AppProtocol
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.pager import Pager
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui

_MEDALS = {1: theme.BRASS, 2: (205, 210, 218), 3: (205, 140, 88)}
_HEADINGS = ("rating", "played", "won", "points")
_FIGURES_WIDTH = 330


class LeagueScene(CareerScene):
    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self._weeks_ago, self.pager = 0, Pager(9)

    def read(self) -> None:
        career, game = self.career, self.game
        self.league, self.pager.first = career.league(game, self._weeks_ago), 0
        self._ratings = [career.rating(line.member, game) for line in self.league.lines]
        self._rating = career.rating(self.profile, game)
        self._history = career.rating_history(self.profile.id, game)

    def scroll(self, steps: int) -> None:
        self.pager.scroll(steps)

    def _turn(self, weeks: int) -> None:
        self._weeks_ago += weeks
        self.read()

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("hub.league"))
        self._draw_table(ui, cut_left(area, 680, 28))
        caption(ui, area, tr("rating.of", name=self.profile.name))
        ui.text(tr("rating.about"), cut_bottom(area, 130, 10), 15, theme.MUTED, smallest=12)
        draw_rating(ui, area, self.game, self._rating, self._history)

    def _draw_table(self, ui: Ui, area: FRect) -> None:
        head, monday = cut_top(area, 42, 6), self.league.monday
        earlier, later = cut_left(head, 46, 8), cut_right(head, 46, 8)
        ui.button(
            "earlier",
            earlier,
            "",
            partial(self._turn, 1),
            "quiet",
            icon="left",
            tip=tr("league.earlier"),
        )
        refusal = None if self._weeks_ago else ""
        ui.button(
            "later", later, "", partial(self._turn, -1), "quiet", icon="right", refusal=refusal
        )
        days = (tr("date.day", date=day) for day in (monday, monday + timedelta(days=6)))
        week = tr("league.past" if self._weeks_ago else "league.week", days=" – ".join(days))
        ui.text(week, head, 20, face="bold", align="centre")
        ui.text(tr("league.about"), cut_bottom(area, 44), 15, theme.MUTED, smallest=11)
        places = self.pager.rows(ui, range(len(self.league.lines)), area)
        if not places:
            ui.text(tr("league.empty"), area, 20, theme.MUTED, align="centre")
            return
        headings = [tr(f"league.{name}") for name in _HEADINGS]
        _draw_figures(ui, cut_top(area, 30).inflate(-20, 0), headings, 14, theme.MUTED)
        for index in places:
            self._draw_line(ui, cut_top(area, 51, 3), index)

    def _draw_line(self, ui: Ui, row: FRect, index: int) -> None:
        line = self.league.lines[index]
        own = line.member.id == self.profile.id
        ui.box(row, theme.NOTE if own else theme.STRIPE, theme.TURQUOISE if own else None, 10)
        row.inflate_ip(-20, 0)
        medal = _MEDALS.get(index + 1, theme.FAINT)
        ui.text(str(index + 1), cut_left(row, 36, 6), 22, medal, "serif", "centre", smallest=12)
        ui.avatar(line.member.avatar, cut_left(row, 42, 10).center, 42)
        figures = (rating_text(self._ratings[index]), line.played, line.won, line.points)
        _draw_figures(ui, row, [str(each) for each in figures], 18, theme.BRASS)
        ui.name(line.member.name, row, 17)


def _draw_figures(ui: Ui, row: FRect, texts: Sequence[str], size: int, last: theme.Colour) -> None:
    *cells, points = columns(cut_right(row, _FIGURES_WIDTH, 6), len(texts), 4)
    for text, cell in zip(texts, cells, strict=False):
        ui.text(text, cell, size, theme.MUTED, align="centre", smallest=10)
    ui.text(texts[-1], points, size, last, "bold", "centre", smallest=10)
