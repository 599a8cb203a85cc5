"""Which of the lists on screen the wheel and the scrolling keys move."""

import sys
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from scenes.ui.input.controls import Controls


class Scrollable(NamedTuple):
    control_id: str  # of its scroll bar
    rect: FRect
    page: int  # in rows
    move: Callable[[int], bool]  # by some rows; whether the list moved


class Scrolling:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.lists: list[Scrollable] = []  # declared afresh in every picture

    def wheel(self, steps: int) -> bool:
        """Whether a list took it."""
        if target := self._pointed_at() or self._focused():
            target.move(steps * max(1, target.page // 5))
        return target is not None

    def key(self, key: int) -> bool:
        """Whether a list took it. At a list's end, the arrow keys move the focus on."""
        focused = self._focused()
        if key in (pygame.K_UP, pygame.K_DOWN):
            return focused is not None and focused.move(1 if key == pygame.K_DOWN else -1)
        target = focused or (None if self._controls.keyboard else self._pointed_at())
        if target is None:
            return False
        rows = {
            pygame.K_PAGEUP: -target.page,
            pygame.K_PAGEDOWN: target.page,
            pygame.K_HOME: -sys.maxsize,
            pygame.K_END: sys.maxsize,
        }
        if key in rows:
            target.move(rows[key])
        return key in rows

    def nearest(self) -> Scrollable | None:
        """The list for someone who has no pointer: the one nearest to the focus."""
        focused = self._controls.find(self._controls.focus_id)
        spot = pygame.Vector2(focused.rect.center if focused else (0, 0))

        def distance(rows: Scrollable) -> float:
            return spot.distance_to(FRect(spot, (0, 0)).clamp(rows.rect).topleft)

        return min(self.lists, key=distance, default=None)

    def _focused(self) -> Scrollable | None:
        focus = self._controls.focus_id
        return next((each for each in self.lists if each.control_id == focus), None)

    def _pointed_at(self) -> Scrollable | None:
        point = self._controls.pointer
        return next((each for each in reversed(self.lists) if each.rect.collidepoint(point)), None)
