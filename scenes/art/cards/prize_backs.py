"""The card backs that stars open. Each is what is drawn once, and what is drawn both ways up."""

from collections.abc import Callable

from scenes.art.motifs import (
    COBALT,
    CORAL,
    CREAM,
    EMERALD,
    GOLD,
    INK,
    NAVY,
    TURQUOISE,
    petal,
    rosette,
    seal,
    sprig,
    star,
    star_tile,
)
from scenes.art.svg import around, at, dot, edged, fill, line, oval, rounded


def _ground(colour: str, thread: str) -> str:
    return fill(rounded(4.5, 4.5, 91, 131, 3.6), colour) + line(
        rounded(9, 9, 82, 122, 2), thread, 1.1
    )


def _tulips() -> tuple[str, str]:
    bed = "".join(at(x, 40, sprig(GOLD, TURQUOISE, CREAM, CORAL), 0.85) for x in (22, 50, 78))
    bed += "".join(at(x, 68, sprig(GOLD, TURQUOISE, GOLD, CORAL), 0.75) for x in (20, 80))
    bed += "".join(at(x, 42, rosette(4, CREAM, GOLD, 6)) for x in (35, 65))
    heart = edged(seal(21), CREAM, GOLD, 1.4) + around(
        4, at(0, -1, sprig(EMERALD, EMERALD, CORAL, CREAM), 0.56)
    )
    return _ground("#8a1c2c", GOLD) + at(50, 70, heart), bed


def _ferries() -> tuple[str, str]:
    waves = "".join(f"M14 {y}" + "q4.5-4 9 0t9 0" * 4 for y in (56, 62, 68))
    boat = (
        fill("M-5-17l-1.4-11h8l1.4 11Z", GOLD)
        + fill("M-6.4-28h8l.4 3h-8Z", INK)
        + fill("M-26-6V-12H-20V-18H15V-21H22V-12H27V-6Z", CREAM)
        + fill("".join(f"M{x}-10.6h3v3h-3Z" for x in range(-23, 24, 5)), NAVY)
        + fill("".join(f"M{x}-16.4h3v2.6h-3Z" for x in range(-17, 18, 5)), NAVY)
        + fill("M-32-6H34L28 2H-27Z", "#ffffff")
        + line("M-27 1.6H28", CORAL, 1.4)
    )
    gulls = line("M16 22q3-3 5 0q2-3 5 0M72 18q3-3 5 0q2-3 5 0", CREAM, 1)
    return _ground("#16608f", CREAM), at(50, 50, boat) + gulls + line(waves, "#8fdcff", 1.2)


def _gilded() -> tuple[str, str]:
    lattice = "".join(star(4, 5, 1.6, x, y) for x in range(18, 83, 16) for y in range(18, 131, 13))
    rays = around(16, fill(petal(24, 39, 3.2), GOLD))
    middle = dot(0, 0, 39, INK) + rays + line(oval(0, 0, 39), GOLD, 1) + at(0, 0, star_tile(), 0.56)
    frame = fill(rounded(4.5, 4.5, 91, 131, 3.6), GOLD) + edged(
        rounded(9, 9, 82, 122, 2), INK, COBALT, 0.6
    )
    return frame + fill(lattice, GOLD) + at(50, 70, middle), ""


PRIZE_BACKS: dict[str, Callable[[], tuple[str, str]]] = {
    "tulip": _tulips,
    "ferry": _ferries,
    "gold": _gilded,
}
