"""Showing a long list a few rows at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from scenes.ui.layout import cut_right
from scenes.ui.widgets import Ui

T = TypeVar("T")


class Pager:
    def __init__(self, size: int) -> None:
        self.size, self.first = size, 0
        self._last = 0

    def scroll(self, pages: int) -> None:
        self.first = max(0, min(self._last, self.first + pages * self.size))

    def page(self, ui: Ui, items: Sequence[T], corner: FRect, name: str = "") -> Sequence[T]:
        """The rows to show. If there are more, arrows are cut from the right of `corner`."""
        self._last = max(0, len(items) - self.size)
        self.first = min(self.first, self._last)
        if self._last:
            for icon, step, end in (("down", 1, self._last), ("up", -1, 0)):
                rect, refusal = cut_right(corner, 46, 8), "" if self.first == end else None
                press = partial(self.scroll, step)
                ui.button(f"{name}{icon}", rect, "", press, "quiet", icon=icon, refusal=refusal)
        return items[self.first : self.first + self.size]
