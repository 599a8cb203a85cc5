"""Chips, the coin, the trophy and flames."""

from functools import lru_cache

import pygame

from scenes.art.motifs import (
    BRASS_DARK,
    BRASS_LIGHT,
    BRASS_SHADE,
    COBALT,
    CORAL,
    CREAM,
    GOLD,
    INK,
    TULIP,
    TURQUOISE,
    brass,
    rosette,
    seal,
)
from scenes.art.svg import (
    around,
    at,
    dot,
    edged,
    fill,
    line,
    linear,
    mirrored,
    mix,
    oval,
    polar,
    polygon,
    render,
    render_square,
    rounded,
    stretched,
)

# The clay and its inserts.
_CHIP_COLOURS = {
    1: ("#efe7d3", COBALT),
    5: ("#c8352e", CREAM),
    25: ("#1f9460", CREAM),
    100: ("#2a2a36", CREAM),
    500: ("#7440a0", CREAM),
    5000: ("#e5a92f", "#5a2a14"),
}
CHIP_VALUES = tuple(_CHIP_COLOURS)

# Each stack of a heap: how far across and forward it stands, in chips, and its height.
_HEAP = (
    (0, 0, 4), (0.92, 0.04, 3), (-0.92, 0.04, 5), (0.46, -0.34, 7), (-0.46, -0.34, 6),
    (1.38, -0.3, 5), (-1.38, -0.3, 7), (1.82, 0.06, 4), (-1.82, 0.06, 3),
)  # fmt: skip

_TONGUES = (
    "M0 48C-24 48-32 26-22 6C-14-10 2-22-2-49C18-30 12-14 22 4C34 28 22 48 0 48Z",
    "M0 48C-22 48-30 28-24 10C-22 2-20-4-21-14C-14-9-12-4-11 0C-12-18-2-36 12-48"
    "C6-26 20-14 25 8C30 30 20 48 0 48Z",
    "M0 48C-20 48-27 30-20 12C-12-8-20-26-10-48C-6-28 10-22 11-4C15-8 17-14 17-20C32 6 30 48 0 48Z",
    "M0 48C-18 48-24 32-18 14C-10-8 10-20 4-49C24-24 8-8 17 12C26 32 18 48 0 48Z",
)


def chip(value: int, width: int) -> pygame.Surface:
    clay, insert = _CHIP_COLOURS[value]
    side = "M-49.5 0V12A49.5 24.5 0 0 0 49.5 12V0Z"
    top_inserts, side_inserts = "", ""
    for bearing in range(0, 360, 45):
        outer = [polar(49.5, bearing + turn) for turn in (-9, 0, 9)]
        top_inserts += polygon(outer + [polar(38, bearing + turn) for turn in (9, 0, -9)])
        if 90 < bearing < 270:
            upper = [(x, y * 0.495) for x, y in outer]
            side_inserts += polygon(upper + [(x, y + 12) for x, y in reversed(upper)])
    top = (
        dot(0, 0, 49.5, clay)
        + fill(top_inserts, insert)
        + dot(0, 0, 32, mix(clay, INK, 0.25))
        + dot(0, 0, 29, insert)
        + fill(seal(25), clay)
        + rosette(16, insert, clay)
    )
    shading = (0, INK, 0.55), (0.35, INK, 0.12), (1, INK, 0.6)
    body = (
        linear("round", (-50, 0, 50, 0), *shading)
        + fill(side, clay)
        + fill(side_inserts, insert)
        + fill(side, "url(#round)")
        + line("M-48.8 12A48.8 23.9 0 0 0 48.8 12", INK, 1.4, 0.55)
        + stretched(1, 0.495, top)
        + line(oval(0, 0, 48.6, 23.8), "#ffffff", 1.2, 0.3)
    )
    return render(body, (-50, -25, 100, 62), (width, round(width * 0.62)), 4 if width < 64 else 2)


_cached_chip = lru_cache(maxsize=16)(chip)


