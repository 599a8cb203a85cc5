"""Fitting text into a box. Text is only ever drawn: never parsed, never looked up."""

from functools import lru_cache, partial
from typing import Literal, NamedTuple

import pygame

from scenes.ui.drawing.fonts import Face, draw_line, end_of_sign, line_width
from scenes.ui.theme import Colour

Align = Literal["left", "centre", "right"]
LEADING = 1.28

ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Setting(NamedTuple):
    lines: tuple[str, ...]
    face: Face
    size: int
    width: int
    clipped: bool


def _unbroken(word: str) -> int:
    """The longest that is never cut. Emoji are wide, and are typed with no spaces."""
    return 24 if max(word, default="") < "\u2600" else 8


def wrap(text: str, face: Face, size: int, width: int) -> list[str]:
    measure = partial(line_width, face=face, size=size)
    lines = []
    for paragraph in text.split("\n"):
        line, words = "", paragraph.split(" ")
        if measure(ending := " ".join(words[-2:])) <= width / 2:
            words[-2:] = [ending]  # so that no short word is left alone on the last line
        for word in words:
            longer = f"{line} {word}" if line else word
            if line and measure(longer) > width:
                lines.append(line)
                longer = word
            # A path or a fingerprint may be wider than the box, with no space to break at.
            while len(longer) > _unbroken(longer) and measure(longer) > width:
                cut = end_of_sign(longer, max(1, len(longer) * width // measure(longer) - 3))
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
        measure = partial(line_width, face=face, size=size)
        widest = max(measure(line) for line in lines)
        if len(lines) <= room and widest <= width:
            return Setting(tuple(lines), face, size, widest, False)
    lines = lines[: max(1, room)]
    last = lines.pop()[:200]
    while last and measure(last + "…") > width:
        last = last[:-1]
    return Setting((*lines, last + "…"), face, size, width, True)


def render(setting: Setting, colour: Colour, align: Align) -> pygame.Surface:
    lines = [draw_line(line, setting.face, setting.size, colour) for line in setting.lines]
    if len(lines) == 1:
        return lines[0]
    step, width = round(setting.size * LEADING), max(line.width for line in lines)
    block = pygame.Surface((width, step * (len(lines) - 1) + lines[0].height), pygame.SRCALPHA)
    for index, line in enumerate(lines):
        block.blit(line, ((width - line.width) * ANCHORS[align], index * step))
    return block
