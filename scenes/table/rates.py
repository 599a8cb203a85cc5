"""Figures on the statistics page, each with what it is counted out of."""

from collections.abc import Mapping

from pygame import FRect

from game.core.text import tr
from scenes.ui import theme
from scenes.ui.layout import cut_top
from scenes.ui.rows import bar_row
from scenes.ui.widgets import Ui


def draw_rate(
    ui: Ui, area: FRect, counts: Mapping[str, int], key: str, out_of: str, colour: theme.Colour
) -> None:
    """A row cut from the top of `area`, named by the text `stats.<key>`."""
    count, total = counts.get(key, 0), counts.get(out_of, 0)
    share, value = count / max(1, total), f"{count} / {total}" if total else "–"
    bar_row(ui, cut_top(area, 33), tr(f"stats.{key}"), share, value, colour)
