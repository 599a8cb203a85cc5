"""The widgets. A scene declares them afresh in every frame, and keeps their values itself."""

import math
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.core.text import tr
from scenes.ui import skin, theme
from scenes.ui.bubbles import Bubbles
from scenes.ui.drawing.canvas import Canvas
from scenes.ui.input.controls import Control, Controls, Field
from scenes.ui.input.scrolling import Scrolling
from scenes.ui.layout import centred, columns, cut_left, cut_right, cut_top
from scenes.ui.skin import ButtonState, Style
from scenes.ui.toolkit.layer import Layer
from scenes.ui.toolkit.typing_line import TypingLine

T = TypeVar("T")
Press = Callable[[], object]


class Ui(Canvas):
    def __init__(self, size: tuple[int, int], play: Callable[[str], None]) -> None:
        super().__init__(size)
        self.controls = Controls(self.refuse)
        self.scrolling = Scrolling(self.controls)
        self.bubbles = Bubbles()
        self.typing = TypingLine()
        self.pad_has_shapes = False  # on its buttons, in place of letters
        self.play = play
        self.now = 0.0
        self.next_frame = math.inf
        self._toolkit_wanted_at = math.inf
        self._buttons: list[FRect] = []  # in this picture

    def resize(self, size: tuple[int, int], footer: float = 0) -> None:
        super().resize(size, footer)
        # A covered scene has a manager apart from its overlay's, so that it takes no input.
        self._toolkits = Layer(size, self.scale), Layer(size, self.scale)
        self.toolkit = self._toolkits[0]

    def clear(self) -> None:
        super().clear()
        self._buttons.clear()
        self.scrolling.lists.clear()
        self.typing.clear()
        self.toolkit = self._toolkits[0]
        for layer in self._toolkits:
            layer.begin(self.now)

    def finish(self) -> bool:
        """End the picture. Whether the hover or the focus has moved, which puts it out of date."""
        moved = self.controls.settle()
        self.typing.settle(self.controls.focus_id)
        for layer in self._toolkits:
            layer.end()
        return moved

    def toolkit_ready(self) -> bool:
        """Whether to use pygame-gui in this picture. It is slow to import, so the first screen
        that wants it is shown without it for one frame."""
        self._toolkit_wanted_at = min(self._toolkit_wanted_at, self.now)
        ready = "pygame_gui" in sys.modules or self.now > self._toolkit_wanted_at
        if not ready:
            self.wake()
        return ready

    def wake(self, seconds: float = 0) -> None:
        """Ask for another frame. With no such request and no input, the window sleeps."""
        self.next_frame = min(self.next_frame, self.now + seconds)

    def cover(self, *, dim: bool = True) -> None:
        """Put what is drawn so far out of reach. Its buttons are dimmed in any case."""
        if dim:
            self.dim()
        else:
            for button in self._buttons:
                self.box(button, (*theme.WELL, 170), radius=9)
        self.controls.all.clear()
        self.scrolling.lists.clear()
        self.labels.clear()
        self.typing.clear()
        self.toolkit = self._toolkits[1]

    def refuse(self, reason: str, near: FRect) -> None:
        if reason:
            self.play("refuse")
            self.bubbles.warn(reason, near, self.now)

    def add(self, control: Control) -> None:
        self.controls.all.append(control)

    def hovered(self, control_id: str) -> bool:
        controls = self.controls
        return control_id == (controls.focus_id if controls.keyboard else controls.hover_id)

    def held(self, control_id: str) -> bool:
        return self.controls.held is not None and self.controls.held.id == control_id

    def plate(self, control: Control, style: Style) -> None:
        """A button with nothing written on it."""
        control.aside = style == "quiet"
        state: ButtonState = "normal"
        if control.refusal is not None:
            state = "disabled"
        elif self.hovered(control.id):
            state = "active" if self.held(control.id) else "hovered"
        place = self.pixels(control.rect)
        self.items.append(
            (self.cache.get(skin.button, style, state, place.size, self.scale), *place.topleft)
        )
        self._buttons.append(control.rect.copy())
        self.add(control)

    def button(
        self,
        control_id: str,
        rect: FRect,
        label: str,
        on_press: Press,
        style: Style = "normal",
        *,
        icon: str | None = None,
        note: str = "",
        refusal: str | None = None,
        tip: str | None = None,
        key: int | None = None,
        default: bool = False,
        size: float = 18,
    ) -> None:
        """`note` is a small second line. A `refusal` greys the button and says why."""

        def press() -> None:
            self.play("click")
            on_press()

        self.plate(
            Control(control_id, rect, press, label + note, refusal, tip, key, default), style
        )
        self.cached(Ui._lettering, rect, label, style, icon, note, refusal is not None, size)

    def _lettering(
        self,
        rect: FRect,
        label: str,
        style: Style,
        icon: str | None,
        note: str,
        greyed: bool,
        size: float,
    ) -> None:
        ink = theme.FAINT if greyed else theme.INK if style == "primary" else theme.CREAM
        inner = rect.inflate(-14, -4)
        if icon and not label:
            self.icon(icon, rect.center, min(rect.w, rect.h) * 0.56, ink)
            return
        if icon:
            side = min(24, rect.h * 0.52)
            spare = max(0, inner.w - side - 8 - self.measure(label, size, "bold")[0]) / 2
            inner.inflate_ip(-2 * spare, 0)
            self.icon(icon, cut_left(inner, side, 8).center, side, ink)
        if note:
            inner.inflate_ip(0, -4)
            head = cut_top(inner, min(inner.h * 0.56, size * 1.5))
            self.text(label, head, size, ink, "bold", "centre", smallest=size * 0.7)
            soft = theme.MUTED if style in ("normal", "quiet") or greyed else ink
            if note.isdecimal():
                self.text(note, inner, 18, ink, "bold", "centre")
            else:
                self.text(note, inner, 14, soft, "regular", "centre", smallest=11)
        else:
            self.text(label, inner, size, ink, "bold", "centre", smallest=min(12, size * 0.7))

    def choice(
        self,
        control_id: str,
        rect: FRect,
        options: Sequence[tuple[T, str]],
        value: T,
        on_change: Callable[[T], object],
        size: float = 16,
    ) -> None:
        """A row of buttons of which one is chosen; their ids are `<control_id>.<value>`."""
        for (option, label), cell in zip(options, columns(rect, len(options), 6), strict=True):
            style: Style = "chosen" if option == value else "quiet"
            press = partial(on_change, option)
            self.button(f"{control_id}.{option}", cell, label, press, style, size=size)

    def toggle(
        self,
        control_id: str,
        rect: FRect,
        label: str,
        on: bool,
        on_change: Callable[[bool], object],
    ) -> None:
        """A label with a switch at its right end."""
        self.add(Control(control_id, rect, partial(on_change, not on), label))
        area = rect.copy()
        track = centred(*cut_right(area, 54, 10).center, 54, 28)
        self.text(label, area, 17, theme.BRASS if self.hovered(control_id) else theme.CREAM)
        edge = theme.TURQUOISE if on else theme.PANEL_EDGE
        self.box(track, theme.COBALT if on else theme.WELL, edge, 14)
        knob = centred(track.right - 14 if on else track.x + 14, track.centery, 20, 20)
        self.box(knob, theme.CREAM if on else theme.FAINT, None, 10)

    def bar(self, rect: FRect, share: float, colour: theme.Colour = theme.BRASS) -> None:
        self.box(rect, (0, 0, 0, 150), None, rect.h / 2)
        if share > 0:
            filled = FRect(rect.topleft, (max(rect.h, rect.w * min(1, share)), rect.h))
            self.box(filled, colour, None, rect.h / 2)

    def slider(
        self,
        control_id: str,
        rect: FRect,
        share: float,
        on_change: Callable[[float], object],
        step: float = 0.1,
    ) -> None:
        """`share` runs from 0 to 1, and an arrow key moves it by `step`."""
        track = centred(*rect.center, rect.w - 24, 8)
        self.bar(track, share)
        self.box(track, None, theme.GLASS_EDGE, 4)
        control = Control(control_id, rect, slides=True)
        control.on_step = lambda way: on_change(min(1.0, max(0.0, share + way * step)))
        self.add(control)
        if self.toolkit_ready():
            from scenes.ui.toolkit.thumbs import Slider

            place = self.pixels(centred(*rect.center, rect.w, 24))
            slider = self.toolkit.element(Slider, tuple(place))
            slider.place_thumb(share, self.held(control_id), self.hovered(control_id))
            control.on_drag = lambda point: on_change(slider.pulled_to(point[0] * self.scale))
            self.items.append(self.toolkit.patch(place))

    def entry(
        self,
        control_id: str,
        rect: FRect,
        text: str,
        on_change: Callable[[str], object],
        on_enter: Press | None = None,
        *,
        limit: int = 40,
        digits: bool = False,
        is_name: bool = False,
        default: bool = False,
    ) -> None:
        """A line to type in, which takes the keys while it has the focus."""
        field = Field(control_id, text, limit, on_change, on_enter, digits, is_name)
        self.add(Control(control_id, rect, default=default, field=field))
        focused = self.controls.focus_id == control_id
        self.box(rect, theme.WELL, theme.TURQUOISE if focused else theme.PANEL_EDGE, 8)
        inner = centred(*rect.center, rect.w - 16, 30)
        if not focused or self.controls.pad:
            self.text(text, inner.inflate(-4, 0), 19, face="bold", smallest=9)
            return
        self.items.append(self.typing.show(self.toolkit, self.pixels(inner), field, self.now))
        self.wake(0.2)

    def page(self, title: str, on_back: Press, width: float = 1160, height: float = 728) -> FRect:
        """A titled panel with a back button; returns the room inside it."""
        frame = centred(*self.area.center, width, height)
        self.panel(frame)
        inner = frame.inflate(-56, -44)
        head = cut_top(inner, 46, 10)
        self.button(
            "back", cut_left(head, 46, 16), "", on_back, "quiet", icon="back", tip=tr("ui.back")
        )
        self.text(title, head, 30, theme.BRASS, "serif")
        self.box(cut_top(inner, 1, 14), theme.GLASS_EDGE, radius=0)
        return inner
