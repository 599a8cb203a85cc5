"""pygame-gui's file dialog, laid out at the window's scale."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame
import pygame_gui
from pygame import Rect
from pygame_gui.elements import UIButton
from pygame_gui.windows import UIFileDialog

from game.core.text import tr

_ARROWS = {pygame.K_UP: -1, pygame.K_DOWN: 1}
_ROW_OPENED = pygame_gui.UI_SELECTION_LIST_DOUBLE_CLICKED_SELECTION
_CHOOSING = (pygame_gui.UI_TEXT_ENTRY_FINISHED, _ROW_OPENED)


class FilePicker(UIFileDialog):
    def __init__(
        self,
        manager: pygame_gui.UIManager,
        place: tuple[int, int, int, int],
        unit: int,
        start: Path,
        suffix: str,
        saves: bool,
    ) -> None:
        """`unit` is a button's height in pixels."""
        self.on_pick: Callable[[Path], object] = lambda path: None
        self.on_cancel: Callable[[], object] = lambda: None
        self._marked = -1  # the row that the arrow keys have reached
        self._suffix = suffix
        super().__init__(
            Rect(place),
            manager,
            allowed_suffixes={suffix, suffix.upper()},
            initial_file_path=str(start),
            allow_existing_files_only=not saves,
        )
        self.resizable = False
        self.delete_button.hide()  # type: ignore[no-untyped-call]
        self.refresh_button.hide()  # type: ignore[no-untyped-call]
        (width, height), gap = self.get_container().get_size(), unit // 4
        wide = 4 * unit
        for button, key, x, y in (
            (self.parent_directory_button, "files.up", 0, 0),
            (self.home_button, "files.home", wide + gap, 0),
            (self.cancel_button, "ui.cancel", width - 2 * wide - gap, height - unit),
            (self.ok_button, "files.save" if saves else "files.open", width - wide, height - unit),
        ):
            button.set_anchors({"left": "left", "top": "top"})
            button.set_dimensions((wide, unit))
            button.set_relative_position((x, y))
            button.set_text(tr(key))
            button.tool_tip_text = None
        line, rows = self.file_path_text_line, self.file_selection_list
        line.set_relative_position((0, unit + gap))
        line.set_dimensions((width, unit))
        rows.set_relative_position((0, 2 * (unit + gap)))
        rows.set_dimensions((width, height - 3 * (unit + gap)))
        rows.set_item_list(self.current_file_list)
        manager.set_focus_set(line)
        line.edit_position = len(line.get_text())

    def update_current_file_list(self, should_try_again: bool = True) -> None:
        """Hidden files are left out, and so are names that cannot be drawn."""
        with suppress(OSError):
            super().update_current_file_list(should_try_again)
        self._marked = -1
        self.current_file_list = [
            row for row in self.current_file_list if row[0].isprintable() and row[0][0] != "."
        ]

    def process_event(self, event: pygame.Event) -> bool:
        source, kind = getattr(event, "ui_element", None), event.type
        pressed = source if kind == pygame_gui.UI_BUTTON_PRESSED else None
        if kind == pygame.MOUSEWHEEL and (bar := self.file_selection_list.scroll_bar):
            rows = 3 * event.y / len(self.current_file_list)
            bar.set_scroll_from_start_percentage(bar.start_percentage - rows)
            self.file_selection_list.update(0)
            return True
        if kind == pygame.KEYDOWN and event.key in _ARROWS:
            step, count = _ARROWS[event.key], max(1, len(self.current_file_list))
            self._mark(max(self._marked + step, -1) % count, is_named=True)
        elif kind == _ROW_OPENED:
            self._show_path(event.text)
        if pressed is self.cancel_button:
            self.on_cancel()
        elif (pressed is self.ok_button or kind in _CHOOSING) and (path := self._chosen()):
            self.on_pick(path)
        elif pressed is not self.ok_button:  # With these two, pygame-gui would close the dialog.
            with suppress(OSError):  # A typed path may be too long, or lead into a closed folder.
                return super().process_event(event)
        return False

    def press(self, button: UIButton) -> None:
        self.process_event(pygame.Event(pygame_gui.UI_BUTTON_PRESSED, ui_element=button))

    def move_mark(self, rows: int) -> bool:
        """Whether it moved, which it does not past an end."""
        before = max(0, self._marked)
        row = max(0, min(before + rows, len(self.current_file_list) - 1))
        self._mark(row, is_named=self.allow_existing_files_only)  # A name to save by is kept.
        return max(0, self._marked) != before

    def open_marked(self) -> None:
        if self.current_file_list:
            name, rows = self.current_file_list[max(0, self._marked)][0], self.file_selection_list
            self.process_event(pygame.Event(_ROW_OPENED, ui_element=rows, text=name))

    def marked_row(self) -> Rect:
        rows = self.file_selection_list
        button = rows.item_list[max(0, self._marked)]["button_element"] if rows.item_list else None
        return Rect(button.rect if button else rows.rect).clip(rows.rect)

    def _mark(self, row: int, *, is_named: bool) -> None:
        if not self.current_file_list:
            return
        self._marked, rows = row, self.file_selection_list
        if is_named:
            self._show_path(self.current_file_list[row][0])
        if bar := rows.scroll_bar:  # The row is kept in the middle.
            shown = rows.rect.height / rows.list_item_height
            bar.set_scroll_from_start_percentage((row + 1 - shown / 2) / len(rows.item_list))
            rows.update(0)

    def _show_path(self, name: str) -> None:
        line = self.file_path_text_line
        line.set_text(str(Path(self.last_valid_directory_path, name)))
        self.ui_manager.set_focus_set(line)
        line.edit_position = len(line.get_text())

    def _chosen(self) -> Path | None:
        """A bare name is in the folder that is shown. A new file gets the suffix that is listed."""
        path = Path(self.last_valid_directory_path, self.file_path_text_line.get_text())
        with suppress(OSError):
            if path.is_file():
                return path
            if path.parent.is_dir() and not (path.exists() or self.allow_existing_files_only):
                is_listed = path.suffix in self.allowed_suffixes
                return path if is_listed else path.with_name(path.name + self._suffix)
        return None
