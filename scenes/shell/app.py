"""The running game: one frame after another, from input to pixels."""

import gc
import math
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, Self

import pygame
from msgspec.structs import replace

from game.club.club import Club, DamagedStore, StoreProblem
from game.club.matches.seating import Setup
from game.club.settings import Settings
from game.club.store.errors import DamagedMatch
from game.core.errors import Problem
from game.core.text import explain, set_language, tr
from scenes.shell import router, routes
from scenes.shell.dialogs import Answer, Dialog
from scenes.shell.stack import P, Route, Scene, Stack, VisitProtocol
from scenes.shell.window import Window
from scenes.ui.drawing import fonts
from scenes.ui.drawing.compositor import Compositor
from scenes.ui.focus import draw_focus
from scenes.ui.input.events import Input
from scenes.ui.pad.presses import Pad
from scenes.ui.sound.soundscape import Ambience, Soundscape
from scenes.ui.sound.speaker import Speaker
from scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ai.worker import Worker
    from game.club.matches.sitting import Sitting
    from game.table.early_review import EarlyReview

_LONGEST_STEP = 1.0  # A computer that slept has not used up anyone's clock.
_SYNC_LOOK = 0.25
_PRESS = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
_RELEASE = (pygame.KEYUP, pygame.CONTROLLERBUTTONUP)
_NO_PRESS = (pygame.MOUSEMOTION, *_RELEASE)
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class App:
    def __init__(self, window: Window, club: Club, seed: int | None = None) -> None:
        """`seed` fixes the first match's deals; each later match takes the next number."""
        self.window, self.club, self.seed = window, club, seed
        self.demo = False
        self.seed_known = False  # to the players, who then play for nothing
        self.visit: VisitProtocol | None = None
        self.hosting_options: dict[str, Any] = {}  # for `Hosting`, such as where to listen
        self.running = True
        self._leaving_question: tuple[Scene, float] | None = None  # and when it was asked
        self.speaker = Speaker()
        self.ui = Ui(window.surface.size, self.speaker.play)
        self.stack = Stack(self._scene_changed)
        self._left_from: dict[Scene, str | None] = {}  # the focus of each scene, the top one last
        self._compositor = Compositor()
        self.ui.before_new_ground = self._compositor.forget
        self._worker: Worker | None = None
        self.judge: Worker | None = None  # a second process, which yields to everything else
        self._early_review: EarlyReview | None = None
        shortcuts = {pygame.K_F11: self._toggle_full_screen, pygame.K_m: self._toggle_sound}
        self._input = Input(self.ui, shortcuts)
        self.pad = Pad(self.ui, self._pause)
        self.open(routes.Menu())

    @property
    def settings(self) -> Settings:
        return self.club.settings

    @property
    def worker(self) -> "Worker":
        # Started with the first table, to keep multiprocessing off the launch path.
        if self._worker is None:
            from game.ai.worker import Worker

            self._worker = Worker()
        return self._worker

    @worker.setter
    def worker(self, worker: "Worker") -> None:
        self._worker = worker

    @property
    def early_review(self) -> "EarlyReview":
        if self._early_review is None:
            from game.ai.worker import LAST_IN_LINE, Worker
            from game.table.early_review import EarlyReview

            self.judge = self.judge or Worker(niceness=LAST_IN_LINE)
            self._early_review = EarlyReview(self.judge)
        return self._early_review

    def change_settings(self, **changes: Any) -> None:
        """Apply and save some settings."""
        settings = replace(self.settings, **changes)
        if "language" in changes:
            set_language(changes["language"])
        if "full_screen" in changes:
            self.window.set_full_screen(settings.full_screen)
        self.club.save_settings(settings)
        self._set_sound()

    def open(
        self, scene: Callable[Concatenate[Self, P], Scene], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """The one way to open a screen: by its route, or by its class if it is the caller's own."""
        opened = scene(self, *args, **kwargs)
        if isinstance(scene, Route) and scene.above_menu:
            self.stack.home(opened)
        else:
            self.stack.push(opened)
        if isinstance(scene, routes.Table):
            # An old table is a knot of few objects and much art, which Python is slow to collect.
            gc.collect()

    def scene_for(self, route: Route) -> Scene:
        return router.scene_for(self, route)

    def start(self, setup: Setup, *, by_lot: bool = False) -> None:
        from scenes.screens.beginning import ask_if_costly

        def begin() -> None:
            sitting = self.club.start(setup, self.seed, by_lot=by_lot, known=self.seed_known)
            self.seed = None if self.seed is None else self.seed + 1
            self.sit(sitting)

        if self.seed_known:
            begin()
        else:
            ask_if_costly(self, setup, begin)

    def sit(self, sitting: "Sitting") -> None:
        from game.table.host import TableHost
        from game.table.local import LocalClient

        self.open(routes.Table(LocalClient(TableHost(sitting, self.worker))))

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        events: list[pygame.Event] = []
        seconds = 0.0
        while self.running:
            try:
                self.frame(events, seconds)
            except Exception as error:
                from scenes.screens.crash import recover

                recover(self, error)
            if self.running:
                self.speaker.start()  # only now, with a frame on the screen
                self.pad.devices.start()
                events, seconds = self.wait()

    def wait(self) -> tuple[list[pygame.Event], float]:
        ui = self.ui
        seconds, sift = ui.next_frame - ui.now, self.pad.devices.sift
        return self.window.wait(seconds, self._prepare, self._compositor.picture, sift)

    def _prepare(self) -> bool:
        """Do one small thing that a later frame would have to; whether there was one."""
        return self.ui.cache.prepare() or fonts.open_spare()

    def close(self) -> None:
        if self.visit:
            self.visit.close()
        self.stack.top.leave()
        size = self.window.native.size
        if not self.window.full_screen and size != self.settings.window_size:
            with suppress(StoreProblem):
                self.change_settings(window_size=size)
        self.pad.let_sleep()
        self.window.close()
        self.speaker.close()
        self.club.close()
        if self._worker:
            self._worker.close()
        if self.judge:
            self.judge.abandon()

    def frame(self, events: list[pygame.Event], seconds: float) -> None:
        self.advance(events, seconds)
        if self._compositor.paint(self.window.surface, self.ui.items):
            self.window.show(self._compositor.painted)

    def advance(self, events: list[pygame.Event], seconds: float) -> None:
        """Everything in a frame but the pixels."""
        if self.window.surface.size != self.ui.size:
            self.ui.resize(self.window.surface.size, self.ui.footer)
            self._compositor.forget()
        ui = self.ui
        ui.now, ui.next_frame = ui.now + seconds, math.inf
        ui.controls.repeats.now = ui.now
        seen = self.stack.top
        if self.visit:
            self._attempt(self.visit.update)
        self._attempt(self.stack.top.update, min(seconds, _LONGEST_STEP))
        if self.stack.top is not seen:  # These presses were aimed at the scene that has gone.
            events = [it for it in events if it.type not in _PRESS]
        events = events or self.pad.repeats()
        # Mere movement can do with the last frame's controls.
        stale = any(event.type not in _NO_PRESS for event in events)
        for event in events:
            if event.type in _RELEASE:  # It meets no control and changes no picture.
                self._handle(event)
                continue
            # Each press meets the controls as the one before it left them.
            if stale and self._compose():
                self._compose()
            self._attempt(self._handle, event)
            stale = event.type != pygame.MOUSEMOTION
            if stale:
                ui.wake()
        if self._compose():
            ui.wake()
        if not self.club.store.disk.poll():  # Whatever this frame wrote is synced behind it.
            ui.wake(_SYNC_LOOK)
        self._set_sound()

    def _set_sound(self) -> None:
        """Behind another window only the effects go on, since one of them calls for a turn."""
        settings = self.settings
        volume = 0 if settings.muted else settings.volume
        in_front = volume if self.window.in_front() else 0
        asked = (scene.ambience() for scene in reversed(self.stack.scenes))
        ambience = next(filter(None, asked), Ambience())
        music, room = in_front * settings.music_volume, in_front * settings.room_volume
        self.speaker.set(Soundscape(volume, music, room, ambience))

    def _compose(self) -> bool:
        """Whether the hover or the focus has moved since, so that the picture is out of date."""
        ui = self.ui
        ui.large_text = self.settings.large_text
        ui.clear()
        ui.controls.all = []
        self.stack.draw(ui)
        if self.visit:
            self.visit.draw(ui)
        self.pad.letters.draw()
        moved = ui.finish()
        draw_focus(ui, ui.controls, ui.typing.active)
        self.pad.draw(self.stack.top)
        if (wait := ui.bubbles.draw(ui, ui.controls, ui.now)) is not None:
            ui.wake(wait)
        return moved

    def _attempt(self, call: Callable[..., object], *arguments: object) -> None:
        try:
            call(*arguments)
        except DamagedMatch as problem:
            self.open(Dialog, tr("trouble.set_aside"), explain(problem))
        except DamagedStore as problem:
            from scenes.screens.trouble import leave_damaged_club

            leave_damaged_club(self, problem)
        except StoreProblem as problem:
            answers = [
                Answer("ok", tr("ui.ok")),
                Answer("menu", tr("results.menu"), self.stack.home),
            ]
            self.open(Dialog, tr("app.not_saved"), explain(problem), answers)
        except Problem as problem:
            self.open(Dialog, tr("app.cannot"), explain(problem))

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.open(routes.FileReplay(Path(event.file)))
        elif event.type in _REPAINT:
            self._compositor.forget()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._close_window()
        elif not self.pad.take(event, self.stack.scenes):
            self._input.handle(event, self.stack.top, self.window.density)

    def _pause(self) -> None:
        """A table that other screens share goes on, so a menu would only hide it."""
        if self.visit is not None:
            return
        if table := next((scene for scene in self.stack.scenes if scene.is_private), None):
            self.stack.back_to(table)  # Only its own pause hides the hand that is on show.
        self._compose()
        if pause := self.ui.controls.find("pause"):
            self.ui.controls.press(pause)

    def _close_window(self) -> None:
        """One click can bring two events, so only a later one answers the warning."""
        asked = self._leaving_question
        if self.visit is None or (asked and asked[0] is self.stack.top and asked[1] < self.ui.now):
            self.quit()
        elif not (asked and asked[0] is self.stack.top):
            self.visit.before_leaving(self.quit)
            self._leaving_question = self.stack.top, self.ui.now

    def _toggle_full_screen(self) -> None:
        self.change_settings(full_screen=not self.window.full_screen)

    def _toggle_sound(self) -> None:
        self.change_settings(muted=not self.settings.muted)

    def _hand_over_focus(self) -> None:
        controls, scenes = self.ui.controls, self.stack.scenes
        if old := next(reversed(self._left_from), None):
            focus = controls.focus_id if controls.keyboard else None
            self._left_from[old] = focus if focus and old.keeps_focus(focus) else None
        controls.reset()
        self._left_from = {scene: self._left_from.get(scene) for scene in scenes}
        if scenes:
            controls.focus_id = self._left_from[scenes[-1]]

    def _scene_changed(self) -> None:
        self.pad.let_go()
        self._hand_over_focus()
        self.ui.typing.clear()
        self.ui.typing.settle(None)
        self.ui.bubbles.warning = None
        self.ui.wake()
