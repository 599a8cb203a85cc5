"""A rating in words, and its history among the levels' own."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from pygame import FRect, Surface

from game.club.career.rules import ratings
from game.club.career.standings import Rating
from game.core.text import tr
from game.present.study.figures import describe_rating, rating_curve
from scenes.ui import theme
from scenes.ui.drawing import shapes
from scenes.ui.layout import cut_bottom, cut_left, cut_top
from scenes.ui.widgets import Ui

History = Sequence[tuple[datetime, int]]
_HEADROOM = 40  # rating points above and below what is plotted


class _Shown(Protocol):
    @property
    def points(self) -> int: ...
    @property
    def uncertain(self) -> bool: ...


def rating_text(rating: _Shown) -> str:
    return ratings.marked(rating.points, uncertain=rating.uncertain)


def draw_rating(ui: Ui, area: FRect, game: str, rating: Rating, history: History) -> None:
    ui.box(area, theme.WELL, theme.GLASS_EDGE, 12)
    area = area.inflate(-28, -16)
    head = cut_top(area, 56, 10)
    ui.text(rating_text(rating), cut_left(head, 112, 8), 34, theme.BRASS, "serif", smallest=20)
    ui.text(describe_rating(rating, game), head, 14, theme.MUTED, smallest=10)
    foot, names = cut_bottom(area, 22, 4), cut_left(area, 62, 8)
    cut_left(foot, 70)
    levels = ratings.scale(game).levels
    points = rating_curve(rating, [value for _, value in history])
    low = min(*points, *levels.values()) - _HEADROOM
    span = max(*points, *levels.values()) + _HEADROOM - low
    labelled = area.bottom + 20
    for level, value in levels.items():
        y = area.bottom - area.h * (value - low) / span
        ui.box(FRect(area.x, y, area.w, 1), (255, 236, 190, 44), radius=0)
        labelled = min(y, labelled - 19)  # Levels that lie close keep their names apart.
        name = FRect(names.x, labelled - 10, names.w, 20)
        ui.text(tr(f"level.{level}"), name, 13, theme.MUTED, align="right")
    if not history:
        ui.text(tr("rating.none"), foot, 13, theme.MUTED, align="centre", smallest=10)
        return
    ui.text(tr("date.day", date=history[0][0]), cut_left(foot, 80), 13, theme.MUTED)
    ui.text(tr("date.day", date=history[-1][0]), foot, 13, theme.MUTED, align="right")
    settled = max(0, ratings.scale(game).settles_after - rating.matches + len(points) - 1)
    heights = tuple((value - low) / span for value in points)
    ui.art(area.center, _curve, ui.pixels(area).size, heights, settled, ui.px(2.6))


def _curve(size: shapes.Size, heights: tuple[float, ...], settled: int, pen: int) -> Surface:
    """Dotted up to the point at which the rating settled."""
    margin, last = 3 * pen, max(1, len(heights) - 1)
    points = [
        (margin + size[0] * n / last, margin + size[1] * (1 - it)) for n, it in enumerate(heights)
    ]
    stroke = f'fill="none" {shapes.paint("stroke", theme.TURQUOISE)} stroke-width="{pen}"'
    body = ""
    for part, dash in (
        (points[: settled + 1], f'stroke-dasharray="{pen} {pen}"'),
        (points[settled:], ""),
    ):
        if len(part) > 1:
            path = "L".join(f"{x:.1f} {y:.1f}" for x, y in part)
            body += f'<path d="M{path}" {stroke} stroke-linejoin="round" {dash}/>'
    x, y = points[-1]
    body += f'<circle cx="{x}" cy="{y}" r="{2 * pen}" {shapes.paint("fill", theme.BRASS)}/>'
    return shapes.from_svg((size[0] + 2 * margin, size[1] + 2 * margin), body)
