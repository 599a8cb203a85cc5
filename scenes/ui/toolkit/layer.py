"""The pygame-gui elements of one scene. They live for as long as each picture asks for them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import pygame
from pygame import Rect, Surface

from scenes.ui.drawing.compositor import Item

if TYPE_CHECKING:
    from scenes.ui.toolkit.manager import Manager

_LONGEST_STEP = 0.25


class Element(Protocol):
    def kill(self) -> None: ...


T = TypeVar("T", bound=Element)


@dataclass(frozen=True)
class _Patch:
    """A part of the window that the manager draws. Two are equal if they look the same."""

    manager: "Manager"
    size: tuple[int, int]
    looks: Hashable

    def paint(self, screen: Surface) -> None:
        self.manager.draw_ui(screen)


class Layer:
    def __init__(self, size: tuple[int, int], scale: float) -> None:
        self._size, self._scale = size, scale
        self._elements: dict[Hashable, Any] = {}
        self._unasked: set[Hashable] = set()
        self._now = 0.0
        self._pointer = (-1, -1)

    @cached_property
    def manager(self) -> "Manager":
        from scenes.ui.toolkit.manager import Manager

        return Manager(self._size, self._scale)

    def begin(self, now: float) -> None:
        if self._elements:
            self.manager.advance(min(_LONGEST_STEP, now - self._now))
        self._now, self._unasked = now, set(self._elements)

    def element(self, make: Callable[..., T], *arguments: Hashable) -> T:
        """`make(manager, *arguments)`, or the one that the last picture had."""
        key = (make, arguments)
        self._unasked.discard(key)
        if key not in self._elements:
            self.manager.pointer = self._pointer
            self._elements[key] = make(self.manager, *arguments)
        found: T = self._elements[key]
        return found

    def patch(self, place: Rect, version: Hashable = None) -> Item:
        """The elements in `place`, for the compositor. It repaints them when one gets another
        image or position, or when `version` changes."""
        self.manager.advance(0)
        shown = self.manager.get_sprite_group().visible
        looks = tuple((image, *rect) for image, rect, *_ in shown if place.colliderect(rect))
        return _Patch(self.manager, place.size, (looks, version)), place.x, place.y

    def end(self) -> None:
        for key in self._unasked:
            self._elements.pop(key).kill()
        if self._unasked:
            self.manager.advance(0)

    def handle(self, event: pygame.Event) -> None:
        self._pointer = getattr(event, "pos", self._pointer)
        if self._elements:
            self.manager.pointer = self._pointer
            self.manager.handle(event)
