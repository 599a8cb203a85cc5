"""The yazboz: the score sheet, with the questions that come between hands."""

import math
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.club.sitting import Sitting
from game.text import tr
from game.yanik import actions as act
from game.yanik.checks import reentry_terms
from game.yanik.state import BURN, Score
from game.yanik.view import View
from scenes.stack import Scene
from scenes.table.cards import draw_row
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.pager import BAR_ROOM, Pager
from scenes.ui.widgets import Ui
from scenes.yanik_table.newcomer import NewcomerScene, stake_in_words
from scenes.yanik_table.sorting import by_suit

if TYPE_CHECKING:
    from scenes.app import App
    from scenes.table.scene import TableScene

ROWS, ROW_HEIGHT, NUMBERS = 7, 42, 64
_UNATTENDED_SECONDS = 3.5


class SheetScene(Scene):
    overlay = True

    def __init__(self, app: "App", sitting: Sitting, table: "TableScene | None" = None) -> None:
        """With a `table`, the sheet asks what that table waits for; without, it is only read."""
        super().__init__(app)
        self.sitting, self.table = sitting, table
        self.view: View = sitting.match.view(None)
        self.pager = Pager(ROWS)
        self.pager.first = len(self.view.sheet)
        self._shown_for = 0.0

    def scroll(self, steps: int) -> None:
        self.pager.scroll(steps)

    def escape(self) -> None:
        self.close()
        if self.table:
            self.table.escape()

    def update(self, seconds: float) -> None:
        if self.table is None:
            return
        self.sitting.tick(seconds)
        self._shown_for += seconds * self.app.settings.animation_speed
        if self.sitting.due() is not None:
            self.close()
        elif not self.table.present_people and self._shown_for > _UNATTENDED_SECONDS:
            self._play(act.Deal())
        if self.sitting.away or self.sitting.turn_time_left or not self.table.present_people:
            self.app.ui.wake(0.25)

    def _play(self, action: Any) -> None:
        assert self.table is not None
        self.table.submit(action)
        self.close()

    def draw(self, ui: Ui) -> None:
        view = self.view
        asking = self.table is not None and view.phase == "reentry"
        height = (
            268
            + ROW_HEIGHT * min(ROWS, max(1, len(view.sheet)))
            + 92 * bool(view.shown)
            + 84 * asking
        )
        frame = centred(*ui.area.center, max(760, 130 + 230 * len(view.counts)), height)
        ui.panel(frame)
        area = frame.inflate(-56, -44)
        head = cut_top(area, 46, 8)
        pot = tr("yanik.table.pot", count=view.pot or view.prize)
        ui.text(pot, cut_right(head, 300), 18, theme.MUTED, align="right")
        ui.text(tr("sheet.title"), head, 32, theme.BRASS, "serif")
        for occupant, cell in zip(
            self.sitting.occupants, self._cells(cut_top(area, 76, 6)), strict=True
        ):
            ui.avatar(occupant.avatar, cut_top(cell, 48).center, 46)
            ui.name(occupant.name, cell, 18, align="centre")
        # The scroll bar stands in the margin, so that the lines stay under their names.
        listed = FRect(area.topleft, (area.w + BAR_ROOM - 2, ROWS * ROW_HEIGHT))
        lines = self.pager.rows(ui, view.sheet, listed)
        for number, score in enumerate(lines, self.pager.first + 1):
            self._draw_line(ui, cut_top(area, ROW_HEIGHT), number, score)
        if not lines:
            ui.text(tr("sheet.empty"), cut_top(area, ROW_HEIGHT), 17, theme.MUTED, align="centre")
        if view.shown:
            for seat, cell in enumerate(self._cells(cut_top(area, 92).inflate(0, -20))):
                self._draw_leftover(ui, seat, cell)
        buttons = cut_bottom(area, 56, 6)
        if asking:
            self._draw_question(ui, area, buttons)
        else:
            label = tr("table.next_deal" if self.table else "ui.close")
            press = partial(self._play, act.Deal()) if self.table else self.close
            rect = centred(*buttons.center, 300, 56)
            ui.button(
                "deal" if self.table else "back",
                rect,
                label,
                press,
                "primary",
                default=True,
                size=20,
            )

    def _cells(self, row: FRect) -> list[FRect]:
        cut_left(row, NUMBERS)
        return columns(row, len(self.view.counts), 12)

    def _draw_line(self, ui: Ui, row: FRect, number: int, score: Score) -> None:
        if number % 2:
            ui.box(row, theme.STRIPE, radius=8)
        label = FRect(row.x + 8, row.y, NUMBERS - 8, row.h)
        ui.text(tr("sheet.hand", number=number), label, 15, theme.MUTED, smallest=10)
        for seat, cell in enumerate(self._cells(row)):
            value, fines, total = score.values[seat], score.fines[seat], score.penalties[seat]
            if value is None:
                continue
            change = tr("sheet.went_out") if seat == score.went_out else f"+{value}"
            if fines:
                change = tr("sheet.with_fines", change=change, fines=fines)
            colour = theme.CORAL if total >= BURN else theme.CREAM
            ui.text(str(total), cut_right(cell, cell.w * 0.42, 12), 22, colour, "bold")
            colour = theme.TURQUOISE if seat == score.went_out else theme.MUTED
            ui.text(change, cell, 15, colour, align="right", smallest=11)

    def _draw_leftover(self, ui: Ui, seat: int, cell: FRect) -> None:
        """What a seat was caught with, or what has become of it since."""
        view = self.view
        cards, scored = view.shown[seat] if view.shown else None, view.sheet[-1].penalties[seat]
        if cards is None and self.table and view.phase == "between":
            press = partial(self.app.open, NewcomerScene, self.table, seat)
            rect = cell.inflate(-16, -22)
            ui.button(f"join.{seat}", rect, tr("sheet.seat_someone"), press, icon="plus", size=16)
        elif cards is None:
            ui.text(tr("yanik.tag.empty"), cell, 16, theme.FAINT, align="centre")
        elif view.penalties[seat] != scored or not (cards or seat == view.sheet[-1].went_out):
            text = tr("sheet.plays_on", penalty=view.penalties[seat])
            ui.text(text, cell, 16, theme.TURQUOISE, "bold", "centre")
        else:
            draw_row(ui, by_suit(cards)[0], cell, self.app.settings)

    def _draw_question(self, ui: Ui, area: FRect, buttons: FRect) -> None:
        seat = self.view.turn
        assert seat is not None
        pots, penalty = reentry_terms(self.view, seat)
        price = stake_in_words(pots, self.sitting.reentry_price(seat))
        title = tr("sheet.burned", name=self.sitting.occupants[seat].name)
        if (left := self.sitting.turn_time_left) is not None:
            title += f" ({math.ceil(left)})"
        ui.text(title, cut_top(area, 42), 26, theme.CORAL, "serif", "centre", smallest=16)
        ui.text(tr("sheet.terms", price=price, penalty=penalty), area, 18, align="centre")
        leave, stay = columns(centred(*buttons.center, 620, 56), 2, 14)
        ui.button("quit", leave, tr("sheet.quit"), partial(self._play, act.Quit()))
        press = partial(self._play, act.Reenter())
        ui.button("reenter", stay, tr("sheet.reenter", price=price), press, "primary")
