"""The pads that are plugged in. Their sticks and triggers are turned into presses of buttons."""

import re
from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from scenes.ui.pad.buttons import Button

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

# Of an axis's 32767. The gap keeps a trembling thumb from pressing twice.
_PRESSED, _RELEASED = 18_000, 11_000
_Ends = dict[tuple[int, int], Button]  # by an axis and a way along it
# Each stick or trigger holds one button at most, so a slanted push makes one step.
_STICKS_AND_TRIGGERS: tuple[_Ends, ...] = (
    {
        (pygame.CONTROLLER_AXIS_LEFTX, -1): Button.LEFT,
        (pygame.CONTROLLER_AXIS_LEFTX, 1): Button.RIGHT,
        (pygame.CONTROLLER_AXIS_LEFTY, -1): Button.UP,
        (pygame.CONTROLLER_AXIS_LEFTY, 1): Button.DOWN,
    },
    {
        (pygame.CONTROLLER_AXIS_RIGHTY, -1): Button.SCROLL_UP,
        (pygame.CONTROLLER_AXIS_RIGHTY, 1): Button.SCROLL_DOWN,
    },
    {(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Button.LT},
    {(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Button.RT},
)
# SDL makes the controller's events out of these, so they cannot be blocked.
_RAW = range(pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
_WITH_SHAPES = re.compile(r"\bPS[2-5]\b|PlayStation|DualS(hock|ense)", re.IGNORECASE)


class Devices:
    def __init__(self) -> None:
        self._started = False
        self._open: dict[int, Controller] = {}  # by instance id, like the two below
        self._axes: defaultdict[int, dict[int, int]] = defaultdict(dict)
        self._held: defaultdict[int, dict[int, Button | None]] = defaultdict(dict)

    def start(self) -> None:
        """SDL then announces each pad that is there already. Its search can be slow."""
        if not self._started:
            from pygame._sdl2 import controller

            self._started = True
            with suppress(pygame.error):  # The mouse and the keys still play.
                controller.init()

    def has_shapes(self, pad: int) -> bool:
        """Whether its buttons bear a cross, a ring, a square and a triangle."""
        return pad in self._open and bool(_WITH_SHAPES.search(self._open[pad].name))

    def sift(self, events: list[pygame.Event]) -> list[pygame.Event]:
        """A resting stick sends events all the time, and none of them is worth a frame."""
        kept = []
        for event in events:
            if event.type == pygame.CONTROLLERAXISMOTION:
                kept += self._lean(event)
            elif event.type not in _RAW:
                kept.append(event)
            if event.type == pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            elif event.type == pygame.CONTROLLERDEVICEREMOVED:
                self._pull_out(event.instance_id)
        return kept

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(pygame.error):  # It has gone again, or is another program's.
            pad = Controller(index)
            self._open[pygame.joystick.Joystick(index).get_instance_id()] = pad

    def _pull_out(self, pad: int) -> None:
        self._axes.pop(pad, None)
        self._held.pop(pad, None)
        if device := self._open.pop(pad, None):
            device.quit()

    def _lean(self, event: pygame.Event) -> list[pygame.Event]:
        axes, held = self._axes[event.instance_id], self._held[event.instance_id]
        axes[event.axis] = event.value
        changes = []
        for lever, ends in enumerate(_STICKS_AND_TRIGGERS):
            pushes = {button: way * axes.get(axis, 0) for (axis, way), button in ends.items()}
            old = held.get(lever)
            if old is not None and pushes[old] >= _RELEASED:
                continue
            furthest = max(pushes, key=pushes.__getitem__)
            new = held[lever] = furthest if pushes[furthest] >= _PRESSED else None
            changes += [(pygame.CONTROLLERBUTTONUP, old), (pygame.CONTROLLERBUTTONDOWN, new)]
        return [
            pygame.Event(kind, event.dict | {"button": button})
            for kind, button in changes
            if button is not None
        ]
