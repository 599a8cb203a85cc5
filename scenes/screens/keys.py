"""The page of keys, and of a gamepad's buttons."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.core.text import tr
from scenes import registry
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import columns, cut_left, cut_top
from scenes.ui.pad.buttons import Button
from scenes.ui.pad.glyphs import draw_glyph
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui

# A key's cap, or a text key for it, and the text key of what it does.
_EVERYWHERE = (
    ("keys.cap.arrows", "move"),
    ("Tab", "next"),
    ("keys.cap.press", "press"),
    ("keys.cap.shift", "reorder"),
    ("PgUp PgDn", "scroll"),
    ("Esc", "pause"),
    ("H", "hint"),
    ("F", "hurry"),
    ("W", "why"),
    ("F1", "rules"),
    ("F11", "full_screen"),
    ("M", "mute"),
)
_PAD = (
    (Button.UP, "move"),
    (Button.A, "press"),
    (Button.B, "back"),
    (Button.START, "pause"),
    (Button.SELECT, "hint"),
    (Button.LT, "left"),
    (Button.RT, "right"),
    (Button.SCROLL_DOWN, "scroll"),
    (Button.L3, "why"),
)


class KeysScene(Scene):
    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self._device = "pad" if app.ui.controls.pad else "keyboard"

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr("menu.keys"), self.close)
        devices = (("keyboard", tr("pad.keyboard")), ("pad", tr("pad.title")))
        tabs = FRect(area.right - 340, area.y - 69, 340, 42)
        ui.choice("device", tabs, devices, self._device, partial(setattr, self, "_device"))
        first, games = cut_left(area, 440, 30), registry.names()
        caption(ui, first, tr("keys.everywhere"))
        if self._device == "pad":
            _draw_buttons(ui, first, _PAD)
        else:
            _draw_keys(ui, first, _EVERYWHERE, 140)
        for game, column in zip(games, columns(area, len(games), 30), strict=True):
            caption(ui, column, tr(f"game.{game}"))
            own = registry.screens(game)
            if self._device == "pad":
                _draw_buttons(ui, column, [(it.button, it.meaning) for it in own.pad])
            else:
                _draw_keys(ui, column, own.keys, 92)


def _draw_keys(ui: Ui, column: FRect, keys: Iterable[tuple[str, str]], width: float) -> None:
    for cap, meaning in keys:
        row = cut_top(column, 47, 2)
        key = cut_left(row, width, 12).inflate(0, -12)
        ui.box(key, theme.WELL, theme.PANEL_EDGE, 7)
        label = tr(cap) if cap.startswith("keys.") else cap
        ui.text(label, key.inflate(-8, 0), 16, theme.BRASS, "bold", "centre", smallest=11)
        ui.text(tr(f"keys.{meaning}"), row, 16)


def _draw_buttons(ui: Ui, column: FRect, buttons: Iterable[tuple[Button, str]]) -> None:
    for button, meaning in buttons:
        row = cut_top(column, 60, 2)
        draw_glyph(ui, button, cut_left(row, 52, 12).center, 36)
        ui.text(tr(f"pad.{meaning}"), row, 17)
