"""The buttons that lie on every table, whatever its game."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.core.text import tr
from game.table import requests as ask
from game.table.messages import AnySnapshot
from scenes.table.overlays.protocol import TableProtocol
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui.layout import centred, cut_right
from scenes.ui.widgets import Press, Ui

Tool = tuple[str, str, int | None, Press]  # its id, its icon, its key and what it does


def _bar(ui: Ui) -> FRect:
    return FRect(0, 26, ui.width - MARGIN, 44)


def draw_tools(ui: Ui, tools: Iterable[Tool], my_turn: bool) -> FRect:
    """Returns the rest of the bar."""
    bar = _bar(ui)
    for name, icon, key, press in tools:
        refusal = tr("table.hint_in_turn") if name == "hint" and not my_turn else None
        rect, tip = cut_right(bar, 48, 8), tr(f"table.tool.{name}")
        ui.button(name, rect, "", press, "quiet", icon=icon, tip=tip, key=key, refusal=refusal)
    return bar


def draw_way_out(ui: Ui, press: Press) -> FRect:
    """For a board with no match behind it. Returns the rest of the bar, for its other buttons."""
    bar = _bar(ui)
    ui.button("back", cut_right(bar, 48, 8), "", press, "quiet", icon="close", tip=tr("ui.back"))
    return bar


def draw_skip(ui: Ui, skipping: bool, press: Press) -> None:
    rect = FRect(ui.width - MARGIN - COLUMN, ui.height - MARGIN - 54, COLUMN, 54)
    label = tr("table.skipping" if skipping else "table.skip_rest")
    ui.button("rush", rect, label, press, "primary", icon="skip", default=True)


def draw_next_deal(ui: Ui, rect: FRect, snapshot: AnySnapshot, press: Press) -> None:
    left = snapshot.clocks.deal
    note = tr("table.deal_in.note", count=left) if left else ""
    ui.button(
        "deal", rect, tr("table.next_deal"), press, "primary", note=note, default=True, size=20
    )


def draw_ways_back(ui: Ui, table: TableProtocol, snapshot: AnySnapshot) -> None:
    away = {seat: left for seat, left in snapshot.clocks.away.items() if seat in snapshot.seats}
    for seat, left in away.items():
        rect = centred(*table.board.place(seat).cards, COLUMN, 44)
        ui.make_room(rect)
        press, who = partial(table.send, ask.ComeBack(seat)), snapshot.occupants[seat]
        label, refusal = tr("table.back"), None if left else ""
        ui.button(f"back.{seat}", rect, label, press, "primary", refusal=refusal)
        ui.avatar(who.avatar, (rect.x + 22, rect.centery), 30)
