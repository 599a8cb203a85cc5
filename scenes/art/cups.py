"""Tea and coffee, as they are served."""

import pygame

from scenes.art.motifs import (
    BRASS_DARK,
    COBALT,
    CORAL,
    CREAM,
    GOLD,
    OLD_BRASS,
    TURQUOISE,
    petal,
    seal,
    tulip,
)
from scenes.art.svg import (
    at,
    dot,
    edged,
    fill,
    line,
    linear,
    mirrored,
    oval,
    polar,
    polygon,
    render,
)


def _saucer(radius: float, pattern: str) -> str:
    marks = "".join(
        polygon(
            [
                (x, y * 0.3)
                for x, y in (
                    polar(radius * reach, bearing + turn)
                    for reach, turn in ((0.95, -9), (0.95, 9), (0.66, 6), (0.66, -6))
                )
            ]
        )
        for bearing in range(0, 360, 40)
    )
    return (
        fill(oval(-4, 9, radius * 1.08, radius * 0.33), "#000000", 0.35)
        + fill(oval(0, 3.5, radius * 0.96, radius * 0.3), "#a8987c")
        + edged(oval(0, 0, radius, radius * 0.3), "#f3e7cd", GOLD, 1.2)
        + fill(marks, pattern)
        + edged(oval(0, 0.5, radius * 0.52, radius * 0.15), "#dccba8", GOLD, 0.7)
    )


def _steam() -> str:
    wisps = "M-3 0C-16-18 10-28-2-48C-8-58-4-68 3-76C-1-66-2-59 3-49C14-27-9-17-3 0Z"
    wisps += "M8-2C4-14 20-22 14-40C24-22 8-14 8-2Z"
    fading = (0, CREAM, 0), (0.3, CREAM, 0.36), (1, CREAM, 0.04)
    return linear("steam", (0, 0, 0, -76), *fading) + fill(wisps, "url(#steam)")


# Tea in its glass: the height and radius of its surface, and the outline below that.
_BELLY = "C-25-14-19-3-12 0Q0 3 12 0C19-3 25-14 19-32"
_FULL = (-64, 18, f"M-18-64C-14-50-15-44-19-32{_BELLY}C15-44 14-50 18-64Z")
_LEVELS = (
    _FULL,
    (-46, 15.5, f"M-15.5-46Q-16-40-19-32{_BELLY}Q16-40 15.5-46Z"),
    (-22, 21, "M-21-22C-22-10-18-3-12 0Q0 3 12 0C18-3 22-10 21-22Z"),
    None,
)


def tea() -> str:
    """A tulip glass on its saucer, standing at the origin."""
    return _tea(_FULL) + at(-3, -86, _steam())


def tea_glass(width: int, sips: int) -> pygame.Surface:
    """After 0 to 2 sips; after 3 it is empty, with the spoon laid across to say "no more"."""
    body = _tea(_LEVELS[sips]) + (at(-3, -86, _steam(), 0.62) if sips == 0 else "")
    return render(body, (-62, -134, 120, 162), (width, round(width * 1.35)), 2)


def tea_tray(width: int, laden: bool) -> pygame.Surface:
    """The waiter's hanging tray. Its ring is in the middle of the picture, to swing about."""
    rods = "M0 22C-50 40-84 120-88 196M0 22C50 40 84 120 88 196"
    body = (
        linear("tray", (-96, 0, 96, 0), *OLD_BRASS)
        + line("M0 22C16 60 30 120 34 176", BRASS_DARK, 4)
        + fill(oval(0, 204, 96, 28), "#3d260c")
        + edged(oval(0, 198, 96, 28), "url(#tray)", GOLD, 3)
        + line(oval(0, 198, 78, 21), BRASS_DARK, 2)
        + (at(0, 195, _tea(_FULL) + at(-3, -86, _steam(), 0.62)) if laden else "")
        + line(rods, BRASS_DARK, 6)
        + line(rods, GOLD, 3)
        + dot(0, 22, 8, GOLD)
        + line(oval(0, 0, 15), GOLD, 5)
    )
    return render(body, (-104, -236, 208, 472), (width, round(width * 472 / 208)), 2)


def _tea(level: tuple[float, float, str] | None) -> str:
    bowl = "C-14-50-15-44-19-32C-25-14-19-3-12 0Q0 3 12 0C19-3 25-14 19-32C15-44 14-50 "
    brew = (0, "#5c1006"), (0.3, "#b5330c"), (0.58, "#ea7a1c"), (0.8, "#a52a0a"), (1, "#5c1006")
    spoon, drink = line("M-30-88L30-84", "#d9d4c8", 2.6) + fill(oval(-30, -88, 8, 3), "#d9d4c8"), ""
    if level:
        top, radius, outline = level
        spoon = line("M-12-20L27-104", "#d9d4c8", 2) + dot(27.5, -105, 2.4, "#d9d4c8")
        drink = fill(outline, "url(#brew)") + edged(
            oval(0, top, radius, 3.8), "#c9541a", "#f2a24a", 0.7
        )
    return (
        linear("brew", (-22, 0, 22, 0), *brew)
        + _saucer(52, CORAL)
        + spoon
        + fill(f"M-23-84Q-21-72-18-64{bowl}18-64Q21-72 23-84Z", "#ffffff", 0.16)
        + drink
        + fill("M-16-3.5Q0 1 16-3.5L12 1.5Q0 4.5-12 1.5Z", "#ffe2b0", 0.55)
        + mirrored(line("M23-84Q21-72 18-64", "#ffffff", 0.9, 0.5))
        + line(oval(0, -84, 23, 4.6), GOLD, 1.2)
        + line("M-17-77C-10-56-10-48-14-33Q-18-20-14-11", "#ffffff", 2.2, 0.5)
        + line("M16-29Q19-19 15-11", "#ffe2b0", 1.3, 0.6)
        + fill("M27 0l8 3l7-3v-8l-8-3l-7 3Z", "#d9ceb8")
        + fill("M27-8l8 3l7-3l-8-3Z", "#ffffff")
    )


def coffee() -> str:
    """A tile-patterned cup on its saucer, standing at the origin."""
    cup = "M-23-40C-23-18-19-6-11-2V1Q0 4 11 1V-2C19-6 23-18 23-40Z"
    glaze = (0, "#a8987c"), (0.55, "#fbf1da"), (1, "#c9b896")
    return (
        linear("glaze", (-23, 0, 23, 0), *glaze)
        + _saucer(44, COBALT)
        + line("M-22-33C-38-37-36-14-18-13", "#dccba8", 3.4)
        + fill(cup, "url(#glaze)")
        + line("M-22-34.5Q0-25 22-34.5", COBALT, 2.6)
        + at(0, -14, tulip(CORAL, CREAM), 0.8)
        + mirrored(
            at(3, -5, fill(petal(2, 17, 2.4), TURQUOISE), 1, 36) + fill(seal(2.6, 16, -23), COBALT)
        )
        + edged(oval(0, -40, 23, 6), "#f3e7cd", GOLD, 1.2)
        + edged(oval(0, -39.2, 19.5, 4.2), "#5a3018", BRASS_DARK, 1.2)
        + at(0, -42, _steam(), 0.7)
    )
