"""The Firemen's: a stone cellar red with embers, the Galata tower outside, and the tram."""

from random import Random

from scenes.art import skyline
from scenes.art.motifs import BRASS_DARK, BRASS_SHADE, CORAL, CREAM, GOLD, INK, seal
from scenes.art.places.parts import courses, halo, hanging_lamp, hills, level_route, spaced, specks
from scenes.art.places.place import LAMPLIGHT, SILL, Passer, Place
from scenes.art.svg import at, block, dashed, dot, edged, fill, line, oval, rounded

_EMBER = "#ff7a3a"


def _arch(x: float, width: float) -> str:
    return f"M{x} {SILL}V62a{width / 2} 48 0 0 1 {width} 0V{SILL}Z"


def _frame(outline: str, x: float, width: float) -> str:
    keystone = at(x + width / 2, 12, edged("M-8-9H8L5 9H-5Z", "#a39596", "#221820", 1.2))
    return line(outline, "#221820", 14) + dashed(outline, "#7c6c74", 11, 15, 1.6) + keystone


def _view(half: int) -> str:
    chance, fronts, panes = Random(2), "", ""
    for x in spaced(half, 26):
        top = chance.randint(76, 92)
        fronts += f"M{x} {SILL}V{top}l13-6l13 6V{SILL}Z"
        places = [(x + dx, y) for dx in (5, 16) for y in range(top + 4, 110, 11)]
        panes += "".join(block(*place, 4, 6) for place in places if chance.random() < 0.4)
    return (
        hills(half, 78, 14, "#472a55")
        + specks(half, 76, 86, 9)
        + halo(314, 56, 52, "#ffb070", 0.4)
        + at(314, 104, skyline.galata(), 0.74)
        + fill(fronts, "#1e1430")
        + fill(panes, LAMPLIGHT, 0.75)
        + line(f"M{-half} 70H{half}", "#0f0a18", 0.8)
    )


def _fittings(half: int) -> str:
    helmet = (
        fill("M-4-17Q4-27 15-13L10-9Z", BRASS_SHADE)
        + edged("M-13 2C-14-22 14-22 13 2L21 7Q0 10-19 5Z", GOLD, BRASS_DARK, 1.2)
        + fill(seal(5, -3, -5), CORAL)
    )
    bucket = line("M-9-8Q0-24 9-8", "#b0a8a8", 1.2) + edged("M-11-8H11L7 12H-7Z", CORAL, INK, 1)
    bucket += line("M-10-3H10", CREAM, 1.6)
    nargile = (
        line("M3-30C26-34 30-4 18-3S12-18 24-22", "#b8342c", 2.6)
        + edged(
            "M-3-24C-3-17-12-15-11-6Q-10 0-5 0H5Q10 0 11-6C12-15 3-17 3-24Z", "#2aa0b0", GOLD, 1
        )
        + line("M0-24V-50M-9-47H9", GOLD, 2.4)
        + fill(oval(0, -36, 3.4, 4.4), GOLD)
        + fill("M-4-56H4L2-49H-2Z", "#b9643a")
        + halo(0, -57, 14, _EMBER, 0.9)
        + dot(0, -57, 2.4, "#ffd08a")
        + line("M0-62c-8-8 8-12 0-20s6-12 2-18", "#e8dcf0", 2.4, 0.3)
    )
    lantern = (
        halo(0, 38, 64, _EMBER, 0.6)
        + line("M0 0V20", INK, 1.5)
        + edged("M-10 28H10L7 50H-7Z", "#ffb060", INK, 1.8)
        + fill(oval(0, 41, 3, 6), "#fff4cf")
        + fill("M-13 29L0 17L13 29Z", INK)
    )
    return (
        hanging_lamp(lantern)
        + at(416, SILL, nargile, 0.8)
        + at(56 - half, 142, helmet)
        + at(104 - half, 140, bucket)
        + at(half - 70, 146, bucket, 0.9)
    )


def _light() -> str:
    """The brazier's glow from one side, and smoke under the lamp."""
    smoke = line(
        "M-50-18C-25-34-12-4 10-20S40-26 50-14M-50 6C-30-6-8 16 16 2S42 0 50 8", "#e8d0ff", 5, 0.03
    )
    return halo(-46, -10, 52, "#ff5a2a", 0.22) + halo(50, 30, 36, "#ff5a2a", 0.12) + smoke


def _tram(_: int) -> str:
    riders = "".join(oval(x, -21, 2.4) + block(x - 3, -19, 6, 3) for x in (-21, 1, 12))
    return (
        line("M-2-34L10-46H4h12", "#c9c0c8", 1.1)
        + fill(rounded(-36, -35, 72, 6, 3), "#d8d0c8")
        + fill(block(-39, -30, 78, 15), CREAM)
        + fill("".join(block(x, -28, 8.6, 12) for x in range(-36, 31, 11)), "#ffbe55")
        + fill(riders, "#4a2430")
        + fill(rounded(-41, -16, 82, 14, 2), "#c8261e")
        + line("M-38-12H38", GOLD, 0.9)
        + fill(oval(-20, -1, 4) + oval(20, -1, 4), INK)
        + halo(43, -9, 13, strength=0.9)
    )


PLACE = Place(
    wall=lambda: courses(("#7d6f78", "#6c606c", "#8a7a80"), "#2c222c", 46, 22),
    floor=lambda: courses(("#6a5c60", "#5a4e56"), "#221a20", 34, 20),
    opening=_arch,
    bay=200,
    frame=_frame,
    sky=("#241542", "#6a2f5c", "#d8683f"),
    view=_view,
    fittings=_fittings,
    ledge="#6f6068",
    lamplight="#ffa98a",
    light=_light,
    passer=Passer(_tram, (-43, -48, 100, 52), level_route(164, 658, 116)),
)
