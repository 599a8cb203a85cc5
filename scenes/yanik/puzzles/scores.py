"""The table of high scores."""

from collections.abc import Sequence

from pygame import FRect

from game.club.puzzle_books import HighScore
from game.core.text import tr
from game.yanik.puzzles.clock import HIGH_SCORES
from scenes.ui import theme
from scenes.ui.layout import cut_left, cut_right, cut_top, rows
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui


def draw_scores(
    ui: Ui, area: FRect, scores: Sequence[HighScore], latest: int | None = None
) -> None:
    """`latest` is the number of a run to mark."""
    caption(ui, area, tr("puzzles.scores"))
    for place, row in enumerate(rows(area, HIGH_SCORES, 4), 1):
        entry = scores[place - 1] if place <= len(scores) else None
        marked = entry is not None and latest is not None and entry.run == latest
        ui.box(row, theme.NOTE if marked else theme.STRIPE, theme.TURQUOISE if marked else None, 8)
        row.inflate_ip(-20, 0)
        colour = theme.BRASS if entry else theme.FAINT
        ui.text(str(place), cut_left(row, 24, 4), 19, colour, "serif")
        if entry:
            _draw_entry(ui, row, entry)


def _draw_entry(ui: Ui, row: FRect, entry: HighScore) -> None:
    size = min(40, row.h - 8)
    ui.avatar(entry.member.avatar, cut_left(row, size, 10).center, size)
    ui.text(str(entry.score), cut_right(row, 76, 8), 22, theme.BRASS, "bold", "right", smallest=12)
    facts = cut_right(row, 110, 8)
    facts.inflate_ip(0, min(0, 42 - facts.h))
    solved = tr("puzzles.scores.solved", count=entry.solved)
    ui.text(solved, cut_top(facts, facts.h / 2), 13, align="right", smallest=10)
    day = tr("puzzles.scores.day", date=entry.day) if entry.day else ""
    ui.text(day, facts, 12, theme.MUTED, align="right", smallest=10)
    ui.name(entry.member.name, row, 17)
