"""The look of the buttons."""

from functools import lru_cache
from typing import Literal

from pygame import Surface

from scenes.art.svg import linear
from scenes.ui.drawing.shapes import Size, filling_rect, from_svg, stretch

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


def button(style: Style, state: ButtonState, size: Size, scale: float) -> Surface:
    colours = _DISABLED if state == "disabled" else _COLOURS[style][state]
    radius, line = round(_RADIUS * scale), max(1, round(scale))
    return stretch(_plate((min(size[0], 2 * radius + 5), size[1]), radius, line, colours), size)


@lru_cache(maxsize=64)
def _plate(size: Size, radius: int, line: int, colours: tuple[str, str, str]) -> Surface:
    top, bottom, edge = colours
    face = linear("face", (0, 0, 0, size[1]), (0, top), (1, bottom))
    paints = f'fill="url(#face)" stroke="{edge}"'
    return from_svg(size, face + filling_rect(size, radius, line, paints))
