"""The regulars' remarks, each in a bubble by the speaker's plate."""

from typing import cast

from pygame import FRect, Surface, transform

from game.club.career.rules.talk import Remark
from game.core.text import tr
from scenes.art.portraits.moods import Mood
from scenes.table.board import AnyBoard
from scenes.table.motion.director import Script
from scenes.table.seats import COLUMN, MARGIN, Place
from scenes.ui import theme
from scenes.ui.drawing import shapes
from scenes.ui.widgets import Ui

_REMARK_SECONDS = 4.0
_SECONDS_TO_READ = 1.5  # before a sheet or the results come over the table
_REMARK_ROOM = (COLUMN - 24, 42)  # what is free beside every plate


def _tail(size: int, upward: bool) -> Surface:
    path = f"M0 {size}H{size}L{size / 2} 0Z" if upward else f"M0 0H{size}L{size / 2} {size}Z"
    return shapes.from_svg((size, size), f'<path d="{path}" {shapes.paint("fill", theme.CREAM)}/>')


def _tail_aside(size: int, leftward: bool) -> Surface:
    return transform.rotate(_tail(size, True), 90 if leftward else -90)


def _draw_speech(ui: Ui, place: Place, text: str, room: tuple[float, float], side: str) -> None:
    """The text shrinks to fit `room`."""
    width, height = ui.measure(text, 16, width=room[0])
    rect = FRect(0, 0, width + 24, min(height, room[1]) + 6 + 6 * (height < room[1]))
    plate = place.plate
    if side == "right":
        rect.midleft = (plate.right + 12, plate.centery)
    elif side == "left":
        rect.midright = (plate.x - 12, plate.centery)
    elif side == "below":
        rect.topright = (plate.x + 52, plate.bottom + 17)
    else:
        rect.bottomleft = (plate.x, plate.y - 8)
    rect.clamp_ip(ui.area.inflate(-2 * MARGIN, -20))
    ui.make_room(rect)
    ui.box(rect, theme.CREAM, None, 13)
    if side in ("left", "right"):
        x = rect.left - 5 if side == "right" else rect.right + 5
        ui.art((x, rect.centery), _tail_aside, ui.px(12), side == "right")
    else:
        y = rect.top - 5 if side == "below" else rect.bottom + 5
        ui.art((plate.x + 34, y), _tail, ui.px(12), side == "below")
    ui.text(text, rect.inflate(-20, -4), 16, theme.INK, align="centre", smallest=9)


class Remarks:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self.said: Remark | None = None
        self._until = 0.0

    def hear(self, remark: Remark | None, *, linger: bool) -> None:
        """It is said once the board has acted out what it is about."""
        if remark and self._board.app.settings.remarks:
            self._board.director.add(self._say(remark, linger))

    def _say(self, remark: Remark, linger: bool) -> Script:
        board = self._board
        self.said, self._until = remark, board.app.ui.now + _REMARK_SECONDS
        if board.moments.mood(remark.seat) is None:
            board.moments.react(remark.seat, cast(Mood, remark.mood), _REMARK_SECONDS)
        if linger:
            yield _SECONDS_TO_READ

    def draw(self, ui: Ui) -> None:
        if self.said and ui.now < self._until and self._board.app.settings.remarks:
            place = self._board.place(self.said.seat)
            side = self._board.top_remark_side() if place.side == "top" else "above"
            _draw_speech(ui, place, tr(self.said.key), _REMARK_ROOM, side)
            ui.wake(self._until - ui.now)
