"""Smooth rounded shapes. Each is drawn small and stretched, so any size is cheap."""

from functools import lru_cache
from io import BytesIO
from itertools import pairwise, product

import pygame
from pygame import Surface

from scenes.ui.theme import Colour

Size = tuple[int, int]


def from_svg(size: Size, body: str) -> Surface:
    markup = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load_sized_svg(BytesIO(markup.encode()), size).convert_alpha()


def paint(role: str, colour: Colour | None) -> str:
    """SVG attributes for a fill or a stroke."""
    if colour is None:
        return f'{role}="none"'
    red, green, blue, alpha = (*colour, 255)[:4]
    return f'{role}="#{red:02x}{green:02x}{blue:02x}" {role}-opacity="{alpha / 255:.3f}"'


def filling_rect(size: Size, radius: int, line: int, paints: str) -> str:
    """SVG for a rounded rectangle that fills `size`, its edge included."""
    return (
        f'<rect x="{line / 2}" y="{line / 2}" width="{size[0] - line}" height="{size[1] - line}"'
        f' rx="{radius}" {paints} stroke-width="{line}"/>'
    )


def stretch(source: Surface, size: Size) -> Surface:
    """Grow a surface by repeating its middle row and column."""
    if source.width > size[0] or source.height > size[1]:
        return pygame.transform.smoothscale(source, size)
    result = Surface(size, pygame.SRCALPHA, source)

    def spans(old: int, new: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
        half = old // 2
        before, after = (0, half, half + 1, old), (0, half, new - old + half + 1, new)
        return list(zip(pairwise(before), pairwise(after), strict=True))

    for ((x, x2), (left, right)), ((y, y2), (top, bottom)) in product(
        spans(source.width, size[0]), spans(source.height, size[1])
    ):
        target = result.subsurface(left, top, right - left, bottom - top)
        pygame.transform.scale(source.subsurface(x, y, x2 - x, y2 - y), target.size, target)
    return result


@lru_cache(maxsize=64)
def _box(size: Size, radius: int, fill: Colour | None, edge: Colour | None, line: int) -> Surface:
    paints = f"{paint('fill', fill)} {paint('stroke', edge)}"
    return from_svg(size, filling_rect(size, radius, line if edge else 0, paints))


def box(size: Size, radius: int, fill: Colour | None, edge: Colour | None, line: int) -> Surface:
    side = 2 * (radius + line) + 3
    small = (min(side, size[0]), min(side, size[1]))
    return stretch(_box(small, min(radius, min(size) // 2), fill, edge, line), size)


@lru_cache(maxsize=32)
def _halo(radius: int, blur: int, colour: Colour, hollow: bool) -> Surface:
    side = 2 * radius + 4 * blur + 1
    seed = Surface((side, side), pygame.SRCALPHA)
    seed.fill((*colour[:3], 0))
    inner = seed.get_rect().inflate(-2 * blur, -2 * blur)
    pygame.draw.rect(seed, colour, inner, border_radius=radius)
    half = max(1, blur // 2)
    blurred = pygame.transform.box_blur(pygame.transform.box_blur(seed, half), half)
    if hollow:
        pygame.draw.rect(blurred, (0, 0, 0, 0), inner.inflate(-blur, -blur), border_radius=half)
    return blurred


def halo(size: Size, radius: int, blur: int, colour: Colour, hollow: bool = False) -> Surface:
    """A glow or shadow for a box of `size`, `blur` larger on every side."""
    return stretch(_halo(radius, blur, colour, hollow), (size[0] + 2 * blur, size[1] + 2 * blur))
