"""Rows and captions that several screens share."""

from datetime import datetime

from pygame import FRect

from game.core.text import tr
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui


def caption(ui: Ui, area: FRect, text: str) -> None:
    """A heading cut from the top of `area`."""
    ui.text(text, cut_top(area, 28, 4), 16, theme.BRASS, "bold")


def member_button(
    ui: Ui, control: Control, avatar: int, name: str, detail: str, chosen: bool = False
) -> None:
    ui.plate(control, "chosen" if chosen else "quiet")
    area = control.rect.inflate(-20, -10)
    size = min(52, area.h)
    ui.avatar(avatar, cut_left(area, size, 10).center, size)
    ui.name(name, cut_top(area, area.h * 0.55))
    ui.text(detail, area, 14, theme.CREAM if chosen else theme.MUTED, smallest=10)


def moment(date: datetime) -> str:
    return tr("date.moment", date=date)


def bar_row(ui: Ui, row: FRect, name: str, share: float, value: str, colour: theme.Colour) -> None:
    ui.text(name, cut_left(row, 136, 6), 16, smallest=11)
    ui.text(value, cut_right(row, 86, 6), 16, face="bold", align="right", smallest=11)
    track = row.inflate(0, 12 - row.h)
    ui.bar(track, share, colour)
    ui.box(track, None, theme.GLASS_EDGE, 6)
