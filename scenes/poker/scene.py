"""A poker match being played."""

import math
from typing import Any

from pygame import FRect

from game.core.text import tr
from game.poker.presenter import plates
from game.poker.presenter.ahead import cannot_open, is_alone
from game.poker.rules import events as ev
from game.table.client import TableClient
from game.table.messages import AnySnapshot, Update
from scenes.poker.board import PokerBoard
from scenes.poker.panels.history import HistoryScene
from scenes.shell.stack import AppProtocol
from scenes.table.corner_buttons import draw_next_deal, draw_skip
from scenes.table.motion import stamps
from scenes.table.scene import TableScene
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui.widgets import Ui


class PokerScene(TableScene):
    board: PokerBoard

    def __init__(self, app: AppProtocol, client: TableClient) -> None:
        self._ours: tuple[int, ...] = ()  # the seats played here before the latest update
        self._places: dict[int, int] = {}  # of those whose match a showdown has just ended
        super().__init__(app, client)
        self.board.on_history = self._open_history
        self._offer_words_ahead()

    def _offer_words_ahead(self) -> None:
        ahead = self.board.moves.ahead
        ahead.offered, ahead.is_alone = len(self.snapshot.seats) == 1, is_alone(self.snapshot)

    def _open_history(self) -> None:
        self.app.open(HistoryScene, self, self.board.paid_deals)

    def stake_text(self, room: int) -> str:
        return tr("poker.table.stake", room=room)

    def facts(self) -> list[str]:
        return [*super().facts(), *self.board.worded(plates.unusual_rules)]

    def needs_an_answer(self, snapshot: AnySnapshot) -> bool:
        return not (is_alone(snapshot) and cannot_open(snapshot.view))

    def show_update(self, update: Update[Any, Any]) -> None:
        if self.occasion or any(isinstance(event, ev.Dealt) for event in update.events):
            self._places = {}
        elif any(isinstance(event, ev.Showed) for event in update.events):
            self._places = _places(update.snapshot, self._ours)
        self._ours = update.snapshot.seats
        super().show_update(update)

    @property
    def _held(self) -> bool:
        """Whether a deciding showdown lies on the table, all told."""
        return bool(self._places and self.board.showing) and not self.board.director.busy

    def pass_time(self, seconds: float, *, busy: bool = False) -> None:
        super().pass_time(seconds, busy=busy or self._held)

    def finish(self) -> None:
        if not self._held:
            super().finish()

    def may_rush(self) -> bool:
        return not self._places and super().may_rush()

    def _go_on(self) -> None:
        self._places = {}
        self.app.ui.controls.repeats.spend()

    def _skip_the_rest(self) -> None:
        self._go_on()
        self.rush()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._offer_words_ahead()
        if self.app.stack.top is self:
            self.board.moves.ahead.update(seconds)

    def scroll(self, steps: int) -> None:
        self.board.moves.nudge(-steps)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.occasion or self.board.director.busy:
            return
        rect = FRect(ui.width - MARGIN - COLUMN, ui.height - 90, COLUMN, 62)
        if self._held:
            self._draw_places(ui)
            self._draw_ways_on(ui, rect)
        elif self.snapshot.is_awaited:
            draw_next_deal(ui, rect, self.snapshot, self.deal)

    def _draw_ways_on(self, ui: Ui, rect: FRect) -> None:
        if super().may_rush():
            watch = rect.move(0, -rect.h - 2).inflate(0, -8)
            ui.button("ok", watch, tr("poker.button.watch"), self._go_on)
            draw_skip(ui, False, self._skip_the_rest)
        else:
            label = tr("poker.button.results" if self.snapshot.result else "poker.button.go_on")
            ui.button("ok", rect, label, self._go_on, "primary", default=True, size=20)

    def _draw_places(self, ui: Ui) -> None:
        places = sorted((place, seat) for seat, place in self._places.items())
        if sum(who.level is None for who in self.occupants) == 1:
            title = tr(f"poker.place.{places[0][0]}")
        else:
            names = self.board.names
            title = " · ".join(tr(f"poker.place.of.{n}", name=names[seat]) for n, seat in places)
        tone: stamps.Tone = "gold" if places[0][0] == 1 else "cool"
        stamp = stamps.Stamp(title, "", "medium", tone, (ui.width / 2, ui.height - 268))
        stamps.draw_stamp(ui, stamp, math.inf)


def _places(snapshot: AnySnapshot, seats: tuple[int, ...]) -> dict[int, int]:
    """The final place of each of these seats that has one now."""
    just_out = {event.seat for event in snapshot.view.outcome if isinstance(event, ev.Out)}
    shown = (seat for seat in seats if snapshot.result or seat in just_out)
    return {seat: place for seat in shown if (place := snapshot.places[seat])}
