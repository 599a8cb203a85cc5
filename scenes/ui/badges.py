"""Where the badge of a key or a pad's button stands: by its control, and clear of all text."""

from itertools import product

from pygame import FRect, Vector2

from scenes.ui.drawing.canvas import Canvas
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point

_REACH = 40  # Any further, and it would seem to belong to something else.
_AIR = 2
_SHIFTS = sorted(
    product(range(-_REACH, _REACH + 1, 4), repeat=2), key=lambda shift: Vector2(shift).length()
)


def badge_place(control: Control) -> Point:
    """Where its badge stands if nothing is in the way."""
    rect = control.ring or control.rect
    if rect.h > 1.2 * rect.w:  # At a card's corner it would stand beside the next card's rank.
        return rect.centerx, rect.top - 7
    if rect.w > 150 and rect.h > 50:  # At the very corner it could belong to any of four moves.
        return rect.right - 22, rect.top + 4
    return rect.right - 4, rect.top + 1


def clear_of_labels(canvas: Canvas, badge: FRect) -> FRect:
    """The nearest place in the window that covers no label. A badge is itself a label."""
    taken, window = [label.rect for label in canvas.labels], canvas.window_area
    room = badge.inflate(2 * _AIR, 2 * _AIR)
    places = (room.move(shift).clamp(window) for shift in _SHIFTS)
    free = next((it for it in places if canvas.pixels(it).collidelist(taken) < 0), room)
    return free.inflate(-2 * _AIR, -2 * _AIR)
