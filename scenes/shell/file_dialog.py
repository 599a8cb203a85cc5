"""Choosing a file to open, or a place to save one."""

from collections.abc import Callable
from pathlib import Path

from game.core.text import tr
from scenes.shell.dialogs import confirm
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui.toolkit.file_picker import FilePicker
from scenes.ui.widgets import Ui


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

    def _pick(self, path: Path) -> None:
        def go_on() -> None:
            self.close()
            self._on_pick(path)

        if self._saves and path.exists():
            body = tr("files.replace_body", name=path.name)
            confirm(self.app, tr("files.replace_title"), body, tr("files.replace"), go_on)
        else:
            go_on()
