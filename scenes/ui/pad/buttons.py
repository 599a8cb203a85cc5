"""A pad's buttons, and the keys that they stand for."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import pygame

from scenes.ui.input.controls import Control


class Button(IntEnum):
    A = pygame.CONTROLLER_BUTTON_A
    B = pygame.CONTROLLER_BUTTON_B
    X = pygame.CONTROLLER_BUTTON_X
    Y = pygame.CONTROLLER_BUTTON_Y
    SELECT = pygame.CONTROLLER_BUTTON_BACK
    START = pygame.CONTROLLER_BUTTON_START
    L3 = pygame.CONTROLLER_BUTTON_LEFTSTICK
    R3 = pygame.CONTROLLER_BUTTON_RIGHTSTICK
    LB = pygame.CONTROLLER_BUTTON_LEFTSHOULDER
    RB = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    UP = pygame.CONTROLLER_BUTTON_DPAD_UP
    DOWN = pygame.CONTROLLER_BUTTON_DPAD_DOWN
    LEFT = pygame.CONTROLLER_BUTTON_DPAD_LEFT
    RIGHT = pygame.CONTROLLER_BUTTON_DPAD_RIGHT
    # To SDL these are axes: the triggers, and the right stick.
    LT, RT, SCROLL_UP, SCROLL_DOWN = 100, 101, 102, 103


class Binding(NamedTuple):
    """A button presses the control that has one of its keys. If several have, it moves the focus
    from one to the next."""

    button: Button
    # In the order of a turn. Empty, to give a game's own meaning to a button of `EVERYWHERE`.
    keys: tuple[int, ...]
    meaning: str = ""  # what follows `pad.` in the text key for the page of buttons


Layout = tuple[Binding, ...]

ARROWS = {
    Button.UP: pygame.K_UP,
    Button.DOWN: pygame.K_DOWN,
    Button.LEFT: pygame.K_LEFT,
    Button.RIGHT: pygame.K_RIGHT,
}
TRIGGERS = {Button.LT: -1, Button.RT: 1}
SCROLLS = {Button.SCROLL_UP: -1, Button.SCROLL_DOWN: 1}

EVERYWHERE: Layout = (
    Binding(Button.SELECT, (pygame.K_h,)),
    Binding(Button.R3, (pygame.K_s,)),
    Binding(Button.L3, (pygame.K_w,)),
)
# Of every scene that names no layout of its own.
PAGES: Layout = (
    Binding(Button.LB, (pygame.K_z,)),
    Binding(Button.RB, (pygame.K_x,)),
    Binding(Button.X, (pygame.K_p,)),
    Binding(Button.Y, (pygame.K_y,)),
)


def bound(button: Button, layout: Layout, controls: Sequence[Control]) -> list[Control]:
    """The controls that have one of the button's keys, in the order of those keys."""
    keys = [key for it in (*layout, *EVERYWHERE) if it.button == button for key in it.keys]
    return [control for key in keys for control in controls if control.key == key]


def targets(button: Button, layout: Layout, controls: Sequence[Control]) -> list[Control]:
    """What the button can press now. There are several where a card fits in several places."""
    by_deed: dict[object, Control] = {}  # One deed may answer to two keys.
    for control in bound(button, layout, controls):
        if control.refusal is None:
            by_deed.setdefault(control.on_press, control)
    return list(by_deed.values())
