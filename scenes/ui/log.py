"""Lines of plain text that wrap and scroll: a table's log, or its chat.

Each line in sight is a pygame-gui text box, so that a long log costs no more than a short one.
"""

import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pygame import FRect, Rect, Surface

from scenes.ui import theme
from scenes.ui.drawing import typeset
from scenes.ui.drawing.canvas import LARGE_TEXT, Label
from scenes.ui.drawing.fonts import is_plain, line_width
from scenes.ui.pager import BAR_ROOM, Pager
from scenes.ui.widgets import Ui

Line = str | tuple[str, theme.Colour]
_ROW = 1.4  # the most that a row of pygame-gui's is high, in points of its font
_JOINER = "\u200d"  # makes one emoji of several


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
    from scenes.ui.toolkit.text import Paragraph

    place = ui.pixels(FRect(rect.x, rect.y, rect.w - BAR_ROOM, rect.h))
    points = ui.px(size * LARGE_TEXT if ui.large_text else size)
    gap = points // 4
    pieces = [piece for line in lines for piece in _pieces(line, points, place.w, place.h)]

    boxes: dict[int, Paragraph] = {}

    def size_of(index: int) -> tuple[int, int]:
        if not is_plain(pieces[index][0], "regular"):
            return ui.retained(_set_by_us, *pieces[index], points, place.w).size
        boxes[index] = ui.toolkit.element(Paragraph, index, *pieces[index], points, place.w)
        return place.w, int(boxes[index].rect.height)

    def fitting(indices: range) -> Iterator[tuple[int, Rect]]:
        y = place.y
        for index in indices:
            room = Rect((place.x, y), size_of(index))
            if y > place.y and room.bottom > place.bottom:
                return
            yield index, room
            y = room.bottom + gap

    own = pager or ui.retained(_pager_of, control_id)
    follows = pager is None and own.at_end
    own.size = max(1, len(list(fitting(range(len(pieces))[::-1]))))
    if follows:
        own.first = len(pieces)
    own.rows(ui, pieces, rect.copy(), control_id, default=default)
    shown = dict(fitting(range(own.first, len(pieces))))
    if own.size < len(pieces):  # Lines differ in height, so a page is what shows now.
        ui.scrolling.lists[-1] = ui.scrolling.lists[-1]._replace(page=len(shown))
    for index, box in boxes.items():
        box.put(shown.get(index))
    for index, room in shown.items():
        if index not in boxes:
            image = ui.retained(_set_by_us, *pieces[index], points, place.w)
            ui.items.append((image, room.x, room.y))
        ui.labels.append(Label(pieces[index][0], room, not place.contains(room)))
    ui.items.append(ui.toolkit.patch(place, tuple(pieces[index] for index in shown)))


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


def _set_by_us(text: str, colour: theme.Colour, points: int, width: int) -> Surface:
    """pygame-gui would draw boxes for the letters that its font lacks."""
    return typeset.render(
        typeset.fit(text, "regular", points, points, width, 100_000), colour, "left"
    )
