"""Soft light and grain, made without a pass over the pixels in Python."""

import random

import pygame

from scenes.art.svg import Box, Size, render


def noise(size: Size, low: int, high: int, seed: int) -> pygame.Surface:
    """Opaque grey noise between two levels, the same for the same seed."""
    samples = random.Random(seed).randbytes(size[0] * size[1])
    indexed = pygame.image.frombytes(samples, size, "P")
    indexed.set_palette([(low + (high - low + 1) * n // 256,) * 3 for n in range(256)])
    surface = pygame.Surface(size, depth=32)
    surface.blit(indexed)
    return surface


def wash(body: str, box: Box, size: Size) -> pygame.Surface:
    """An opaque drawing with no hard edges, rasterised small and enlarged."""
    small = render(body, box, (max(2, min(128, size[0])), max(2, min(96, size[1]))))
    opaque = pygame.Surface(small.size, depth=32)
    opaque.blit(small)
    return pygame.transform.smoothscale(opaque, size)


def cover(surface: pygame.Surface, tile: pygame.Surface, flags: int = 0) -> None:
    """Repeat `tile` over the whole of `surface`."""
    places = [
        (tile, (x, y))
        for x in range(0, surface.width, tile.width)
        for y in range(0, surface.height, tile.height)
    ]
    surface.fblits(places, flags)
