"""Between nights: the high scores, the starting kits, and the cabinet of keepsakes."""

from functools import partial

from pygame import FRect

from game import registry
from game.core.text import tr
from game.night import words
from game.night.content import content_of
from game.night.nights import HIGH_SCORES, Nights
from game.night.numbers import short
from game.night.things import Thing
from scenes.art import houses
from scenes.art.night import things
from scenes.screens.career.base import CareerScene
from scenes.screens.night.pictures import (
    draw_build,
    draw_described,
    draw_marka,
    draw_thing,
)
from scenes.shell import routes
from scenes.shell.dialogs import confirm
from scenes.shell.stack import AppProtocol
from scenes.table.cards import turned
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.widgets import Ui

_TABS = ("scores", "kits", "cabinet")
_CABINET_COLUMNS = 11
_BREAK = 16  # in the high scores, where places are left out


class HallScene(CareerScene):
    games = staticmethod(registry.with_nights)

    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self._tab = _TABS[0]

    def read(self) -> None:
        self._nights = nights = Nights(self.app.club, self.profile.id, self.game)
        self._content = content_of(self.game)
        self._scores, self._kits, self._cabinet = (
            nights.standings(),
            nights.kits(),
            nights.cabinet(),
        )
        self._unfinished = nights.unfinished()
        self._level = self.app.club.habits.levels(self.game)[0]
        self._shown = 0  # of the cabinet

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("night.name"))
        head = cut_top(area, 46, 12)
        ui.button(
            "begin",
            cut_right(head, 300, 24),
            tr("night.new", level=tr(f"level.{self._level}")),
            partial(self._begin, None),
            "primary",
            icon="play",
        )
        tabs = [(tab, tr(f"night.tab.{tab}")) for tab in _TABS]
        ui.choice("tab", head, tabs, self._tab, partial(setattr, self, "_tab"), 18)
        pages = {
            "scores": self._draw_scores,
            "kits": self._draw_kits,
            "cabinet": self._draw_cabinet,
        }
        pages[self._tab](ui, area)

    def _draw_scores(self, ui: Ui, area: FRect) -> None:
        cut_bottom(area, _BREAK)
        lines = zip(self._scores.items(), rows(area, HIGH_SCORES, 3), strict=False)
        for line, ((place, each), row) in enumerate(lines, 1):
            row.y += _BREAK * (place > line)
            ui.box(row, theme.STRIPE, None if each.night_id is None else theme.BRASS, 10)
            row.inflate_ip(-20, -8)
            ui.text(str(place), cut_left(row, 36, 8), 22, theme.MUTED, "bold", "centre")
            ui.avatar(each.avatar, cut_left(row, row.h, 12).center, row.h)
            ui.text(short(each.score), cut_right(row, 170, 20), 26, theme.BRASS, "bold", "right")
            keepsakes = [self._content.keepsakes[name] for name in each.keepsakes]
            cells = draw_build(ui, cut_right(row, 5 * row.h + 16, 20), keepsakes)
            for keepsake, cell in zip(keepsakes, cells, strict=True):
                tip = f"{keepsake.name()}\n{keepsake.about()}"
                ui.add(Control(f"build.{place}.{keepsake.id}", cell, tip=tip, focusable=False))
            terms = f"{tr(f'level.{each.level}')} · {words.how_far(each.house, each.dawn)}"
            ui.text(terms, cut_right(row, 250, 10), 17, theme.MUTED, smallest=12)
            ui.name(each.name, row, 20)

    def _draw_kits(self, ui: Ui, area: FRect) -> None:
        for (kit, is_open), cell in zip(
            self._kits, columns(area, len(self._kits), 12), strict=True
        ):
            ui.glass(cell)
            cell.inflate_ip(-22, -24)
            wares: list[Thing] = [self._content.keepsakes[name] for name in kit.keepsakes]
            wares += [self._content.drinks[name] for name in kit.drinks]
            picture = cut_top(cell, 150, 4)
            for ware in wares[:1]:
                draw_thing(ui, ware, picture.center, 140)
            ui.text(kit.name(), cut_top(cell, 42), 26, theme.BRASS, "serif", "centre", smallest=16)
            ui.text(kit.about(), cut_top(cell, 80, 2), 17, align="centre", smallest=12)
            draw_marka(
                ui,
                centred(*cut_top(cell, 32, 6).center, 130, 32),
                tr("night.marka", count=kit.marka),
                18,
            )
            button = cut_bottom(cell, 52, 6)
            ui.text(
                wares[0].about() if wares else "",
                cell,
                15,
                theme.MUTED,
                align="centre",
                smallest=11,
            )
            if is_open:
                ui.button(
                    f"kit.{kit.id}",
                    button,
                    tr("night.kit.begin"),
                    partial(self._begin, kit.id),
                    "chosen",
                )
            else:
                ui.icon("lock", cut_left(button, 26, 6).center, 24, theme.CORAL)
                locked = tr("night.kit.locked", level=tr(f"level.{kit.opened_by}"))
                ui.text(locked, button, 15, theme.CORAL, "bold", smallest=11)

    def _draw_cabinet(self, ui: Ui, area: FRect) -> None:
        foot = cut_bottom(area, 116, 8)
        ui.glass(foot)
        foot.inflate_ip(-28, -20)
        found = tr(
            "night.cabinet.found",
            found=sum(it.found for it in self._cabinet),
            all=len(self._cabinet),
        )
        ui.text(found, cut_right(foot, 200, 16), 20, theme.TURQUOISE, "bold", "right", smallest=13)
        count = -(-len(self._cabinet) // _CABINET_COLUMNS)
        cells = [cell for row in rows(area, count, 4) for cell in columns(row, _CABINET_COLUMNS, 4)]
        for index, (exhibit, cell) in enumerate(zip(self._cabinet, cells, strict=False)):
            name, side = f"shelf.{index}", min(cell.w, cell.h) - 4
            ui.add(Control(name, cell, partial(setattr, self, "_shown", index)))
            image = ui.cache.get(things.keepsake, exhibit.item.id, ui.px(side), exhibit.item.rare)
            ui.image(image if exhibit.found else ui.cache.get(turned, image, 0, 70), cell.center)
            if not exhibit.is_open:
                ui.art(cell.center, houses.prize_star, ui.px(36))
            if ui.hovered(name):
                self._shown = index
        exhibit = self._cabinet[self._shown]
        ui.box(centred(*cells[self._shown].center, side + 4, side + 4), None, theme.CREAM, 14, 2)
        if exhibit.is_open:
            draw_described(ui, foot, exhibit.item, 19, 96)
        else:
            ui.text(
                tr("night.cabinet.stars", name=exhibit.item.name(), stars=exhibit.item.stars),
                foot,
                19,
            )

    def _begin(self, kit: str | None) -> None:
        def begin() -> None:
            self.app.open(routes.Night(self._nights.begin(self._level, kit)))

        if self._unfinished:
            confirm(
                self.app,
                tr("night.give_up.title"),
                tr("night.new.body"),
                tr("night.give_up"),
                begin,
            )
        else:
            begin()
