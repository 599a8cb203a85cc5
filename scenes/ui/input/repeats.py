"""Tells the second half of a double click or a double tap from a press that is meant."""

from collections.abc import Hashable
from dataclasses import dataclass

from pygame import Event, Vector2

from scenes.ui.layout import Point

CLICK_SECONDS, TAP_SECONDS = 0.4, 0.3
HOLD_OFF_SECONDS = 0.6  # less than it takes to read a name and have the others look away
SLACK = 16  # how far the pointer may slip between the halves of a double click


@dataclass(slots=True)
class _Press:
    source: Hashable  # the key or the mouse button
    time: float
    point: Point | None
    control_id: str = ""
    spent: bool = False


class Repeats:
    """A press repeats the last one that did something if it comes soon after, from the same key
    or from the same button in the same place. It may then only do that same thing again, such as
    turn another page, and not even that if the first made a move or changed the scene."""

    def __init__(self) -> None:
        self.repeating = False  # of the press that has begun
        self.now = 0.0
        self._source: Hashable = None
        self._last: _Press | None = None
        self._held_off_until, self._is_too_soon = 0.0, False

    @property
    def first_point(self) -> Point | None:
        return self._last.point if self._last else None

    def begin(self, event: Event, source: Hashable, point: Point | None = None) -> None:
        """A key or a button has gone down."""
        # The window says how long an event may have waited for a slow frame. A program that sends
        # events of its own, and lets no time pass between them, means each of them.
        timed = hasattr(event, "waited") or self._last is None or self.now > self._last.time
        timed = timed or getattr(event, "clicks", 1) > 1
        if point is not None:
            self.pointer_at(point)
        self._is_too_soon = hasattr(event, "waited") and self.now < self._held_off_until
        if self._is_too_soon:
            self.hold_off()  # Somebody is still tapping for what was there before.
        last, limit = self._last, TAP_SECONDS if point is None else CLICK_SECONDS
        self._source, self.repeating = source, False
        if last and last.source == source and timed:
            self.repeating = self.now - getattr(event, "waited", 0) - last.time <= limit
            last.time = self.now  # A third click belongs to the second.
        if not self.repeating:
            self._last = None

    def pointer_at(self, point: Point) -> None:
        if (first := self.first_point) and Vector2(point).distance_to(first) > SLACK:
            self._last, self.repeating = None, False

    def allows(self, control_id: str | None) -> bool:
        last = self._last
        if self._is_too_soon:
            return False
        if not self.repeating or last is None:
            return True
        return not last.spent and control_id == last.control_id

    def acted(self, control_id: str, point: Point | None = None) -> None:
        """Call before the action, which may `spend` the press."""
        self._last = _Press(self._source, self.now, point, control_id)

    def hold_off(self) -> None:
        """Something has come up unasked, so the next moment's presses were not meant for it."""
        self._held_off_until = self.now + HOLD_OFF_SECONDS

    def spend(self) -> None:
        """A move was made or the scene changed, so the same press would now mean something new."""
        if self._last:
            self._last.spent = True
