"""pygame-gui's text elements. It reads a text that it is given at birth as HTML or as a key to
translate, which typed text must never be."""

import html

import pygame
from pygame import Rect
from pygame_gui import UIManager
from pygame_gui.elements import UITextBox, UITextEntryLine

from scenes.ui.theme import Colour


class TextEntry(UITextEntryLine):
    def __init__(
        self, manager: UIManager, place: tuple[int, int, int, int], limit: int, control_id: str
    ) -> None:
        """`control_id` tells lines in one place apart."""
        super().__init__(Rect(place), manager)
        self.set_text_length_limit(limit)

    def begin(self, text: str) -> None:
        self.set_text(text)
        self.ui_manager.set_focus_set(self)
        self.edit_position = len(text)
        self.select_range = [0, len(text)]


class Paragraph(UITextBox):
    def __init__(
        self, manager: UIManager, index: int, text: str, colour: Colour, points: int, width: int
    ) -> None:
        """`index` tells equal lines apart."""
        fonts = manager.get_theme().get_font_dictionary()
        if not fonts.check_font_preloaded(fonts.create_font_id(points, "noto_sans", False, False)):
            fonts.preload_font(points, "noto_sans", force_immediate_load=True)
        super().__init__("", Rect(0, 0, width, -1), manager, allow_split_dashes=False)
        ink = pygame.Color(colour).hex[:7]
        self.appended_text = f"<font pixel_size={points} color={ink}>{html.escape(text)}</font>"
        self.rebuild()
        self.disable()  # type: ignore[no-untyped-call]

    def put(self, room: Rect | None) -> None:
        """A paragraph with no room is only measured."""
        if bool(self.visible) != bool(room):
            (self.show if room else self.hide)()  # type: ignore[no-untyped-call]
        if room and room.topleft != self.rect.topleft:
            self.set_position(room.topleft)
