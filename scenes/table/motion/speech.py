"""What is said at the table, each line in a bubble by the speaker's plate."""

from typing import Literal, cast

from pygame import FRect, Surface, transform

from game.club.career.rules.talk import Remark
from scenes.art.portraits.moods import Mood
from scenes.table.board import AnyBoard
from scenes.table.motion.director import Script
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.drawing import shapes
from scenes.ui.layout import Point
from scenes.ui.widgets import Ui

_REMARK_SECONDS = 4.0
_REPLY_AFTER = 1.7  # by when a tea has arrived
_SECONDS_TO_READ = 1.5  # before a sheet or the results come over the table
_REMARK_ROOM = (COLUMN - 24, 42)  # what is free beside every plate
_GLASS_ROOM = 50
_Side = Literal["above", "below", "right"]
_TAIL_TURNS: dict[_Side, int] = {"below": 0, "right": 90, "above": 180}


def _tail(size: int, side: _Side) -> Surface:
    """It points back at the plate."""
    path = f'<path d="M0 {size}H{size}L{size / 2} 0Z" {shapes.paint("fill", theme.CREAM)}/>'
    return transform.rotate(shapes.from_svg((size, size), path), _TAIL_TURNS[side])


def _side_for(board: AnyBoard, seat: int) -> _Side:
    """The top seat has no room above. Its bubble may cover only the backs of its cards."""
    if board.place(seat).side != "top":
        return "above"
    return "below" if board.lies_face_up(seat) else "right"


def _draw_speech(ui: Ui, plate: FRect, text: str, side: _Side, glass: Point) -> None:
    """The text shrinks to fit. A short line keeps clear of a glass that stands above the plate."""
    room, start = _REMARK_ROOM, plate.x
    is_short = ui.measure(text, 14, width=room[0] - _GLASS_ROOM)[1] <= room[1]
    if glass[1] < plate.y and is_short:
        room = (room[0] - _GLASS_ROOM, room[1])
        start += _GLASS_ROOM * (glass[0] < plate.centerx)
    width, height = ui.measure(text, 16, width=room[0])
    rect = FRect(0, 0, width + 24, min(height, room[1]) + 6 + 6 * (height < room[1]))
    if side == "right":
        rect.midleft = (plate.right + 12, plate.centery)
    elif side == "below":
        rect.topright = (plate.x + 52, plate.bottom + 17)
    else:
        rect.bottomleft = (start, plate.y - 8)
    rect.clamp_ip(ui.area.inflate(-2 * MARGIN, -20))
    ui.make_room(rect)
    ui.box(rect, theme.CREAM, None, 13)
    x, y = max(plate.x + 34, rect.x + 18), rect.top - 5 if side == "below" else rect.bottom + 5
    ui.art((rect.left - 5, rect.centery) if side == "right" else (x, y), _tail, ui.px(12), side)
    ui.text(text, rect.inflate(-20, -4), 16, theme.INK, align="centre", smallest=9)


class Remarks:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._showing: dict[int, tuple[Remark, float]] = {}  # by seat, and until when
        self._replies: dict[int, tuple[Remark, float]] = {}  # and from when

    def hear(self, remark: Remark | None, *, linger: bool) -> None:
        """It is said once the board has acted out what it is about."""
        if remark and self._board.app.settings.remarks:
            self._board.director.add(self._say_in_turn(remark, linger))

    def _say_in_turn(self, remark: Remark, linger: bool) -> Script:
        self.say(remark)
        if linger:
            yield _SECONDS_TO_READ

    def say(self, remark: Remark) -> None:
        board, now = self._board, self._board.app.ui.now
        self._showing[remark.seat] = remark, now + _REMARK_SECONDS
        if remark.mood != "calm" and board.moments.mood(remark.seat) is None:
            board.moments.react(remark.seat, cast(Mood, remark.mood), _REMARK_SECONDS)
        if reply := remark.reply:
            self._replies[reply.seat] = reply, now + _REPLY_AFTER
        board.app.ui.wake()

    def draw(self, ui: Ui) -> None:
        board = self._board
        for seat, (reply, due) in list(self._replies.items()):
            ui.wake(max(0, due - ui.now))
            if due <= ui.now:
                del self._replies[seat]
                if ui.now < due + _REMARK_SECONDS:
                    self.say(reply)
        self._showing = {seat: it for seat, it in self._showing.items() if ui.now < it[1]}
        for remark, until in self._showing.values():
            if board.app.settings.remarks and (text := remark.words(board.names)):
                plate, side = board.place(remark.seat).plate, _side_for(board, remark.seat)
                _draw_speech(ui, plate, text, side, board.tea_place(remark.seat))
                ui.wake(until - ui.now)
