"""Lines of plain text that wrap and scroll: a table's log, or its chat.

pygame-gui sets each line in a text box, when it first comes into sight, so that a long log costs
no more than a short one.
"""

import html
import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from scenes.ui import theme
from scenes.ui.drawing import typeset
from scenes.ui.drawing.canvas import LARGE_TEXT, Label
from scenes.ui.drawing.fonts import is_plain, line_width
from scenes.ui.pager import BAR_ROOM, Pager
from scenes.ui.skin import Skin
from scenes.ui.widgets import Ui

Line = str | tuple[str, theme.Colour]
_ROW = 1.4  # the most that a row of pygame-gui's is high, in points of its font
_JOINER = "\u200d"  # makes one emoji of several


class _Paragraph(NamedTuple):
    image: Surface
    text: str


def scrolling_log(
    ui: Ui,
    control_id: str,
    rect: FRect,
    lines: Sequence[Line],
    size: float = 17,
    *,
    pager: Pager | None = None,
    default: bool = False,
) -> None:
    """Show `lines`, each a text or a text with its colour. The log opens at its end, and follows
    new lines unless the player has scrolled up. Given a `pager`, it shows that one's place
    instead. As the `default` control, it takes the scrolling keys at once."""
    if not ui.toolkit_ready():
        return
    place = ui.pixels(FRect(rect.x, rect.y, rect.w - BAR_ROOM, rect.h))
    points = ui.px(size * LARGE_TEXT if ui.large_text else size)
    gap = points // 4
    pieces = [piece for line in lines for piece in _pieces(line, points, place.w, place.h)]

    def fitting(indices: range) -> Iterator[tuple[_Paragraph, int]]:
        y = 0
        for index in indices:
            paragraph = ui.retained(_set, ui.skin, *pieces[index], points, place.w)
            if y and y + paragraph.image.height > place.h:
                return
            yield paragraph, y
            y += paragraph.image.height + gap

    own = pager or ui.retained(_pager_of, control_id)
    follows = pager is None and own.at_end
    own.size = max(1, len(list(fitting(range(len(pieces))[::-1]))))
    if follows:
        own.first = len(pieces)
    own.rows(ui, pieces, rect.copy(), control_id, default=default)
    shown = list(fitting(range(own.first, len(pieces))))
    if own.size < len(pieces):  # Lines differ in height, so a page is what shows now.
        ui.scrolling.lists[-1] = ui.scrolling.lists[-1]._replace(page=len(shown))
    for (image, text), y in shown:
        ui.items.append((image, place.x, place.y + y))
        ink = Rect(place.x, place.y + y, *image.size)
        ui.labels.append(Label(text, ink, not place.contains(ink)))


def _pager_of(control_id: str) -> Pager:
    return Pager(1)


@lru_cache(maxsize=4096)
def _pieces(line: Line, points: int, width: int, height: int) -> list[tuple[str, theme.Colour]]:
    """A line made printable, and cut up if it might be taller than the whole log."""
    text, colour = (line, theme.CREAM) if isinstance(line, str) else line
    text = " ".join("".join(c if c.isprintable() or c == _JOINER else " " for c in text).split())
    room = max(1, int(height / (points * _ROW)) - 1)
    if len(text) * points * 2 <= room * width:
        return [(text, colour)]
    rows = []
    for row in typeset.wrap(text, "regular", points, width * 9 // 10):
        too_wide = line_width(row, "regular", points) > width
        rows += textwrap.wrap(row, max(1, width // points)) if too_wide else [row]
    if len(rows) <= room:
        return [(text, colour)]
    return [(" ".join(rows[start : start + room]), colour) for start in range(0, len(rows), room)]


def _set(skin: Skin, text: str, colour: theme.Colour, points: int, width: int) -> _Paragraph:
    if not is_plain(text, "regular"):  # pygame-gui would draw boxes for what its font lacks.
        setting = typeset.fit(text, "regular", points, points, width, 100_000)
        return _Paragraph(typeset.render(setting, colour, "left"), text)
    from pygame_gui.elements import UITextBox

    fonts = skin.manager.get_theme().get_font_dictionary()
    if not fonts.check_font_preloaded(fonts.create_font_id(points, "noto_sans", False, False)):
        fonts.preload_font(points, "noto_sans", force_immediate_load=True)
    box = UITextBox("", Rect(0, 0, width, -1), skin.manager, allow_split_dashes=False)
    # `html_text` would be looked up as a translation key; what is appended is not.
    box.appended_text = f"<font pixel_size={points}>{html.escape(text)}</font>"
    box.rebuild()
    assert box.image is not None
    image = box.image.copy()
    box.kill()
    # pygame-gui's pixels are premultiplied and ours are not, so only their alpha is kept.
    image.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    image.fill(colour[:3], special_flags=pygame.BLEND_RGB_ADD)
    return _Paragraph(image, text)
