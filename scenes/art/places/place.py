"""What a house is made of, in layout units, with x = 0 in the middle of the window's top edge.

The far player hides the wall from -290 to 210, and the buttons its top right corner. So what is
best in a view stands between 222 and 400, and what passes does so just above the sill.
"""

from collections.abc import Callable
from typing import NamedTuple

from scenes.art.svg import Box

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
