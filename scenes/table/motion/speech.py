"""What is said at the table, each line in a bubble by the speaker's plate."""

from typing import cast

from pygame import FRect, Surface, transform

from game.club.career.rules.talk import Remark
from scenes.art.portraits.moods import Mood
from scenes.table.board import AnyBoard
from scenes.table.motion.director import Script
from scenes.table.seats import COLUMN, MARGIN, Place
from scenes.ui import theme
from scenes.ui.drawing import shapes
from scenes.ui.layout import Point
from scenes.ui.widgets import Ui

_REMARK_SECONDS = 4.0
_REPLY_AFTER = 1.7  # by when a tea has arrived
_SECONDS_TO_READ = 1.5  # before a sheet or the results come over the table
_REMARK_ROOM = (COLUMN - 24, 42)  # what is free beside every plate
_GLASS_ROOM = 50
_TOP_HEIGHT = 84  # above the top seat's last turn and tags


def _tail(size: int, turn: int) -> Surface:
    """It points back at the speaker."""
    path = f'<path d="M0 {size}H{size}L{size / 2} 0Z" {shapes.paint("fill", theme.CREAM)}/>'
    return transform.rotate(shapes.from_svg((size, size), path), turn)


def _sized(ui: Ui, text: str, widest: float, tallest: float) -> FRect:
    """A text that has to shrink gets all the width that there is."""
    width, height = ui.measure(text, 16, width=widest)
    if height > tallest:
        return FRect(0, 0, widest + 24, tallest + 6)
    return FRect(0, 0, width + 24, height + 12)


def _draw_beyond_cards(ui: Ui, place: Place, text: str, right: float) -> None:
    """The top seat has no room above, and labels below."""
    left = place.cards[0] + COLUMN / 2 + 2
    rect = _sized(ui, text, min(_REMARK_ROOM[0], right - left - 24), _TOP_HEIGHT)
    rect.midleft = (left, place.cards[1])
    _draw_bubble(ui, rect, text, (rect.left - 5, rect.centery), 90)


def _draw_above_plate(ui: Ui, plate: FRect, text: str, glass: Point) -> None:
    """A short line keeps clear of a glass that stands above the plate."""
    room, start = _REMARK_ROOM, plate.x
    is_short = ui.measure(text, 14, width=room[0] - _GLASS_ROOM)[1] <= room[1]
    if glass[1] < plate.y and is_short:
        room = (room[0] - _GLASS_ROOM, room[1])
        start += _GLASS_ROOM * (glass[0] < plate.centerx)
    rect = _sized(ui, text, *room)
    rect.bottomleft = (start, plate.y - 8)
    rect.clamp_ip(ui.area.inflate(-2 * MARGIN, -20))
    _draw_bubble(ui, rect, text, (max(plate.x + 34, rect.x + 18), rect.bottom + 5), 180)


def _draw_bubble(ui: Ui, rect: FRect, text: str, tail: Point, turn: int) -> None:
    """The text shrinks to fit."""
    ui.make_room(rect)
    ui.box(rect, theme.CREAM, None, 13)
    ui.art(tail, _tail, ui.px(12), turn)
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

    def draw(self, ui: Ui, free_until: float) -> None:
        """The corner buttons begin beyond `free_until`."""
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
                place = board.place(remark.seat)
                if place.side == "top":
                    _draw_beyond_cards(ui, place, text, free_until)
                else:
                    _draw_above_plate(ui, place.plate, text, board.tea_place(remark.seat))
                ui.wake(until - ui.now)
