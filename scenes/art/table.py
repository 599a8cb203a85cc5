"""The card table: felt in a walnut rim."""

import pygame

from scenes.art.motifs import TULIP, petal, seal
from scenes.art.svg import Size, at, fill, line, mix, oval, polar, radial, render, rounded
from scenes.art.texture import cover, lay_quarters, noise, wash

# The cloth under the lamp, and in the corners.
_CLOTHS = {
    "green": ("#1b6b47", "#072b1d"),
    "blue": ("#1d5688", "#081d38"),
    "wine": ("#75222f", "#2b0912"),
    "slate": ("#434f59", "#151b22"),
}
# The tour's houses', which stars open for any table.
_HOUSE_CLOTHS = {
    "olive": ("#55652a", "#1d250b"),
    "teal": ("#13686e", "#04262c"),
    "brick": ("#83402a", "#2f130b"),
    "plum": ("#58305f", "#1f0d26"),
    "tobacco": ("#66492a", "#24170a"),
    "midnight": ("#232c63", "#080b22"),
}
_FLECKS = ("#1c1403", "#021014", "#1c0803", "#140f03")  # light, which is added to the cloth
FELTS = tuple(_CLOTHS)
# The rim's section: how far in each band begins, as a share of the rim, and its colour.
MOULDING = (
    (0.0, "#2c180c"), (0.06, "#4a2a16"), (0.14, "#643a1f"), (0.24, "#774727"), (0.36, "#6d4023"),
    (0.48, "#5f371d"), (0.57, "#2c180c"), (0.61, "#eac46c"), (0.67, "#bd8c37"), (0.72, "#2c180c"),
    (0.76, "#5a331b"), (0.86, "#452613"), (0.94, "#26140a"),
)  # fmt: skip


def _medallion(radius: int) -> pygame.Surface:
    """One quarter of the medallion woven into the cloth."""
    white = "#ffffff"
    rings = line(
        oval(0, 0, 99) + oval(0, 0, 96.5) + oval(0, 0, 80) + seal(78) + seal(73), white, 0.55
    )
    rings += line(seal(27), white, 0.55)
    for turn in (90.0, 135.0, 180.0):
        flower = at(0, -50, fill(TULIP, white), 1.25) + line("M0-27V-40", white, 0.7)
        rings += at(0, 0, flower + fill(petal(3, 22, 4.4), white), 1, turn)
    for turn in (112.5, 157.5):
        rings += at(0, 0, fill(petal(26, 52, 4.6), white) + fill(petal(64, 77, 3), white), 1, turn)
    for step in range(9):
        rings += at(0, 0, fill(seal(4.6, 0, -88.3), white), 1, 90 + step * 11.25)
    quarter = render(rings, (0, 0, 100, 100), (radius, radius))
    quarter.set_alpha(9)
    return quarter


def _rim_corner(rim: int, reach: int) -> pygame.Surface:
    """The top left corner of the rim with its shadow. Its last row and column are the sides."""
    far = 4 * reach

    def outside(inset: float) -> str:
        radius = max(0.1, rim * 2.1 - inset)
        hole = rounded(inset, inset, far, far, radius)
        return f"M-1-1V{2 * far}H{2 * far}V-1Z{hole}"

    shadow = "".join(fill(outside(rim * (1 + step / 10)), "#000000", 0.06) for step in range(1, 10))
    ends = [share for share, _ in MOULDING[1:]] + [1.0]
    bands = [
        fill(outside(rim * end), colour) for (_, colour), end in zip(MOULDING, ends, strict=True)
    ]
    corner = fill(f"M0 0H{rim * 2.1}A{rim * 2.1} {rim * 2.1} 0 0 0 0 {rim * 2.1}Z", "#2c180c")
    return render(shadow + "".join(reversed(bands)) + corner, (0, 0, reach, reach), (reach, reach))


def _frame(surface: pygame.Surface, rim: int) -> None:
    width, height = surface.size
    reach = min(round(rim * 2.2) + 2, width // 2, height // 2)
    corner = _rim_corner(rim, reach)
    top = pygame.transform.scale(
        corner.subsurface(reach - 1, 0, 1, reach), (width - 2 * reach, reach)
    )
    left = pygame.transform.scale(
        corner.subsurface(0, reach - 1, reach, 1), (reach, height - 2 * reach)
    )
    for far in (False, True):
        surface.blit(pygame.transform.flip(top, False, far), (reach, far * (height - reach)))
        surface.blit(pygame.transform.flip(left, far, False), (far * (width - reach), reach))
        for low in (False, True):
            place = (far * (width - reach), low * (height - reach))
            surface.blit(pygame.transform.flip(corner, far, low), place)
    for far in (False, True):
        streaks = noise((14, rim), 190, 255, 3 + far)
        along = pygame.transform.smoothscale(streaks, (width, rim))
        down = pygame.transform.smoothscale(
            pygame.transform.rotate(streaks, 90), (rim, max(1, height - 2 * rim))
        )
        surface.blit(along, (0, far * (height - rim)), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(down, (far * (width - rim), rim), special_flags=pygame.BLEND_RGB_MULT)


def dapple(surface: pygame.Surface) -> None:
    """The coloured flecks that a mosaic lamp throws in rings around its pool of light."""
    width, height = surface.size
    for ring, colour in enumerate(_FLECKS):
        side = max(2, round(min(width, height) * (0.017 + 0.004 * ring)))
        glass = radial("fleck", 0, 0, 11, (0.4, colour), (1, "#000000"))
        glass += fill(seal(10) if ring % 2 else "M0-10L7 0L0 10L-7 0Z", "url(#fleck)")
        fleck = pygame.Surface((side, side), depth=32)
        fleck.blit(render(glass, (-10, -10, 20, 20), fleck.size))
        for step in range(56):
            x, y = polar(0.42 + 0.035 * ring, (step + ring / 2) * 360 / 56)
            place = fleck.get_rect(center=(width * (0.5 + 0.86 * x), height * (0.46 + 1.05 * y)))
            surface.blit(fleck, place, special_flags=pygame.BLEND_RGB_ADD)


def cloth(style: str, size: Size, more_light: str = "") -> pygame.Surface:
    """`more_light` is drawn over it from (-50, -50) to (50, 50), and blurred."""
    lit, dark = (_CLOTHS | _HOUSE_CLOTHS)[style]
    stops = [(step / 8, mix(lit, dark, (step / 8) ** 1.9)) for step in range(9)]
    light = radial("lamp", 0, -3, 76, *stops) + fill("M-60-60H60V60H-60Z", "url(#lamp)")
    warmth = [(step / 5, "#ffc760", 0.12 * (1 - (step / 5) ** 2) ** 2) for step in range(6)]
    light += radial("warmth", 0, -8, 46, *warmth) + fill("M-60-60H60V60H-60Z", "url(#warmth)")
    surface = pygame.Surface(size, depth=32)
    wash(surface, render(light + more_light, (-50, -50, 100, 100), (128, 96)), surface.get_rect())

    radius = max(1, round(min(size) * 0.27))
    lay_quarters(surface, _medallion(radius), (size[0] // 2, size[1] // 2))
    # The grain also dithers the vignette.
    cover(surface, noise((251, 241), 0, 7, 1), pygame.BLEND_RGB_ADD)
    return surface


def felt(style: str, size: Size, rim: int) -> pygame.Surface:
    surface = cloth(style, size)
    dapple(surface)
    if rim > 0:
        _frame(surface, rim)
    return surface