def chip_heap(count: int, colours: int, width: int) -> pygame.Surface:
    """Up to 44 chips of the lowest few values, in stacks that huddle round the image's middle."""
    images = [_cached_chip(value, width) for value in CHIP_VALUES[:colours]]
    heap = pygame.Surface((round(width * 4.8), round(width * 2.8)), pygame.SRCALPHA)
    stacks = []
    for index, (across, forward, most) in enumerate(_HEAP):
        if count > 0:
            stacks.append((forward, across, min(count, most), images[-1 - index % colours]))
        count -= most
    middle = sum(across for _, across, _, _ in stacks) / max(1, len(stacks))
    for forward, across, height, image in sorted(stacks, key=lambda stack: stack[:2]):
        for level in range(height):
            x = heap.width / 2 + width * (across - middle + 0.02 * ((level * 7 + height) % 3 - 1))
            y = heap.height / 2 + width * (forward - 0.12 * level)
            heap.blit(image, image.get_rect(center=(round(x), round(y))))
    return heap


def coin(size: int) -> pygame.Surface:
    body = (
        brass("rim", (-30, -45, 30, 50))
        + linear("dish", (-25, -35, 25, 35), (0, "#a8742a"), (1, "#e9bd5c"))
        + dot(0, 0, 49.5, BRASS_DARK)
        + dot(0, 0, 47.5, "url(#rim)")
        + around(24, dot(0, -42, 1.7, BRASS_DARK, 0.6))
        + edged(oval(0, 0, 36.5), "url(#dish)", BRASS_DARK, 1.6)
        + at(1.2, 6, fill(TULIP, BRASS_DARK), 2.7)
        + at(
            0,
            4,
            fill(TULIP, BRASS_LIGHT) + line("M-2.3-4.8Q3 1 0 8M2.3-4.8L0-1.8", BRASS_SHADE, 0.5),
            2.7,
        )
    )
    return render_square(body, 50, size)


def trophy(size: int) -> pygame.Surface:
    shine = (0, "#9a6a22"), (0.28, BRASS_LIGHT), (0.5, GOLD), (0.85, "#9a6a22"), (1, "#c8963c")
    handle = "M24-33C46-44 48-10 17-3"
    body = (
        linear("cup", (-28, 0, 28, 0), *shine)
        + mirrored(line(handle, BRASS_DARK, 5.4) + line(handle, GOLD, 3.4))
        + edged("M-4 8C-3 20-5 26-15 31H15C5 26 3 20 4 8Z", "url(#cup)", BRASS_DARK, 0.9)
        + edged("M-27-42C-28-12-20 6 0 11C20 6 28-12 27-42Z", "url(#cup)", BRASS_DARK, 0.9)
        + edged(rounded(-30, -46, 60, 5.5, 2.7) + oval(0, 15, 8, 2.8), "url(#cup)", BRASS_DARK, 0.9)
        + fill("M-26.6-37H26.6L26.3-30H-26.3Z", COBALT)
        + "".join(
            fill(seal(2.5, x, -33.5), CREAM if x % 2 else TURQUOISE) for x in range(-21, 22, 7)
        )
        + at(0, -12, edged(seal(13.5), COBALT, BRASS_DARK, 0.9) + rosette(10, CREAM, CORAL))
        + edged(rounded(-21, 31, 42, 14, 2), "#55301a", "#2b170b", 0.9)
        + edged(rounded(-25, 44, 50, 4.5, 1.5), "url(#cup)", BRASS_DARK, 0.9)
        + fill(rounded(-11, 34.5, 22, 6.5, 1), "url(#cup)")
    )
    return render_square(body, 50, size)


def flame(size: int, variant: int) -> pygame.Surface:
    tongue = _TONGUES[variant]
    body = (
        linear(
            "outer", (0, -50, 0, 50), (0, "#e0301a", 0.7), (0.55, "#ff6a1a"), (1, "#ff8c1f", 0.4)
        )
        + linear("inner", (0, -50, 0, 50), (0, "#ffa226"), (0.6, "#ffd04d"), (1, "#ffd04d", 0.6))
        + fill(tongue, "url(#outer)")
        + at(0, 13, fill(tongue, "url(#inner)"), 0.66)
        + at(0, 25, fill(tongue, "#fff6cf", 0.9), 0.34)
    )
    return render(body, (-50, -50, 100, 100), (size, size))
