"""The keyboard on the screen, with which a pad fills in a line."""

from functools import partial

import pygame
from pygame import FRect

from game.core.record import NAME_LENGTH
from game.core.text import tr
from scenes.ui import theme
from scenes.ui.input.controls import Control, Field
from scenes.ui.layout import centred, columns, cut_top
from scenes.ui.pad.buttons import Binding, Button, Layout
from scenes.ui.skin import Style
from scenes.ui.widgets import Press, Ui

# Turkish Q. The capitals are written out, since str.upper() would make an I of the i.
_SMALL = ("1234567890-_", "qwertyuıopğü", "asdfghjklşi'", "zxcvbnmöç.,?")
_CAPITAL = ("!@#%&/\\()=+:", "QWERTYUIOPĞÜ", "ASDFGHJKLŞİ'", "ZXCVBNMÖÇ.,?")
_DIGITS = ("123", "456", "789", "0")
_ROW, _GAP, _SHOWN = 52, 7, 44
LAYOUT: Layout = (
    Binding(Button.X, (pygame.K_BACKSPACE,)),
    Binding(Button.Y, (pygame.K_SPACE,)),
    Binding(Button.LB, (pygame.K_DELETE,)),
    Binding(Button.RB, (pygame.K_CAPSLOCK,)),
)


class Letters:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._line: str | None = None  # the id of the control that is being filled in
        self._shown_at = FRect()
        self._shifted = False
        self._untouched = False  # nothing has been pressed since it opened

    @property
    def is_open(self) -> bool:
        return self._line is not None

    def open(self, line: Control) -> None:
        self._line, self._shifted, self._untouched = line.id, False, True
        self._ui.controls.focus_id = None

    def close(self) -> None:
        if self._line is not None:
            self._ui.controls.focus_id, self._line = self._line, None

    def draw(self) -> None:
        """Over the scene, which goes on beneath and may take the line away."""
        ui = self._ui
        line = ui.controls.find(self._line)
        if line is None or (field := line.field) is None:
            self.close()
            return
        frame = centred(*ui.area.center, 480 if field.digits else 860, 6 * (_ROW + _GAP) + 52)
        is_low = line.rect.centery > ui.height / 2
        frame.y = 24 if is_low else ui.height - frame.h - 24
        ui.cover()
        ui.panel(frame)
        area = frame.inflate(-48, -48)
        self._draw_line(cut_top(area, _ROW, 2 * _GAP), field)
        for row, signs in enumerate(self._rows(field)):
            cells = columns(cut_top(area, _ROW, _GAP), len(signs), _GAP)
            for column, (sign, cell) in enumerate(zip(signs, cells, strict=True)):
                press = partial(self._add, field, sign)
                is_home = (row, column) == (1, (len(signs) - 1) // 2)
                ui.button(f"letters.{row}.{column}", cell, sign, press, default=is_home, size=24)
            _join_ends(ui.controls.all[-len(signs) :])
        self._draw_actions(cut_top(area, _ROW), field)

    def _kept(self, field: Field) -> str:
        """What the next sign is added to. The first replaces a number or a name that was there."""
        return "" if self._untouched and (field.digits or field.is_name) else field.text

    def _in_capitals(self, field: Field) -> bool:
        """A line begins with one, as does each word of a name, unless the player says otherwise."""
        kept = self._kept(field)
        is_due = not kept or (field.is_name and kept.endswith(" "))
        return is_due != self._shifted

    def _rows(self, field: Field) -> tuple[str, ...]:
        if field.digits:
            return _DIGITS
        top = _CAPITAL[0] if self._shifted else _SMALL[0]
        return top, *(_CAPITAL if self._in_capitals(field) else _SMALL)[1:]

    def _draw_line(self, rect: FRect, field: Field) -> None:
        ui, text, self._shown_at = self._ui, field.text, rect
        ui.box(rect, theme.WELL, theme.TURQUOISE, 8)
        shown = text if len(text) <= _SHOWN else f"…{text[-_SHOWN:]}"
        ink = theme.CREAM if self._kept(field) else theme.FAINT
        taken = ui.text(shown, rect.inflate(-44, -8).move(-8, 0), 24, ink, "bold", smallest=9)
        caret = taken.right + (9 if text.endswith(" ") else 2)
        ui.box(centred(caret, rect.centery, 2, 30), theme.BRASS, radius=0)

    def _draw_actions(self, rect: FRect, field: Field) -> None:
        actions: dict[str, tuple[Press, int | None]] = {
            "clear": (partial(self._set, field, ""), pygame.K_DELETE),
            "capitals": (self._shift, pygame.K_CAPSLOCK),
            "space": (partial(self._add, field, " "), pygame.K_SPACE),
            "delete": (partial(self._set, field, field.text[:-1]), pygame.K_BACKSPACE),
            "done": (self.close, None),
        }
        names = [it for it in actions if not (field.digits and it in ("capitals", "space"))]
        styles: dict[str, Style] = {"capitals": "chosen"} if self._in_capitals(field) else {}
        styles["done"] = "primary"
        for name, cell in zip(names, columns(rect, len(names), _GAP), strict=True):
            (press, key), style = actions[name], styles.get(name, "quiet")
            self._ui.button(
                f"letters.{name}", cell, tr(f"pad.letters.{name}"), press, style, key=key
            )
        _join_ends(self._ui.controls.all[-len(names) :])

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _add(self, field: Field, sign: str) -> None:
        before = field.text if sign == " " else self._kept(field)
        if field.is_name and len(before) >= NAME_LENGTH:
            self._ui.refuse(tr("club.name.too_long", longest=NAME_LENGTH), self._shown_at)
        elif len(before) < field.limit:
            self._set(field, before + sign)

    def _set(self, field: Field, text: str) -> None:
        self._shifted = self._untouched = False
        field.on_change(text)


def _join_ends(row: list[Control]) -> None:
    row[0].left_goes_to, row[-1].right_goes_to = row[-1].id, row[0].id
