"""The sign of each house on the tour, and the star. A sign is a round picture of radius 50."""

from collections.abc import Callable

import pygame

from scenes.art.motifs import BRASS_DARK, COBALT, CORAL, CREAM, GOLD, INK, NAVY, brass, seal, star
from scenes.art.svg import (
    at,
    dot,
    edged,
    fill,
    line,
    linear,
    mirrored,
    mix,
    oval,
    polar,
    polygon,
    render_square,
)

_LAMP, _WOOD, _CYPRESS = "#ffd67e", "#6b3f22", "#1b4a38"
_GROUND = "M-40.2 24H40.2A46.8 46.8 0 0 1-40.2 24Z"


def _panes(xs: range, y: float, width: float, height: float, colour: str = _LAMP) -> str:
    return fill("".join(f"M{x} {y}h{width}v{height}h{-width}Z" for x in xs), colour)


def _cypress(x: float, y: float, height: float) -> str:
    tip, waist = f"{x} {y - height}", y - height / 2
    return fill(
        f"M{tip}C{x + 6} {waist} {x + 6} {y} {x} {y}C{x - 6} {y} {x - 6} {waist} {tip}Z",
        _CYPRESS,
    )


def _tea_table(x: float, y: float) -> str:
    table = line(
        "M-7 0H7M-4 0L-5 9M4 0L5 9M-15 4h5M-14 4v5M-11 4v5M15 4h-5M14 4v5M11 4v5", _WOOD, 1.6
    )
    return at(x, y, table + _panes(range(-4, 3, 6), -4.6, 2, 3.8, CORAL))


def _plane_tree() -> str:
    deep = ((-24, -10, 16), (22, -10, 17), (0, -24, 19), (0, -8, 15))
    lit = ((-22, -16, 11), (-4, -29, 12), (18, -19, 11), (2, -13, 8))
    return (
        fill(_GROUND, "#8a9a4a")
        + fill("M-9 28Q-3 14-6-2H6Q3 14 10 28Z", _WOOD)
        + fill("".join(oval(*each) for each in deep), "#2f6b3a")
        + fill("".join(oval(*each) for each in lit), "#56963f")
        + line("M-30 2Q-16 10-2 4Q14 11 30 3", INK, 0.5)
        + "".join(dot(x, y, 1.8, _LAMP) for x, y in ((-24, 6), (-13, 8), (9, 9), (21, 8)))
        + _tea_table(-15, 25)
        + _tea_table(14, 28)
    )


def _pier() -> str:
    return (
        dot(20, -18, 11, "#fff0c4")
        + fill("M-45 13H45A46.8 46.8 0 0 1-45 13Z", "#1c6f9a")
        + fill("M-6-10l-2-16h10l2 16Z", GOLD)
        + fill("M-8-26h10l.5 4h-10Z", INK)
        + fill("M-31 8V-2H-24V-11H16V-16H26V-2H32V8Z", CREAM)
        + _panes(range(-27, 29, 6), 0.6, 3.6, 4, NAVY)
        + _panes(range(-20, 22, 6), -8.4, 3.6, 4, NAVY)
        + fill("M-38 7H41L33 19H-32Z", "#ffffff")
        + line("M-32 18H33", CORAL, 2.4)
        + line("M-28 27q4-4 8 0t8 0t8 0M2 34q4-4 8 0t8 0M-18 38q4-4 8 0", "#a6e2f0", 1.4)
        + line("M-32-20q4-4 6 0q3-4 7 0M-18-32q3-3 5 0q2-3 5 0", "#ffffff", 1.4)
    )


def _painted_houses() -> str:
    street = ""
    for x, y, colour in ((-24, 6, "#e9b63c"), (0, -3, "#d9574a"), (23, -8, "#3f9fb5")):
        front = fill("M-12-14H12V30H-12Z", colour) + fill("M-14-14L0-24L14-14Z", "#7a3326")
        bay = fill("M-8-9H8V4L5 8H-5L-8 4Z", mix(colour, CREAM, 0.5))
        door = fill("M-3 25V15Q0 11 3 15V25Z", _WOOD)
        street += at(x, y, front + bay + _panes(range(-6, 4, 7), -6, 5, 8, NAVY) + door, 0.95)
    steps = "M-34 32H-14V27H-2V22H12V17H24V13H45A46.8 46.8 0 0 1-34 32Z"
    return (
        street
        + fill(steps, "#9b8f86")
        + line("M-12 35H28M2 29H34M16 23H39M-18 41H14", "#c9bdb0", 1.2)
    )


