"""The yazboz: the score sheet, with the questions that come between hands."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.core.text import tr
from game.present.shapes import Row
from game.table import requests as ask
from game.table.client import TableClient
from game.yanik.presenter import plates, sheet
from game.yanik.rules import actions as act
from game.yanik.rules.state import BURN
from game.yanik.rules.view import View
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.cards import draw_row
from scenes.table.corner_buttons import draw_next_deal
from scenes.table.overlays.protocol import TableProtocol
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.pager import BAR_ROOM, Pager
from scenes.ui.widgets import Ui
from scenes.yanik.panels.newcomer import NewcomerScene

ROWS, ROW_HEIGHT, NUMBERS = 7, 42, 64
_BETWEEN_HANDS = 24  # more room than between columns, or two full hands read as one
_MARKS = {"good": theme.TURQUOISE, "vacated": theme.FAINT}


def may_deal(client: TableClient) -> bool:
    """A shared table deals by itself, once its players have read the sheet."""
    return not client.shared or client.snapshot.is_awaited


def last_people_burned(client: TableClient) -> list[str]:
    """Those whose burning has just left only computer opponents at this screen's table."""
    snapshot, view = client.snapshot, client.snapshot.view
    if client.shared or snapshot.seats or view.phase != "between":
        return []
    seats = zip(snapshot.occupants, view.sheet[-1].values, view.penalties, strict=True)
    counted = ((who, penalty) for who, value, penalty in seats if value is not None)
    return [who.name for who, penalty in counted if who.level is None and penalty >= BURN]


