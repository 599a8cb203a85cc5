"""Yanık's part of the results and of the statistics."""

from pygame import FRect

from game.club.statistics import Statistics
from game.core.text import tr
from game.yanik.rules.state import BURN, Entry
from game.yanik.rules.view import View
from scenes.table.rates import draw_rate
from scenes.ui import theme
from scenes.ui.layout import cut_top
from scenes.ui.rows import bar_row, caption
from scenes.ui.widgets import Ui


def history(view: View, seat: int) -> tuple[float | None, ...]:
    played = (None if line.values[seat] is None else line.penalties[seat] for line in view.sheet)
    start: int = view.rules.start
    if view.sheet and (value := view.sheet[0].values[seat]) is not None:  # It may be a position.
        start = view.sheet[0].penalties[seat] - view.sheet[0].fines[seat] - value
    return start, *played


def restarts(view: View, seat: int) -> dict[int, float]:
    return {at: entry.penalty for at, entry in _entries(view, seat)}


def vacated(view: View, seat: int) -> int:
    return max((at + 1 for at, entry in _entries(view, seat) if entry.newcomer), default=0)


def _entries(view: View, seat: int) -> list[tuple[int, Entry]]:
    """The seat's entries, each with the number of hands played before it."""
    gaps = enumerate((*(line.entries for line in view.sheet), view.entries))
    return [(at, entry) for at, entries in gaps for entry in entries if entry.seat == seat]


def score(view: View, seat: int) -> str:
    text = tr("yanik.table.penalty", penalty=view.penalties[seat])
    # Places go by how long each lasted, which the penalties alone would seem to contradict.
    played = [n for n, line in enumerate(view.sheet, 1) if line.values[seat] is not None]
    if played and view.penalties[seat] >= BURN and seat != view.winner:
        return f"{text} · {tr('yanik.table.out_in', number=played[-1])}"
    return text if view.seated[seat] else f"{text} · {tr('yanik.tag.empty')}"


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
