"""A house's table with the room round it, as one picture."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from scenes.art import table
from scenes.art.places import PLACES
from scenes.art.places.parts import halo
from scenes.art.places.place import SILL, Place, Tile
from scenes.art.places.windows import all_windows, half_width
from scenes.art.svg import Size, at, block, fill, line, linear, mix, on_curve, polygon, render
from scenes.art.texture import cover, wash

Sky = tuple[str, str, str]
_EDGE, _RIM = 131, 15  # where the table's far side begins, and the width of its rim
# The outside of that rim as it comes round the left corner, from the window's left edge.
_CORNER = ((320, _EDGE), (30, _EDGE), (14, 250), (-18, 640))
_FLOOR = 262


class _Sheet:
    """A part of the picture, drawn on in the units of place.py."""

    def __init__(self, surface: Surface, middle: float, unit: float) -> None:
        self.surface, self.middle, self.unit = surface, middle, unit

    def drawn(self, body: str, area: Rect) -> Surface:
        unit = self.unit
        box = ((area.x - self.middle) / unit, area.y / unit, area.w / unit, area.h / unit)
        return render(body, box, area.size)

    def rows(self, top: float, bottom: float) -> Rect:
        first = round(top * self.unit)
        area = Rect(0, first, self.surface.width, round(bottom * self.unit) - first)
        return area.clip(self.surface.get_rect())

    def draw(self, body: str, area: Rect) -> None:
        self.surface.blit(self.drawn(body, area), area)

    def tile(self, tile: Tile, area: Rect) -> None:
        size = round(tile.width * self.unit), round(tile.height * self.unit)
        cover(self.surface.subsurface(area), render(tile.body, (0, 0, *tile[1:]), size, 2))


def _corner(inset: float) -> list[tuple[float, float]]:
    """Points along a line that runs this far inside the table's edge."""
    points = [complex(*on_curve(_CORNER, step / 48)) for step in range(49)]
    ways = [after - point for point, after in pairwise(points)]
    ways = [-1, *ways[1:], ways[-1]]
    moved = (point - 1j * inset * way / abs(way) for point, way in zip(points, ways, strict=True))
    return [(point.real, point.imag) for point in moved]


def _rim() -> str:
    """The left corner, running on to the right."""

    def band(start: float, end: float, colour: str, opacity: float = 1) -> str:
        outer, inner = _corner(start), _corner(end)
        points = [(400, outer[0][1]), *outer, *reversed(inner), (400, inner[0][1])]
        return fill(polygon(points), colour, opacity)

    shadows = (band(-1.5 * n, _RIM + 2 * n, "#000000", 0.08) for n in range(1, 6))
    # Darker than a plain table's, since texts lie across it.
    bands = (band(_RIM * start, _RIM, mix(it, "#2c180c", 0.3)) for start, it in table.MOULDING)
    return "".join((*shadows, *bands))


def _paint_room(sheet: _Sheet, place: Place, sky: Sky, half: int) -> None:
    surface = sheet.surface
    sheet.tile(place.wall(), sheet.rows(0, _FLOOR))
    sheet.tile(place.floor(), sheet.rows(_FLOOR, _CORNER[-1][1]))
    # The heading is read against the left of the wall, which is therefore in shadow.
    light = fill(block(-half, 0, 2 * half, 640), mix(place.lamplight, "#0a0814", 0.8))
    light += halo(-250, 60, 130, place.lamplight, 0.8) + halo(400, 90, 420, place.lamplight, 0.7)
    light += halo(-20, 90, 300, place.lamplight, 0.6)
    light += "".join(halo(x, 250, 170, place.lamplight, 0.5) for x in (-half, half))
    shading = render(light, (-half, 0, 2 * half, _CORNER[-1][1]), (160, 80))
    wash(surface, shading, sheet.rows(0, _CORNER[-1][1]), pygame.BLEND_RGB_MULT)

    windows, band = all_windows(place, half), sheet.rows(0, SILL)
    outlines = [place.opening(*window) for window in windows]
    stops = zip((0, 0.55, 1), sky, strict=True)
    outside = linear("sky", (0, 8, 0, 88), *stops) + fill(
        block(-half, 0, 2 * half, SILL), "url(#sky)"
    )
    view = sheet.drawn(outside + place.view(half), band)
    view.blit(
        sheet.drawn(fill("".join(outlines), "#ffffff"), band), special_flags=pygame.BLEND_RGBA_MULT
    )
    surface.blit(view, band)

    front = "".join(place.frame(it, *window) for it, window in zip(outlines, windows, strict=True))
    ledges = [(x - 10, SILL, width + 20) for x, width in windows]
    ledges.append((-286, 82, 60))  # for the far player's tea
    for x, y, width in ledges:
        front += fill(block(x + 2, y, width - 4, 9), "#000000", 0.4)
        front += fill(block(x, y, width, 6), mix(place.ledge, "#000000", 0.25))
        front += line(f"M{x + 1} {y + 0.6}h{width - 2}", mix(place.ledge, "#ffffff", 0.2), 1.6)
    front += at(-256, 88, fill("M-20 0h6v13ZM20 0h-6v13Z", mix(place.ledge, "#000000", 0.45)))
    sheet.draw(front + place.fittings(half), sheet.rows(0, _FLOOR))


def room(house: str, felt: str, size: Size, unit: float, sky: Sky | None = None) -> Surface:
    """`unit` is the pixels in a layout unit. A `sky` replaces the house's own."""
    place, width = PLACES[house], size[0]
    surface = table.cloth(felt, size, place.light())
    if place.has_mosaic_lamps:
        table.dapple(surface)
    sheet = _Sheet(surface, width / 2, unit)
    # The room is painted over the cloth's upper part, and the table then put back row by row.
    upper = sheet.rows(_EDGE, _CORNER[-1][1])
    cloth = surface.subsurface(upper).copy()
    _paint_room(sheet, place, sky or place.sky, half_width(width, unit))
    for (x1, y1), (x2, y2) in pairwise(_corner(_RIM / 2)):
        for y in range(round(y1 * unit), round(y2 * unit)):
            left = max(0, round((x1 + (x2 - x1) * (y / unit - y1) / (y2 - y1)) * unit))
            surface.blit(cloth, (left, y), (left, y - upper.y, width - 2 * left, 1))
    del cloth

    area = Rect(0, 0, round(340 * unit), upper.bottom)
    corner = _Sheet(surface, 0, unit).drawn(_rim(), area)
    surface.blit(corner)
    surface.blit(pygame.transform.flip(corner, True, False), (width - area.w, 0))
    column = corner.subsurface(area.w - 1, 0, 1, round((_EDGE + 2 * _RIM) * unit))
    surface.blit(pygame.transform.scale(column, (width - 2 * area.w, column.height)), (area.w, 0))
    return surface
