"""A pad's buttons, turned into presses on the controls."""

from collections.abc import Callable, Sequence
from typing import Protocol

import pygame

from game.core.text import tr
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred
from scenes.ui.pad import glyphs, letters
from scenes.ui.pad.buttons import ARROWS, PAGES, SCROLLS, TRIGGERS, Button, Layout, bound, targets
from scenes.ui.pad.devices import Devices
from scenes.ui.widgets import Ui

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.09
_REPEATING = (*ARROWS, *TRIGGERS, *SCROLLS)
_AWAKE_FOR = 600  # The desktop does not count a pad's presses as a sign of life.
_TAKEN_OVER_BY = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION)
_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
)


class Listener(Protocol):
    """A scene, as a pad sees it."""

    overlay: bool
    pad_layout: Layout

    @property
    def is_private(self) -> bool: ...

    def escape(self) -> None: ...

    def go_back(self) -> None: ...

    def scroll(self, steps: int) -> None: ...


class Pad:
    def __init__(self, ui: Ui, on_pulled_out: Callable[[], object]) -> None:
        self._ui, self._on_pulled_out = ui, on_pulled_out
        self.devices = Devices()
        self.letters = letters.Letters(ui)
        self._used: set[int] = set()
        self._current: int | None = None  # the pad that was last obeyed
        self._held: tuple[int, Button] | None = None
        self._repeat_at = self._awake_until = 0.0

    def take(self, event: pygame.Event, scenes: Sequence[Listener]) -> bool:
        """Whether the event is a pad's. The last of the `scenes` is on top."""
        if event.type in _TAKEN_OVER_BY:
            self._put_down(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held = None
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            if self._ui.bubbles.warning == tr("pad.pulled_out"):
                self._ui.bubbles.warning = None
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pulled_out(event.instance_id)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            if self._held == (event.instance_id, event.button):
                self._held = None
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in {*Button}:
            self._pressed(event, scenes)
        return event.type in _EVENTS

    def repeats(self) -> list[pygame.Event]:
        """The press that a held button is due to make again."""
        if self._held is None or self._ui.now < self._repeat_at:
            return []
        pad, button = self._held
        return [pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)]

    def let_go(self) -> None:
        """A new scene is on top: nothing begun on the old one carries over."""
        self._held = None
        self.letters.close()

    def draw(self, scene: Listener) -> None:
        """Once the focus has settled."""
        ui = self._ui
        if ui.controls.pad:
            glyphs.mark_controls(ui, self._layout(scene), self._for_start(scene))
        if self._held:
            ui.wake(self._repeat_at - ui.now)
        if self._awake_until > ui.now:
            ui.wake(self._awake_until - ui.now)
        elif self._awake_until:
            self.let_sleep()

    def let_sleep(self) -> None:
        self._awake_until = 0
        pygame.display.set_allow_screensaver(True)

    def _layout(self, scene: Listener) -> Layout:
        return letters.LAYOUT if self.letters.is_open else scene.pad_layout

    def _for_start(self, scene: Listener) -> Control | None:
        """What Start presses: it ends the typing, pauses, or finishes a form."""
        find = self._ui.controls.find
        return find("letters.done") or find("pause") or (find("save") if scene.overlay else None)

    def _warn(self, text: str) -> None:
        ui = self._ui
        ui.bubbles.warn(text, centred(ui.width / 2, 90, 2, 2), ui.now)

    def _put_down(self, event: pygame.Event) -> None:
        if self._ui.controls.pad:
            self._ui.controls.pad = False
            pygame.mouse.set_visible(True)
        if event.type != pygame.MOUSEMOTION:
            self._current = None
        if event.type == pygame.KEYDOWN:
            self.letters.close()

    def _pulled_out(self, pad: int) -> None:
        ui = self._ui
        if pad not in self._used:
            return
        self._used.remove(pad)
        self.let_go()
        if pad == self._current:
            self._current = None
        if not self._used:
            ui.controls.pad = False
            pygame.mouse.set_visible(True)
        self._on_pulled_out()
        self._warn(tr("pad.pulled_out"))

    def _pressed(self, event: pygame.Event, scenes: Sequence[Listener]) -> None:
        ui, pad, button = self._ui, event.instance_id, Button(event.button)
        self._used.add(pad)
        is_taken = self._current not in (None, pad) and any(it.is_private for it in scenes)
        if is_taken and (button != Button.START or not ui.controls.find("pause")):
            if button == Button.A:
                self._warn(tr("pad.not_yours"))
            return
        self._current, ui.pad_has_shapes = pad, self.devices.has_shapes(pad)
        self._awake_until = ui.now + _AWAKE_FOR
        pygame.display.set_allow_screensaver(False)
        pygame.mouse.set_visible(False)
        is_repeat = self._held == (pad, button)
        if button in _REPEATING:
            self._repeat_at = ui.now + (REPEAT_EVERY if is_repeat else REPEAT_AFTER)
            self._held = pad, button
        if not is_repeat:  # A leaning stick or a resting trigger does not split a double tap.
            ui.controls.repeats.begin(event, ("pad", button))
        ui.bubbles.warning, ui.controls.pad = None, True
        ui.controls.let_go()
        self._obey(button, scenes[-1])
        ui.controls.keyboard = True

    def _obey(self, button: Button, scene: Listener) -> None:
        controls, layout = self._ui.controls, self._layout(scene)
        if button in ARROWS:
            if not self._ui.scrolling.key(ARROWS[button]):
                controls.key(ARROWS[button], shift=False, repeated=False)
        elif button == Button.A:
            self._choose()
        elif button == Button.START or (button == Button.B and self.letters.is_open):
            self._start(scene)
        elif button == Button.B:
            scene.go_back()
        elif found := targets(button, layout, controls.all):
            controls.choose_among(found)
        elif button in TRIGGERS:
            self._step(TRIGGERS[button], scene)
        elif button in SCROLLS:
            self._scroll(SCROLLS[button], scene, by_page=False)
        elif refused := bound(button, layout, controls.all):
            # Its keys are in the order of a turn, so the earlier ones are over and done with.
            controls.press(next(it for it in refused if it.key == refused[-1].key))

    def _choose(self) -> None:
        controls = self._ui.controls
        focused = controls.find(controls.focus_id)
        if focused and focused.field and (controls.keyboard or focused.default):
            opener = Control(focused.id, focused.rect, lambda: self.letters.open(focused))
            controls.choose_among([opener])
        else:
            controls.key(pygame.K_RETURN, shift=False, repeated=False)

    def _start(self, scene: Listener) -> None:
        controls = self._ui.controls
        if control := self._for_start(scene):
            controls.choose_among([control])
        elif scene.overlay:
            scene.escape()
        elif scene.pad_layout is PAGES:
            controls.choose_among([it for it in controls.all if it.default][:1])

    def _step(self, way: int, scene: Listener) -> None:
        controls = self._ui.controls
        focused = controls.find(controls.focus_id)
        if focused and focused.on_step:
            controls.key(pygame.K_RIGHT if way > 0 else pygame.K_LEFT, shift=True, repeated=False)
        else:
            self._scroll(way, scene, by_page=True)

    def _scroll(self, way: int, scene: Listener, *, by_page: bool) -> None:
        if rows := self._ui.scrolling.nearest():
            rows.move(way * rows.page if by_page else way)
        elif not self.letters.is_open:
            scene.scroll(way)
