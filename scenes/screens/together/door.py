"""The way in: open this computer's club to others, or join one from its link."""

import pygame
from pygame import FRect

from game.club.habits import LastVisit
from game.core.errors import Problem
from game.core.text import LANGUAGES, catalogue, explain, tr
from game.net.client.remote import RemoteClub
from game.net.protocol.links import parse_link
from game.net.server.hosting import Hosting
from scenes.screens.together.visit import Visit, wake_window
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui

_LONGEST_TYPED = 300


class TogetherScene(Scene):
    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self._profile = app.club.ensure_profile()
        self._last = app.club.habits.last_visit(self._profile.id)
        # The name that every copy starts with is probably the host's too.
        unnamed = any(self._profile.name == catalogue(it)["club.first_profile"] for it in LANGUAGES)
        self.link = self._last.link
        self.name = self._last.name or ("" if unnamed else self._profile.name)
        self.error = ""
        self._remote: RemoteClub | None = None  # while it connects
        self._hosting: Hosting | None = None
        self._waiting_matches = len(app.club.unfinished_hosted())

    def leave(self) -> None:
        self._give_up()

    def _give_up(self) -> None:
        if self._remote:
            self._remote.close()
        if self._hosting:
            self._hosting.stop()
        self._remote = self._hosting = None

    def _host(self) -> None:
        self._give_up()
        self._hosting = Hosting(self.app.club, wake=wake_window, **self.app.hosting_options)
        self._remote = RemoteClub(self._hosting.own_link(self._profile.id), wake=wake_window)

    def _join(self) -> None:
        self._give_up()
        try:
            link = parse_link(self.link)
        except Problem as problem:
            self.error = explain(problem)
            return
        # The same name at the same address is the same member, even if the key has changed.
        last = self._last
        if last.personal and link.token is None and self.name == last.name:
            personal = parse_link(last.personal)
            link = personal if personal.base == link.base else link
        self.error = ""
        self._remote = RemoteClub(link, self.name, self._profile.avatar, wake=wake_window)

    def update(self, seconds: float) -> None:
        if (remote := self._remote) is None:
            return
        remote.poll()
        if remote.problem:
            self._give_up()
            self.error = explain(remote.problem)
            if remote.problem.code == "net.unknown_token" and self._last.personal:
                self._last = LastVisit(self.link, self.name)
                self._join()
        elif remote.lobby and remote.you:
            hosting, self._remote, self._hosting = self._hosting, None, None
            Visit(self.app, remote, hosting).begin()
            if hosting is None:
                visit = LastVisit(self.link.strip(), remote.you.name, str(remote.personal_link))
                self.app.club.habits.note_visit(self._profile.id, visit)

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr("menu.together"), self.close, 1160, 660)
        for column, draw in zip(
            columns(area, 2, 28), (self._draw_host, self._draw_join), strict=True
        ):
            ui.box(column, theme.STRIPE, theme.GLASS_EDGE, 14)
            draw(ui, column.inflate(-48, -36))

    def _draw_host(self, ui: Ui, area: FRect) -> None:
        ui.text(tr("together.host_title"), cut_top(area, 46, 10), 28, theme.BRASS, "serif")
        rect, label = cut_bottom(area, 60, 10), tr("together.host")
        ui.button("host", rect, label, self._host, "primary", default=not self._last.link, size=22)
        for number in (1, 2, 3):
            row = cut_top(area, 76, 6)
            ui.text(str(number), cut_left(row, 44), 34, theme.TURQUOISE, "serif")
            ui.text(tr(f"together.step.{number}"), row, 18)
        ui.text(tr("together.host_sees"), cut_bottom(area, 60), 14, theme.MUTED)
        if self._waiting_matches:
            ui.text(tr("together.unfinished", count=self._waiting_matches), area, 16, theme.BRASS)

    def _draw_join(self, ui: Ui, area: FRect) -> None:
        ui.text(tr("together.join_title"), cut_top(area, 46, 10), 28, theme.BRASS, "serif")
        ui.text(tr("together.join_about"), cut_top(area, 60, 8), 17, top=True)
        caption(ui, area, tr("together.link"))
        row = cut_top(area, 46, 12)
        ui.button("paste", cut_right(row, 110, 8), tr("together.paste"), self._paste, size=15)
        ui.entry("link", row, self.link, self._type_link, self._join, limit=_LONGEST_TYPED)
        caption(ui, area, tr("together.name"))
        ui.entry("name", cut_top(area, 46, 8), self.name, self._type_name, self._join)
        joining = self._remote is not None and self._hosting is None
        label = tr("together.connecting" if joining else "together.join")
        rect, refusal = cut_bottom(area, 60, 6), "" if joining else None
        default = bool(self._last.link)
        ui.button(
            "join", rect, label, self._join, "primary", refusal=refusal, default=default, size=22
        )
        ui.text(self.error, area, 16, theme.CORAL, smallest=11)

    def _paste(self) -> None:
        """A whole message may have been copied; only its link is kept."""
        try:
            self._type_link(str(parse_link(pygame.scrap.get_text())))
        except Problem as problem:
            self.error = explain(problem)

    def _type_link(self, text: str) -> None:
        self.link, self.error = text, ""

    def _type_name(self, text: str) -> None:
        self.name, self.error = text, ""
