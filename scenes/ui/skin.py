"""The look of the buttons, and pygame-gui's manager with its theme.

Importing pygame-gui and reading its theme would add a third to a launch, so both wait until needed.
"""

import json
from functools import cached_property, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Literal

import pygame
from pygame import Rect, Surface

from scenes.art.svg import linear
from scenes.ui.drawing.shapes import Size, filling_rect, from_svg, stretch

if TYPE_CHECKING:
    from pygame_gui import UIManager
    from pygame_gui.elements import UITextEntryLine

Style = Literal["normal", "primary", "danger", "chosen", "quiet"]
ButtonState = Literal["normal", "hovered", "active", "disabled"]

_RADIUS = 9
# The colours of a button's top, bottom and edge.
_DISABLED = ("#1d1914", "#1d1914", "#463c2d")
_COLOURS: dict[Style, dict[ButtonState, tuple[str, str, str]]] = {
    "normal": {
        "normal": ("#4a2f1c", "#2f1d12", "#94713a"),
        "hovered": ("#63401f", "#412917", "#e6c06a"),
        "active": ("#24160d", "#3a2415", "#e6c06a"),
    },
    "primary": {
        "normal": ("#f0d083", "#c8963a", "#f8e3a9"),
        "hovered": ("#ffe7a6", "#dcab4b", "#fff6d9"),
        "active": ("#b4832c", "#d4a74f", "#f8e3a9"),
    },
    "danger": {
        "normal": ("#bd4532", "#8c2a1e", "#e8836c"),
        "hovered": ("#d95740", "#a53425", "#ffb5a1"),
        "active": ("#772217", "#9c3123", "#e8836c"),
    },
    "chosen": {
        "normal": ("#2161a8", "#153f7a", "#5fd0cc"),
        "hovered": ("#2a74c2", "#1a4b8f", "#b0f2ee"),
        "active": ("#113363", "#1a4b8f", "#5fd0cc"),
    },
    "quiet": {
        "normal": ("#1f1812", "#1f1812", "#5d4a2e"),
        "hovered": ("#38281a", "#38281a", "#c9a253"),
        "active": ("#16110c", "#16110c", "#e6c06a"),
    },
}


class Skin:
    def __init__(self, size: Size, scale: float) -> None:
        self._size, self._scale = size, scale

    @cached_property
    def manager(self) -> "UIManager":
        from pygame_gui import UIManager

        theme = json.loads(files("assets").joinpath("theme.json").read_bytes())
        font = theme["text_entry_line"]["font"]
        # pygame-gui silently ignores a value that is not a string.
        font["size"] = str(round(int(font["size"]) * self._scale))
        for misc in (element["misc"] for element in theme.values()):
            if radius := misc.get("shape_corner_radius"):
                misc["shape_corner_radius"] = str(int(int(radius) * self._scale))
        return UIManager(self._size, theme, enable_live_theme_updates=False)

    def button(self, style: Style, state: ButtonState, size: Size) -> Surface:
        colours = _DISABLED if state == "disabled" else _COLOURS[style][state]
        radius, line = round(_RADIUS * self._scale), max(1, round(self._scale))
        return stretch(_plate((min(size[0], 2 * radius + 5), size[1]), radius, line, colours), size)

    def entry(self, rect: Rect, text: str, limit: int) -> "UITextEntryLine":
        from pygame_gui.elements import UITextEntryLine

        line = UITextEntryLine(rect, self.manager)
        line.set_text_length_limit(limit)
        # `initial_text` would be looked up as a translation key; set_text is not.
        line.set_text(text[:limit])
        line.focus()  # type: ignore[no-untyped-call]
        line.edit_position = len(line.get_text())
        line.select_range = [0, line.edit_position]
        pygame.key.start_text_input()
        return line


@lru_cache(maxsize=64)
def _plate(size: Size, radius: int, line: int, colours: tuple[str, str, str]) -> Surface:
    top, bottom, edge = colours
    face = linear("face", (0, 0, 0, size[1]), (0, top), (1, bottom))
    paints = f'fill="url(#face)" stroke="{edge}"'
    return from_svg(size, face + filling_rect(size, radius, line, paints))
