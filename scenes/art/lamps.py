"""The mosaic lamps."""

import functools
import math

from scenes.art.motifs import OLD_BRASS
from scenes.art.svg import edged, fill, linear, oval, polar, polygon, radial

Glass = tuple[str, str, str]  # the globe's colour, and its two inlays
TEAL: Glass = ("#17a2a8", "#ffd45e", "#2a4fd0")
AMBER: Glass = ("#f59a23", "#e2362b", "#19b3b8")
RED: Glass = ("#e2462b", "#ffc94d", "#ff8f6b")
BLUE: Glass = ("#2a62d8", "#35d0d0", "#ffb636")
_LEAD = "#3a1c10"


def _on_globe(points: list[tuple[float, float]]) -> str:
    """The path of a piece of glass whose corners are given as longitude and latitude."""
    angles = [(math.radians(east), math.radians(south)) for east, south in points]
    return polygon([(40 * math.sin(e) * math.cos(s), 38 * math.sin(s)) for e, s in angles])


@functools.cache
def _mosaic() -> tuple[str, ...]:
    """The paths of a globe's pieces in its second colour, its third colour and clear glass."""
    pieces = ["", "", ""]
    second, third, clear = range(3)

    def lozenge(kind: int, east: float, south: float, wide: float, tall: float) -> None:
        corners = (-wide, 0), (0, -tall), (wide, 0), (0, tall)
        pieces[kind] += _on_globe([(east + x, south + y) for x, y in corners])

    for east in (-56, 0, 56):
        for ray in range(8):
            corners = (1.5, 0), (15, -20), (27, 0), (15, 20)
            kite = (polar(reach, 45 * ray + turn) for reach, turn in corners)
            pieces[second if ray % 2 else third] += _on_globe([(east + x, y) for x, y in kite])
            x, y = polar(24, 45 * ray + 22.5)
            lozenge(clear, east + x, y, 3.6, 3.6)
    for side in (-1, 1):
        for east in range(-75, 76, 15):
            lozenge(clear, east, side * 33, 6, 3)
            lozenge(third, east, side * 45, 7, 8)
            lozenge(second, east + 7.5, side * 56, 6.5, 7)
    return tuple(pieces)


def lamp(glass: Glass) -> str:
    """A globe of radius 40 in three colours of glass, between a brass cap and a finial."""
    main, *inlays = glass
    pieces = zip(_mosaic(), (*inlays, "#fff4d0"), strict=True)
    cap = "M-20-32C-19-42-9-43-6-50C-9-53-4-56-2-61H2C4-56 9-53 6-50C9-43 19-42 20-32Q0-36-20-32Z"
    foot = "M-17 34Q0 37 17 34C14 42 6 42 3 47C7 51 2 54 0 62C-2 54-7 51-3 47C-6 42-14 42-17 34Z"
    flame = (0, "#fffbe0", 0.9), (0.3, "#ffe08a", 0.4), (0.68, "#ff9a3c", 0), (1, _LEAD, 0.6)
    return (
        linear("metal", (-20, 0, 20, 0), *OLD_BRASS)
        + radial("flame", 0, 2, 41, *flame)
        + fill(oval(0, 0, 40, 38), main)
        + "".join(edged(path, colour, _LEAD, 0.6) for path, colour in pieces)
        + fill(oval(0, 0, 40.3, 38.3), "url(#flame)")
        + fill(cap + foot, "url(#metal)")
        + fill("".join(oval(x, -38.5, 1) for x in range(-12, 13, 4)), "#ffe9a8")
    )
