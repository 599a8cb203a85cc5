"""Where the mouse and the keys go: to the controls that the last frame declared."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from scenes.ui.input.neighbours import DIRECTIONS, neighbour
from scenes.ui.input.repeats import Repeats
from scenes.ui.layout import Point

DRAG_AFTER = 9
PRESS_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Field(NamedTuple):
    """A line to type in."""

    control_id: str
    text: str
    limit: int
    on_change: Callable[[str], object]
    on_enter: Callable[[], object] | None
    digits: bool = False  # whether it wants only a number
    is_name: bool = False  # whether it wants a person's name


@dataclass(slots=True)
class Control:
    id: str
    rect: FRect
    on_press: Callable[[], object] | None = None
    label: str = ""
    refusal: str | None = None  # why it cannot be pressed
    tip: str | None = None
    key: int | None = None
    default: bool = False  # takes the focus when nothing else has it
    focusable: bool = True
    ring: FRect | None = None  # the focus ring, if it differs from `rect`
    on_drag: Callable[[Point], object] | None = None
    on_drop: Callable[[Point], object] | None = None
    on_right_click: Callable[[], object] | None = None
    on_step: Callable[[int], object] | None = None  # takes the left and right keys
    slides: bool = False  # drags from the moment it is pressed
    harmless: bool = False  # takes even the second half of a double click
    aside: bool = False  # has the focus only when the player moves it there
    left_goes_to: str | None = None  # in place of its neighbour
    right_goes_to: str | None = None
    field: Field | None = None

    @property
    def is_held_card(self) -> bool:
        """Only a card in the hand takes steps without being a slider."""
        return self.on_step is not None and not self.slides

    @property
    def meaning(self) -> tuple[str, str, bool]:
        return self.id, self.label, self.refusal is None


class Controls:
    def __init__(self, refuse: Callable[[str, FRect], None]) -> None:
        self.all: list[Control] = []
        self.pointer: Point = (-1, -1)
        self.keyboard = False  # whether the focus is shown
        self.pad = False  # whether it is a gamepad that moves it
        self.focus_id: str | None = None
        self.hover_id: str | None = None
        self.held: Control | None = None
        self.dragging = False
        self.pressed_at: Point = (0, 0)
        self.repeats = Repeats()
        self._pressed_by_key = False
        self._fallback_id: str | None = None  # has the focus only for want of a better
        self._focus_at: Point | None = None
        self._refuse = refuse

    @property
    def just_used(self) -> bool:
        """Whether the pointer or the focus is merely still where the last press left it."""
        if self.keyboard:
            return self._pressed_by_key
        resting = Vector2(self.pointer).distance_to(self.pressed_at) <= DRAG_AFTER
        return resting or self.held is not None

    @property
    def chosen_id(self) -> str | None:
        """The focus, if it is shown and has not merely fallen where it is."""
        return self.focus_id if self.keyboard and self._fallback_id is None else None

    def find(self, control_id: str | None) -> Control | None:
        return next((control for control in self.all if control.id == control_id), None)

    def at(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.all) if c.rect.collidepoint(point)), None)

    def reset(self) -> None:
        """A new scene is on top: nothing begun on the old one carries over."""
        self.let_go()
        self.repeats.spend()
        self.focus_id = self.hover_id = self._focus_at = self._fallback_id = None

    def let_go(self) -> None:
        self.held, self.dragging = None, False

    def settle(self) -> bool:
        """After a frame's controls are declared. Whether the hover or the focus moved."""
        before = (self.hover_id, self.focus_id)
        self._hover()
        if self.held and not self.find(self.held.id):
            self.let_go()
        focused = self.find(self.focus_id)
        if focused is None or not focused.focusable or focused.id == self._fallback_id:
            choices = [control for control in self.all if control.focusable]
            focused = next((control for control in choices if control.default), None)
            self._fallback_id = None
            choices = [control for control in choices if not control.aside]
            if focused is None and choices:
                near = Vector2(self._focus_at or choices[0].rect.center)
                focused = min(choices, key=lambda control: near.distance_to(control.rect.center))
                self._fallback_id = focused.id
        self.focus_id = focused.id if focused else None
        if focused and self._fallback_id is None:
            # What takes the place of a default, such as the next deal's button, is unrelated to it.
            self._focus_at = None if focused.default else focused.rect.center
        return before != (self.hover_id, self.focus_id)

    def _hover(self) -> None:
        under = None if self.keyboard or self.dragging else self.at(self.pointer)
        self.hover_id = under.id if under else None

    def press(self, control: Control) -> None:
        if control.refusal is not None:
            self._refuse(control.refusal, control.rect)
        elif control.on_press:
            control.on_press()

    def _press_once(self, control: Control, point: Point | None = None) -> None:
        if self._meant(control):
            if control.refusal is None and control.on_press:
                self.repeats.acted(control.id, point)
            self.press(control)

    def _meant(self, control: Control) -> bool:
        # While the first control stays where it was, a click on its neighbour is a new one.
        first = self.repeats.first_point
        aimed_at = self.at(first) if first else control
        return control.harmless or self.repeats.allows(aimed_at.id if aimed_at else None)

    def mouse_down(self, point: Point) -> None:
        self.pointer = self.pressed_at = point
        self.keyboard = False
        self.held, self.dragging, self._fallback_id = self.at(point), False, None
        if self.held is None or self._meant(self.held):
            self.focus_id = self.held.id if self.held and self.held.focusable else None
        self.mouse_move(point)

    def mouse_move(self, point: Point) -> None:
        self.pointer = point
        self.keyboard = False
        control = self.find(self.held.id) if self.held else None
        self.repeats.pointer_at(point)
        if control and control.on_drag and control.refusal is None and self._meant(control):
            far = Vector2(point).distance_to(self.pressed_at) > DRAG_AFTER
            self.dragging = self.dragging or far or control.slides
            if self.dragging:
                control.on_drag(point)
        self._hover()

    def mouse_up(self, point: Point) -> None:
        held, dragged = self.held, self.dragging
        self.pointer = point
        self.let_go()
        control = self.find(held.id) if held else None
        # A click counts only for what the control meant when the click began.
        if held is None or control is None or control.meaning != held.meaning:
            return
        if dragged:
            if control.on_drop:
                self.repeats.acted(control.id, point)
                control.on_drop(point)
        elif control.rect.collidepoint(point) or held.rect.collidepoint(point):
            self._press_once(control, point)

    def right_click(self, point: Point) -> None:
        self.mouse_move(point)
        if self.held or self.repeats.repeating:
            return
        if (control := self.at(point)) and control.on_right_click:
            self.repeats.acted(control.id, point)
            control.on_right_click()

    def key(self, key: int, shift: bool, repeated: bool) -> None:
        focused = self.find(self.focus_id)
        self._pressed_by_key = key != pygame.K_TAB and key not in DIRECTIONS
        if not self._pressed_by_key:
            shown, self.keyboard = self.keyboard, True
            if focused and shown:
                self._fallback_id = None
                self._navigate(focused, key, shift)
            elif not focused:
                self.focus_id = next((c.id for c in self.all if c.focusable), None)
        elif repeated:
            return
        elif key in PRESS_KEYS and focused:
            # An unseen focus may rest anywhere, so then only the default is pressed.
            target = focused if self.keyboard else next((c for c in self.all if c.default), None)
            self.keyboard = True
            if target and self._meant(target):
                self.focus_id, self._fallback_id = target.id, None
                self._press_once(target)
        elif target := next((control for control in self.all if control.key == key), None):
            self._press_once(target)

    def choose_among(self, choices: list[Control]) -> None:
        """Press the only one, or else move the focus to the next of them."""
        if len(choices) == 1:
            self._pressed_by_key = True
            self._press_once(choices[0])
        elif choices:
            self.focus_on(self.next_among(choices))

    def next_among(self, choices: list[Control]) -> str:
        ids = [control.id for control in choices]
        after = ids.index(self.focus_id) + 1 if self.focus_id in ids else 0
        return ids[after % len(ids)]

    def focus_on(self, control_id: str) -> None:
        """As if the player had moved it there."""
        self.focus_id, self._fallback_id, self._pressed_by_key = control_id, None, False

    def beside(self, origin: Control, key: int) -> str | None:
        """Where an arrow key takes the focus from `origin`."""
        dx = DIRECTIONS[key][0]
        if dx and (named := origin.left_goes_to if dx < 0 else origin.right_goes_to):
            return named
        return neighbour(origin.rect, {it.id: it.rect for it in self.all if it.focusable}, key)

    def _navigate(self, focused: Control, key: int, shift: bool) -> None:
        choices = [control for control in self.all if control.focusable]
        if key == pygame.K_TAB:
            step = -1 if shift else 1
            self.focus_id = choices[(choices.index(focused) + step) % len(choices)].id
            return
        dx = DIRECTIONS[key][0]
        if dx and focused.on_step and focused.refusal is None and (focused.slides or shift):
            focused.on_step(dx)
        else:
            self.focus_id = self.beside(focused, key) or focused.id
