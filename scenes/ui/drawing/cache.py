"""Finished surfaces, kept within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any

from pygame import Surface

_Order = tuple[Callable[..., Surface], tuple[Any, ...]]


class SurfaceCache:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._wanted: dict[_Order, None] = {}
        self._wanted_later: dict[_Order, None] = {}

    def get(self, make: Callable[..., Surface], *arguments: Any) -> Surface:
        """`make(*arguments)`, made once while it stays in use."""
        key = (make, arguments)
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make(*arguments)
        self._used += _bytes(surface)
        while self._used > self._budget:
            self._used -= _bytes(self._surfaces.popitem(last=False)[1])
        return surface

    def has(self, make: Callable[..., Surface], *arguments: Any) -> bool:
        return (make, arguments) in self._surfaces

    def soon(self, make: Callable[..., Surface], *arguments: Any) -> None:
        """Say that a surface will be needed, so that `prepare` can make it between frames."""
        if not self.has(make, *arguments):
            self._wanted[make, arguments] = None

    def later(self, make: Callable[..., Surface], *arguments: Any) -> None:
        """Like `soon`, for a surface that can wait until those are made. One that is there
        already is kept the longer."""
        if self.has(make, *arguments):
            self._surfaces.move_to_end((make, arguments))
        else:
            self._wanted_later[make, arguments] = None

    def prepare(self) -> bool:
        """Make the surface that has been wanted longest; whether there was one."""
        if not (queue := self._wanted or self._wanted_later):
            return False
        make, arguments = key = next(iter(queue))
        del queue[key]
        self.get(make, *arguments)
        return True


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height
