"""What floats above every scene: a tooltip, or why a press failed."""

import re

from pygame import FRect

from scenes.ui import theme
from scenes.ui.drawing.canvas import Canvas
from scenes.ui.input.controls import Controls

TIP_AFTER = 0.45
WARN_FOR = 3.5
_GAP, _MARGIN, _FURTHEST_RISE = 10, 18, 200
_NAMED_KEY = re.compile(r" \(([A-Z]|F\d+|Esc|\d(, \d)+)\)$")  # ends some tips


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

    def covers(self, rect: FRect, now: float) -> bool:
        return bool(self.warning) and now < self._until and self.warning_rect.colliderect(rect)

    def draw(self, canvas: Canvas, controls: Controls, now: float) -> float | None:
        """Returns the seconds until something here changes by itself."""
        control = controls.find(controls.focus_id if controls.keyboard else controls.hover_id)
        if self.warning and now < self._until:
            rect = _above_the_buttons(_place(canvas, self.warning, self._near), controls)
            _draw(canvas, self.warning, rect, theme.EMBER, theme.CORAL)
            has_moved, self.warning_rect = rect != self.warning_rect, rect
            return 0 if has_moved else self._until - now  # What it covers may give way.
        self.warning = None
        resting_on = control.id if control and not controls.just_used else None
        if resting_on != self._resting[0]:
            self._resting = (resting_on, now + TIP_AFTER)
        if not (control and resting_on and (text := control.refusal or control.tip)):
            return None
        if now < self._resting[1]:
            return self._resting[1] - now
        text = _NAMED_KEY.sub("", text) if controls.pad else text
        _draw(canvas, text, _place(canvas, text, control.rect), theme.WELL, theme.PANEL_EDGE)
        return None


def _place(canvas: Canvas, text: str, near: FRect) -> FRect:
    width, height = canvas.measure(text, 16, width=380)
    rect = FRect(0, 0, width + 26, height + 14)
    rect.midbottom = (near.centerx, near.top - _GAP)
    if rect.top < _MARGIN:
        rect.top = near.bottom + _GAP
    return rect.clamp(canvas.area.inflate(-2 * _MARGIN, -2 * _MARGIN))


def _above_the_buttons(rect: FRect, controls: Controls) -> FRect:
    """A warning must not hide the button that it sends the player to, if there is room nearby."""
    buttons, moved = [it.rect for it in controls.all if it.focusable], rect.copy()
    for button in sorted(buttons, key=lambda it: it.top, reverse=True):
        if moved.colliderect(button):
            moved.bottom = button.top - _GAP
    is_near = moved.top >= max(_MARGIN, rect.top - _FURTHEST_RISE)
    return moved if is_near and moved.collidelist(buttons) < 0 else rect


def _draw(canvas: Canvas, text: str, rect: FRect, fill: theme.Colour, edge: theme.Colour) -> None:
    canvas.make_room(rect)
    canvas.box(rect, fill, edge, 9)
    canvas.text(text, rect.inflate(-22, -10), 16, align="centre")
