"""The palette, and the İznik motifs from which the rest is composed."""

from functools import cache
from itertools import pairwise

from scenes.art.svg import Box, around, at, dot, edged, fill, line, linear, mirrored, polar

INK = "#1c1b29"
CREAM = "#fbf5e6"
COBALT = "#1f4396"
NAVY = "#14245a"
TURQUOISE = "#22a3a5"
CORAL = "#cf4033"
EMERALD = "#1d7a55"
GOLD = "#e3b04b"
BRASS = "#c8963c"
BRASS_LIGHT = "#fbe6a6"
BRASS_SHADE = "#b07f2c"
BRASS_DARK = "#7d5519"
# The stops of a gradient across something round.
OLD_BRASS = (0, "#4a2f10"), (0.35, "#e2b55a"), (0.6, "#9c6c26"), (1, "#3d260c")

TULIP = (
    "M0 8C-5 8-6.4 3.5-5.2-1C-4.6-3.5-5-6-7-8.5C-4.4-7.8-3-6.4-2.3-4.8"
    "C-2-7-1-9 0-11C1-9 2-7 2.3-4.8C3-6.4 4.4-7.8 7-8.5C5-6 4.6-3.5 5.2-1"
    "C6.4 3.5 5 8 0 8Z"
)


@cache
def _zigzag(points: int, outer: float, inner: float) -> str:
    corners = (polar(inner if n % 2 else outer, 180 * n / points) for n in range(2 * points))
    return "".join(f"l{x2 - x:.3f} {y2 - y:.3f}" for (x, y), (x2, y2) in pairwise(corners))


def star(points: int, outer: float, inner: float, x: float = 0, y: float = 0) -> str:
    """The path of a star that has one point straight up."""
    return f"M{x:.2f} {y - outer:.2f}{_zigzag(points, outer, inner)}Z"


def seal(radius: float, x: float = 0, y: float = 0) -> str:
    """The path of the eight-pointed Seljuk star: two squares, one turned upon the other."""
    return star(8, radius, radius * 0.7654, x, y)


def petal(start: float, end: float, width: float) -> str:
    """The path of a pointed petal that grows upwards between two distances from the origin."""
    belly, neck = -(start + (end - start) * 0.45), -(start + (end - start) * 0.75)
    return (
        f"M0 {-start}C{-width * 1.7} {belly} {-width * 0.7} {neck} 0 {-end}"
        f"C{width * 0.7} {neck} {width * 1.7} {belly} 0 {-start}Z"
    )


def tulip(colour: str, heart: str) -> str:
    """A tulip head about 19 high."""
    return fill(TULIP, colour) + at(0, 6.5, fill(petal(0, 10, 2.2), heart))


def rosette(radius: float, petals: str, heart: str, count: int = 8) -> str:
    leaf = fill(petal(radius * 0.12, radius, radius * 2.1 / count), petals)
    return around(count, leaf) + dot(0, 0, radius * 0.24, heart)


def sprig(stem: str, leaf: str, flower: str, heart: str) -> str:
    """A tulip between two leaves, rooted at the origin and 30 high."""
    return (
        line("M0 0V-14", stem, 0.9)
        + mirrored(fill("M0-1C-6-3-9-9-8.5-15C-6.5-10-2-8 0-1Z", leaf))
        + at(0, -21, tulip(flower, heart), 0.8)
    )


def brass(name: str, span: Box) -> str:
    """Define `url(#name)` as polished brass, lit from the start of `span`."""
    stops = (0, BRASS_LIGHT), (0.3, GOLD), (0.55, BRASS_SHADE), (0.75, "#dcae52"), (1, BRASS_DARK)
    return linear(name, span, *stops)


def star_tile() -> str:
    """The game's emblem, of radius 50: a cobalt star tile in a brass setting."""
    return (
        brass("setting", (-30, -45, 30, 50))
        + edged(seal(49), "url(#setting)", BRASS_DARK, 1)
        + fill(seal(43.5), NAVY)
        + edged(seal(40), COBALT, CREAM, 0.9)
        + around(8, at(0, -26.5, tulip(CREAM, CORAL), 0.78))
        + around(8, fill(petal(13, 27, 2.6), TURQUOISE), 22.5)
        + around(8, line("M0-12V-21", CREAM, 1))
        + edged(seal(14.5), CORAL, GOLD, 1.4)
        + rosette(10, CREAM, GOLD)
    )
