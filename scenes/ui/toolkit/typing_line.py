"""The line that has the focus, which is a pygame-gui text entry, and the keys that it takes."""

import unicodedata
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from scenes.ui import theme
from scenes.ui.drawing import fonts
from scenes.ui.drawing.compositor import Item
from scenes.ui.input.controls import Field
from scenes.ui.toolkit.layer import Layer

if TYPE_CHECKING:
    from scenes.ui.toolkit.text import TextEntry

LEAVING_KEYS = (pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)


class TypingLine:
    def __init__(self) -> None:
        self._typing: tuple[Field, TextEntry] | None = None
        self.has_lent_keys = False
        self._usual_repeat = pygame.key.get_repeat()
        self.active = False

    def clear(self) -> None:
        self._typing, self.has_lent_keys = None, False

    def show(self, layer: Layer, place: Rect, field: Field, now: float) -> Item:
        from scenes.ui.toolkit.text import TextEntry

        line = layer.element(TextEntry, tuple(place), field.limit, field.control_id)
        self._typing = field, line
        if not line.is_focused:
            line.begin(field.text[: field.limit])
        elif line.get_text() != field.text:
            line.set_text(field.text[: field.limit])
        if not fonts.is_plain(field.text, "bold"):
            return _other_alphabets(line, place), place.x, place.y
        return layer.patch(place, (now, field.text, line.edit_position, *line.select_range))

    def lend_keys(self) -> None:
        """In this picture, the wheel and every key but Esc are pygame-gui's."""
        self.has_lent_keys = True

    def settle(self, focus_id: str | None) -> None:
        """After a picture, or a change of scene."""
        if self._typing and self._typing[0].control_id != focus_id:
            self._typing = None
        was_active, self.active = self.active, self.has_lent_keys or self._typing is not None
        if self.active and not was_active:
            pygame.key.start_text_input()
        elif was_active and not self.active:
            # With text input on, an input method or an accent menu would swallow the hotkeys.
            pygame.key.stop_text_input()
            pygame.key.set_repeat(*self._usual_repeat)

    def take(self, event: pygame.Event, layer: Layer) -> bool:
        """Offer a key or a letter to the line; whether nothing else should see it."""
        key = event.key if event.type == pygame.KEYDOWN else None
        if not self.active or key == pygame.K_ESCAPE or (self._typing and key in LEAVING_KEYS):
            return False
        if self._typing and key in ENTER_KEYS:
            if on_enter := self._typing[0].on_enter:
                on_enter()
        elif key is not None or event.text.isprintable():
            layer.handle(event)
            if self._typing and (typed := self._typing[1].get_text()) != self._typing[0].text:
                self._typing[0].on_change(typed)
        return True


def _other_alphabets(line: "TextEntry", rect: Rect) -> Surface:
    """pygame-gui has one font to a line, and would draw boxes for the letters that it lacks."""
    text, size = line.get_text(), round(rect.h * 19 / 30)
    image, letters = Surface(rect.size), fonts.draw_line(text, "bold", size, theme.CREAM)
    image.fill(theme.WELL)
    first, last = sorted(line.select_range)
    start, end, caret = (
        fonts.line_width(text[:index], "bold", size) for index in (first, last, line.edit_position)
    )
    if unicodedata.bidirectional(text[0]) in ("R", "AL"):
        start, end, caret = (letters.width - x for x in (end, start, caret))
    left = min(2, rect.w - 2 - caret)
    image.fill(theme.COBALT, Rect(left + start, 0, end - start, rect.h).clip(image.get_rect()))
    image.blit(letters, (left, (rect.h - letters.height) // 2))
    image.fill(theme.BRASS, (left + caret, 2, 2, rect.h - 4))
    return image
