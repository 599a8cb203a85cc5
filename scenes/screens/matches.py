"""Lists of stored matches: those to resume, and those to look back on."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.club.matches.match_rows import Summary
from game.core.text import tr
from game.present.study import matches as words
from scenes.screens.loading import load_match
from scenes.shell import routes
from scenes.shell.dialogs import Dialog, confirm
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.pager import Pager
from scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from game.club.matches.sitting import Sitting


class _MatchList(Scene):
    name: str

    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self.matches: list[Summary] = []
        self.pager = Pager(7)

    def scroll(self, steps: int) -> None:
        self.pager.scroll(steps)

    def draw_buttons(self, ui: Ui, match: Summary, main: FRect, side: FRect) -> None:
        raise NotImplementedError

    def draw_foot(self, ui: Ui, foot: FRect) -> None:
        """Cut any buttons from the line at the foot of the page."""

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr(f"menu.{self.name}"), self.close, 1200)
        foot = cut_bottom(area, 42, 6)
        self.draw_foot(ui, foot)
        for match in self.pager.rows(ui, self.matches, area):
            self._draw_row(ui, cut_top(area, 73, 8), match)
        ui.text(tr(f"matches.{self.name}.foot"), foot, 15, theme.MUTED)
        if not self.matches:
            ui.text(tr(f"matches.{self.name}.none"), area, 20, theme.MUTED, align="centre")

    def _draw_row(self, ui: Ui, row: FRect, match: Summary) -> None:
        ui.box(row, theme.STRIPE)
        row.inflate_ip(-24, -14)
        side, main = cut_right(row, 46, 8), cut_right(row, 130, 10)
        self.draw_buttons(ui, match, main.inflate(0, -13), side.inflate(0, -13))
        about = cut_left(row, 216, 6)
        ui.text(words.title(match), cut_top(about, 32), 20, theme.BRASS, "serif")
        ui.text(words.when_and_where(match), about, 13, theme.MUTED, smallest=10)
        for (seat, occupant), cell in zip(
            enumerate(match.occupants), columns(row, 4, 6), strict=False
        ):
            ui.avatar(occupant.avatar, cut_left(cell, 32, 4).center, 32)
            ui.name(occupant.name, cut_top(cell, 30), 15)
            score = words.score(match, seat)
            if seat == match.winner:
                ui.text(score, cell, 14, theme.BRASS, "bold", top=True)
            else:
                ui.text(score, cell, 14, theme.MUTED, top=True)


class UnfinishedScene(_MatchList):
    name = "resume"

    def enter(self) -> None:
        self.matches = self.app.club.unfinished()

    def draw_buttons(self, ui: Ui, match: Summary, main: FRect, side: FRect) -> None:
        def resume() -> None:
            load_match(self.app, self.app.club.resuming(match.id), self.app.sit)

        def give_up() -> None:
            load_match(self.app, self.app.club.resuming(match.id), wind_up)

        def wind_up(sitting: "Sitting") -> None:
            sitting.wind_up()
            self.enter()

        label, first = tr("matches.give_up"), match is self.matches[0]
        body = tr("matches.give_up_body" if match.room else "matches.give_up_body.free")
        ask = partial(confirm, self.app, tr("pause.forfeit_title"), body, label, give_up)
        ui.button(
            f"resume.{match.id}", main, tr("menu.resume"), resume, "primary", default=first, size=16
        )
        ui.button(f"give_up.{match.id}", side, "", ask, "quiet", icon="trash", tip=label)


class HistoryScene(_MatchList):
    name = "history"

    def enter(self) -> None:
        self.matches = [each for each in self.matches if each.id not in self.app.club.set_aside]
        self.update(0)

    def draw_foot(self, ui: Ui, foot: FRect) -> None:
        ui.button("open", cut_right(foot, 220, 16), tr("files.open_record"), self._open, size=16)

    def _open(self) -> None:
        from scenes.shell.file_dialog import FileDialog

        def replay(path: Path) -> None:
            self.app.open(routes.FileReplay(path))

        club = self.app.club.path
        start = (
            club.with_name("records")
            if club and club.with_name("records").is_dir()
            else Path.home()
        )
        self.app.open(FileDialog, tr("files.open_record"), start, ".json", replay)

    def update(self, seconds: float) -> None:
        # Only as many are read as are looked at.
        if len(self.matches) <= self.pager.first + 2 * self.pager.size:
            self.matches += self.app.club.finished(len(self.matches))

    def draw_buttons(self, ui: Ui, match: Summary, main: FRect, side: FRect) -> None:
        def export() -> None:
            body = tr("matches.exported_body", path=self.app.club.export(match.id))
            self.app.open(Dialog, tr("matches.exported"), body)

        press = partial(self.app.open, routes.StoredReplay(match.id))
        ui.button(f"replay.{match.id}", main, tr("matches.replay"), press, icon="play", size=16)
        ui.button(
            f"export.{match.id}", side, "", export, "quiet", icon="export", tip=tr("matches.export")
        )
