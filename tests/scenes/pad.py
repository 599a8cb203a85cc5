"""A gamepad in a test's hands: as events, or as a device that SDL itself knows."""

import ctypes

import pygame

from scenes.ui.pad.buttons import ARROWS, Button

# Each does for the mouse what a focusable control, or B, does.
_FOR_THE_MOUSE = ("felt", "hurry", "outside", "stock", "pile", "onto.", "layoff.")
_checked = set()


def tap(button, number=0):
    kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
    return [pygame.Event(kind, instance_id=number, button=button) for kind in kinds]


def lean(axis, value, number=0):
    return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=number, axis=axis, value=value)


def steps_from(controls, control):
    """Where each direction leads. A slider keeps left and right for itself."""
    ways = (Button.UP, Button.DOWN) if control.on_step and control.slides else ARROWS
    return {way: found for way in ways if (found := controls.beside(control, ARROWS[way]))}


def paths_from(start, steps):
    paths, queue = {start: []}, [start]
    for name in queue:
        for way, found in steps(name).items():
            if found not in paths:
                paths[found] = [*paths[name], way]
                queue.append(found)
    return paths


def out_of_reach(driver):
    """The controls that the d-pad cannot get to from every other, unless the same were seen."""
    controls = driver.ui.controls
    layout = tuple((it.id, it.focusable, *it.rect) for it in controls.all)
    if layout in _checked:
        return []
    steps = {it.id: steps_from(controls, it) for it in controls.all if it.focusable}
    lost = {name for start in steps for name in steps.keys() - paths_from(start, steps.get)}
    for it in controls.all:
        if it.on_press and not (it.focusable or it.key or it.id.startswith(_FOR_THE_MOUSE)):
            lost.add(it.id)
    if not lost:
        _checked.add(layout)
    return [f"out of a pad's reach: {name}" for name in sorted(lost)]


class Pad:
    def __init__(self, driver, number=0):
        self.driver, self.number = driver, number

    def send(self, events):
        app = self.driver.app
        app.advance(app.pad.devices.sift(events), 0)

    def tap(self, *buttons):
        for button in buttons:
            self.send(tap(button, self.number))

    def lean(self, axis, value):
        self.send([lean(axis, value, self.number)])

    def pull_out(self):
        self.send([pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=self.number)])

    def go_to(self, name):
        controls = self.driver.ui.controls
        if not (controls.keyboard and controls.pad):
            self.tap(Button.UP)
        for _ in range(200):
            if controls.focus_id == name:
                return
            paths = paths_from(
                controls.focus_id, lambda it: steps_from(controls, controls.find(it))
            )
            self.tap(*paths[name])
        raise AssertionError(f"the pad cannot reach {name}")

    def press(self, *names):
        for name in names:
            self.go_to(name)
            self.tap(Button.A)

    def write(self, text):
        """On the open keyboard."""
        for sign in text:
            if sign == " ":
                self.tap(Button.Y)
                continue
            if not self._key_of(sign):
                self.tap(Button.RB)
            self.press(self._key_of(sign))

    def _key_of(self, sign):
        return next((it.id for it in self.driver.ui.controls.all if it.label == sign), None)


class VirtualPad:
    """SDL's own stand-in for a device. Its events come through the window's queue."""

    def __init__(self):
        sdl = self._sdl = ctypes.CDLL(pygame.base.__file__)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self._device = ctypes.c_void_p(sdl.SDL_JoystickOpen(self._index))
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self.lean(trigger, -32768)

    def hold(self, button, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._device, int(button), int(down))

    def lean(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._device, axis, value)

    def pull_out(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._sdl.SDL_JoystickClose(self._device)