class SheetScene(Scene):
    overlay = True

    def __init__(
        self,
        app: AppProtocol,
        client: TableClient,
        table: TableProtocol | None = None,
        view: View | None = None,
        put_aside: Callable[[], None] | None = None,
        play_another: Callable[[], None] | None = None,
    ) -> None:
        """With a `table`, the sheet asks what that table waits for; without, it is only read.
        `view` is the table as it is on screen, which may be behind the match."""
        super().__init__(app)
        self.client, self._play_another = client, play_another
        self.table, self._number, self._put_aside = table, self.client.snapshot.number, put_aside
        self.view: View = view or self.client.snapshot.view
        self._room, seats = client.snapshot.setup.room, len(self.view.counts)
        self._lines = sheet.rows_of(self.view.sheet, self.view.entries, seats, self._room)
        self.pager = Pager(ROWS)
        self.pager.first = len(self._lines)

    def scroll(self, steps: int) -> None:
        self.pager.scroll(steps)

    def escape(self) -> None:
        self.close()
        if self.table:
            self.table.escape()

    def update(self, seconds: float) -> None:
        if self.table is None:
            return
        self.table.pass_time(seconds)
        if self.client.snapshot.number != self._number:
            self.close()

    def _look(self) -> None:
        assert self._put_aside
        self._put_aside()
        self.close()

    def _skip(self) -> None:
        assert self.table is not None
        self.close()
        self.table.send(ask.Skip())

    def _another(self) -> None:
        assert self._play_another
        self.close()
        self._play_another()

    def _play(self, action: act.Action) -> None:
        assert self.table is not None
        if action == act.Deal():
            self.table.deal()
        else:
            self.table.submit(action)
        self.close()

    def draw(self, ui: Ui) -> None:
        view = self.view
        asking = self.table is not None and view.phase == "reentry"
        vacancies, out = self._vacancies(), last_people_burned(self.client) if self.table else []
        height = (
            268
            + ROW_HEIGHT * min(ROWS, max(1, len(self._lines)))
            + 92 * bool(view.shown)
            + 118 * asking
            + 44 * bool(vacancies)
            + 48 * bool(out)
        )
        frame = centred(*ui.area.center, max(860, 130 + 254 * len(view.counts)), height)
        ui.panel(frame)
        area = frame.inflate(-56, -44)
        head = cut_top(area, 46, 8)
        if self._put_aside:
            rect, label = cut_right(head, 210, 18), tr("sheet.put_aside")
            ui.button(
                "aside", rect, label, self._look, "quiet", icon="eye", key=pygame.K_s, size=16
            )
        pot = sheet.pot_line(view, self._room)
        ui.text(pot, cut_right(head, 300), 18, theme.MUTED, align="right")
        ui.text(tr("sheet.title"), head, 32, theme.BRASS, "serif")
        for occupant, cell in zip(
            self.client.snapshot.occupants, self._cells(cut_top(area, 76, 6)), strict=True
        ):
            ui.avatar(occupant.avatar, cut_top(cell, 48).center, 46)
            ui.name(occupant.name, cell, 18, align="centre")
        # The scroll bar stands in the margin, so that the lines stay under their names.
        listed = FRect(area.topleft, (area.w + BAR_ROOM - 2, ROWS * ROW_HEIGHT))
        lines = self.pager.rows(ui, self._lines, listed)
        for line in lines:
            self._draw_line(ui, cut_top(area, ROW_HEIGHT), line)
        if not lines:
            ui.text(tr("sheet.empty"), cut_top(area, ROW_HEIGHT), 17, theme.MUTED, align="centre")
        if view.shown:
            for seat, cell in enumerate(self._cells(cut_top(area, 92).inflate(0, -20))):
                self._draw_leftover(ui, seat, cell)
        for seat in vacancies:
            assert self.table is not None
            rect = self._cells(FRect(area.topleft, (area.w, 44)))[seat].inflate(-16, 0)
            offer = partial(self.app.open, NewcomerScene, self.table, seat)
            ui.button(f"join.{seat}", rect, tr("sheet.seat_someone"), offer, icon="plus", size=16)
        buttons = cut_bottom(area, 56, 6)
        if out:
            news = tr("sheet.out", names=", ".join(out), count=len(out))
            ui.text(news, cut_bottom(area, 44), 24, theme.CORAL, "serif", "centre", smallest=14)
        if asking:
            self._draw_question(ui, area, buttons)
        elif out:
            watch, skip, another = columns(centred(*buttons.center, 790, 56), 3, 12)
            ui.button("deal", watch, tr("sheet.watch_on"), partial(self._play, act.Deal()))
            ui.button("rush", skip, tr("table.skip_rest"), self._skip, icon="skip")
            label = tr("sheet.another.staked" if self._room else "sheet.another", room=self._room)
            ui.button("another", another, label, self._another, "primary", default=True)
        elif self.table and not may_deal(self.client):
            left = self.client.snapshot.clocks.deal
            soon = tr("table.deal_in", count=left) if left else tr("sheet.dealt_soon")
            ui.text(soon, buttons, 18, theme.MUTED, align="centre")
        else:
            self._draw_way_on(ui, centred(*buttons.center, 300, 56))

    def _draw_way_on(self, ui: Ui, rect: FRect) -> None:
        snapshot, deal = self.client.snapshot, partial(self._play, act.Deal())
        if not self.table:
            ui.button("back", rect, tr("ui.close"), self.close, "primary", default=True, size=20)
        else:
            draw_next_deal(ui, rect, snapshot, deal)

    def _cells(self, row: FRect) -> list[FRect]:
        cut_left(row, NUMBERS)
        return columns(row, len(self.view.counts), 12)

    def _draw_line(self, ui: Ui, row: FRect, line: Row) -> None:
        if line.number:
            if line.number % 2:
                ui.box(row, theme.STRIPE, radius=8)
            label = FRect(row.x + 8, row.y, NUMBERS - 8, row.h)
            ui.text(tr("sheet.hand", number=line.number), label, 15, theme.MUTED, smallest=10)
        total, change = (theme.CREAM, theme.MUTED) if line.number else (theme.BRASS, theme.BRASS)
        for cell, rect in zip(line.entries, self._cells(row), strict=True):
            if cell:
                ink = {"bad": theme.CORAL, "vacated": theme.FAINT}.get(cell.mark, total)
                ui.text(str(cell.total), cut_right(rect, rect.w * 0.42, 12), 22, ink, "bold")
                ink = _MARKS.get(cell.mark, change)
                ui.text(cell.change, rect, 15, ink, align="right", smallest=10)

    def _vacancies(self) -> list[int]:
        """At a shared table a newcomer takes the seat from their own screen."""
        snapshot = self.client.snapshot
        setup, people = snapshot.setup, sum(who.level is None for who in snapshot.occupants)
        is_out_alone = people < 2 and not snapshot.seats
        admits = self.view.phase == "between" and not (setup.house or is_out_alone)
        if not (self.table and admits) or self.client.shared:
            return []
        return [seat for seat, seated in enumerate(self.view.seated) if not seated]

    def _draw_leftover(self, ui: Ui, seat: int, cell: FRect) -> None:
        view, cards = self.view, sheet.leftover(self.view, seat)
        if cards is None:
            tag = tr(f"yanik.tag.{plates.standing(view, seat)}")
            ui.text(tag, cell, 16, theme.FAINT, align="centre")
        elif view.seated[seat] and any(entry.seat == seat for entry in view.entries):
            text = tr("sheet.plays_on", penalty=view.penalties[seat])
            ui.text(text, cell, 16, theme.TURQUOISE, "bold", "centre")
        else:
            draw_row(ui, cards, cell.inflate(-_BETWEEN_HANDS, 0), self.app.settings)

    def _draw_question(self, ui: Ui, area: FRect, buttons: FRect) -> None:
        assert self.table is not None and self.view.turn is not None
        board, snapshot = self.table.board, self.client.snapshot
        question, left = sheet.reentry(snapshot), snapshot.clocks.turn
        title = question.title if left is None else f"{question.title} ({left})"
        ui.text(title, cut_top(area, 42), 26, theme.CORAL, "serif", "centre", smallest=16)
        ui.text(question.body, cut_top(area, 32), 18, align="centre", smallest=12)
        ui.text(board.message, area, 17, theme.TURQUOISE, "bold", "centre", smallest=12)
        row = centred(*buttons.center, 620, 56)
        for offer, cell in zip(question.answers, columns(row, 2, 14), strict=False):
            press, look = partial(self._play, board.parse(offer.action)), board.look_of(offer)
            ui.button(offer.name, cell, offer.label, press, look, default=look == "primary")
        if board.help and self._room:  # The hint weighs a chance against a price.
            rect, tip = FRect(row.right + 14, row.y, 56, 56), tr("table.tool.hint")
            hint = self.table.ask_for_hint
            ui.button("hint", rect, "", hint, "quiet", icon="hint", tip=tip, key=pygame.K_h)
