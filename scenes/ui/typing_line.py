"""The one live pygame-gui text entry: whichever line has the focus."""

import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from scenes.ui import theme
from scenes.ui.drawing import fonts
from scenes.ui.skin import Skin

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

LEAVING_KEYS = (pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class TypingLine:
    def __init__(self, skin: Skin) -> None:
        self._skin = skin
        self._line: UITextEntryLine | None = None
        self._where: tuple[str, Rect] | None = None
        self._on_change: Callable[[str], object] | None = None
        self._on_enter: Callable[[], object] | None = None
        self._drawn_at = 0.0

    @property
    def active(self) -> bool:
        return self._line is not None

    def show(
        self,
        control_id: str,
        rect: Rect,
        text: str,
        limit: int,
        on_change: Callable[[str], object],
        on_enter: Callable[[], object] | None,
        now: float,
    ) -> Surface:
        if self._line is None or self._where != (control_id, rect):
            self.close()
            self._line, self._where = self._skin.entry(rect, text, limit), (control_id, rect)
        elif self._line.get_text() != text:
            self._line.set_text(text[:limit])
        self._on_change, self._on_enter = on_change, on_enter
        self._line.update(min(0.25, now - self._drawn_at))
        self._drawn_at = now
        if not fonts.is_plain(text, "bold"):
            return _other_alphabets(self._line, rect)
        assert isinstance(self._line.image, Surface)
        return self._line.image.copy()

    def keep_only(self, focus_id: str | None) -> None:
        if self._where and self._where[0] != focus_id:
            self.close()

    def close(self) -> None:
        if self._line:
            self._line.kill()  # type: ignore[no-untyped-call]
            # With text input on, an input method or an accent menu would swallow the hotkeys.
            pygame.key.stop_text_input()
        self._line = self._where = None

    def take(self, event: pygame.Event) -> bool:
        """Offer an event to the line; whether nothing else should see it."""
        line = self._line
        if line is None or self._on_change is None:
            return False
        if event.type in _MOUSE:
            if line.rect.collidepoint(event.pos) or event.type == pygame.MOUSEBUTTONUP:
                line.process_event(event)
            return False
        if event.type == pygame.KEYDOWN:
            if event.key in LEAVING_KEYS:
                return False
            if event.key in ENTER_KEYS:
                if self._on_enter:
                    self._on_enter()
                return True
        elif event.type != pygame.TEXTINPUT:
            return False
        elif not event.text.isprintable():
            return True
        before = line.get_text()
        line.process_event(event)
        if line.get_text() != before:
            self._on_change(line.get_text())
        return True


def _other_alphabets(line: "UITextEntryLine", rect: Rect) -> Surface:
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
