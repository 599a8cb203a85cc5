"""Saving a backup of the club, and going back to one."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from platformdirs import user_documents_path
from pygame import FRect

from game.club.club import StoreProblem
from game.club.store import backups
from game.core.errors import Problem
from game.core.text import explain, tr
from scenes.screens.loading import LoadingScene, Steps
from scenes.shell.dialogs import Dialog, confirm
from scenes.shell.file_dialog import FileDialog
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import columns, cut_left, cut_right, cut_top
from scenes.ui.pager import Pager
from scenes.ui.rows import caption, moment
from scenes.ui.widgets import Ui

T = TypeVar("T")


class BackupsScene(Scene):
    def __init__(
        self,
        app: AppProtocol,
        home: Path,
        club_closed: Callable[[], AbstractContextManager[None]],
        back: Callable[[], object] | None,
    ) -> None:
        """`back` takes the place of closing, for a club that could not be opened."""
        super().__init__(app)
        self._home, self._back, self._pager = home, back, Pager(6)
        self._club_closed = club_closed

    def enter(self) -> None:
        self._kept = [(path, _written(path)) for path in backups.all_kept(self._home)]
        self._kept.sort(key=lambda each: each[1], reverse=True)

    def escape(self) -> None:
        (self._back or self.close)()

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr("backup.title"), self.escape, 860, 680)
        ui.text(tr("backup.about"), cut_top(area, 56, 10), 17, top=True)
        save, restore = columns(cut_top(area, 52, 20), 2, 12)
        refusal = None if self.app.club.path else tr("backup.nothing_open")
        label = tr("backup.save")
        ui.button("save", save, label, self._ask_where, "primary", icon="export", refusal=refusal)
        ui.button("restore", restore, tr("backup.from_file"), self._ask_which, icon="undo")
        caption(ui, area, tr("backup.own"))
        for path, written in self._pager.rows(ui, self._kept, area):
            self._draw_kept(ui, cut_top(area, 54, 6), path, written)
        if not self._kept:
            ui.text(tr("backup.none_yet"), area, 18, theme.MUTED, align="centre")

    def _draw_kept(self, ui: Ui, row: FRect, path: Path, written: datetime) -> None:
        ui.box(row, theme.STRIPE)
        row.inflate_ip(-24, -12)
        rect, press = cut_right(row, 170, 12), partial(self._check, path)
        ui.button(path.stem, rect, tr("backup.restore"), press, size=16)
        ui.text(moment(written), cut_left(row, 230, 12), 18)
        ui.text(tr(f"backup.kind.{backups.kind_of(path)}"), row, 16, theme.MUTED, smallest=12)

    def _ask_where(self) -> None:
        start = _documents() / f"kiraathane-{self.app.club.now().date().isoformat()}.db"
        self.app.open(FileDialog, tr("backup.save"), start, ".db", self._save, saves=True)

    def _save(self, target: Path) -> None:
        def done(_: None) -> None:
            self.app.open(Dialog, tr("backup.title"), tr("backup.saved", path=target))

        if database := self.app.club.path:
            self._work(tr("backup.saving"), partial(backups.back_up, database, target), done)

    def _ask_which(self) -> None:
        self.app.open(FileDialog, tr("backup.from_file"), _documents(), ".db", self._check)

    def _check(self, source: Path) -> None:
        # Merely reading an open database would take its locks away.
        if (database := self.app.club.path) and source.exists() and source.samefile(database):
            raise Problem("backup.is_open")
        ask = partial(self._ask_to_restore, source)
        self._work(tr("backup.checking"), partial(backups.read_backup, source), ask)

    def _ask_to_restore(self, source: Path, backup: sqlite3.Connection) -> None:
        people, matches = backups.contents(backup)
        when = moment(_written(source))
        body = tr("backup.confirm", when=when, people=people, matches=matches)
        label = tr("backup.restore")
        confirm(self.app, label, body, label, partial(self._restore, source, backup))

    def _restore(self, source: Path, backup: sqlite3.Connection) -> None:
        try:
            with self._club_closed():
                kept = backups.restore(backup, self._home)
        except StoreProblem as problem:
            body = explain(problem)
        else:
            body = tr("backup.restored", path=source)
            body += "\n\n" + tr("backup.kept_listed") if kept else ""
        self.app.open(Dialog, tr("backup.title"), body)

    def _work(self, title: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        def done(outcome: T | StoreProblem) -> None:
            if isinstance(outcome, StoreProblem):
                self.app.open(Dialog, tr("app.cannot"), explain(outcome))
            else:
                then(outcome)

        self.app.open(LoadingScene, title, _in_a_thread(work), done)


def _in_a_thread(work: Callable[[], T]) -> Steps[T | StoreProblem]:
    """A problem is given, not raised, since the app would take it for the open club's."""
    with ThreadPoolExecutor(1) as threads:
        job, share = threads.submit(work), 0.0
        while not wait([job], 0.005).done:
            yield (share := share + (1 - share) / 50)
    try:
        return job.result()
    except StoreProblem as problem:
        return problem


def _written(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


def _documents() -> Path:
    return documents if (documents := user_documents_path()).is_dir() else Path.home()
