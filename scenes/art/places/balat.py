"""The Steps: old brick and lace, painted houses across the lane, and a basket let down."""

import math

from scenes.art.motifs import BRASS_DARK, CORAL, CREAM, INK, rosette, seal
from scenes.art.places.parts import courses, halo, hanging_lamp, spaced
from scenes.art.places.place import LAMPLIGHT, SILL, Passer, Place, Tile
from scenes.art.svg import at, block, dot, edged, fill, line, mix, oval

_PAINTS = ("#d9a232", "#c4493f", "#2f8fa5", "#d98aa0", "#5f9a58", "#7a66ad")
_SASH = "#2a8f8c"


def _cement_tile() -> Tile:
    body = fill(block(0, 0, 28, 28), "#d8c7a4") + fill("M14 0L28 14L14 28L0 14Z", "#8e3a2c")
    return Tile(body + fill(seal(7, 14, 14), "#d8c7a4") + dot(14, 14, 2.5, "#24424a"), 28, 28)


def _frame(outline: str, x: float, width: float) -> str:
    count = round(width / 14)
    step = width / count
    lace = f"M{x} 12v9" + f"a{step / 2:.2f} 6 0 0 0 {step:.2f} 0" * count + "v-9Z"
    eyelets = "".join(oval(x + step * (n + 0.5), 21, 1.7) for n in range(count))
    return (
        fill(lace, CREAM, 0.88)
        + fill(eyelets, "#6b5a66")
        + line(outline, "#123c3e", 9)
        + line(outline, _SASH, 6)
    )


def _house(number: int) -> str:
    paint = mix(_PAINTS[number % len(_PAINTS)], "#2a2048", 0.22)
    pale = mix(paint, CREAM, 0.4)
    body = (
        fill(block(0, 0, 54, 90), paint)
        + fill(block(51, 0, 3, 90), INK, 0.25)
        + fill("M-3 1L27-13L57 1Z", "#5e2a26")
        + fill("M9 10H45V36L39 43H15L9 36Z", pale)
        + fill(block(7, 8, 40, 3), "#5e2a26")
        + fill("M31 78V56Q37 48 43 56V78Z", "#3a2018")
    )
    for index, (x, y) in enumerate(((12.5, 15), (23, 15), (33.5, 15), (11, 52))):
        lit = (number * 2 + index) % 3 > 0
        body += fill(block(x, y, 8, 15), LAMPLIGHT if lit else "#232a52")
        body += line(f"M{x} {y + 6}h8", paint, 0.9)
    return body


def _view(half: int) -> str:
    street = "".join(at(x, 58 - x // 54 % 8 * 4, _house(x // 54)) for x in spaced(half, 54))
    washing = "".join(
        at(x, y, fill(shape, colour))
        for x, y, shape, colour in (
            (432, 84, "M-8 0h16l3 5l-4 1v10h-14V6l-4-1Z", CREAM),
            (458, 87, block(-7, 0, 14, 17), CORAL),
            (482, 88, "M-6 0h12l1 19h-5l-2-12l-2 12h-5Z", "#3a5fae"),
            (508, 87, block(-8, 0, 16, 13), "#f0d060"),
            (534, 84, "M-8 0h16l3 5l-4 1v10h-14V6l-4-1Z", "#bfe3ea"),
        )
    )
    return street + line("M400 78Q482 98 566 78", INK, 0.8) + washing


def _fittings(half: int) -> str:
    geranium = (
        fill(oval(-7, -16, 7, 5) + oval(7, -16, 7, 5) + oval(0, -20, 6), "#2f6b3a")
        + "".join(at(x, y, rosette(5.5, "#e8382f", "#ffb0a0", 6)) for x, y in ((-8, -23), (7, -26)))
        + fill("M-8-12H8L6 0H-6Z", "#b9643a")
    )
    bulb = (
        halo(0, 38, 60, strength=0.6)
        + line("M0 0V24", INK, 1.2)
        + dot(0, 36, 5, "#fff6d8")
        + fill("M-18 35Q-13 25-4 24V20H4V24Q13 25 18 35Z", "#1f6a58")
        + line("M-18 35H18", CREAM, 1.2)
    )
    bead = dot(0, 0, 13, "#1c46b8") + dot(0, 0, 8.6, CREAM) + dot(0, 0, 5.6, "#62b8ea")
    bead += dot(0, 0, 2.8, INK) + line("M0-13V-22", "#c9a66b", 1.4)
    pots = "".join(at(x, SILL, geranium) for x in (244, 390, 592))
    return pots + hanging_lamp(bulb) + at(74 - half, 140, bead)


def _light() -> str:
    """One bulb, and the corners left in the dark."""
    return halo(0, -6, 44, "#ffcf8a", 0.16) + line(oval(0, 0, 66, 64), "#1a0604", 18, 0.14)


def _basket(_: int) -> str:
    bread = edged("M-5-12L4-27q4-2 5 2L3-10Z", "#e2ab5c", "#8a5620", 0.8) + dot(-7, -13, 4, CORAL)
    return (
        line("M0-30V-140M-11-12Q0-46 11-12", "#e8d7ae", 1.3)
        + bread
        + edged("M-13-13H13L9 2H-9Z", "#c99445", "#5a3812", 1)
        + line("M-12-8H12M-10-3H10M-5-13L-4 2M5-13L4 2", BRASS_DARK, 0.9)
    )


def _down_and_up(share: float) -> tuple[float, float]:
    drop = min(1, 1.12 * math.sin(math.pi * share))
    return 322 + 5 * drop * math.sin(14 * share), 6 + 104 * drop


PLACE = Place(
    wall=lambda: courses(
        ("#a8553a", "#954630", "#b8664a", "#8a4634", "#ad5c3c"), "#5a4034", 27, 11
    ),
    floor=_cement_tile,
    opening=lambda x, width: block(x, 12, width, SILL - 14),
    bay=200,
    frame=_frame,
    sky=("#5a6fb0", "#e6b0b0", "#fbe0c4"),
    view=_view,
    fittings=_fittings,
    ledge=_SASH,
    lamplight="#ffd9a8",
    light=_light,
    passer=Passer(_basket, (-15, -112, 30, 116), _down_and_up),
)
