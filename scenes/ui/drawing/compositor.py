"""Puts a frame's list of images on the window, repainting only where the list changed."""

from collections.abc import Hashable, Iterable
from difflib import SequenceMatcher
from typing import Protocol

import pygame
from pygame import Rect, Surface


class Painter(Hashable, Protocol):
    """Something that draws itself in place, within the screen's clip."""

    @property
    def size(self) -> tuple[int, int]: ...
    def paint(self, screen: Surface) -> None: ...


# An image and its top left pixel; None for an image dims everything beneath.
Item = tuple[Surface | Painter | None, int, int]
_DIM = (96, 92, 92)
_COST_OF_AN_AREA = 10_000  # as the pixels that could be painted in the same time


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Item] = []
        self._size = (0, 0)
        self.painted: list[Rect] = []  # by the latest `paint` that changed anything

    def forget(self) -> None:
        self._shown = []

    def picture(self) -> Surface | None:
        """What was last painted, since a window that is resized loses its pixels."""
        if not self._shown:
            return None
        copy = Surface(self._size)
        Compositor().paint(copy, self._shown)
        return copy

    def paint(self, screen: Surface, items: list[Item]) -> bool:
        """Whether any pixel may have changed."""
        if items == self._shown:
            return False
        whole = screen.get_rect()

        def bounds(some: Iterable[Item]) -> list[Rect]:
            return [whole if image is None else Rect((x, y), image.size) for image, x, y in some]

        old, new = set(self._shown), set(items)
        kept = [i for i in self._shown if i in new], [i for i in items if i in old]
        dirty = _merged(bounds((old ^ new) | _out_of_order(*kept)))
        places = bounds(items)
        for area in dirty:
            screen.set_clip(area)
            for index in area.collidelistall(places):
                image = items[index][0]
                if isinstance(image, Surface):
                    screen.blit(image, places[index])
                elif image is None:
                    screen.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
                else:
                    screen.set_clip(area.clip(places[index]))
                    image.paint(screen)
                    screen.set_clip(area)
        screen.set_clip(None)
        self._shown, self._size = items, screen.size
        self.painted = [area.clip(whole) for area in dirty if area.colliderect(whole)]
        return True


def _out_of_order(old: list[Item], new: list[Item]) -> set[Item]:
    """Items without which the two lists are the same: few, if one card has changed its layer."""
    if old == new:
        return set()
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    changes = (old[a:b] + new[c:d] for kind, a, b, c, d in blocks if kind != "equal")
    return {item for change in changes for item in change}


def _merged(rects: list[Rect]) -> list[Rect]:
    """Two areas become one where that paints no more pixels. Others may overlap, since each is
    painted from the ground up."""
    kept: list[Rect] = []
    for rect in rects:
        while near := [it for it in rect.collideobjectsall(kept) if _worth_joining(rect, it)]:
            rect = rect.unionall(near)
            kept = [it for it in kept if not rect.contains(it)]
        kept.append(rect)
    return kept


def _worth_joining(first: Rect, second: Rect) -> bool:
    both = first.union(second)
    return both.w * both.h <= first.w * first.h + second.w * second.h + _COST_OF_AN_AREA
