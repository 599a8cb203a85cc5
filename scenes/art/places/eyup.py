"""The Hilltop: a timber pavilion with coloured glass, over the Golden Horn and its cable car."""

from scenes.art import skyline
from scenes.art.motifs import CORAL, CREAM, GOLD, INK
from scenes.art.places.parts import halo, hanging_lamp, hills, spaced, specks
from scenes.art.places.place import SILL, Passer, Place, Tile
from scenes.art.svg import at, block, dot, edged, fill, line, linear, oval, rounded

_GLASS = ("#e2462b", "#f2b63a", "#2a9f8a", "#3a62d0")
_COPPER = "#d07a42"


def _panels() -> Tile:
    body = fill(block(0, 0, 44, 90), "#8a4a26") + fill(block(22, 0, 22, 90), "#7c4020")
    grain = line("M8 0q3 22 0 45t0 45M15 0v90M31 0q-3 22 0 45t0 45M38 0v90", "#5e2e14", 0.7, 0.6)
    return Tile(body + grain + line("M1 0v90M23 0v90", "#34180a", 1.8), 44, 90)


def _kilim() -> Tile:
    body = fill(block(0, 0, 26, 38), "#9e2a24") + fill(block(0, 28, 26, 7), "#1f3566")
    body += fill("M13 2L25 14L13 26L1 14Z", "#e9d2a0") + fill("M13 8L19 14L13 20L7 14Z", "#1f3566")
    return Tile(body + line("M0 31.5H26", GOLD, 1.4), 26, 38)


def _opening(x: float, width: float) -> str:
    return f"M{x} {SILL}V42q0-11 14-11h{width - 28}q14 0 14 11V{SILL}Z"


def _frame(outline: str, x: float, width: float) -> str:
    count = round(width / 19)
    step = width / count
    glass = fill(block(x - 2, 5, width + 4, 21), "#2a1408")
    for n in range(count):
        middle = x + step * (n + 0.5)
        glass += fill(block(middle - step / 2 + 1, 7.5, step - 2, 16), _GLASS[n % 2 * 2], 0.8)
        glass += edged(f"M{middle} 7.5l7 8l-7 8l-7-8Z", _GLASS[1 + n % 2 * 2], "#2a1408", 1)
    return line(outline, "#2a1408", 8) + line(outline, "#b0703a", 3.4) + glass


def _cypress(x: float, height: float) -> str:
    tip, waist = f"{x} {SILL - height}", SILL - height / 2
    return f"M{tip}C{x + 9} {waist} {x + 9} {SILL} {x} 126C{x - 9} {SILL} {x - 9} {waist} {tip}Z"


def _view(half: int) -> str:
    horn = "M300 77H372Q330 84 400 90T560 106L600 119H250Q330 104 300 94T300 77Z"
    trees = "".join(_cypress(x, 20 + x * 7 % 23) for x in spaced(half, 19) if not 260 < x < 560)
    return (
        halo(338, 66, 70, "#ffe2a0", 0.9)
        + dot(338, 66, 12, "#fff3cf")
        + hills(half, 77, 7, "#8a5478", 120)
        + at(268, 78, skyline.mosque(), 0.2)
        + at(392, 78, skyline.galata(), 0.2)
        + hills(half, 90, 9, "#553a5e", 90)
        + specks(half, 82, 112, 4)
        + linear("horn", (0, 77, 0, SILL), (0, "#ffe9b0"), (1, "#e08a52"))
        + fill(horn, "url(#horn)")
        + fill(oval(400, 106, 20, 2.6) + oval(352, 98, 11, 1.7), "#553a5e")
        + fill(trees + _cypress(230, 66) + _cypress(246, 50) + _cypress(584, 50), "#17302a")
        + line("M150 34L660 94", INK, 0.9)
    )


def _fittings(half: int) -> str:
    cezve = edged("M-7-7H7L5-3L8 9H-8L-5-3Z", _COPPER, "#5a2a10", 1) + line("M5-5L9-24", GOLD, 2)
    tray = edged(oval(0, 0, 17), _COPPER, "#5a2a10", 1.4) + line(oval(0, 0, 12), "#f0b07a", 1)
    tray += line(oval(0, 0, 5), "#8a4420", 1)
    oil_lamp = (
        halo(0, 36, 52)
        + line("M0 0V8L-11 44M0 8L11 44", GOLD, 0.9)
        + fill("M-3 20H3V30Q9 38 4 44H-4Q-9 38-3 30Z", "#fff1c4")
        + edged("M-12 44H12Q9 55 0 56Q-9 55-12 44Z", _COPPER, "#5a2a10", 1)
    )
    return (
        hanging_lamp(oil_lamp)
        + at(56 - half, 140, tray)
        + at(96 - half, 146, cezve)
        + at(half - 70, 148, cezve, 0.9)
    )


def _light() -> str:
    """Long rays from a low sun, and the colours of the glass."""
    rays = "".join(f"M30-44L{x} 50h17Z" for x in (-78, -44, -10, 24))
    tints = "".join(halo(-21 + 14 * n, -24, 9, glass, 0.16) for n, glass in enumerate(_GLASS))
    return fill(rays, "#ffb860", 0.06) + halo(28, -36, 50, "#ffb050", 0.2) + tints


def _cabin(_: int) -> str:
    return (
        line("M-5-0.6L5 0.6M0 0V9", INK, 2)
        + edged(rounded(-12, 9, 24, 22, 6), CORAL, "#5a1410", 1)
        + fill(block(-9, 13, 8, 8) + block(1, 13, 8, 8), "#ffe9a8")
        + line("M-11 25H11", CREAM, 1.4)
    )


PLACE = Place(
    wall=_panels,
    floor=_kilim,
    opening=_opening,
    bay=200,
    frame=_frame,
    sky=("#6a4a94", "#e88a6a", "#ffc870"),
    view=_view,
    fittings=_fittings,
    ledge="#8a5028",
    lamplight="#ffd8a0",
    light=_light,
    passer=Passer(_cabin, (-14, -3, 28, 36), lambda share: (630 - 425 * share, 90.5 - 50 * share)),
)
