"""The Masters' Inn: İznik tiles and striped arches on a lane of the bazaar, and the tea boy."""

from scenes.art import lamps
from scenes.art.motifs import COBALT, CORAL, CREAM, GOLD, INK, NAVY, TURQUOISE, rosette, seal, tulip
from scenes.art.places.parts import halo, level_route, spaced
from scenes.art.places.place import SILL, Passer, Place, Tile
from scenes.art.svg import around, at, block, dashed, dot, edged, fill, line, linear, oval

_RUGS = (("#9e2a24", NAVY), (NAVY, CORAL), ("#1d6a5c", "#9e2a24"))
_LAMPS = (
    (-304, 26, 0.34, lamps.AMBER),
    (256, 52, 0.3, lamps.TEAL),
    (314, 42, 0.36, lamps.RED),
    (372, 56, 0.28, lamps.BLUE),
)


def _tile() -> Tile:
    corners = "".join(fill(seal(9, x, y), TURQUOISE) for x in (0, 44) for y in (0, 44))
    flower = edged(seal(19), "#2c56b8", "#9db4e8", 1)
    flower += around(4, at(0, -10, tulip("#9db4e8", CORAL), 0.42)) + rosette(5, TURQUOISE, GOLD)
    return Tile(fill(block(0, 0, 44, 44), COBALT) + corners + at(22, 22, flower), 44, 44)


def _marble() -> Tile:
    body = fill(block(0, 0, 36, 24), "#b9b2a6") + fill("M18 0L36 12L18 24L0 12Z", "#3a3c52")
    return Tile(body, 36, 24)


def _arch(x: float, width: float) -> str:
    middle, right = x + width / 2, x + width
    return (
        f"M{x} {SILL}V70C{x} 30 {middle - 36} 28 {middle} 9"
        f"C{middle + 36} 28 {right} 30 {right} 70V{SILL}Z"
    )


def _frame(outline: str, x: float, width: float) -> str:
    stones = line(outline, "#e6d2a8", 10) + dashed(outline, "#a8402c", 10, 11, 11)
    return line(outline, INK, 13) + stones


def _stall(number: int) -> str:
    niche = "M-30 119V84C-30 66-10 64 0 56C10 64 30 66 30 84V119Z"
    body = edged(niche, "#4a2410", "#f0cf8a", 2.4)
    if number % 2:
        for row in (84, 104):
            for x, colour in ((-18, TURQUOISE), (0, "#d98a4a"), (18, CREAM)):
                body += edged(oval(x, row, 7.4), colour, GOLD, 1) + dot(x, row, 2.8, COBALT)
        return body
    ground, heart = _RUGS[number // 2 % 3]
    body += edged(block(-19, 72, 38, 50), ground, "#e9d2a0", 3)
    return body + edged("M0 79L12 97L0 115L-12 97Z", heart, GOLD, 1.2) + fill(seal(4, 0, 97), CREAM)


def _view(half: int) -> str:
    """The far side of the lane. There is no sky in the bazaar."""
    ribs = "".join(
        f"M{x - 34} 60Q{x - 30} 26 {x} 12Q{x + 30} 26 {x + 34} 60" for x in spaced(half, 68)
    )
    return (
        linear("vault", (0, 0, 0, SILL), (0, "#6a3a18"), (0.5, "#d0923c"), (1, "#9a5c26"))
        + fill(block(-half, 0, 2 * half, SILL), "url(#vault)")
        + line(ribs, "#7a2a1c", 2, 0.7)
        + "".join(at(x, 0, _stall(x // 68)) for x in spaced(half, 68))
    )


def _fittings(half: int) -> str:
    body = ""
    for x, y, scale, glass in _LAMPS:
        body += halo(x, y, 130 * scale, glass[1], 0.55) + line(f"M{x} 0V{y}", "#2b170b", 1.2)
        body += at(x, y, lamps.lamp(glass), scale)
    plate = edged(oval(0, 0, 18), CREAM, GOLD, 2) + around(6, at(0, -10, tulip(CORAL, CREAM), 0.5))
    return body + at(74 - half, 138, plate + rosette(5, COBALT, GOLD))


def _tea_boy(pose: int) -> str:
    glasses = "".join(block(x, 6, 3.4, 6) for x in (-7, -1.7, 3.6))
    tray = line("M0-8L-10 12M0-8L10 12", GOLD, 0.9) + fill(glasses, "#e0401c")
    tray += line("M-11 13H11", GOLD, 2.2)
    boy = (
        fill("M-10 4V-20Q-10-28 0-28Q10-28 10-20V4Z", CREAM)
        + fill("M-10 4V-20Q-10-28-1-28L5-12V4Z", "#7a1c22")
        + line("M0-22L10-17L21-25", CREAM, 5)
        + dot(22, -26, 2.8, "#d9a070")
        + dot(1, -36, 7.4, "#d9a070")
        + fill("M-7-34C-10-47 9-47 8-39Q0-41-2-34Z", INK)
        + dot(5, -36.5, 0.9, INK)
    )
    return at(0, pose % 2 * -1.2, boy + at(23, -19, tray, 1, (5, 0, -5, 0)[pose]))


PLACE = Place(
    wall=_tile,
    floor=_marble,
    opening=_arch,
    bay=200,
    frame=_frame,
    sky=(INK, INK, INK),
    view=_view,
    fittings=_fittings,
    ledge="#c9bda4",
    lamplight="#ffe6c0",
    light=lambda: halo(0, -30, 44, "#ffc760", 0.12),
    passer=Passer(_tea_boy, (-12, -48, 50, 54), level_route(182, 628, SILL - 2), poses=4),
    has_mosaic_lamps=True,
)
