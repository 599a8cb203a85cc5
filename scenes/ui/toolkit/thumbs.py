"""The two elements with a thumb to pull: the scroll bar and the slider.

Scenes keep the values, so each is told its position in every picture, unless its thumb is held.
"""

from pygame import Rect
from pygame.math import clamp
from pygame_gui import UIManager
from pygame_gui.elements import UIButton, UIHorizontalSlider, UIVerticalScrollBar

_ANYWHERE = (100_000, 100_000)


def _prepare(thumb: UIButton | None, is_held: bool, is_lit: bool) -> bool:
    """Whether the pointer has the thumb. A press can end unheard, when the window loses focus."""
    assert thumb is not None
    thumb.held = thumb.held and is_held
    thumb.set_hold_range(_ANYWHERE)
    if thumb.is_selected != is_lit:
        (thumb.select if is_lit else thumb.unselect)()  # type: ignore[no-untyped-call]
    return thumb.held


class ScrollBar(UIVerticalScrollBar):
    def __init__(self, manager: UIManager, place: tuple[int, int, int, int], thumb: int) -> None:
        """`thumb` is its height. Lengths here are in pixels, and a position runs from 0 to 1."""
        super().__init__(Rect(place), thumb / place[3], manager)
        self._thumb, self._travel = thumb, max(1, place[3] - thumb)

    def place_thumb(self, position: float, is_held: bool, is_lit: bool) -> None:
        if not _prepare(self.sliding_button, is_held, is_lit):
            self.set_scroll_from_start_percentage(position * self._travel / self.rect.height)

    def pulled_to(self, y: float) -> float:
        """A press on the track fetches the thumb, which pygame-gui does not do by itself."""
        top = self.scroll_position if self.grabbed_slider else y - self.rect.top - self._thumb / 2
        return clamp(top / self._travel, 0, 1)


class Slider(UIHorizontalSlider):
    def __init__(self, manager: UIManager, place: tuple[int, int, int, int]) -> None:
        super().__init__(Rect(place), 0.0, (0.0, 1.0), manager)

    def place_thumb(self, position: float, is_held: bool, is_lit: bool) -> None:
        if not _prepare(self.sliding_button, is_held, is_lit):
            self.set_current_value(float(position), warn=False)

    def pulled_to(self, x: float) -> float:
        pressed = x - self.rect.left - self.sliding_button_width / 2
        left = self.scroll_position if self.grabbed_slider else pressed
        return clamp(left / self.scrollable_width, 0, 1)
