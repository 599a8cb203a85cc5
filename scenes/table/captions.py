"""The two things that are written on every felt: the heading, and the line above the hand."""

from pygame import FRect

from scenes.ui import theme
from scenes.ui.layout import centred, cut_top
from scenes.ui.widgets import Ui


def draw_heading(ui: Ui, area: FRect, title: str, detail: str, footnote: str) -> None:
    ui.text(title, cut_top(area, 34), 24, theme.BRASS, "serif")
    if detail:
        ui.text(detail, cut_top(area, 23), 15, theme.MUTED, smallest=11)
    ui.text(footnote, cut_top(area, 21), 13, theme.MUTED, smallest=10)


def draw_prompt(ui: Ui, room: FRect, text: str, message: bool, my_turn: bool) -> None:
    """It gives way to a refusal that would cover a part of it."""
    width = ui.measure(text, 17, "bold")[0] + 40
    is_long = width >= room.w
    rect = room if is_long else centred(*room.center, width, 36)
    if not ui.bubbles.covers(rect, ui.now):
        ui.cached(_draw_line, rect, text, is_long, message, my_turn)


def _draw_line(ui: Ui, rect: FRect, text: str, is_long: bool, message: bool, my_turn: bool) -> None:
    size, text = (16, _in_two_lines(ui, text, rect.w - 40)) if is_long else (17, text)
    if message:
        ui.box(rect, theme.NOTE, theme.TURQUOISE, 18)
    else:
        ui.box(rect, theme.GLASS, theme.BRASS if my_turn else theme.GLASS_EDGE, 18)
    colour = theme.CREAM if my_turn or message else theme.MUTED
    ui.text(text, rect.inflate(-28, -2), size, colour, "bold", "centre", smallest=12)


def _in_two_lines(ui: Ui, text: str, width: float) -> str:
    """Broken before the last sentence, or else after the first colon, where both lines then fit."""
    head, stop, last = text.rpartition(". ")
    is_ordinal = head[-1:].isdigit() and not last[:1].isupper()  # as in the Turkish "3. el"
    breaks = [f"{head}.\n{last}"] if stop and not is_ordinal else []
    for broken in (*breaks, text.replace(": ", ":\n", 1)):
        if all(ui.measure(line, 16, "bold")[0] < width for line in broken.split("\n")):
            return broken
    return text
