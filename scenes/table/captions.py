"""The two things that are written on every felt: the heading, and the line above the hand."""

from pygame import FRect

from scenes.ui import theme
from scenes.ui.layout import centred, cut_top
from scenes.ui.widgets import Ui


def draw_heading(ui: Ui, area: FRect, title: str, detail: str, footnote: str) -> None:
    ui.text(title, cut_top(area, 34), 24, theme.BRASS, "serif")
    ui.text(detail, cut_top(area, 23), 15, theme.MUTED, smallest=11)
    ui.text(footnote, cut_top(area, 21), 13, theme.MUTED, smallest=10)


def draw_prompt(ui: Ui, room: FRect, text: str, message: bool, my_turn: bool) -> None:
    width = ui.measure(text, 17, "bold")[0] + 40
    rect = centred(*room.center, width, 36) if width < room.w else room
    if message:
        ui.box(rect, theme.NOTE, theme.TURQUOISE, 18)
    else:
        ui.box(rect, theme.GLASS, theme.BRASS if my_turn else theme.GLASS_EDGE, 18)
    colour = theme.CREAM if my_turn or message else theme.MUTED
    ui.text(text, rect.inflate(-28, -2), 17, colour, "bold", "centre", smallest=12)
