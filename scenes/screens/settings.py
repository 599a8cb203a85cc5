"""The player's settings. Each takes effect and is saved at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.club.settings import EARNED_BACKS, EARNED_FELTS
from game.core.cards import parse_cards
from game.core.text import LANGUAGE_NAMES, language, tr
from scenes import art
from scenes.screens.career.rewards import Locks
from scenes.screens.trouble import open_backups
from scenes.shell import routes
from scenes.shell.stack import Scene
from scenes.table.cards import draw_card, draw_row
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top, rows
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui

_SPEEDS = {0.7: "slow", 1.0: "usual", 1.6: "quick", 3.0: "quickest"}
_SIZES = ((1024, 640), (1366, 768), (1600, 900), (1920, 1080))
_SAMPLE = parse_cards("As Kh Qc Jd Tc 9d")


class SettingsScene(Scene):
    def enter(self) -> None:
        self._locks = Locks(self.app.club, self.app.club.known_profile())

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _toggle(self, ui: Ui, area: FRect, name: str) -> None:
        on = getattr(self.app.settings, name)
        ui.toggle(name, cut_top(area, 42, 2), tr(f"settings.{name}"), on, self._setter(name))

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        left, right = columns(ui.page(tr("menu.settings"), self.close), 2, 56)
        self._draw_general(ui, left)
        self._draw_looks(ui, right)

    def _draw_general(self, ui: Ui, area: FRect) -> None:
        settings, window = self.app.settings, self.app.window
        caption(ui, area, tr("settings.language"))
        ui.choice(
            "language", cut_top(area, 42, 12), LANGUAGE_NAMES, language(), self._setter("language")
        )
        caption(ui, area, tr("settings.window"))
        sizes = [(size, f"{size[0]}×{size[1]}") for size in _SIZES]
        ui.choice("size", cut_top(area, 42, 4), sizes, window.native.size, self._resize, 15)
        self._toggle(ui, area, "full_screen")
        self._toggle(ui, area, "large_text")
        cut_top(area, 8)
        caption(ui, area, tr("settings.speed"))
        speeds = [(speed, tr(f"settings.speed.{name}")) for speed, name in _SPEEDS.items()]
        rect = cut_top(area, 42, 4)
        nearest = min(_SPEEDS, key=lambda speed: abs(speed - settings.animation_speed))
        ui.choice("speed", rect, speeds, nearest, self._setter("animation_speed"))
        self._toggle(ui, area, "reduced_motion")
        self._toggle(ui, area, "warnings")
        self._toggle(ui, area, "auto_pass")
        self._draw_sound(ui, area)

    def _draw_sound(self, ui: Ui, area: FRect) -> None:
        """The music and the room are shares of the volume, so they never drown the effects."""
        self._toggle(ui, area, "muted")
        names = ("volume", "music_volume", "room_volume")
        for name, row in zip(names, rows(cut_top(area, 102), len(names), 0), strict=True):
            ui.text(tr(f"settings.{name}"), cut_left(row, 150, 8), 17, smallest=12)
            ui.slider(name, row, getattr(self.app.settings, name), partial(self._set_volume, name))

    def _draw_looks(self, ui: Ui, area: FRect) -> None:
        settings = self.app.settings
        caption(ui, area, tr("settings.felt"))
        felts = (*art.FELTS, *EARNED_FELTS)
        lines = rows(cut_top(area, 142, 10), 2, 6)
        cells = (cell for line in lines for cell in columns(line, len(felts) // 2, 6))
        for felt, cell in zip(felts, cells, strict=True):
            self._swatch(ui, "felt", felt, cell, self._locks.refusal("felt", felt))
            ui.art(cell.center, art.felt, felt, ui.pixels(cell.inflate(-14, -14)).size, ui.px(4))
            self._locks.draw(ui, "felt", felt, cell)
        caption(ui, area, tr("settings.card_back"))
        backs = (*art.BACKS, *EARNED_BACKS)
        for back, cell in zip(backs, columns(cut_top(area, 96, 10), len(backs), 6), strict=True):
            self._swatch(ui, "card_back", back, cell, self._locks.refusal("back", back))
            draw_card(ui, back, cell.center, 56)
            self._locks.draw(ui, "back", back, cell)
        caption(ui, area, tr("settings.faces"))
        self._toggle(ui, area, "four_colour")
        self._draw_ways_on(ui, cut_bottom(area, 48, 14))
        self._toggle(ui, cut_bottom(area, 44, 8), "remarks")
        ui.box(area, theme.STRIPE)
        draw_row(ui, _SAMPLE, area.inflate(-30, -24), settings)

    def _draw_ways_on(self, ui: Ui, row: FRect) -> None:
        (keys, backups), app = columns(row, 2, 8), self.app
        ui.button("keys", keys, tr("menu.keys"), partial(app.open, routes.Keys()), icon="keyboard")
        path = app.club.path
        # A restore closes the club, which a visit that is under way could not outlast.
        refusal = tr("backup.not_now") if app.visit else None if path else tr("backup.nothing_open")
        press = partial(open_backups, app, path and path.parent)
        ui.button("backups", backups, tr("backup.title"), press, icon="export", refusal=refusal)

    def _swatch(self, ui: Ui, name: str, value: str, rect: FRect, refusal: str | None) -> None:
        press = partial(self._setter(name), value)
        control = Control(f"{name}.{value}", rect, press, refusal=refusal)
        ui.plate(control, "primary" if getattr(self.app.settings, name) == value else "quiet")

    def _resize(self, size: tuple[int, int]) -> None:
        self.app.change_settings(full_screen=False, window_size=size)
        self.app.window.resize(size)

    def _set_volume(self, name: str, share: float) -> None:
        if (volume := round(share * 20) / 20) != getattr(self.app.settings, name):
            self.app.change_settings(**{name: volume})
            if name == "volume":
                self.app.ui.play("card")
