"""Drawings that several houses share."""

from collections.abc import Callable
from random import Random

from scenes.art.places.place import LAMPLIGHT, SILL, Tile
from scenes.art.svg import at, block, dot, fill, linear, oval, radial


def halo(x: float, y: float, radius: float, colour: str = LAMPLIGHT, strength: float = 0.5) -> str:
    name = f"halo{x:.0f}_{y:.0f}_{radius:.0f}"
    stops = (0, colour, strength), (0.4, colour, strength * 0.35), (1, colour, 0)
    return radial(name, x, y, radius, *stops) + dot(x, y, radius, f"url(#{name})")


def hills(half: int, y: float, swell: float, colour: str, length: int = 170) -> str:
    """A ridge that is the same near x = 0 however wide the view."""
    count = half // (2 * length) + 1
    ridge = f"q{length / 2} {-swell} {length} 0t{length} 0" * 2 * count
    return fill(f"M{-2 * length * count} {SILL}V{y}{ridge}V{SILL}Z", colour)


def specks(half: int, top: float, bottom: float, gap: int, colour: str = LAMPLIGHT) -> str:
    """The windows of a far town."""
    chance = Random(gap)
    places = ((x + chance.uniform(0, gap), chance.uniform(top, bottom)) for x in spaced(half, gap))
    return fill("".join(block(x, y, 1.5, 1.7) for x, y in places), colour, 0.9)


def water(half: int, shore: float, far: str, near: str, glint: str) -> str:
    chance = Random(7)
    ripples = "".join(
        oval(x, chance.uniform(shore + 2, SILL), chance.uniform(3, 10), 0.6)
        for x in spaced(half, 9)
    )
    return (
        linear("water", (0, shore, 0, SILL), (0, far), (1, near))
        + fill(block(-half, shore, 2 * half, SILL - shore), "url(#water)")
        + fill(ripples, glint, 0.4)
    )


def spaced(half: int, gap: int) -> range:
    """The multiples of `gap` that cover the width."""
    return range(-(half // gap + 1) * gap, half + gap, gap)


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


def level_route(start: float, end: float, y: float) -> Callable[[float], tuple[float, float]]:
    return lambda share: (start + (end - start) * share, y)


def hanging_lamp(body: str) -> str:
    """In the place where each house has its own, beside the far player."""
    return at(-304, -4, body, 0.85)
