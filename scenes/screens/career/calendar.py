"""A month of daily nights, each marked with how it went beside Usta."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.core.text import tr
from game.night.nights import DailyTry
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, columns, cut_left, cut_right, cut_top, rows
from scenes.ui.widgets import Ui

# By `DailyTry.mark`.
MARKS = {1: ("up", theme.TURQUOISE), 0: ("minus", theme.BRASS), -1: ("down", theme.CORAL)}
_WEEKS = 6


def draw_calendar(
    ui: Ui,
    area: FRect,
    month: date,
    days: tuple[date, date],
    tries: Mapping[date, DailyTry],
    turn_to: Callable[[date], object],
    choose: Callable[[date], object],
) -> None:
    """`month` is its first day, and `days` are today and the chosen day."""
    today, chosen = days
    head = cut_top(area, 42, 8)
    for name, icon, rect, step, more in (
        ("earlier", "left", cut_left(head, 46, 8), -1, month > min(tries, default=today)),
        ("later", "right", cut_right(head, 46, 8), 31, month < today.replace(day=1)),
    ):
        press = partial(turn_to, (month + timedelta(days=step)).replace(day=1))
        ui.button(name, rect, "", press, "quiet", icon=icon, refusal=None if more else "")
    ui.text(f"{tr(f'month.{month.month}')} {month.year}", head, 20, face="bold", align="centre")
    for weekday, cell in enumerate(columns(cut_top(area, 26, 4), 7, 4), 1):
        ui.text(tr(f"weekday.{weekday}"), cell, 14, theme.MUTED, align="centre")
    cells = (cell for row in rows(area, _WEEKS, 4) for cell in columns(row, 7, 4))
    for offset, cell in enumerate(cells, -month.weekday()):
        if (day := month + timedelta(days=offset)).month != month.month:
            continue
        tried, ink = tries.get(day), theme.FAINT
        if tried or day == today:
            control = Control(f"day.{day}", cell, partial(choose, day))
            ui.plate(control, "chosen" if day == chosen else "normal")
            ink = theme.CREAM
        else:
            ui.box(cell, theme.STRIPE, radius=8)
        if day == today:
            ui.box(cell, None, theme.BRASS, 9, 2)
        ui.text(
            str(day.day), centred(cell.centerx, cell.y + 19, cell.w, 26), 16, ink, "bold", "centre"
        )
        if tried:
            icon, colour = _mark(tried)
            ui.icon(icon, (cell.centerx, cell.bottom - 17), 22, colour)


def _mark(tried: DailyTry) -> tuple[str, theme.Colour]:
    if not tried.over:
        return "pause", theme.CREAM
    if tried.score is None:
        return "close", theme.MUTED
    return ("check", theme.CREAM) if tried.mark is None else MARKS[tried.mark]
