"""A score explained, beside what scores in this game."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.core.text import tr
from game.night.night import Night
from game.night.plays import Part
from game.night.state import Count
from game.night.things import effect_text
from scenes.screens.night.counting import draw_count
from scenes.screens.night.pictures import INKS
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.widgets import Ui

_TARIFF_ROW = 25


class WhyScene(Scene):
    overlay = True

    def __init__(
        self, app: AppProtocol, night: Night, counts: Sequence[Count], preview: Count | None
    ) -> None:
        super().__init__(app)
        self.night, self._preview = night, preview
        self._counts = [*counts, *([preview] if preview else [])]
        self._index = len(self._counts) - 1
        house_rules = night.content.house_rules(night.state.table.twist)
        self._tariff = night.content.rules.tariff(house_rules)

    def draw(self, ui: Ui) -> None:
        if self._counts:
            area = ui.page(tr("night.why.title"), self.close, 1240, 760)
            guide = cut_right(area, 620, 24)
            ui.glass(guide)
            guide.inflate_ip(-32, -24)
            ui.text(tr("night.why.guide"), cut_top(guide, 38, 4), 22, theme.BRASS, "serif")
            self._draw_guide(ui, guide)
            self._draw_chosen(ui, area)
        else:
            tariff_height = _TARIFF_ROW * len(self._tariff)
            height = 160 + ui.measure(self._guide, 19, width=660)[1] + tariff_height
            self._draw_guide(ui, ui.page(tr("night.why.guide"), self.close, 720, height))
        ui.add(Control("why.key", FRect(), self.close, key=pygame.K_w, focusable=False))

    @property
    def _guide(self) -> str:
        own = tr(f"night.guide.{self.night.state.terms.game}")
        return f"{own}\n\n{tr('night.why.keepsakes')}"

    def _draw_guide(self, ui: Ui, area: FRect) -> None:
        game = self.night.state.terms.game
        if tariff := self._tariff:
            _draw_tariff(ui, cut_bottom(area, _TARIFF_ROW * len(tariff), 8), game, tariff)
        ui.text(self._guide, area, 19, top=True, smallest=12)

    def _draw_chosen(self, ui: Ui, area: FRect) -> None:
        game = self.night.state.terms.game
        head, count = cut_top(area, 44, 8), self._counts[self._index]
        for name, rect, way in (
            ("left", cut_left(head, 46), -1),
            ("right", cut_right(head, 46), 1),
        ):
            why = None if 0 <= self._index + way < len(self._counts) else ""
            ui.button(name, rect, "", partial(self.scroll, way), "quiet", icon=name, refusal=why)
        title = tr(
            "night.why.number",
            number=self._index + 1,
            count=len(self._counts) - bool(self._preview),
        )
        ui.text(
            tr(f"night.preview.{game}") if count is self._preview else title,
            head,
            20,
            face="bold",
            align="centre",
        )
        draw_count(ui, area, self.night, count, self.app.settings)

    def scroll(self, steps: int) -> None:
        self._index = max(0, min(len(self._counts) - 1, self._index + steps))


def _draw_tariff(ui: Ui, area: FRect, game: str, tariff: Sequence[Part]) -> None:
    for index, (part, row) in enumerate(zip(tariff, rows(area, len(tariff), 0), strict=True)):
        if index % 2 == 0:
            ui.box(row, theme.STRIPE, radius=6)
        row.inflate_ip(-16, 0)
        mult = effect_text("mult", part.mult) if part.mult else ""
        base = f"{effect_text('points', part.points)} {tr('night.points')}" if part.points else ""
        for effect, text in (("mult", mult), ("points", base)):
            ui.text(text, cut_right(row, 120), 16, INKS[effect], "bold", "right", smallest=11)
        ui.text(tr(f"night.cause.{game}.{part.kind}"), row, 16, smallest=11)
