"""What a big moment is dressed in: a plaque for its title, a pool of light, and sparks."""

import pygame

from scenes.art.motifs import BRASS_DARK, CREAM, GOLD, INK, rosette, seal, star
from scenes.art.svg import (
    Size,
    around,
    at,
    dot,
    edged,
    fill,
    line,
    mix,
    radial,
    render,
    render_square,
)
from scenes.art.texture import lay_quarters


def plaque(size: Size, colour: str) -> pygame.Surface:
    """A tiled cartouche with pointed ends, each half as long as the plaque is tall."""
    width, height = size
    outer = "M60 4H40C30 4 30 20 20 26C12 31 12 44 3 50C12 56 12 69 20 74C30 80 30 96 40 96H60"
    inner = "M60 11H42C35 11 35 25 25 32C18 37 18 45 13 50C18 55 18 63 25 68C35 75 35 89 42 89H60"
    end = (
        edged(outer, mix(colour, INK, 0.35), BRASS_DARK, 6)
        + line(outer, GOLD, 3)
        + edged(inner, colour, GOLD, 0.9)
        + at(33, 50, fill(seal(11), GOLD) + rosette(7.5, CREAM, colour))
    )
    left = render(end, (0, 0, 50, 100), (height // 2, height))
    whole = pygame.Surface(size, pygame.SRCALPHA)
    middle = whole.subsurface(left.width, 0, max(0, width - 2 * left.width), height)
    pygame.transform.scale(left.subsurface(left.width - 1, 0, 1, height), middle.size, middle)
    whole.blit(left)
    whole.blit(pygame.transform.flip(left, True, False), (width - left.width, 0))
    return whole


def light_pool(size: Size, rays: bool) -> pygame.Surface:
    """Lamplight to lay on a darkened table."""
    stops = [(step / 6, "#ffd98a", 0.4 * (1 - (step / 6) ** 2) ** 2) for step in range(7)]
    body = radial("pool", 0, 0, 50, *stops) + dot(0, 0, 50, "url(#pool)")
    if rays:
        body += around(16, fill("M0 0L-4.4-50H4.4Z", "url(#pool)"))
    # Its quarters are alike, and soft enough to be drawn small.
    half = (size[0] // 2, size[1] // 2)
    small = render(body, (0, 0, 50, 50), (half[0] // 4 + 2, half[1] // 4 + 2))
    quarter = pygame.transform.smoothscale(small, half)
    pool = pygame.Surface((2 * half[0], 2 * half[1]), pygame.SRCALPHA)
    lay_quarters(pool, quarter, half, pygame.BLEND_RGBA_ADD)
    return pool


def spark(size: int, colour: str) -> pygame.Surface:
    glow = radial("glow", 0, 0, 10, (0, colour, 0.7), (1, colour, 0)) + dot(0, 0, 10, "url(#glow)")
    return render_square(glow + fill(star(4, 10, 2.4), colour) + dot(0, 0, 2, "#ffffff"), 10, size)
