"""Poker's part of the statistics."""

from pygame import FRect

from game.club.statistics import Statistics
from game.core.text import tr
from game.poker.presenter.narration import category_name
from game.poker.rules.ranking import ranking_table
from scenes.table.rates import draw_rate
from scenes.ui import theme
from scenes.ui.layout import cut_top
from scenes.ui.rows import bar_row, caption
from scenes.ui.widgets import Ui


def draw_statistics(ui: Ui, area: FRect, figures: Statistics) -> None:
    shares, counts = cut_top(area, 200, 10), figures.counts
    caption(ui, shares, tr("stats.of_hands"))
    draw_rate(ui, shares, counts, "deals.pot", "deals", theme.TURQUOISE)
    draw_rate(ui, shares, counts, "showdowns", "deals", theme.TURQUOISE)
    draw_rate(ui, shares, counts, "showdowns.won", "showdowns", theme.TURQUOISE)
    if biggest := counts.get("most.pot"):
        ui.text(tr("stats.most.pot", count=biggest), cut_top(shares, 33), 16)
    caption(ui, area, tr("stats.best_hands"))
    shown = figures.best_hands
    kinds = [kind for kind, _ in ranking_table("standard") if shown.get(kind)][:4]
    for kind in kinds:
        share = shown[kind] / sum(shown.values())
        value = f"{shown[kind]} / {sum(shown.values())}"
        bar_row(ui, cut_top(area, 33), category_name(kind), share, value, theme.BRASS)
    if not kinds:
        ui.text(tr("stats.no_hands"), cut_top(area, 34), 16, theme.MUTED)
