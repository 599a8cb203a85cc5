"""The figures on the shelf. Each takes plain values, so that its picture can be kept."""

from typing import NamedTuple

from pygame import FRect

from game.core.text import tr
from game.night.numbers import short
from game.night.state import Count
from scenes.art.night import scenery
from scenes.screens.night.counting import draw_sum
from scenes.screens.night.pictures import MULT, POINTS, draw_marka
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_bottom, cut_right, cut_top
from scenes.ui.widgets import Ui

_PAID = (30, 130, 84)


class Life(NamedTuple):
    text: str
    share: float  # of its bar
    is_low: bool


def draw_slip(
    ui: Ui,
    rect: FRect,
    title: str,
    hands: str,
    figures: str,
    share: int | None,
    foreseen: int = 0,
    is_paid: bool = False,
    stake: str = "",
) -> None:
    """Of the goal, `share` percent is reached, and `foreseen` would be by the play in hand."""
    ui.art(rect.center, scenery.paper, ui.pixels(rect).size)
    area, ink = rect.inflate(-22, -6 if stake else -12), _PAID if is_paid else theme.EMBER
    head = cut_top(area, 22)
    if hands:
        ui.text(hands, cut_right(head, 76), 16, theme.INK, "bold", "right", smallest=10)
    ui.text(title, head, 16, ink, "bold", smallest=10)
    if stake:
        ui.text(stake, cut_bottom(area, 21), 15, ink, "bold", "centre", smallest=10)
    figures_room = area if share is None else cut_top(area, area.h - 8)
    ui.text(figures, figures_room, 28, theme.INK, "bold", "centre", smallest=14)
    if share is not None:
        bar = area
        ui.bar(bar, foreseen / 100, (150, 226, 176) if foreseen == 100 else (255, 222, 150))
        if share:
            bar.w = max(bar.h, bar.w * share / 100)
            ui.box(bar, _PAID if is_paid else (240, 130, 20), radius=bar.h / 2)


def draw_tally(ui: Ui, rect: FRect, title: str, count: Count | None) -> None:
    area = rect.inflate(-20, -12)
    head = cut_top(area, 30, 2)
    if count:
        score = short(count.score)
        room = cut_right(head, min(100, ui.measure(score, 22, "bold")[0]), 4)
        ui.text(score, room, 22, theme.BRASS, "bold", "right", smallest=12)
        draw_sum(ui, area.inflate(0, -2), count.points, count.mult)
    else:
        for name, cell, colour in zip(
            ("points", "mult"), columns(area.inflate(0, -2), 2, 22), (POINTS, MULT), strict=True
        ):
            ui.box(cell, colour, radius=8)
            ui.text(tr(f"night.{name}"), cell, 16, face="bold", align="centre", smallest=11)
        ui.text("×", centred(*area.center, 22, area.h), 20, face="bold", align="centre")
    ui.text(title, head, 15, theme.MUTED, smallest=9)


def draw_purse(ui: Ui, rect: FRect, marka: int, life: Life | None, score: int) -> None:
    area = rect.inflate(0, 0 if life else -24)
    draw_marka(ui, cut_top(area, 28), tr("night.marka", count=marka))
    if life:
        colour = theme.CORAL if life.is_low else theme.TURQUOISE
        ui.text(life.text, cut_top(area, 24), 17, colour, "bold", smallest=11)
        ui.bar(cut_top(area, 7, 1), life.share, colour)
    ui.text(tr("night.total", score=short(score)), area, 16, theme.BRASS, "bold", smallest=10)
