"""Çınaraltı: a garden under a plane tree, with the bridge beyond, and a cat on the wall."""

from random import Random

from scenes.art.motifs import INK, star
from scenes.art.places.parts import halo, hills, level_route, spaced, specks, water
from scenes.art.places.place import LAMPLIGHT, SILL, Passer, Place, Tile
from scenes.art.svg import at, block, dot, edged, fill, line, oval, rounded

_TIMBER, _BARK = "#2f5a3c", "#6f6146"


def _stones() -> Tile:
    body = fill(block(0, 0, 96, 54), "#5b5340")
    rows = ((0, (34, 26, 36)), (-14, (28, 40, 28, 28)), (-22, (38, 24, 34, 38)))
    colours = ("#a89a72", "#948a69", "#b5a67c")
    for row, (x, widths) in enumerate(rows):
        for index, width in enumerate(widths):
            body += fill(rounded(x + 1, 18 * row + 1, width - 2, 16, 6), colours[(row + index) % 3])
            x += width
    return Tile(body, 96, 54)


def _cobbles() -> Tile:
    places = ((8, 5), (24, 5), (0, 15), (16, 15), (32, 15))
    stones = "".join(oval(x, y, 7.2, 4.2) for x, y in places)
    return Tile(fill(block(0, 0, 32, 20), "#3d4a2c") + fill(stones, "#8d8a74"), 32, 20)


def _frame(outline: str, x: float, width: float) -> str:
    braces = f"M{x} 34l26-28M{x + width} 34l-26-28"
    return line(outline + braces, "#173021", 7) + line(outline + braces, _TIMBER, 4)


def _view(half: int) -> str:
    cables = "M150 80Q225 76 262 42Q375 112 488 42Q525 76 600 80"
    hangers = "".join(
        f"M{x} {77 - 35 * ((x - 375) / 113) ** 2:.1f}V81" for x in range(272, 488, 11)
    )
    mansion = (
        fill(block(-30, -30, 60, 30), "#8e2f2a")
        + fill("M-36-30L-22-40H22L36-30Z", "#3a1d22")
        + fill(
            "".join(block(x, y, 6, 8) for x in range(-25, 25, 11) for y in (-26, -13)), LAMPLIGHT
        )
    )
    return (
        hills(half, 80, 22, "#2f4a6a")
        + specks(half, 82, 92, 7)
        + water(half, 94, "#4f7f9c", "#173a58", "#ffe6b0")
        + line(hangers, "#ff9fb0", 0.6, 0.7)
        + line("M262 40V96M488 40V96", "#e8d9e6", 3)
        + line(cables, "#ff8fa3", 1.5)
        + line("M120 82H630", "#1d2a48", 3)
        + line("M120 80.5H630", LAMPLIGHT, 0.8)
        + at(560, SILL, mansion, 0.9)
    )


def _leaves(half: int) -> str:
    chance, shades = Random(3), ("#16341f", "#24522b", "#3b7535", "#6a9c3e")
    body = fill(block(-half, 0, 2 * half, 6), shades[0])
    for depth, shade in enumerate(shades):
        leaves = ""
        for x in spaced(half, 9 + 4 * depth):
            hangs = 9 if x < -290 else 20 if x < 400 else 20 + min(46, (x - 400) / 4)
            size = chance.uniform(6, 10)
            place = x + chance.uniform(-6, 6), chance.uniform(-2, hangs)
            leaves += at(*place, fill(star(5, size, size * 0.58), shade), 1, chance.uniform(0, 72))
        body += leaves
    return body


def _fittings(half: int) -> str:
    trunk = "M-30 260C-18 170-16 90-24 50L-66 0H-42L-6 34L4 0H30C22 60 20 170 36 260Z"
    patches = oval(-6, 84, 7, 12) + oval(8, 122, 6, 14) + oval(-8, 146, 6, 9) + oval(6, 52, 5, 8)
    tree = edged(trunk, _BARK, "#2c2618", 1.5) + fill(patches, "#b3a77c")
    wires = bulbs = ""
    for x in range(-300, half, 128):
        wires += f"M{x} 20q64 34 128 0"
        for along, sag in ((24, 33), (64, 40), (104, 33)):
            bulbs += halo(x + along, sag, 15) + dot(x + along, sag, 2.8, "#fff4cf")
    pot = fill("M-13-18H13L9 0H-9Z", "#a5532f") + "".join(
        dot(x, y, 8, "#2f6b3a") + dot(x, y - 2, 5.4, "#8f9fe0")
        for x, y in ((-11, -23), (11, -23), (0, -30))
    )
    return (
        at(half - 30, 0, tree)
        + _leaves(half)
        + line(wires, "#10160e", 1)
        + bulbs
        + at(70 - half, 160, pot)
    )


def _light() -> str:
    """What comes through the leaves, thickest under the tree."""
    chance = Random(5)
    places = [
        (50 - 100 * chance.random() ** 1.5, 80 * chance.random() ** 2 - 36) for _ in range(60)
    ]
    return "".join(halo(x, y, chance.uniform(3, 6), "#f0f5a0", 0.1) for x, y in places)


def _cat(pose: int) -> str:
    swing = (4, 0, -4, 0)[pose]
    legs = "".join(f"M{x}-12l{way * swing} 11" for x, way in ((-11, 1), (-8, -1), (8, -1), (11, 1)))
    head = "M-22-26l1-7l5 4h3l4-4l1 8a7 6.5 0 1 1-14-1Z"
    return (
        line(legs + "M13-17Q22-19 20-30q-1-5 3-6", "#d9822f", 3.4)
        + fill(oval(0, -15, 15, 6.5) + head, "#e8933a")
        + line("M-3-21v5M2-21v6M7-20v5", "#a9551c", 1.5)
        + fill(oval(-17, -20.5, 3.4, 2.2), "#fbeedd")
        + dot(-18.5, -25, 1, INK)
    )


PLACE = Place(
    wall=_stones,
    floor=_cobbles,
    opening=lambda x, width: block(x, 4, width, SILL - 4),
    bay=400,
    frame=_frame,
    sky=("#27507f", "#5f9ab0", "#f3dca0"),
    view=_view,
    fittings=_fittings,
    ledge="#9b9274",
    lamplight="#e4eab0",
    light=_light,
    passer=Passer(_cat, (-26, -40, 54, 42), level_route(642, 192, SILL), poses=4),
)
