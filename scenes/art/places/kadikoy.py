"""The Pier Café: painted boards and wide panes, the old city across the water, and a ferry."""

from scenes.art import skyline
from scenes.art.motifs import BRASS, BRASS_DARK, CORAL, CREAM, GOLD, INK
from scenes.art.places.parts import courses, halo, hanging_lamp, hills, level_route, specks, water
from scenes.art.places.place import LAMPLIGHT, SILL, Passer, Place, Tile
from scenes.art.svg import around, at, block, dot, edged, fill, line, oval, rounded


def _boards() -> Tile:
    body = fill(block(0, 0, 60, 15), "#8fb9cf") + fill(block(0, 0, 60, 2.4), "#4c7490")
    return Tile(body + fill(block(0, 13.6, 60, 1.4), "#c3deea"), 60, 15)


def _frame(outline: str, x: float, width: float) -> str:
    rivets = "".join(
        oval(side, y, 1.1) for side in (x - 1, x + width + 1) for y in range(34, 110, 16)
    )
    return (
        line(outline, "#24455c", 9)
        + line(outline, "#dfe6e2", 6)
        + line(outline, BRASS, 1.2)
        + fill(rivets, BRASS_DARK)
    )


def _view(half: int) -> str:
    maidens_tower = (
        fill("M-24 0l4-4H20l4 4Z", "#16203c")
        + fill("M-16-4v-8H2v-16h-1.5v-2h3v-6h7v6h3v2H12V-4Z", "#eadcc0")
        + fill("M2.5-36Q7-43 7-50Q7-43 11.5-36Z", "#2c3a5c")
        + fill(block(5.5, -24, 3, 5) + block(-12, -10, 3, 4) + block(-5, -10, 3, 4), "#c9772a")
    )
    gulls = "M372 34q5-5 8 0q3-5 8-1M238 40q4-4 6 0q2-4 6-1M352 22q3-3 5 0q2-3 5 0"
    return (
        halo(372, 62, 46, "#fff0c4")
        + dot(372, 62, 11, "#fff0c4")
        + hills(half, 82, 10, "#3b4a7e")
        + at(296, 86, skyline.mosque(), 0.36)
        + at(452, 86, skyline.mosque(), 0.24)
        + at(-380, 86, skyline.mosque(), 0.26)
        + specks(half, 82, 87, 6)
        + water(half, 89, "#5d7fb4", "#123e6b", "#fff0c4")
        + at(532, 108, maidens_tower, 0.7)
        + line(gulls, "#ffffff", 1.3)
    )


def _fittings(half: int) -> str:
    ring = line(oval(0, 0, 15), "#16283a", 11) + line(oval(0, 0, 15), CREAM, 8.5)
    ring += around(4, fill("M-4.5-10.5l-2-8q6.5-2 13 0l-2 8Z", CORAL), 45)
    ring += line(oval(0, 0, 21), "#c9a66b", 1)
    clock = edged(oval(0, 0, 22), CREAM, BRASS, 4) + around(12, line("M0-18v3", INK, 1.1))
    clock += line("M-8-6L0 0L9-12", INK, 1.7)
    lantern = (
        halo(0, 36, 46)
        + line("M0 0V20", INK, 1.5)
        + fill(rounded(-8, 26, 16, 21, 5), "#fff1bf")
        + line("M-3 26v21M3 26v21M-8 36h16", BRASS_DARK, 1)
        + fill("M-11 27L-4 18H4L11 27Z" + block(-9, 46, 18, 4), GOLD)
    )
    return at(74 - half, 136, ring, 0.92) + at(half - 70, 144, clock, 0.62) + hanging_lamp(lantern)


def _light() -> str:
    """The panes, lying aslant on the cloth."""
    panes = "".join(f"M{x}-34h13l-17 52h-17Z" for x in (-12, 4, 20, 36))
    return fill(panes, "#bfe4ff", 0.06)


def _ferry(_: int) -> str:
    def panes(xs: range, y: float) -> str:
        return fill("".join(block(x, y, 3.4, 3.6) for x in xs), "#e8a23a")

    return (
        fill("M44 0Q58-2 70 1Q56 3 40 2Z", "#ffffff", 0.55)
        + fill("M-5-21l2-13h9l1 13Z", "#f4f0e6")
        + fill(block(-3.4, -31, 9.6, 4), GOLD)
        + fill(block(-3, -35, 9, 3), INK)
        + line("M-24-24V-36M28-20V-30", CREAM, 0.9)
        + fill("M-39-7V-14H-32V-21H-29V-25H-18V-21H32V-14H39V-7Z", CREAM)
        + panes(range(-35, 36, 6), -12.4)
        + panes(range(-28, 28, 6), -19.2)
        + fill("M-48-8H46L41 1H-40Z", "#ffffff")
        + line("M-45-5.5H44", "#1d7a55", 1.2)
        + line("M-40 1H41", INK, 2)
        + line("M-30 4.5H32M-18 7H20", LAMPLIGHT, 1, 0.5)
    )


PLACE = Place(
    wall=_boards,
    floor=lambda: courses(("#8a6a48", "#7b5c3e", "#977652"), "#2e2014", 70, 11),
    opening=lambda x, width: rounded(x, 12, width, SILL - 14, 18),
    bay=200,
    frame=_frame,
    sky=("#2c4f96", "#7c8fc8", "#f9c9a0"),
    view=_view,
    fittings=_fittings,
    ledge="#cfd8d6",
    lamplight="#cfe4f5",
    light=_light,
    passer=Passer(_ferry, (-50, -38, 122, 48), level_route(664, 150, 109)),
)
