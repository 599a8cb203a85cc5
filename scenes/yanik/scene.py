"""A Yanık match being played."""

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.core.text import tr
from game.table import requests as ask
from scenes.shell import routes
from scenes.table.corner_buttons import Tool, draw_next_deal
from scenes.table.scene import TableScene
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui.layout import rows
from scenes.ui.widgets import Ui
from scenes.yanik.panels.sheet import SheetScene, last_people_burned, may_deal


class YanikScene(TableScene):
    _aside_at: int | None = None  # the number of actions when the sheet was put aside
    _wants_another = False

    @property
    def _sheet_is_aside(self) -> bool:
        return self._aside_at == self.snapshot.number

    def between_deals(self) -> None:
        if not (self.rushing or self._sheet_is_aside):
            self.app.open(
                SheetScene,
                self.client,
                self,
                put_aside=self._put_sheet_aside,
                play_another=self._another,
            )

    def pass_time(self, seconds: float, *, busy: bool = False) -> None:
        """The hand that put the last person out stays until they have read it."""
        being_read = not self.rushing and bool(last_people_burned(self.client))
        super().pass_time(seconds, busy=busy or being_read)

    def _another(self) -> None:
        """This match ends as it stands first, so that its stakes are settled."""
        self._wants_another = True
        self.send(ask.Skip(unplayed=True))

    def finish(self) -> None:
        self.app.open(routes.Results(self.client, again=self._wants_another))

    def _put_sheet_aside(self) -> None:
        self._aside_at = self.snapshot.number

    def _open_sheet(self) -> None:
        if self._sheet_is_aside:
            self._aside_at = None
            self.between_deals()
            return
        view = self.board.view
        counting = self.board.director.busy
        self.app.open(SheetScene, self.client, view=replace(view, shown=None) if counting else view)

    def asks_in_public(self) -> bool:
        return bool(self.snapshot.view.phase == "reentry")

    def tools(self) -> list[Tool]:
        return [*super().tools(), ("sheet", "sheet", pygame.K_s, self._open_sheet)]

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self._sheet_is_aside:
            return
        back, deal = rows(FRect(ui.width - MARGIN - COLUMN, ui.height - 161, COLUMN, 133), 2, 9)
        label, asked = tr("sheet.back"), self.asks_in_public()
        ui.button("sheet.back", back, label, self._open_sheet, icon="sheet", default=asked)
        if not asked and may_deal(self.client):
            draw_next_deal(ui, deal, self.snapshot, self.deal)
