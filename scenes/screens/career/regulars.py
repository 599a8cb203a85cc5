"""The eighteen regulars, with a page for each."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.club.career.career import KnownRegular
from game.club.career.rules.tour import HOUSES
from game.club.matches.seating import SeatChoice
from game.core.text import tr
from scenes import art
from scenes.art import houses
from scenes.screens.career.base import CareerScene
from scenes.shell import routes
from scenes.shell.stack import AppProtocol
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top, rows
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui


class RegularsScene(CareerScene):
    def __init__(
        self, app: AppProtocol, first: int = 0, seat: Callable[[SeatChoice], object] | None = None
    ) -> None:
        """`seat` takes the chosen regular to a table that is being set."""
        super().__init__(app)
        self._index, self._seat = first, seat

    def read(self) -> None:
        self.known = self.career.regulars(self.profile.id, self.game)

    @property
    def chosen(self) -> KnownRegular:
        return self.known[self._index]

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("hub.regulars"))
        indices = {each.regular.id: index for index, each in enumerate(self.known)}
        grid = columns(cut_left(area, 700, 24), len(HOUSES), 6)
        for house, column in zip(HOUSES, grid, strict=True):
            ui.art(cut_top(column, 52).center, houses.sign, house.id, ui.px(48), True)
            ui.text(
                house.district(),
                cut_top(column, 26, 6),
                14,
                theme.BRASS,
                "bold",
                "centre",
                smallest=10,
            )
            for who, cell in zip(house.regulars, rows(column, len(house.regulars), 6), strict=True):
                self._draw_face(ui, cell, indices[who])
        self._draw_page(ui, area)

    def _draw_face(self, ui: Ui, cell: FRect, index: int) -> None:
        known, chosen = self.known[index], index == self._index
        press = partial(setattr, self, "_index", index)
        ui.plate(
            Control(f"regular.{known.regular.id}", cell, press), "chosen" if chosen else "quiet"
        )
        area = cell.inflate(-10, -14)
        ui.avatar(known.member.avatar, cut_top(area, 88).center, 84)
        level = tr(f"level.{known.regular.level}")
        ui.text(
            level, cut_bottom(area, 22), 13, theme.CREAM if chosen else theme.MUTED, align="centre"
        )
        ui.name(known.member.name, area, 15, align="centre")

    def _draw_page(self, ui: Ui, area: FRect) -> None:
        regular, member, record = self.chosen.regular, self.chosen.member, self.chosen.record
        label = tr("regulars.seat" if self._seat else "regulars.invite")
        ui.button(
            "invite",
            cut_bottom(area, 56, 12),
            label,
            self._invite,
            "primary",
            default=True,
            size=20,
        )
        # A regular looks as the record between you would have them look.
        lead = record.behind - record.ahead
        mood = "smug" if lead > 0 else "worried" if lead < 0 else "calm"
        ui.art(cut_top(area, 164, 2).center, art.avatar, member.avatar, ui.px(160), mood)
        ui.text(member.name, cut_top(area, 44), 30, theme.BRASS, "serif", "centre", smallest=16)
        ui.text(regular.about(), cut_top(area, 76, 8), 17, align="centre", smallest=13)
        caption(ui, area, tr("regulars.style", style=regular.style_name(self.game)))
        ui.text(regular.style_about(self.game), cut_top(area, 48, 4), 16, top=True, smallest=12)
        caption(ui, area, tr("regulars.record"))
        if not record.ahead + record.behind:
            ui.text(tr("regulars.unmet"), area, 16, theme.MUTED, top=True)
            return
        tallies = (("ahead", record.ahead, theme.TURQUOISE), ("behind", record.behind, theme.CORAL))
        for (name, count, colour), cell in zip(tallies, columns(area, 2), strict=True):
            ui.box(cell, theme.STRIPE, radius=12)
            cell.inflate_ip(-12, -10)
            ui.text(
                tr(f"regulars.{name}"),
                cut_bottom(cell, 28),
                14,
                theme.MUTED,
                align="centre",
                smallest=11,
            )
            ui.text(str(count), cell, 36, colour, "serif", "centre")

    def _invite(self) -> None:
        choice = SeatChoice(self.chosen.member.id, self.chosen.regular.level)
        if self._seat:
            self.close()
            self._seat(choice)
        else:
            self.app.open(routes.Lobby(choice))
