"""Poker's part of the results."""

from game.core.text import tr
from game.present.results import Line, Scorecard

SCORECARD = Scorecard(
    score=lambda view, seat: tr("poker.table.points", count=view.points[seat]),
    lines=lambda view, seat: [Line(seat, tuple(it[seat] for it in view.paid_sheet.values()))],
)
