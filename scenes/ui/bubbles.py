"""What floats above every scene: the focus ring, key caps, a tooltip, and why a press failed."""

import re

import pygame
from pygame import FRect

from scenes.ui import theme
from scenes.ui.drawing.canvas import Canvas
from scenes.ui.input.controls import Controls

TIP_AFTER = 0.45
WARN_FOR = 3.5
_NAMED_KEY = re.compile(r" \(([A-Z]|F\d+|Esc)\)$")  # ends some tips


class Bubbles:
    def __init__(self) -> None:
        self.warning: str | None = None
        self.warning_rect = FRect()  # where it was last drawn
        self._near = FRect()
        self._until = 0.0
        self._resting: tuple[str | None, float] = (None, 0.0)

    def warn(self, text: str, near: FRect, now: float) -> None:
        self.warning, self._near, self._until = text, near, now + WARN_FOR
        self.warning_rect = FRect()

    def draw(self, canvas: Canvas, controls: Controls, now: float) -> float | None:
        """Returns the seconds until something here changes by itself."""
        control = controls.find(controls.focus_id if controls.keyboard else controls.hover_id)
        if self.warning and now < self._until:
            self.warning_rect = _bubble(canvas, self.warning, self._near, theme.EMBER, theme.CORAL)
            return self._until - now
        self.warning = None
        resting_on = control.id if control and not controls.just_used else None
        if resting_on != self._resting[0]:
            self._resting = (resting_on, now + TIP_AFTER)
        if not (control and resting_on and (text := control.refusal or control.tip)):
            return None
        if now < self._resting[1]:
            return self._resting[1] - now
        text = _NAMED_KEY.sub("", text) if controls.pad else text
        _bubble(canvas, text, control.rect, theme.WELL, theme.PANEL_EDGE)
        return None


def draw_focus(canvas: Canvas, controls: Controls, typing: bool) -> None:
    if not controls.keyboard:
        return
    if control := controls.find(controls.focus_id):
        ring = (control.ring or control.rect).inflate(8, 8)
        canvas.box(ring.inflate(3, 3), None, theme.WELL, 13, 6)
        canvas.box(ring, None, theme.TURQUOISE, 12, 3)
    if not (typing or controls.pad):  # A line that is typed in takes every letter.
        _draw_key_caps(canvas, controls)


def _draw_key_caps(canvas: Canvas, controls: Controls) -> None:
    """The keys are the initials of the Turkish words, which nobody could guess from the English."""
    taken: set[int] = set()
    for control in controls.all:
        if control.key is None or control.key in taken:
            continue
        taken.add(control.key)
        if control.focusable and control.refusal is None:
            name = pygame.key.name(control.key).upper()
            cap = FRect(0, 0, 11 + 8 * len(name), 19)
            rect = control.rect
            # At a card's corner it would stand beside the next card's rank.
            is_card = rect.h > 1.2 * rect.w
            cap.center = (rect.centerx, rect.top - 5) if is_card else (rect.right - 5, rect.top)
            canvas.box(cap, theme.WELL, theme.TURQUOISE, 5)
            canvas.text(name, cap, 12, theme.CREAM, "bold", "centre")


def _bubble(
    canvas: Canvas, text: str, near: FRect, fill: theme.Colour, edge: theme.Colour
) -> FRect:
    width, height = canvas.measure(text, 16, width=380)
    rect = FRect(0, 0, width + 26, height + 14)
    rect.midbottom = (near.centerx, near.top - 10)
    if rect.top < 8:
        rect.top = near.bottom + 10
    rect.clamp_ip(canvas.area.inflate(-16, -16))
    canvas.make_room(rect)
    canvas.box(rect, fill, edge, 9)
    canvas.text(text, rect.inflate(-22, -10), 16, align="centre")
    return rect
