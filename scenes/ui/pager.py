"""Showing a long list a few rows at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from scenes.ui.input.controls import Control
from scenes.ui.input.scrolling import Scrollable
from scenes.ui.layout import Point, cut_right
from scenes.ui.widgets import Ui

T = TypeVar("T")
_BAR_WIDTH = 10
BAR_ROOM = 20  # what a scroll bar takes from the width of its list


class Pager:
    def __init__(self, size: int) -> None:
        self.size, self.first = size, 0
        self._last = 0

    @property
    def at_end(self) -> bool:
        return self.first >= self._last

    def scroll(self, pages: int) -> None:
        self._move(pages * self.size)

    def _move(self, items: int) -> bool:
        before, self.first = self.first, max(0, min(self._last, self.first + items))
        return self.first != before

    def rows(
        self,
        ui: Ui,
        items: Sequence[T],
        area: FRect,
        control_id: str = "scroll",
        *,
        columns: int = 1,
        default: bool = False,
    ) -> Sequence[T]:
        """The items to show in `area`. If there are more, a scroll bar is cut from its right."""
        self._last = max(0, math.ceil((len(items) - self.size) / columns)) * columns
        self.first = min(self.first, self._last)
        if self._last:
            page = self.size // columns
            ui.scrolling.lists.append(
                Scrollable(control_id, area.copy(), page, lambda rows: self._move(rows * columns))
            )
            control = Control(control_id, cut_right(area, BAR_ROOM), default=default, slides=True)
            control.aside = True
            self._draw_bar(ui, control, columns)
        return items[self.first : self.first + self.size]

    def _draw_bar(self, ui: Ui, control: Control, columns: int) -> None:
        if not ui.toolkit_ready():
            return
        from scenes.ui.toolkit.thumbs import ScrollBar

        track = control.ring = cut_right(control.rect.copy(), _BAR_WIDTH)
        place = ui.pixels(track)
        # However long the list, the thumb stays large enough to take hold of.
        thumb = max(place.h * self.size // (self.size + self._last), min(place.h // 2, 3 * place.w))
        bar = ui.toolkit.element(ScrollBar, tuple(place), thumb)

        def drag(point: Point) -> None:
            self.first = columns * round(bar.pulled_to(point[1] * ui.scale) * self._last / columns)
            ui.wake()  # A scene may read more rows in its `update`.

        control.on_drag = drag
        ui.add(control)
        bar.place_thumb(self.first / self._last, ui.held(control.id), ui.hovered(control.id))
        ui.items.append(ui.toolkit.patch(place))

    def page(self, ui: Ui, items: Sequence[T], corner: FRect, name: str = "") -> Sequence[T]:
        """Like `rows`, but with arrows, which are cut from the right of `corner`."""
        self._last = max(0, len(items) - self.size)
        self.first = min(self.first, self._last)
        if self._last:
            for icon, step, end in (("down", 1, self._last), ("up", -1, 0)):
                rect, refusal = cut_right(corner, 46, 8), "" if self.first == end else None
                press = partial(self.scroll, step)
                ui.button(f"{name}{icon}", rect, "", press, "quiet", icon=icon, refusal=refusal)
        return items[self.first : self.first + self.size]