def _fire_pump() -> str:
    flame = (
        "M0-40C4-28 20-24 18-8C17 2 8 6 0 6C-10 6-19 0-18-12C-17-19-12-21-11-27C-6-23-3-30 0-40Z"
    )
    return (
        fill(_GROUND, "#3a2440")
        + fill(flame, "#f0702c")
        + at(0, 1, fill(flame, _LAMP), 0.62)
        + line("M-41 17H41", "#c9924f", 3)
        + line("M-24-3L24-11M0-7V4", INK, 2.6)
        + edged("M-19 3H19L16 30H-16Z", CORAL, GOLD, 1.8)
        + fill(seal(9, 0, 16), GOLD)
        + dot(0, 16, 3.4, CORAL)
        + line("M17 24Q34 24 26 32Q20 38 2 37", CREAM, 2.4)
    )


def _hilltop() -> str:
    return (
        dot(20, -6, 12, _LAMP)
        + fill("M-10 8Q20 0 46 8A46.8 46.8 0 0 1 0 46.8Z", "#6d4a6a")
        + fill("M24 6Q12 14 26 20Q36 24 22 41L4 46Q24 28 12 22Q2 14 20 6Z", "#f5c884")
        + fill("M-46.8 0Q-14-2-2 14Q8 28 14 44.6A46.8 46.8 0 0 1-46.8 0Z", "#3f6b40")
        + fill("M-33-14H-9V6H-33Z", "#a8432f")
        + fill("M-37-14L-21-26L-5-14Z", "#54261c")
        + _panes(range(-30, -12, 7), -9, 4.4, 8)
        + _cypress(-2, 22, 34)
        + _cypress(-30, 30, 22)
        + _cypress(-14, 38, 24)
    )


def _bazaar_gate() -> str:
    arch = "M-15 40V8C-15-4-5-8 0-14C5-8 15-4 15 8V40Z"
    return (
        mirrored(fill("M14-14A11 10 0 0 1 36-14Z", "#8793b5"))
        + fill("M-17-20A17 16 0 0 1 17-20Z", "#a3aed0")
        + line("M0-36V-42", GOLD, 1.4)
        + fill("M-38-14H-22V-21H22V-14H38V27A46.8 46.8 0 0 1-38 27Z", "#d8b98a")
        + line("M-38-5H-19M19-5H38M-38 25H-19M19 25H38", CORAL, 2.4)
        + line(arch, CREAM, 6)
        + fill(arch, "#f2a33c")
        + fill("M-9 43V14C-9 6-3 4 0 0C3 4 9 6 9 14V43Z", "#7a3418")
        + mirrored(fill("M24 19V7Q28 0 32 7V19Z", COBALT))
        + line("M0 1V12", GOLD, 0.8)
        + dot(0, 15, 3.6, _LAMP)
    )


# The sky from top to bottom, and what stands before it.
_SIGNS: dict[str, tuple[str, str, Callable[[], str]]] = {
    "kuzguncuk": ("#7cc3d9", "#fbeec2", _plane_tree),
    "kadikoy": ("#4f9fd6", "#f9d9a8", _pier),
    "balat": ("#86b8dc", "#fbe0c4", _painted_houses),
    "tophane": ("#2e1d47", "#8a3f55", _fire_pump),
    "eyup": ("#75508f", "#f7a458", _hilltop),
    "kapalicarsi": ("#101a4a", "#34489a", _bazaar_gate),
}


def sign(house: str, size: int, is_open: bool = True) -> pygame.Surface:
    high, low, picture = _SIGNS[house]
    body = (
        linear("sky", (0, -46, 0, 20), (0, high), (1, low))
        + brass("ring", (-30, -45, 30, 50))
        + dot(0, 0, 48, "url(#sky)")
        + picture()
        + line(oval(0, 0, 47.4), BRASS_DARK, 5)
        + line(oval(0, 0, 47.5), "url(#ring)", 3.4)
        + dot(0, 0, 50, "#171a2e", 0 if is_open else 0.62)
    )
    return render_square(body, 50, size)


def prize_star(size: int, earned: bool = True) -> pygame.Surface:
    outline = star(5, 11, 5.4)
    if not earned:
        return render_square(at(0, 1, edged(outline, "#2a2018", "#8a7550", 1.2)), 12, size)
    facets = "".join(
        polygon([(0, 0), polar(10.4, 72 * n), polar(5, 72 * n + 36)]) for n in range(5)
    )
    body = edged(outline, "#ffd75e", BRASS_DARK, 1.2) + fill(facets, "#e09a26")
    return render_square(at(0, 1, body), 12, size)
