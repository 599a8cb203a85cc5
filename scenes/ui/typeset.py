"""Fitting text into a box. Text is only ever drawn: never parsed, never looked up."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from scenes.ui.theme import Colour

Face = Literal["regular", "bold", "serif"]
Align = Literal["left", "centre", "right"]
LEADING = 1.28

_FILES = {
    "regular": ("pygame_gui", "data/NotoSans-Regular.ttf"),
    "bold": ("pygame_gui", "data/NotoSans-Bold.ttf"),
    "serif": ("font_source_serif_pro", "files/SourceSerifPro-Bold.ttf"),
}
ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Setting(NamedTuple):
    lines: tuple[str, ...]
    face: Face
    size: int
    width: int
    clipped: bool


@cache
def _opened(face: Face) -> pygame.Font:
    package, name = _FILES[face]
    spec = find_spec(package)  # importlib.resources would import it, and pygame-gui is slow to.
    assert spec and spec.origin
    return pygame.Font(str(Path(spec.origin).parent / name))


def font(face: Face, size: int) -> pygame.Font:
    """Good until the next call: each face has one font, since opening one takes 3 ms."""
    pen = _opened(face)
    if pen.point_size != size:
        pen.point_size = size
    return pen


def wrap(text: str, face: Face, size: int, width: int) -> list[str]:
    measure = font(face, size).size
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and measure(longer)[0] > width:
                lines.append(line)
                longer = word
            # A path or a fingerprint may be wider than the box, with no space to break at.
            while len(longer) > 24 and measure(longer)[0] > width:
                cut = max(1, len(longer) * width // measure(longer)[0] - 3)
                lines.append(longer[:cut])
                longer = longer[cut:]
            line = longer
        lines.append(line)
    return lines


@lru_cache(maxsize=1024)
def fit(text: str, face: Face, largest: int, smallest: int, width: int, height: int) -> Setting:
    """The largest setting that fits; failing that the smallest, cut with an ellipsis."""
    for size in range(largest, min(largest, smallest) - 1, -1):
        room = int(height / (size * LEADING))
        lines = wrap(text, face, size, width) if room > 1 else text.split("\n")
        measure = font(face, size).size
        widest = max(measure(line)[0] for line in lines)
        if len(lines) <= room and widest <= width:
            return Setting(tuple(lines), face, size, widest, False)
    lines = lines[: max(1, room)]
    last = lines.pop()[:200]
    while last and measure(last + "…")[0] > width:
        last = last[:-1]
    return Setting((*lines, last + "…"), face, size, width, True)


def render(setting: Setting, colour: Colour, align: Align) -> pygame.Surface:
    pen = font(setting.face, setting.size)
    lines = [pen.render(line if pen.size(line)[0] else " ", True, colour) for line in setting.lines]
    if len(lines) == 1:
        return lines[0]
    step, width = round(setting.size * LEADING), max(line.width for line in lines)
    block = pygame.Surface((width, step * (len(lines) - 1) + lines[0].height), pygame.SRCALPHA)
    for index, line in enumerate(lines):
        block.blit(line, ((width - line.width) * ANCHORS[align], index * step))
    return block
