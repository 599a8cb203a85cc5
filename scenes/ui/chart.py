"""A line chart, for penalties, points and Ödül Puanı."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from statistics import fmean

from pygame import FRect, Surface

from scenes.ui import theme
from scenes.ui.drawing import shapes
from scenes.ui.drawing.canvas import Canvas
from scenes.ui.layout import centred

Series = tuple[tuple[float | None, ...], theme.Colour]  # None leaves a gap
_GRID = (255, 236, 190, 34)
_MOST_FENCES = 40


def line_chart(
    ui: Canvas,
    rect: FRect,
    series: Sequence[Series],
    ticks: Sequence[str],
    limit: int | None = None,
    restarts: Sequence[Mapping[int, float]] = (),
    *,
    dotted: Sequence[Series] = (),
) -> None:
    """`ticks` names each step along the bottom; `limit` is marked with a coral line. For
    each series, `restarts` has the steps at which it drops to a value and goes on from there.
    The `dotted` series are drawn as large dots."""
    values = [value for points, _ in series for value in points if value is not None]
    step = _round_step(max(*values, limit or 0, 4, 0) / 4)
    lines = math.ceil(max(*values, limit or 0, 4, 0) / step)
    plot = FRect(rect.x + 62, rect.y + 12, rect.w - 92, rect.h - 44)

    def rule(value: float, colour: theme.Colour) -> float:
        y = plot.bottom - plot.h * value / (lines * step)
        ui.box(FRect(plot.x, y, plot.w, 1), colour, radius=0)
        return y

    for value in range(0, lines * step + 1, step):
        y = rule(value, _GRID)
        ui.text(
            str(value), FRect(rect.x, y - 11, 54, 22), 14, theme.MUTED, align="right", smallest=9
        )
    if limit:
        tag = FRect(plot.x + 6, rule(limit, theme.CORAL) - 24, 60, 22)
        ui.text(str(limit), tag, 14, theme.CORAL, "bold")
    _draw_ticks(ui, plot, ticks)
    drops = tuple(tuple(each.items()) for each in restarts) or ((),) * len(series)
    size = ui.pixels(plot).size
    ui.art(plot.center, _lines, size, tuple(series), drops, lines * step, ui.px(2.6))
    for points, colour in dotted:
        for index, height in enumerate(points):
            if height is not None:
                x = plot.x + plot.w * index / max(1, len(points) - 1)
                dot = centred(x, plot.bottom - plot.h * height / (lines * step), 13, 13)
                ui.box(dot, colour, theme.WELL, 7)


def _draw_ticks(ui: Canvas, plot: FRect, ticks: Sequence[str]) -> None:
    """Steps with one name are fenced off together, and the name stands under their middle."""
    widest = max((ui.measure(tick, 14)[0] for tick in (*ticks[:1], *ticks[-1:])), default=0)
    stride, free_from = plot.w / max(1, len(ticks) - 1), plot.x
    is_fenced = len(set(ticks)) < min(len(ticks), _MOST_FENCES)
    for tick, run in groupby(range(len(ticks)), ticks.__getitem__):
        steps = list(run)
        if is_fenced and steps[0]:
            fence = FRect(plot.x + stride * (steps[0] - 0.5), plot.y, 1, plot.h)
            ui.box(fence, _GRID, radius=0)
        if (x := plot.x + stride * fmean(steps)) >= free_from:
            place = centred(x, plot.bottom + 20, widest + 20, 22)
            ui.text(tick, place, 14, theme.MUTED, align="centre")
            free_from = x + widest + 12


def _round_step(rough: float) -> int:
    power = 10 ** int(math.log10(rough))
    return int(next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough))


def _lines(
    size: shapes.Size,
    series: tuple[Series, ...],
    restarts: tuple[tuple[tuple[int, float], ...], ...],
    top: int,
    pen: int,
) -> Surface:
    margin = 3 * pen
    body = ""
    for (points, colour), drops in zip(series, map(dict, restarts), strict=True):
        path, move = "", "M"
        stroke = f'{shapes.paint("stroke", colour)} stroke-width="{pen}"'
        for index, value in enumerate(points):
            x = margin + size[0] * index / max(1, len(points) - 1)
            if value is None:
                y, move = None, "M"
            else:
                y = margin + size[1] * (1 - value / top)
                path, move = f"{path}{move}{x:.1f} {y:.1f}", "L"
                if len(points) <= 30:
                    fill = shapes.paint("fill", colour)
                    body += f'<circle cx="{x}" cy="{y}" r="{1.7 * pen}" {fill}/>'
            if index in drops:
                to = margin + size[1] * (1 - drops[index] / top)
                path, move = f"{path}M{x:.1f} {to:.1f}", "L"
                body += f'<circle cx="{x}" cy="{to}" r="{2.4 * pen}" fill="none" {stroke}/>'
                if y is not None:
                    body += f'<path d="M{x} {y}V{to}" {stroke} stroke-dasharray="{pen} {pen}"/>'
        body += f'<path d="{path}" fill="none" {stroke} stroke-linejoin="round"/>'
    return shapes.from_svg((size[0] + 2 * margin, size[1] + 2 * margin), body)
