"""The mouse's and the keyboard's events, turned into presses on the controls."""

from collections.abc import Callable, Mapping
from typing import Protocol

import pygame

from scenes.ui.typing_line import LEAVING_KEYS
from scenes.ui.widgets import Ui


class Listener(Protocol):
    """The scene on top, which takes what no control does."""

    def escape(self) -> None: ...

    def scroll(self, steps: int) -> None: ...


class Input:
    def __init__(self, ui: Ui, shortcuts: Mapping[int, Callable[[], object]]) -> None:
        """`shortcuts` are the keys that work in every scene."""
        self._ui, self._shortcuts = ui, shortcuts
        self._keys_down: set[int] = set()

    def handle(self, event: pygame.Event, scene: Listener, density: float) -> None:
        """`density` is the pixels for each of the points that the mouse is measured in."""
        ui, controls = self._ui, self._ui.controls
        if hasattr(event, "pos"):
            event.pos = (round(event.pos[0] * density), round(event.pos[1] * density))
            point = (event.pos[0] / ui.scale, event.pos[1] / ui.scale)
        if ui.typing.take(event):
            return
        if event.type == pygame.MOUSEMOTION:
            controls.mouse_move(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            ui.bubbles.warning = None
            controls.mouse_down(point)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            controls.mouse_up(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            ui.bubbles.warning = None
            controls.right_click(point)
        elif event.type == pygame.MOUSEWHEEL:
            scene.scroll(-event.y)
        elif event.type == pygame.KEYDOWN:
            self._press_key(event, scene)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            controls.let_go()

    def _press_key(self, event: pygame.Event, scene: Listener) -> None:
        ui = self._ui
        repeated = event.key in self._keys_down
        self._keys_down.add(event.key)
        ui.bubbles.warning = None
        if event.key == pygame.K_ESCAPE and not repeated:
            scene.escape()
        elif event.key in self._shortcuts and not repeated:
            self._shortcuts[event.key]()
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            scene.scroll(1 if event.key == pygame.K_PAGEDOWN else -1)
        elif not event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
            # The caret already shows where the focus is, so the first Tab may move it.
            ui.controls.keyboard |= ui.typing.active and event.key in LEAVING_KEYS
            ui.controls.key(event.key, bool(event.mod & pygame.KMOD_SHIFT), repeated)
