"""The coffeehouse at night, behind the menus.

The room is drawn 768 high, with x = 0 under the window. Walls and table are painted in their
daylight colours and then multiplied by the lamplight; whatever shines is added afterwards.
"""

import itertools
import math
from dataclasses import dataclass

import pygame

from scenes.art import cups, lamps, skyline
from scenes.art.motifs import (
    BRASS,
    COBALT,
    CORAL,
    CREAM,
    GOLD,
    NAVY,
    TURQUOISE,
    petal,
    rosette,
    seal,
    sprig,
    tulip,
)
from scenes.art.svg import (
    Box,
    Size,
    around,
    at,
    bevelled,
    dot,
    edged,
    fill,
    line,
    mirrored,
    mix,
    on_curve,
    oval,
    polygon,
    radial,
    render,
    rounded,
)
from scenes.art.texture import cover, noise, wash

_DADO = 476
_TILE = 76
# Where each lamp hangs, its scale and its glass.
_LAMPS = (
    (-338, 128, 0.66, lamps.TEAL),
    (-284, 256, 1.12, lamps.AMBER),
    (244, 92, 0.74, lamps.RED),
    (296, 262, 1.0, lamps.BLUE),
)
_SHADOW, _LAMPLIGHT = pygame.Color(25, 22, 31), pygame.Color(255, 216, 166)
# Pools of lamplight: the centre, reach and strength of each.
_POOLS = (
    (40, 320, 460, 0.27),
    (-280, 250, 170, 0.52),
    (285, 210, 190, 0.55),
    (20, 730, 270, 0.7),
)


@dataclass(frozen=True)
class _Stage:
    """The surface, and where the drawing's origin and unit fall on it."""

    surface: pygame.Surface
    x: int
    y: int
    unit: float

    def pixels(self, box: Box) -> pygame.Rect:
        x, y, width, height = (math.floor(value * self.unit) for value in box)
        return pygame.Rect(self.x + x, self.y + y, width + 1, height + 1)

    def box(self, area: pygame.Rect) -> Box:
        unit = self.unit
        return (area.x - self.x) / unit, (area.y - self.y) / unit, area.w / unit, area.h / unit

    def draw(self, body: str, box: Box, *, mirror: bool = False) -> None:
        """Draw what lies inside `box`, and with `mirror` its reflection in x = 0 too."""
        area = self.pixels(box)
        picture = render(bevelled(body), self.box(area), area.size)
        self.surface.blit(picture, area)
        if mirror:
            flipped = pygame.transform.flip(picture, True, False)
            self.surface.blit(flipped, (2 * self.x - area.right, area.y))

    def band(self, body: str, top: float, period: float, height: float, bottom: float) -> None:
        """Repeat a drawing, centred on its origin, across the wall from `top` to `bottom`."""
        area = self.pixels((0, top, period, height))
        tile = pygame.Surface(area.size, depth=32)
        tile.blit(render(body, (-period / 2, -height / 2, period, height), area.size))
        wall = pygame.Rect(0, area.y, self.surface.width, math.ceil((bottom - top) * self.unit) + 1)
        cover(self.surface.subsurface(wall.clip(self.surface.get_rect())), tile)


def _wall(stage: _Stage) -> None:
    trellis = mirrored(line("M0-60C0-36 38-26 38 0C38 26 0 36 0 60", "#c98b58", 2))
    flower = sprig("#c98b58", "#c98b58", "#c98b58", "#b37446")
    stencil = fill("M-40-62H40V62H-40Z", "#b37446") + trellis + at(0, 20, flower, 1.3)
    stencil += "".join(fill(seal(6, x, y), "#c98b58") for x in (-38, 38) for y in (-60, 60))
    top = -stage.y / stage.unit
    stage.band(stencil, top, _TILE, 120, _DADO)
    corners = around(
        4, at(38, 38, fill(seal(17), TURQUOISE) + fill(seal(9), CREAM) + dot(0, 0, 4, CORAL))
    )
    tile = (
        fill("M-40-40H40V40H-40Z", "#efe4cb")
        + corners
        + fill(seal(36), COBALT)
        + around(8, at(0, -21, tulip(CREAM, CORAL), 0.66))
        + rosette(13, TURQUOISE, CREAM)
        + line("M-38-38H38V38H-38Z", "#6b5a44", 1, 0.6)
    )
    stage.band(tile, _DADO + 20, _TILE, _TILE, top + stage.surface.height / stage.unit + 2)
    border = (
        fill("M-20-20H20V20H-20Z", NAVY)
        + fill("M-20-20H20V-8H-20Z", "#5a331b")
        + line("M-20-16H20", "#a06a3a", 2)
        + line("M-20-7.5H20M-20 16H20", GOLD, 1.4)
        + at(0, 4, rosette(8.5, CREAM, CORAL, 6))
        + at(19, 4, around(2, fill(petal(0, 9, 2.6), TURQUOISE), 60))
        + at(-19, 4, around(2, fill(petal(0, 9, 2.6), TURQUOISE), 60))
    )
    stage.band(border, _DADO - 13, 38, 34, _DADO + 20)


def _arch_point(share: float, spread: float) -> tuple[float, float]:
    """A point on the window's arch, from its crown to its spring, pushed outwards by `spread`."""
    upper = (0, 62 - spread * 1.25), (70 + spread * 0.3, 112 - spread * 1.1)
    lower = (190 + spread, 130 - spread * 0.6), (190 + spread, 235)
    return on_curve(upper + lower, share)


