"""The themed pygame-gui widgets: buttons, and the line that is being typed in.

A UIButton takes about 10 ms to build, more than a frame may cost. So one narrow button is built
for each style and height, and its state images are stretched to every width.
"""

import json
from importlib.resources import files
from typing import Literal

import pygame
import pygame_gui
from pygame import Rect, Surface
from pygame_gui.elements import UIButton, UITextEntryLine

from scenes.ui.shapes import Size, stretch

Style = Literal["normal", "primary", "danger", "chosen", "quiet"]
ButtonState = Literal["normal", "hovered", "active", "disabled"]


class Skin:
    def __init__(self, size: Size, scale: float) -> None:
        theme = json.loads(files("assets").joinpath("theme.json").read_bytes())
        shape, font = theme["button"]["misc"], theme["text_entry_line"]["font"]
        self._radius = round(shape["shape_corner_radius"] * scale)
        shape["shape_corner_radius"] = str(self._radius)
        shape["border_width"] = str(max(1, round(shape["border_width"] * scale)))
        font["size"] = round(font["size"] * scale)
        self.manager = pygame_gui.UIManager(size, theme, enable_live_theme_updates=False)
        self._buttons: dict[tuple[Style, int], UIButton] = {}

    def button(self, style: Style, state: ButtonState, size: Size) -> Surface:
        if (style, size[1]) not in self._buttons:
            narrow = Rect(0, 0, min(size[0], 2 * self._radius + 5), size[1])
            self._buttons[style, size[1]] = UIButton(
                narrow, "", self.manager, object_id=f"#{style}", visible=0
            )
        shape = self._buttons[style, size[1]].drawable_shape
        assert shape is not None
        shape.set_active_state(state)
        return stretch(shape.get_fresh_surface(), size)

    def entry(self, rect: Rect, text: str, limit: int) -> UITextEntryLine:
        line = UITextEntryLine(rect, self.manager)
        line.set_text_length_limit(limit)
        # `initial_text` would be looked up as a translation key; set_text is not.
        line.set_text(text[:limit])
        line.focus()  # type: ignore[no-untyped-call]
        line.edit_position = len(line.get_text())
        line.select_range = [0, line.edit_position]
        pygame.key.start_text_input()
        return line
