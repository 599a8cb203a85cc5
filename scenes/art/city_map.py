"""İstanbul in the manner of a miniature. Places are in layout units, on a sheet of 1280 × 800
that lies in the middle of the window; the land and the sea go on beyond it."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from scenes.art.motifs import BRASS_DARK, CORAL, CREAM, GOLD, INK, NAVY, star
from scenes.art.svg import (
    Point,
    Size,
    around,
    at,
    dot,
    edged,
    fill,
    line,
    mirrored,
    oval,
    polygon,
    render,
)
from scenes.art.texture import cover, noise

_SHEET = (1280, 800)
_STRIP_PIXELS = 400_000  # drawn at a time, to keep the peak of memory low
_SEA, _SHALLOWS, _FOAM = "#15397a", "#1f6a9c", "#7fd0dc"
_LAND, _STONE, _LEAD, _ROOF = "#dcc08a", "#f6ead0", "#7184a3", "#b8503a"
_GREENS = ("#2f6247", "#4f7d45")


def place(latitude: float, longitude: float) -> Point:
    return (longitude - 28.912) * 6040, (41.071 - latitude) * 8000


# The shores, simplified, with the Golden Horn drawn wider than it is.
_EUROPE = (
    (-2400, 1100), (-300, 800), (-40, 715), (60, 655), (130, 590), (200, 556), (250, 572),
    (310, 548), (385, 566), (438, 540), (464, 480), (450, 424), (395, 440), (340, 420),
    (290, 378), (250, 328), (208, 282), (172, 234), (146, 190), (158, 138), (186, 88), (180, 20),
    (170, -40), (196, 20), (222, 70), (204, 128), (192, 168), (226, 212), (262, 262), (304, 306),
    (336, 340), (358, 388), (400, 394), (436, 358), (472, 318), (514, 272), (574, 240),
    (640, 216), (696, 190), (742, 126), (796, 40), (820, -60), (880, -160), (1000, -1400),
    (1000, -2400), (-2400, -2400), (-2400, 0),
)  # fmt: skip
_ASIA = (
    (1200, -2400), (1150, -1400), (950, -120), (880, -10), (850, 90), (838, 172), (774, 220),
    (712, 268), (664, 316), (616, 354), (570, 386), (588, 442), (588, 498), (610, 554),
    (642, 600), (684, 612), (628, 648), (650, 698), (668, 742), (734, 716), (764, 766),
    (730, 826), (840, 842), (1100, 980), (3600, 1900), (3600, 0), (3600, -2400),
)  # fmt: skip
_MOSQUES = ((404, 520, 1.15), (262, 428, 0.95), (640, 388, 0.8), (640, 196, 0.65), (56, 216, 0.7))
_TOWER, _BRIDGE = (352, 322), ((690, 182), (752, 246))
_FERRIES = ((520, 512, 0.9), (566, 300, 0.6), (300, 624, 0.75))
_WALLS = ((58, 640), (64, 520), (84, 420), (128, 322), (160, 262))


def _smooth(corners: Sequence[Point]) -> str:
    path = ""
    for (x, y), (next_x, next_y) in pairwise((corners[-1], *corners, corners[0])):
        middle = f"{(x + next_x) / 2} {(y + next_y) / 2}"
        path += f"Q{x} {y} {middle}" if path else f"M{middle}"
    return path + "Z"


@lru_cache(maxsize=2048)
def _shores_along(y: float) -> tuple[float, ...]:
    return tuple(
        x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for shore in (_EUROPE, _ASIA)
        for (x1, y1), (x2, y2) in pairwise((*shore, shore[0]))
        if (y1 > y) != (y2 > y)
    )


def _is_land(x: float, y: float) -> bool:
    """A ray from a point on land crosses the shores an odd number of times."""
    return sum(x < shore for shore in _shores_along(y)) % 2 == 1


def _mosque() -> str:
    minaret = edged("M24 0V-36H28V0Z", _STONE, BRASS_DARK, 0.6) + fill(
        "M23.4-36L26-49L28.6-36Z", _LEAD
    )
    wing = edged("M8-13A7 7 0 0 1 22-13Z", _LEAD, NAVY, 0.6) + line(
        "M22.6-27H29.4", BRASS_DARK, 1.2
    )
    doors = "".join(f"M{x}-2v-5q2-3 4 0v5Z" for x in range(-18, 15, 8))
    return (
        mirrored(minaret + wing)
        + edged("M-13-20A13 12 0 0 1 13-20Z", _LEAD, NAVY, 0.6)
        + edged("M-23 0V-13H-13V-20H13V-13H23V0Z", _STONE, BRASS_DARK, 0.6)
        + fill(doors, NAVY)
        + line("M0-32V-38", BRASS_DARK, 1.4)
    )


def _tower(roof: str) -> str:
    return (
        edged("M-7 0V-30H-9V-34H-7V-40H7V-34H9V-30H7V0Z", _STONE, BRASS_DARK, 0.7)
        + fill("M-9-40L0-60L9-40Z", roof)
        + line("M-4-26v3M0-26v3M4-26v3M0-13v4", NAVY, 1.6)
    )


def _ferry() -> str:
    return (
        fill("M-4-14l-1-9h7l1 9Z", GOLD)
        + fill("M-22-4V-9H-16V-15H17V-9H23V-4H29L23 3H-22L-27-4Z", "#ffffff")
        + line("M-13-11.6H14M-19-6H20", NAVY, 1.5)
        + line("M-22 3H23", CORAL, 1.6)
        + line("M-44 6H-6M-34 10H12", _FOAM, 1.2, 0.7)
    )


def _compass() -> str:
    return (
        line(oval(0, 0, 30) + oval(0, 0, 34), GOLD, 1, 0.8)
        + at(0, 0, fill(star(4, 30, 7), CORAL), 1, 45)
        + fill(star(4, 44, 9), CREAM)
        + around(4, fill(polygon([(0, 0), (0, -44), (6.4, -6.4)]), GOLD))
        + dot(0, 0, 4, NAVY)
    )


def _landmarks() -> str:
    (x1, y1), (x2, y2) = _BRIDGE
    cables = f"M{x1} {y1}v-26Q{(x1 + x2) / 2} {(y1 + y2) / 2 + 8} {x2} {y2 - 26}v26"
    rampart = "M" + "L".join(f"{x} {y}" for x, y in _WALLS)
    turrets = "".join(
        f"M{x + (to_x - x) * step / 3 - 5} {y + (to_y - y) * step / 3 + 4}v-14h3v3h4v-3h3v14Z"
        for (x, y), (to_x, to_y) in pairwise(_WALLS)
        for step in range(3)
    )
    islet = fill(oval(0, 0, 17, 5), "#8d8778") + edged("M-12 0V-9H12V0Z", _STONE, BRASS_DARK, 0.7)
    return (
        line(rampart, "#a9825a", 5)
        + edged(turrets, "#c49c6c", BRASS_DARK, 0.7)
        + line(f"M{x1 - 10} {y1 - 10}L{x2 + 10} {y2 + 10}M372 384L360 430", _STONE, 4)
        + line(cables, CORAL, 2)
        + "".join(at(x, y, _mosque(), scale) for x, y, scale in _MOSQUES)
        + at(*_TOWER, _tower(_LEAD), 1.05)
        + at(552, 418, islet + at(2, -2, _tower(_ROOF), 0.55))
        + "".join(at(x, y, _ferry(), scale) for x, y, scale in _FERRIES)
        + at(500, 634, _compass(), 0.9)
    )


def _scatter(box: pygame.FRect, clearings: Sequence[Point]) -> str:
    """Waves at sea, houses towards the heart of the city, and trees farther out."""
    kept_clear = [(x, y + 14, 66.0) for x, y in clearings] + [(*_TOWER, 26), (500, 634, 52)]
    kept_clear += [(x, y - 14, 40 * scale) for x, y, scale in (*_MOSQUES, *_FERRIES)]
    waves, walls, roofs, panes, hills, trees = "", "", "", "", "", ["", ""]
    for row in range(int(box.top // 25), int(box.bottom // 25) + 2):
        for column in range(int(box.left // 30) - 1, int(box.right // 30) + 1):
            chance = random.Random(row * 1453 + column)
            x = round(30 * column + 15 * (row % 2) + chance.uniform(-6, 6))
            y = round(25 * row + chance.uniform(-5, 5))
            kind = chance.random()
            if kind > 0.72 or any(math.dist((x, y), it[:2]) < it[2] for it in kept_clear):
                continue
            ashore = {_is_land(x + dx, y + dy) for dx, dy in ((-15, 7), (15, 7), (0, -20))}
            if ashore == {False} and kind < 0.3:
                waves += f"M{x - 12} {y}q4-5 8 0q4-5 8 0q4-5 8 0"
            elif ashore != {True}:
                continue
            elif kind < 0.78 - math.dist((x, y), (420, 400)) / 640:
                tall = chance.choice((8, 10, 13))
                walls += f"M{x - 7} {y}v{-tall}h14v{tall}Z"
                roofs += f"M{x - 9} {y - tall}l4-6h10l4 6Z"
                panes += f"M{x - 4} {y - tall + 2}h2.4v3.4h-2.4Zm5.6 0h2.4v3.4h-2.4Z"
            elif kind > 0.62:
                trees[0] += f"M{x} {y - 22}c6 9 7 22 0 22s-6-13 0-22Z"
            elif kind > 0.55:
                trees[1] += oval(x, y - 9, 7, 6.4) + f"M{x - 1} {y}v-5h2v5Z"
            elif kind > 0.48:
                hills += f"M{x - 14} {y}q9-14 17-3q5-6 11 3"
    return (
        line(waves, _FOAM, 1.1, 0.4)
        + line(hills, "#a98a52", 1.3)
        + edged(walls, _STONE, "#a98a52", 0.7)
        + fill(roofs, _ROOF)
        + fill(panes, NAVY)
        + "".join(map(fill, trees, _GREENS))
    )


def _road(stops: Sequence[Point], reached: int) -> str:
    """Dots from each house to the next: red as far as the player has come."""
    road = ""
    for leg, ((x1, y1), (x2, y2)) in enumerate(pairwise(stops), 1):
        count = int(math.dist((x1, y1), (x2, y2)) / 14)
        shares = [step / count for step in range(count)]
        bows = [(share, 0.7 * share * (1 - share)) for share in shares]
        dots = "".join(
            oval(
                x1 + (x2 - x1) * share - (y2 - y1) * bow,
                y1 + (y2 - y1) * share + (x2 - x1) * bow,
                3.6 if leg < reached else 2.2,
            )
            for share, bow in bows
        )
        road += edged(dots, CORAL, CREAM, 1.4) if leg < reached else edged(dots, CREAM, INK, 0.8)
    return road


def city_map(size: Size, stops: tuple[Point, ...], reached: int) -> pygame.Surface:
    """`reached` counts the stops that are open."""
    scale = min(size[0] / _SHEET[0], size[1] / _SHEET[1])
    box = pygame.FRect(0, 0, size[0] / scale, size[1] / scale)
    box.center = _SHEET[0] / 2, _SHEET[1] / 2
    shores = _smooth(_EUROPE) + _smooth(_ASIA)
    body = (
        line(shores, _SHALLOWS, 44, 0.3)
        + line(shores, _SHALLOWS, 22, 0.7)
        + line(shores, _FOAM, 7, 0.6)
        + edged(shores, _LAND, BRASS_DARK, 1.6)
        + _scatter(box, stops)
        + _landmarks()
        + _road(stops, reached)
    )
    surface = pygame.Surface(size, depth=32)
    surface.fill(_SEA)
    rows = max(1, _STRIP_PIXELS // size[0])
    for top in range(0, size[1], rows):
        strip = (box.x, box.y + top / scale, box.w, rows / scale)
        surface.blit(render(body, strip, (size[0], rows)), (0, top))
    cover(surface, noise((251, 241), 222, 234, 1), pygame.BLEND_RGB_MULT)
    return surface