def _surround() -> str:
    """The right half of the window's arch, in alternate red and cream stone."""
    stones = ["", ""]
    for number in range(10):
        shares = [(number + step / 2) / 10 for step in range(3)]
        outer = [_arch_point(share, 34) for share in shares]
        stones[number % 2] += polygon([_arch_point(share, 0) for share in shares[::-1]] + outer)
    for number in range(7):
        stones[number % 2] += f"M190 {235 + 31 * number}h34v31h-34Z"
    moulding = "M" + "L".join("{:.1f} {:.1f}".format(*_arch_point(n / 20, 36)) for n in range(21))
    return (
        fill(stones[0], "#a8402c")
        + fill(stones[1], "#f0dcb4")
        + line(moulding + "V452", "#4a2a16", 5)
    )


def _table() -> str:
    """The right half of the round table's rim."""
    return (
        line(oval(0, 773, 436, 174), "#7d4a26", 32)
        + line(oval(0, 772, 447, 185), "#c08a52", 2)
        + line(oval(0, 779, 417, 163), "#000000", 6, 0.25)
        + line(oval(0, 776, 421, 165), GOLD, 2)
        + line(oval(0, 786, 376, 146), GOLD, 1, 0.3)
    )


def _cat() -> str:
    """Seen from behind, sitting at the origin and watching the moon."""
    body = (
        "M-19 0C-29-12-22-32-11-44C-10-47-11-49-13-52C-16-57-14-62-13-65L-14-77L-5-70"
        "Q0-71 4-70L12-78L13-65C16-59 14-53 11-49C11-42 17-35 18-24C19-14 22-7 18 0Z"
    )
    return (
        at(-1, -0.8, fill(body, "#8f9fd6"))
        + fill(body, "#120d16")
        + line("M10-3C30-2 32 10 26 22C22 31 26 38 33 36", "#120d16", 6)
    )


def _falloff(start: float, length: float, count: int, centre: float, reach: float) -> list[float]:
    places = (start + length * step / (count - 1) for step in range(count))
    return [math.exp(-(((place - centre) / reach) ** 2)) for place in places]


def _lamplight(stage: _Stage) -> None:
    left, top, width, height = stage.box(stage.surface.get_rect())
    # Summed here on a coarse grid: the loader's rounding would tint the dark end in bands.
    columns, rows = 40, 24
    levels = [0.0] * (columns * rows)
    for x, y, reach, strength in _POOLS:
        grid = itertools.product(
            _falloff(top, height, rows, y, reach), _falloff(left, width, columns, x, reach)
        )
        levels = [level + strength * a * b for level, (a, b) in zip(levels, grid, strict=True)]
    light = pygame.image.frombytes(
        bytes(min(255, int(255 * v)) for v in levels), (columns, rows), "P"
    )
    light.set_palette([_SHADOW.lerp(_LAMPLIGHT, level / 255) for level in range(256)])
    wash(stage.surface, light, stage.surface.get_rect(), pygame.BLEND_RGB_MULT)


def _hang_lamp(stage: _Stage, x: int, y: int, scale: float, glass: lamps.Glass) -> None:
    tint = mix(glass[0], "#ffb050", 0.55)
    falloff = [(step / 6, tint, 0.4 * (1 - (step / 6) ** 2) ** 3) for step in range(7)]
    glow = radial("halo", 0, 0, 15, *falloff) + dot(0, 0, 15, "url(#halo)")
    area = stage.pixels((x - 125 * scale, y - 125 * scale, 250 * scale, 250 * scale))
    wash(stage.surface, render(glow, (-16, -16, 32, 32), (32, 32)), area, pygame.BLEND_RGB_ADD)

    top, hook = -stage.y / stage.unit, y - 60 * scale
    links = "".join(oval(x, hook - 4 - 11 * n, 2.4, 4.4) for n in range(int(hook - top) // 11 + 1))
    chain = line(f"M{x} {top}V{hook}", "#2b170b", 2) + line(links, mix(BRASS, "#2b170b", 0.3), 1.2)
    stage.draw(chain, (x - 5, top, 10, hook - top + 2))
    box = (x - 41 * scale, y - 62 * scale, 82 * scale, 125 * scale)
    stage.draw(at(x, y, lamps.lamp(glass), scale), box)


def backdrop(size: Size) -> pygame.Surface:
    width, height = size
    unit = min(height / 768, width / 1229)
    surface = pygame.Surface(size, depth=32)
    # In a tall window the room sinks, so that the table still meets the bottom edge.
    top = max(height * 0.72 - 553 * unit, height - 830 * unit)
    stage = _Stage(surface, round(width * 0.72), round(top), unit)

    _wall(stage)
    stage.draw(_surround(), (0, 12, 232, 444), mirror=True)
    pygame.draw.ellipse(surface, "#1f7d52", stage.pixels((-432, 602, 864, 344)))
    stage.draw(_table(), (0, 581, 454, min(384, (height - stage.y) / unit - 581)), mirror=True)
    _lamplight(stage)

    frame = line(skyline.OPENING, "#24130a", 9) + line(skyline.OPENING, "#8a5c22", 1.4)
    stage.draw(skyline.view() + frame, (-196, 55, 392, 400))
    sill = edged(rounded(-238, 448, 476, 17, 3), "#4a2a16", "#1d0f08", 1.5)
    stage.draw(sill + line("M-235 450.5H235", "#a9743e", 2), (-240, 446, 480, 21))
    stage.draw(at(158, 449, _cat(), 0.8), (132, 382, 60, 104))
    for lamp in _LAMPS:
        _hang_lamp(stage, *lamp)
    stage.draw(at(268, 706, cups.tea(), 1.2), (192, 506, 144, 236))
    stage.draw(at(-268, 716, cups.coffee(), 1.15), (-330, 600, 118, 146))
    cover(surface, noise((251, 241), 0, 4, 2), pygame.BLEND_RGB_ADD)
    return surface
