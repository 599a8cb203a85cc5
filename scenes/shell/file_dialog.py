"""Choosing a file to open, or a place to save one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.core.text import tr
from scenes.shell.dialogs import confirm
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui.input.controls import Control, Field
from scenes.ui.input.scrolling import Scrollable
from scenes.ui.toolkit.file_picker import FilePicker
from scenes.ui.widgets import Ui

_LONGEST_PATH = 4096


class FileDialog(Scene):
    def __init__(
        self,
        app: AppProtocol,
        title: str,
        start: Path,
        suffix: str,
        on_pick: Callable[[Path], object],
        *,
        saves: bool = False,
    ) -> None:
        """`start` is a folder or, when saving, the suggested file. `suffix` filters the list."""
        super().__init__(app)
        self._title, self._on_pick, self._saves = title, on_pick, saves
        self._choices = start, suffix, saves

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        place = ui.pixels(ui.page(self._title, self.close, 900))
        picker = ui.toolkit.element(FilePicker, tuple(place), ui.px(44), *self._choices)
        picker.on_pick, picker.on_cancel = self._pick, self.close
        ui.typing.lend_keys()
        ui.items.append(ui.toolkit.patch(place, ui.now))
        ui.wake(0.2)  # for the caret
        if ui.controls.pad:
            _add_controls(ui, picker)

    def _pick(self, path: Path) -> None:
        def go_on() -> None:
            self.close()
            self._on_pick(path)

        if self._saves and path.exists():
            body = tr("files.replace_body", name=path.name)
            confirm(self.app, tr("files.replace_title"), body, tr("files.replace"), go_on)
        else:
            go_on()


def _add_controls(ui: Ui, picker: FilePicker) -> None:
    """pygame-gui knows no pad, so its parts are given controls of ours."""

    def units(rect: pygame.Rect | FRect) -> FRect:
        return FRect(*(length / ui.scale for length in rect))

    rows = Control("files", units(picker.file_selection_list.rect), picker.open_marked)
    rows.ring, rows.default = units(picker.marked_row()), True
    ui.add(rows)
    ui.scrolling.lists.append(Scrollable(rows.id, rows.rect, 8, picker.move_mark))
    line = picker.file_path_text_line
    field = Field("path", line.get_text(), _LONGEST_PATH, line.set_text, None)
    ui.add(Control("path", units(line.rect), field=field))
    for name, button, key in (
        ("up", picker.parent_directory_button, pygame.K_z),
        ("home", picker.home_button, pygame.K_x),
        ("cancel", picker.cancel_button, None),
        ("pick", picker.ok_button, pygame.K_y),
    ):
        ui.add(Control(name, units(button.rect), partial(picker.press, button), key=key))
