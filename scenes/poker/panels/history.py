"""The match's finished deals, one at a time: the hands that were shown, and all that was said."""

from functools import partial

import pygame
from pygame import FRect

from game.core.text import tr
from game.poker.presenter.narration import narrate
from game.poker.presenter.study import STUDY
from game.poker.rules import events as ev
from game.poker.rules.view import View
from game.present.study.parts import SeatInDeal
from game.table.messages import PastDeal
from game.table.requests import AskPastDeal
from scenes.poker import middle
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.cards import draw_card, look_of
from scenes.table.overlays.protocol import TableProtocol
from scenes.ui import theme
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.log import Line, scrolling_log
from scenes.ui.pager import Pager
from scenes.ui.widgets import Ui

_Deal = PastDeal[View, ev.Event]


class HistoryScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, table: TableProtocol, deals: list[int]) -> None:
        """`deals` are the numbers of those that count."""
        super().__init__(app)
        self._table, self._deals, self._latest = table, deals, len(deals)
        self.number, self._pager = 0, Pager(1)
        table.client.past_deal = None  # It may have been told to another seat at this screen.
        self._go(self._latest)

    def _go(self, number: int) -> None:
        number = max(1, min(self._latest, number))
        if number != self.number:
            self.number, self._pager = number, Pager(1)
            self._table.send(AskPastDeal(self._deals[number - 1]))

    @property
    def _deal(self) -> _Deal | None:
        """None until a distant host has answered."""
        deal = self._table.client.past_deal
        return deal if deal and deal.number == self._deals[self.number - 1] else None

    def update(self, seconds: float) -> None:
        if self._deal is None:
            self._table.pass_time(seconds)

    def scroll(self, steps: int) -> None:
        """Through the hand's log first, and from its end on to the next hand."""
        lists = self.app.ui.scrolling.lists
        if not (lists and lists[-1].move(steps * lists[-1].page)):
            self._go(self.number + steps)

    def draw(self, ui: Ui) -> None:
        title = tr("poker.history.title", number=self.number, latest=self._latest)
        area = ui.page(title, self.close, 1120, 700)
        self._draw_way(ui, cut_bottom(area, 46, 14))
        if (deal := self._deal) is None:
            return
        scrolling_log(
            ui, "scroll", cut_right(area, 360, 20), self._lines(deal), 16, pager=self._pager
        )
        for seat in STUDY.deal_end(deal).seats:
            self._draw_seat(ui, cut_top(area, 118, 8), seat)

    def _lines(self, deal: _Deal) -> list[Line]:
        names = [occupant.name for occupant in self._table.board.occupants]
        return [
            (line, theme.BRASS if middle.shares(event) else theme.CREAM)
            for event in deal.events
            if (line := narrate(event, names))
        ]

    def _draw_way(self, ui: Ui, area: FRect) -> None:
        for name, way, key, cut in (
            ("left", -1, pygame.K_z, cut_left),
            ("right", 1, pygame.K_x, cut_right),
        ):
            why = None if 1 <= self.number + way <= self._latest else ""
            label, press = tr(f"poker.history.{name}"), partial(self._go, self.number + way)
            ui.button(name, cut(area, 190, 16), label, press, icon=name, refusal=why, key=key)
        if steps := self._latest - 1:
            share = (self.number - 1) / steps
            ui.slider("deals", area, share, lambda to: self._go(1 + round(to * steps)), 1 / steps)
            ui.controls.all[-1].default = True

    def _draw_seat(self, ui: Ui, row: FRect, end: SeatInDeal) -> None:
        who, won = self._table.board.occupants[end.seat], end.won
        ui.box(row, (74, 47, 18) if won else theme.STRIPE, theme.BRASS if won else None, 14)
        area = row.inflate(-28, -16)
        ui.avatar(who.avatar, cut_left(area, 60, 12).center, 60)
        hand = cut_right(area, 300, 8)
        line = cut_top(area, 30)
        colour = theme.TURQUOISE if end.gained else theme.CORAL
        ui.text(end.change, cut_right(line, 84), 20, colour, "bold", "right", smallest=12)
        ui.name(who.name, line)
        if end.title:
            ui.text(end.title, cut_top(area, 34), 20, theme.BRASS, "serif", smallest=12)
        if end.note:
            ui.text(end.note, cut_top(area, 28), 16, theme.MUTED)
        for index, card in enumerate(end.cards or (None,) * end.backs):
            look = look_of(card, self.app.settings)
            draw_card(ui, look, (hand.x + 36 + 57 * index, hand.centery), 72)
