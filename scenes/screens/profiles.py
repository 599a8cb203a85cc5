"""The club's profiles: who they are, what they hold, and the ledger that says why."""

from functools import partial

from pygame import FRect

from game.club.ledger import Line
from game.club.matches.seating import Member
from game.core.text import tr
from game.present.study.figures import balance
from scenes import art
from scenes.shell import routes
from scenes.shell.dialogs import confirm
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.pager import Pager
from scenes.ui.rows import member_button, moment
from scenes.ui.widgets import Ui


class ProfilesScene(Scene):
    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self.people, self.ledger = Pager(7), Pager(11)
        self.lines: list[Line] = []

    def enter(self) -> None:
        self.chosen = self.app.club.ensure_profile()
        self.profiles = self.app.club.profiles()
        self.lines, self.ledger.first = [], 0
        self.update(0)

    def update(self, seconds: float) -> None:
        # The ledger is read as far as it is looked at.
        if len(self.lines) <= self.ledger.first + 2 * self.ledger.size:
            self.lines += self.app.club.ledger(self.chosen.id, len(self.lines))

    def scroll(self, steps: int) -> None:
        self.ledger.scroll(steps)

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr("menu.profiles"), self.close)
        figures, past = columns(FRect(area.right - 440, area.y - 70, 440, 44), 2, 8)
        for name, rect, route, icon in (
            ("statistics", figures, routes.Statistics(), "chart"),
            ("history", past, routes.History(), "sheet"),
        ):
            ui.button(name, rect, tr(f"menu.{name}"), partial(self.app.open, route), icon=icon)
        column = cut_left(area, 330, 30)
        foot = cut_bottom(column, 48, 10)
        for profile in self.people.rows(ui, self.profiles, column, "people.scroll"):
            control = Control(
                f"profile.{profile.id}", cut_top(column, 68, 8), partial(self._use, profile)
            )
            points = tr("menu.balance", balance=profile.balance)
            member_button(ui, control, profile.avatar, profile.name, points, profile == self.chosen)
        press = partial(self.app.open, routes.EditProfile(None, self._use))
        ui.button("new", foot, tr("profile.new"), press, "primary", icon="plus")
        self._draw_account(ui, cut_top(area, 96, 14))
        head = cut_top(area, 40, 4)
        lines = self.ledger.rows(ui, self.lines, area)
        ui.text(tr("profile.ledger"), head, 16, theme.BRASS, "bold")
        for index, line in enumerate(lines):
            self._draw_line(ui, cut_top(area, 41), line, index % 2 == 0)

    def _draw_account(self, ui: Ui, area: FRect) -> None:
        chosen = self.chosen
        ui.avatar(chosen.avatar, cut_left(area, 96, 16).center, 96)
        edit, delete = rows(cut_right(area, 170, 12), 2, 8)
        press = partial(self.app.open, routes.EditProfile(chosen, self._use))
        ui.button("edit", edit, tr("profile.edit"), press, icon="edit", size=16)
        label = tr("profile.delete")
        ui.button("delete", delete, label, self._ask_to_delete, "quiet", icon="trash", size=16)
        ui.text(chosen.name, cut_top(area, 44), 30, face="serif", smallest=14)
        row = cut_top(area, 28)
        ui.art(cut_left(row, 24, 8).center, art.coin, ui.px(24))
        ui.text(balance(chosen), row, 18, theme.BRASS, "bold")
        ui.text(tr("profile.weekly"), area, 14, theme.MUTED)

    def _draw_line(self, ui: Ui, row: FRect, line: Line, striped: bool) -> None:
        if striped:
            ui.box(row, theme.STRIPE, radius=8)
        row.inflate_ip(-20, 0)
        ui.text(moment(line.date), cut_left(row, 140, 8), 14, theme.MUTED, smallest=11)
        ui.text(str(line.balance), cut_right(row, 60, 6), 17, face="bold", align="right")
        colour = theme.TURQUOISE if line.amount > 0 else theme.CORAL
        change = f"{line.amount:+}" if line.amount else ""
        ui.text(change, cut_right(row, 56, 6), 17, colour, "bold", "right")
        ui.text(line.text(), row, 16, smallest=12)

    def _use(self, profile: Member) -> None:
        self.app.club.use_profile(profile.id)
        self.enter()

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.app.club.delete_profile(self.chosen.id)
            self.enter()

        body = tr("profile.delete_body", name=self.chosen.name)
        confirm(self.app, tr("profile.delete_title"), body, tr("profile.delete"), delete)
