"""Soft light and grain, made without a pass over the pixels in Python."""

import random

import pygame

from scenes.art.svg import Size


def noise(size: Size, low: int, high: int, seed: int) -> pygame.Surface:
    """Opaque grey noise between two levels, the same for the same seed."""
    samples = random.Random(seed).randbytes(size[0] * size[1])
    indexed = pygame.image.frombytes(samples, size, "P")
    indexed.set_palette([(low + (high - low + 1) * n // 256,) * 3 for n in range(256)])
    surface = pygame.Surface(size, depth=32)
    surface.blit(indexed)
    return surface


def wash(
    surface: pygame.Surface, picture: pygame.Surface, area: pygame.Rect, flags: int = 0
) -> None:
    """Stretch a small picture with no hard edges, laid on black, over `area`."""
    opaque = pygame.Surface(picture.size, depth=32)
    opaque.blit(picture)
    # Smoothing is the slow step, so each smoothed row serves for three.
    smooth = pygame.transform.smoothscale(opaque, (area.width, area.height // 3 + 1))
    rows = [smooth.subsurface(0, y, area.width, 1) for y in range(smooth.height)]
    surface.fblits([(rows[y // 3], (area.x, area.y + y)) for y in range(area.height)], flags)


def cover(surface: pygame.Surface, tile: pygame.Surface, flags: int = 0) -> None:
    """Repeat `tile` over the whole of `surface`."""
    places = [
        (tile, (x, y))
        for x in range(0, surface.width, tile.width)
        for y in range(0, surface.height, tile.height)
    ]
    surface.fblits(places, flags)


def lay_quarters(
    surface: pygame.Surface, quarter: pygame.Surface, centre: tuple[int, int], flags: int = 0
) -> None:
    """Draw the lower right quarter of a picture, and its three reflections, about `centre`."""
    for left in (False, True):
        for upper in (False, True):
            place = (centre[0] - left * quarter.width, centre[1] - upper * quarter.height)
            surface.blit(pygame.transform.flip(quarter, left, upper), place, special_flags=flags)
