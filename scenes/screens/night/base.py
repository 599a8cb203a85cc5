"""A screen between two tables: the sky, the shelf, and animations that a press hurries."""

from functools import partial

from pygame import FRect

from game.club.career.rules.regulars import BY_ID
from game.night.night import Night, Word
from scenes.art.night import sky
from scenes.screens.night import shelf
from scenes.screens.night.held import refusal
from scenes.screens.night.pause import NightPause
from scenes.screens.night.shelf import Shelf, hour_of
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.corner_buttons import draw_tools
from scenes.table.motion.director import Director
from scenes.table.motion.effects import Effects, Painter
from scenes.table.motion.moments import Moments
from scenes.ui.input.controls import Control
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui


class NightScene(Scene):
    footer = shelf.HEIGHT

    def __init__(self, app: AppProtocol, night: Night) -> None:
        super().__init__(app)
        self.night, self.director, self._effects = night, Director(), Effects()
        self.moments = Moments(app, self.sound, self.effect)
        self.shelf = Shelf(self, night)

    @property
    def is_in_night(self) -> bool:
        return True

    def draw_stage(self, ui: Ui) -> None:
        raise NotImplementedError

    def sound(self, name: str) -> None:
        if not self.director.skipping:
            self.app.ui.play(name)

    def effect(self, paint: Painter, duration: float) -> None:
        if not (self.app.settings.reduced_motion or self.director.skipping):
            self._effects.add(paint, duration)

    def update(self, seconds: float) -> None:
        seconds *= self.app.settings.animation_speed
        self._effects.update(seconds)
        self.moments.update(seconds)
        self.director.update(seconds)

    def go_back(self) -> None:
        self.director.skip()

    def escape(self) -> None:
        self.app.open(NightPause, self.night)

    def draw(self, ui: Ui) -> None:
        ui.ground(sky.sky, ui.size, hour_of(self.night.state))
        if self.director.busy:
            ui.add(Control("hurry", ui.area, self.director.skip, focusable=False, harmless=True))
            ui.wake(self.director.wait / self.app.settings.animation_speed)
        self.draw_stage(ui)
        if self.footer:
            draw_tools(ui, [("pause", "pause", None, self.escape)], my_turn=False)
            self.shelf.draw(ui)
        self._effects.draw(ui)
        self.moments.draw_title(ui)
        if self._effects.active:
            ui.wake()

    def draw_choice(
        self,
        ui: Ui,
        rect: FRect,
        label: str,
        word: Word,
        *numbers: int,
        style: Style = "primary",
        default: bool = False,
        key: int | None = None,
    ) -> None:
        """A button whose id is the choice, as in `buy.2`."""
        name = ".".join(map(str, (word, *numbers)))
        press, why = partial(self._choose, word, *numbers), refusal(self.night, word, *numbers)
        size = min(22, rect.h * 0.42)
        ui.button(name, rect, label, press, style, refusal=why, default=default, key=key, size=size)

    def _choose(self, word: Word, *numbers: int) -> None:
        self.director.skip()
        self.shelf.choose(word, *numbers)


def avatar_of(regular: str) -> int:
    return BY_ID[regular].avatar
