"""The mouse's and the keyboard's events, turned into presses on the controls."""

import sys
import unicodedata
from collections.abc import Callable, Mapping
from typing import Protocol

import pygame

from scenes.ui.layout import Point
from scenes.ui.toolkit.typing_line import ENTER_KEYS, LEAVING_KEYS
from scenes.ui.widgets import Ui

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
# A key held with one of these is meant for the system. KMOD_MODE is AltGr.
_CHORD = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE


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
        ui = self._ui
        if event.type in _MOUSE:
            event.pos = (round(event.pos[0] * density), round(event.pos[1] * density))
            ui.toolkit.handle(event)
            self._point(event, (event.pos[0] / ui.scale, event.pos[1] / ui.scale))
        elif event.type == pygame.MOUSEWHEEL:
            if ui.typing.has_lent_keys:
                ui.toolkit.handle(event)
            elif (steps := _wheel_steps(event)) and not ui.scrolling.wheel(steps):
                scene.scroll(steps)
        elif event.type == pygame.KEYDOWN:
            event.key = _latin_key(event)
            self._press_key(event, scene)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(_latin_key(event))
            ui.toolkit.handle(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            ui.controls.let_go()
        elif event.type == pygame.TEXTINPUT:
            ui.typing.take(event, ui.toolkit)

    def _point(self, event: pygame.Event, point: Point) -> None:
        ui, controls = self._ui, self._ui.controls
        if event.type == pygame.MOUSEMOTION:
            controls.mouse_move(point)
        elif event.type == pygame.MOUSEBUTTONUP:
            if event.button == pygame.BUTTON_LEFT:
                if not ui.window_area.collidepoint(point):
                    controls.let_go()
                controls.mouse_up(point)
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            dismisses = ui.bubbles.warning and ui.bubbles.warning_rect.collidepoint(point)
            ui.bubbles.warning = None
            controls.repeats.begin(event, ("button", event.button), point)
            if dismisses:  # It may lie on any button, even a REST.
                controls.repeats.acted("", point)
            elif event.button == pygame.BUTTON_LEFT:
                controls.mouse_down(point)
            else:
                controls.right_click(point)

    def _press_key(self, event: pygame.Event, scene: Listener) -> None:
        ui, key = self._ui, event.key
        held = key in self._keys_down
        self._keys_down.add(key)
        ui.controls.repeats.begin(event, key)
        chord = event.mod & _CHORD
        if ui.typing.active and key in ENTER_KEYS:
            line = ui.controls.focus_id or ""
            if not (held or chord) and ui.controls.repeats.allows(line):
                ui.controls.repeats.acted(line)
                ui.typing.take(event, ui.toolkit)
            return
        if ui.typing.take(event, ui.toolkit) or chord:
            return
        ui.bubbles.warning = None
        if key == pygame.K_ESCAPE and not held:
            scene.escape()
        elif key in self._shortcuts and not held:
            self._shortcuts[key]()
        elif ui.scrolling.key(key):
            pass
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            scene.scroll(1 if key == pygame.K_PAGEDOWN else -1)
        else:
            # The caret already shows where the focus is, so the first Tab may move it.
            ui.controls.keyboard |= ui.typing.active and key in LEAVING_KEYS
            ui.controls.key(key, bool(event.mod & pygame.KMOD_SHIFT), held)


def _wheel_steps(event: pygame.Event) -> int:
    """SDL adds a touchpad's fractions up into whole steps, and sends 0 until it has one."""
    across = getattr(event, "precise_x", getattr(event, "x", 0))
    down = getattr(event, "precise_y", event.y)
    return -int(event.y) if abs(down) >= abs(across) else 0


def _latin_key(event: pygame.Event) -> int:
    """The key's own letter if that is Latin, as in Turkish Q and F. Under another alphabet, the
    Latin letter that such keyboards print beside it."""
    key: int = event.key
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    foreign = 127 < key <= sys.maxunicode and "LATIN" not in unicodedata.name(chr(key), "")
    return pygame.K_a + place if foreign and 0 <= place < 26 else key
