"""İstanbul across the water, under a sky that pales from the first house to dawn."""

import random

import pygame

from scenes.art import skyline
from scenes.art.motifs import BRASS_DARK, GOLD, star
from scenes.art.skyline import CRESCENT, MOONLIGHT
from scenes.art.svg import (
    Size,
    at,
    dot,
    fill,
    line,
    linear,
    mix,
    oval,
    radial,
    render,
    render_square,
)

# Overhead, half way down and at the horizon: for each of the six houses, and then for dawn.
HOURS = (
    ("#05081f", "#0c1640", "#27306a"),
    ("#080e30", "#14235c", "#3b4585"),
    ("#0d1848", "#223778", "#5d5c9c"),
    ("#16286a", "#3a4f96", "#9173a8"),
    ("#244189", "#6470b0", "#d38fa0"),
    ("#3a62a8", "#9a92c0", "#f7b08c"),
    ("#5b9bd8", "#f3c6b0", "#ffe2a0"),
)
DAWN = len(HOURS) - 1
_SHORE, _HEIGHT, _ZOOM = 660, 800, 1.5


def sky(size: Size, hour: int) -> pygame.Surface:
    high, middle, low = HOURS[hour]
    scale, shore = size[1] / _HEIGHT, size[1] * _SHORE // _HEIGHT
    picture = pygame.Surface(size)
    _wash(picture.subsurface(0, 0, size[0], shore), high, mix(high, middle, 0.5), middle, low)
    _wash(picture.subsurface(0, shore, size[0], size[1] - shore), mix(low, high, 0.45), high)
    chance = random.Random(1453)
    for index in range(26 * (DAWN - hour)):
        twinkle = render_square(
            fill(star(4, 10, 3), MOONLIGHT, 0.8), 10, round((4 + index % 5) * scale)
        )
        picture.blit(twinkle, (chance.random() * size[0], chance.random() ** 1.5 * shore * 0.7))
    light = render_square(
        _sun() if hour == DAWN else _moon(), 100, round(scale * (620 if hour == DAWN else 240))
    )
    across, down = (0.72, 560) if hour == DAWN else (0.93, 90 + 70 * hour)
    picture.blit(light, light.get_rect(center=(size[0] * across, down * scale)))
    width, top = size[0] / scale / _ZOOM, shore - round(190 * _ZOOM * scale)
    band = (size[0], round(240 * _ZOOM * scale))
    picture.blit(render(_city(width, mix(low, high, 0.6)), (0, -190, width, 240), band), (0, top))
    return picture


def _wash(area: pygame.Surface, *colours: str) -> None:
    column = pygame.Surface((1, len(colours)))
    for row, colour in enumerate(colours):
        column.set_at((0, row), colour)
    pygame.transform.scale(pygame.transform.smoothscale(column, (1, area.height)), area.size, area)


def _moon() -> str:
    halo = radial("halo", 0, 0, 100, (0, "#cdd8ff", 0.35), (0.4, "#aabcf5", 0.1), (1, "#aabcf5", 0))
    return halo + dot(0, 0, 100, "url(#halo)") + at(0, 0, fill(CRESCENT, MOONLIGHT), 1.1)


def _sun() -> str:
    halo = radial("halo", 0, 0, 100, (0, "#fff2c0", 1), (0.35, "#ffd080", 0.5), (1, "#ffd080", 0))
    return halo + dot(0, 0, 100, "url(#halo)") + dot(0, 0, 22, "#fffbe6")


def _city(width: float, haze: str) -> str:
    chance = random.Random(1071)
    hills = "M0 0V-30" + "q95-26 190-6t190 6" * (int(width) // 380 + 1) + "V0Z"
    towns = (at(x, 0, skyline.town(chance)) for x in range(190, int(width) + 190, 380))
    return (
        fill(hills, haze)
        + at(width * 0.12, -6, skyline.mosque())
        + at(width * 0.55, -8, skyline.mosque(), 0.55)
        + at(width * 0.9, -14, skyline.galata(), 1.2)
        + "".join(towns)
        + at(width * 0.36, 34, skyline.ferry())
    )


def window(width: int, hour: int) -> pygame.Surface:
    """The same sky through a small arch, a quarter taller than it is wide."""
    arch = "M-36 50V-14C-36-36-14-38 0-47C14-38 36-36 36-14V50Z"
    high, middle, low = HOURS[hour]
    light = (
        dot(14, 18, 11, "#fffbe6")
        if hour == DAWN
        else at(12, 5 * hour - 20, fill(CRESCENT, MOONLIGHT), 0.36)
    )
    stars = ((-20, -16), (-6, -28), (-24, 2), (-8, -6), (26, -2))[hour:]
    roofs = "M-36 50V34H-27V8L-25 0L-23 8V34H-17A13 13 0 0 1 9 34H15V12L17 4L19 12V36H36V50Z"
    body = (
        linear("sky", (0, -47, 0, 36), (0, high), (0.55, middle), (1, low))
        + fill(arch, "url(#sky)")
        + fill("".join(oval(x, y, 1.1) for x, y in stars), MOONLIGHT)
        + light
        + fill(roofs, "#111735")
        + line(arch, BRASS_DARK, 5)
        + line(arch, GOLD, 2.4)
    )
    return render(body, (-42, -51, 84, 105), (width, round(width * 1.25)), 2)
