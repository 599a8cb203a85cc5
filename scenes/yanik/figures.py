"""Yanık's part of the statistics."""

from pygame import FRect

from game.club.statistics import Statistics
from game.core.text import tr
from scenes.table.rates import draw_rate
from scenes.ui import theme
from scenes.ui.layout import cut_top
from scenes.ui.rows import bar_row, caption
from scenes.ui.widgets import Ui


def draw_statistics(ui: Ui, area: FRect, figures: Statistics) -> None:
    shares = cut_top(area, 200, 10)
    caption(ui, shares, tr("stats.of_hands"))
    for key in ("gone_out", "elden", "fined", "burned"):
        colour = theme.CORAL if key in ("fined", "burned") else theme.TURQUOISE
        draw_rate(ui, shares, figures.counts, f"deals.{key}", "deals", colour)
    caption(ui, area, tr("stats.mishaps_in", count=figures.played))
    counts = {"fines": figures.fines, "burns": figures.burns}
    for name, count in counts.items():
        share = count / max(1, *counts.values())
        bar_row(ui, cut_top(area, 33), tr(f"stats.{name}"), share, str(count), theme.CORAL)
