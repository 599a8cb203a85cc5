"""The shelf, the tea counter's awning, the bill's paper, and the champions' crests."""

import pygame

from scenes.art.motifs import BRASS_DARK, COBALT, CORAL, CREAM, EMERALD, GOLD, petal, seal, star
from scenes.art.night.materials import BRASS, OUTLINE, PAINTS, WOOD, ball, rod, solid
from scenes.art.svg import (
    Size,
    around,
    at,
    dot,
    fill,
    line,
    mirrored,
    oval,
    polygon,
    render,
    render_square,
)

PAPER = "#f6ecd4"


def shelf(size: Size) -> pygame.Surface:
    """A walnut ledge with a brass edge."""
    bands = [
        "#0c0703",
        "#e6c06a",
        BRASS_DARK,
        "#5a341a",
        "#3d2210",
        *["#2c180c"] * 22,
        "#24130a",
        "#170c06",
    ]
    column = pygame.Surface((1, 2 * len(bands)))
    for row, colour in enumerate(bands):
        column.fill(colour, (0, row + max(0, row - 3), 1, column.height))
    return pygame.transform.scale(pygame.transform.smoothscale(column, (1, size[1])), size)


def awning(size: Size) -> pygame.Surface:
    stripe = "M0 0H60V30A30 22 0 0 1 0 30Z"
    pair = "".join(
        at(x, 5, fill(stripe, "#000000", 0.35)) + at(x, 0, fill(stripe, colour))
        for x, colour in ((0, "#b5342a"), (60, PAPER))
    )
    tile = render(
        pair + fill("M0 0H120V12H0Z", "#000000", 0.2), (0, 0, 120, 60), (2 * size[1], size[1])
    )
    cloth = pygame.Surface(size, pygame.SRCALPHA)
    cloth.blits([(tile, (x, 0)) for x in range(0, size[0], tile.width)])
    return cloth


def paper(size: Size) -> pygame.Surface:
    """A slip off the waiter's pad, toothed at the top and the bottom."""
    width, height = size
    tooth = min(width / 44, height / 22)
    count = 2 * round(width / tooth / 2)
    top = [(width * n / count, tooth * (n % 2)) for n in range(count + 1)]
    outline = polygon([*top, *((x, height - y) for x, y in reversed(top))])
    return render(fill(outline, PAPER), (0, 0, width, height), size)


def torn(sheet: pygame.Surface, lower: bool) -> pygame.Surface:
    """One half of a sheet that is torn across, in its place."""
    width, height = sheet.size
    tear = [
        (width * n / 21, height * (0.595 + 0.022 * (n % 2) + 0.008 * (n * 7 % 4)))
        for n in range(22)
    ]
    edge = 0 if lower else height
    half = sheet.copy()
    pygame.draw.polygon(half, (0, 0, 0, 0), [(0, edge), *tear, (width, edge)])
    return half


def _wheel() -> str:
    spoke = rod("M0-30V-45", "#c98545", 3.4) + ball(0, -46, 3.2, GOLD)
    rim = rod(oval(0, 0, 37), "#8a4d22", 5) + line(oval(0, 0, 37), GOLD, 0.9)
    return dot(0, 0, 36, COBALT) + around(8, spoke, 22.5) + rim


def _laurels() -> str:
    leaves = solid(petal(0, 15, 3.4), EMERALD)
    twig = at(0, -39, at(0, 0, leaves, 1, -55) + at(0, 0, leaves, 1, -115))
    branch = "".join(at(0, 0, twig, 1, turn) for turn in range(38, 170, 16))
    belt = solid("M-26 32Q0 40 26 32V41Q0 49-26 41Z", CORAL) + solid(seal(9.5, 0, 40), BRASS)
    return dot(0, 0, 36, "#6e1712") + mirrored(branch) + belt + fill(star(5, 8, 3.4, 0, -41), GOLD)


def _book() -> str:
    rays = around(24, fill("M-2.6-30L0-49L2.6-30Z", GOLD)) + around(
        24, fill("M-2-30L0-42L2-30Z", BRASS_DARK), 7.5
    )
    page = solid("M0 36Q14 28 31 32V46Q14 42 0 49Z", CREAM) + line(
        "M6 38Q15 34 26 36M6 42Q15 38 26 40", OUTLINE, 0.7
    )
    return rays + mirrored(at(0, 0, solid("M-1.6-47H1.6V40H-1.6Z", WOOD), 1, 42) + page)


CRESTS = {"nuri": _wheel, "yusuf": _laurels, "suna": _book}


def crest(champion: str, size: int) -> pygame.Surface:
    """It surrounds a portrait of three fifths its size."""
    return render_square(PAINTS + CRESTS[champion](), 52, size)
