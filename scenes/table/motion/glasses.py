"""The tea glasses on the felt: a sip, and the hanging tray that brings a fresh one."""

import math

import pytweening
from pygame import Surface, Vector2, transform

from game.table.tea import Tea
from scenes.art.cups import tea_glass, tea_tray
from scenes.ui.layout import Point
from scenes.ui.widgets import Ui

WIDTH, HEIGHT = 44, 60
# Seconds after the order: the tray has come, the glass stands, and the tray has gone.
_STOPS, SERVED, _GONE = 1.1, 1.5, 2.2
_SIP = 0.8
_TRAY_WIDTH, _BESIDE = 76, 66
_HANGS = 52  # from the hand down to the middle of the glass


def _tilted(picture: Surface, degrees: int) -> Surface:
    return transform.rotozoom(picture, degrees, 1)


class Glasses:
    def __init__(self) -> None:
        self.tea: Tea | None = None  # None at a table that takes no orders
        # By seat: since when, and the sips that were gone before.
        self._coming: dict[int, tuple[float, int]] = {}
        self._sipping: dict[int, float] = {}  # likewise, since when

    def is_busy(self, seat: int, now: float) -> bool:
        return seat in self._coming and now < self._coming[seat][0] + SERVED

    def bring(self, seat: int, now: float) -> None:
        if self.tea and not self.is_busy(seat, now):
            self._coming[seat] = now, self.tea.sips[seat]

    def sip(self, seat: int, now: float) -> None:
        self._sipping[seat] = now

    def draw(self, ui: Ui, seat: int, place: Point, sips: int) -> None:
        if self.is_busy(seat, ui.now):  # The old glass goes as the new one is put down.
            since, before = self._coming[seat]
            left = min(1, (since + SERVED - 0.15 - ui.now) / 0.25)
            ui.image(ui.cache.get(tea_glass, ui.px(WIDTH), before), place, left)
        elif seat in self._sipping and (share := (ui.now - self._sipping[seat]) / _SIP) < 1:
            raised = math.sin(math.pi * share)
            glass = ui.cache.get(tea_glass, ui.px(WIDTH), sips if share > 0.5 else max(0, sips - 1))
            ui.image(
                _tilted(glass, round(28 * raised)), (place[0] - 8 * raised, place[1] - 14 * raised)
            )
            ui.wake()
        else:
            ui.art(place, tea_glass, ui.px(WIDTH), sips)

    def draw_tray(self, ui: Ui, seat: int, place: Point) -> None:
        """It comes from the nearest edge, so that it crosses no card."""
        if seat not in self._coming or (age := ui.now - self._coming[seat][0]) >= _GONE:
            return
        goal, side = Vector2(place), -1 if place[0] < ui.width / 2 else 1
        # At the near side it goes on past the glass, and leaves the order to be read.
        stop = goal + Vector2(_BESIDE * (1 if goal.y > ui.height / 2 else side), -6)
        is_far_side = goal.y < 2 * HEIGHT
        edge = (
            Vector2(stop.x, -70)
            if is_far_side
            else Vector2(ui.width * (side > 0) + side * 70, stop.y)
        )
        near = pytweening.easeOutCubic(min(1, age / _STOPS, (_GONE - age) / (_GONE - SERVED)))
        hand = edge.lerp(stop, near) - (0, _HANGS)
        swing = round(-side * 24 * math.exp(-1.7 * age) * math.cos(7.5 * age))
        tray = ui.cache.get(tea_tray, ui.px(_TRAY_WIDTH), age < _STOPS)
        ui.image(_tilted(tray, swing), (hand.x, hand.y))
        if _STOPS <= age < SERVED:
            share = pytweening.easeInOutQuad((age - _STOPS) / (SERVED - _STOPS))
            at = stop.lerp(goal, share) - (0, 16 * math.sin(math.pi * share))
            ui.art((at.x, at.y), tea_glass, ui.px(WIDTH), 0)
        ui.wake()
