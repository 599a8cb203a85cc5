"""Keepsakes, drinks, twists and tea tokens, by id. One with no picture wears the game's emblem."""

import pygame

from scenes.art.motifs import BRASS_DARK, CREAM, GOLD, NAVY, seal, star_tile
from scenes.art.night.drinks import DRINKS
from scenes.art.night.furnishings import FURNISHINGS
from scenes.art.night.materials import (
    BRASS,
    OUTLINE,
    PAINTS,
    TEA,
    WHITE,
    dots,
    ring_of,
    tulip_glass,
)
from scenes.art.night.signs import SIGNS
from scenes.art.night.trinkets import TRINKETS
from scenes.art.svg import around, at, dot, edged, fill, line, oval, render_square, rounded

KEEPSAKES = TRINKETS | FURNISHINGS


def _emblem() -> str:
    return at(0, 0, star_tile(), 0.8)


def keepsake(name: str, size: int, rare: bool = False) -> pygame.Surface:
    """A square tile. A rare one has jewels at its corners."""
    ground, draw = KEEPSAKES.get(name, (NAVY, _emblem))
    frame = rounded(-52, -52, 104, 104, 14)
    jewels = around(4, edged(seal(8, 46, 46), "#5fd0cc", CREAM, 1.4)) if rare else ""
    tile = fill(frame, ground) + fill(seal(50), WHITE, 0.1)
    rim = line(frame, BRASS_DARK, 5) + line(frame, BRASS, 3)
    return render_square(PAINTS + tile + rim + jewels + draw(), 55, size)


def drink(name: str, size: int) -> pygame.Surface:
    return render_square(PAINTS + DRINKS.get(name, _emblem)(), 50, size)


def twist(name: str, size: int, bites: bool) -> pygame.Surface:
    plate = edged(oval(0, 0, 47), "#6e1712" if bites else "#17407a", GOLD, 4)
    return render_square(PAINTS + plate + SIGNS.get(name, _emblem)(), 50, size)


def marka(size: int) -> pygame.Surface:
    """A tea token."""
    token = edged(oval(0, 0, 46), "#d8352b", OUTLINE, 4) + dots(4, CREAM, *ring_of(12, 39))
    return render_square(token + dot(0, 0, 31, CREAM) + at(0, 24, tulip_glass(TEA), 0.86), 50, size)
