"""What a house is made of, in layout units, with x = 0 in the middle of the window's top edge.

The far player hides the wall from -290 to 210, and the buttons its top right corner. So what is
best in a view stands between 222 and 400, and what passes does so just above the sill.
"""

from collections.abc import Callable
from typing import NamedTuple

from scenes.art.svg import Box, fill

SILL = 119
LAMPLIGHT = "#ffd67e"


class Tile(NamedTuple):
    body: str
    width: float
    height: float


class Passer(NamedTuple):
    """What goes by now and then. It is seen only through the windows."""

    draw: Callable[[int], str]  # in one of its poses
    box: Box  # about its origin
    route: Callable[[float], tuple[float, float]]  # where it is, from 0 to 1 of its way
    poses: int = 1


class Place(NamedTuple):
    wall: Callable[[], Tile]
    floor: Callable[[], Tile]
    opening: Callable[[float, float], str]  # a window's outline, from its left edge and width
    bay: float  # the width that a window would like
    frame: Callable[[str, float, float], str]  # from that outline, edge and width
    sky: tuple[str, str, str]  # from the top down, on the tour
    view: Callable[[int], str]  # from minus this x to this x
    fittings: Callable[[int], str]  # before the wall and the windows, likewise
    ledge: str  # the colour of the sill and the shelf
    lamplight: str
    light: Callable[[], str]  # on the cloth
    passer: Passer
    has_mosaic_lamps: bool = False


def block(x: float, y: float, width: float, height: float) -> str:
    """The path of a rectangle."""
    return f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}Z"


def courses(colours: tuple[str, ...], mortar: str, width: float, height: float) -> Tile:
    """Bricks or stones in a running bond, four across and four down."""
    body = fill(block(0, 0, 4 * width, 4 * height), mortar)
    for row in range(4):
        for column in range(-1, 4):
            x, y = (column + row % 2 / 2) * width, row * height
            colour = colours[(column % 4 * 3 + row * row * 2 + row) % len(colours)]
            body += fill(block(x + 0.7, y + 0.7, width - 1.4, height - 1.4), colour)
            body += fill(block(x + 0.7, y + 0.7, width - 1.4, 1.2), "#ffffff", 0.12)
    return Tile(body, 4 * width, 4 * height)


def across(start: float, end: float, y: float) -> Callable[[float], tuple[float, float]]:
    return lambda share: (start + (end - start) * share, y)
