"""Table talk and tea: the portraits and the glass that can be pressed, and what comes of it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.text import tr
from game.table.messages import AnySnapshot, Gestured
from game.table.requests import Gesture
from scenes.table.board import AnyBoard
from scenes.table.motion import glasses
from scenes.table.motion.speech import Remarks
from scenes.table.overlays.gestures import GestureMenu
from scenes.table.seats import portrait_on
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred
from scenes.ui.widgets import Ui


class TableTalk:
    def __init__(self, board: AnyBoard, remarks: Remarks, send: Callable[[Gesture], None]) -> None:
        self._board, self._remarks, self._send = board, remarks, send
        self._stir_at: float | None = None

    def hear(self, gesture: Gestured) -> None:
        board, now = self._board, self._board.app.ui.now
        settings, served = board.app.settings, gesture.served
        if not settings.remarks:
            board.glasses.tea = gesture.tea
            return
        delay = 0 if settings.reduced_motion else glasses.SERVED
        if served is not None and served in range(len(gesture.tea.sips)):
            self._stir_at = now + delay
            if delay:
                board.glasses.bring(served, now)
        elif gesture.kind == "sip" and delay:
            board.glasses.sip(gesture.seat, now)
        board.glasses.tea = gesture.tea
        if gesture.remark:
            self._remarks.say(gesture.remark)

    def follow(self, snapshot: AnySnapshot) -> None:
        self._board.glasses.tea = snapshot.tea

    def draw(self, ui: Ui, snapshot: AnySnapshot, free_until: float) -> None:
        board, tea = self._board, self._board.glasses.tea
        if self._stir_at is not None and ui.now >= self._stir_at:
            self._stir_at = None
            ui.play("stir")
        self._remarks.draw(ui, free_until)
        if tea is None or not board.app.settings.remarks:
            return
        for seat in range(len(board.occupants)):
            board.glasses.draw_tray(ui, seat, board.tea_place(seat))
        # While no hand is shown, a shared screen speaks for whoever sits nearest.
        own = board.bottom_seat
        if own != snapshot.view.seat and own not in snapshot.seats:
            return
        for seat, who in enumerate(board.occupants):
            plate = board.place(seat).plate
            if seat != own and seat not in board.plateless:
                face = portrait_on(plate)
                press = partial(board.app.open, GestureMenu, who, plate, own, seat, self._send)
                self._add(ui, f"portrait.{seat}", face, press, tr("gesture.to", name=who.name))
        kind, rect = tea.own_gesture(own), centred(*board.tea_place(own), 50, glasses.HEIGHT)
        press_glass = partial(self._press_glass, Gesture(own, kind))
        self._add(ui, "glass", rect, press_glass, tr(f"gesture.{kind}"))

    def _press_glass(self, gesture: Gesture) -> None:
        if not self._board.glasses.is_busy(gesture.seat, self._board.app.ui.now):
            self._send(gesture)

    @staticmethod
    def _add(ui: Ui, name: str, rect: FRect, press: Callable[[], object], tip: str) -> None:
        ui.add(Control(name, rect, press, tip=tip, aside=True))
        if ui.hovered(name) and not ui.controls.keyboard and name != "glass":
            ui.box(rect.inflate(6, 6), None, theme.TURQUOISE, 30, 2.5)
