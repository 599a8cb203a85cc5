"""Keeping random input out of the tester's own files."""

from unittest.mock import patch

from pygame import FRect

from scenes.shell.file_dialog import FileDialog


def without_file_pickers():
    """A file dialog then lists nothing and can only be left. Also a decorator."""

    def draw(dialog, ui):
        ui.button("back", FRect(20, 20, 200, 50), "Back", dialog.close)

    return patch.object(FileDialog, "draw", draw)
