"""The way in: open this computer's club to others, or join one from its link."""

from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.club.guests import fresh_token
from game.club.habits import LastVisit
from game.club.names import is_unnamed
from game.core.errors import Problem
from game.core.text import explain, tr
from game.net.client.entrance import Arrival
from game.net.client.remote import RemoteClub
from game.net.protocol.links import Link, parse_link
from game.net.protocol.outgoing import Claimed
from game.net.server.hosting import Hosting
from scenes.screens.naming import save_profile
from scenes.screens.together.visit import Visit, wake_window
from scenes.shell.dialogs import Answer, Dialog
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
        unnamed = is_unnamed(self._profile.name)
        self.link = self._last.link
        self.name = self._last.name or ("" if unnamed else self._profile.name)
        self.error = ""
        self._host_name = self._host_error = ""
        self._arrival = Arrival(self._last.memberships, fresh_token())
        self._name_taken = False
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

    def open_club(self) -> None:
        self._give_up()
        if self._host_name.strip():
            profile = self._profile
            saved = save_profile(self.app.club, profile, self._host_name, profile.avatar)
            if isinstance(saved, str):
                self._host_error = saved
                return
            self._profile = saved
        self._hosting = Hosting(self.app.club, wake=wake_window, **self.app.hosting_options)
        self._remote = RemoteClub(self._hosting.own_link(self._profile.id), wake=wake_window)

    def _join(self, *, claim: bool = False) -> None:
        if self._remote and not self._hosting:
            return
        self._give_up()
        try:
            link = self._typed_link()
        except Problem as problem:
            self.error = explain(problem)
            return
        self.error, self._name_taken = "", False
        arrival, avatar = self._arrival._replace(claim=claim), self._profile.avatar
        self._remote = RemoteClub(link, self.name, avatar, arrival=arrival, wake=wake_window)

    def _typed_link(self) -> Link:
        """A member needs no key. Raises Problem."""
        address = self.link.strip()
        known = any(it.link.startswith(f"{address}#") for it in self._arrival.memberships)
        return Link(address) if known else parse_link(self.link)

    def update(self, seconds: float) -> None:
        if (remote := self._remote) is None:
            return
        remote.poll()
        if remote.you and not self._hosting:
            self._remember(remote, remote.you.name)
        if remote.state == "closed" and remote.problem:
            self._give_up()
            self._turned_away(remote.problem)
        elif remote.lobby and remote.you:
            hosting, self._remote, self._hosting = self._hosting, None, None
            visit = Visit(self.app, remote, hosting)
            visit.begin()
            if remote.entrance.link_outdated:
                visit.notify(tr("member.outdated_link", name=remote.you.name))

    def _remember(self, remote: RemoteClub, name: str) -> None:
        memberships = remote.entrance.memberships
        self._arrival = self._arrival._replace(memberships=memberships, switch=None)
        # A token is not shown in the field next time, where anyone could read it.
        typed = remote.entrance.link
        visit = LastVisit(typed.base if typed.token else self.link.strip(), name, memberships)
        if visit != self._last:
            self.app.club.habits.note_visit(self._profile.id, visit)
            self._last = visit

    def _turned_away(self, problem: Problem) -> None:
        if problem.code == "net.another_member":
            self._ask_who(**problem.details)
            return
        self.error, self._name_taken = explain(problem), problem.code == "net.name_taken"
        if problem.code == "net.claim_declined":  # The same secret would meet the same answer.
            self._arrival = self._arrival._replace(secret=fresh_token())

    def _ask_who(self, name: object, other: object) -> None:
        def join(switch: bool) -> None:
            self._arrival = self._arrival._replace(switch=switch)
            self._join()

        answers = [
            Answer("cancel", tr("ui.cancel")),
            Answer("switch", tr("member.switch", name=other), partial(join, True), "danger"),
            Answer("stay", tr("member.stay", name=name), partial(join, False), "primary"),
        ]
        body = tr("member.switch_body", name=name, other=other)
        self.app.open(Dialog, tr("member.switch_title"), body, answers)

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr("company.network"), self.close, 1160, 660)
        for column, draw in zip(
            columns(area, 2, 28), (self._draw_host, self._draw_join), strict=True
        ):
            ui.box(column, theme.STRIPE, theme.GLASS_EDGE, 14)
            draw(ui, column.inflate(-48, -36))

    def _draw_host(self, ui: Ui, area: FRect) -> None:
        ui.text(tr("together.host_title"), cut_top(area, 46, 10), 28, theme.BRASS, "serif")
        rect, label = cut_bottom(area, 60, 10), tr("together.host")
        ui.button(
            "host", rect, label, self.open_club, "primary", default=not self._last.link, size=22
        )
        if unnamed := is_unnamed(self._profile.name):
            self._draw_host_name(ui, cut_bottom(area, 76, 4))
        for number in (1, 2, 3):
            row = cut_top(area, 62 if unnamed else 76, 6)
            ui.text(str(number), cut_left(row, 44), 34, theme.TURQUOISE, "serif")
            ui.text(tr(f"together.step.{number}"), row, 18)
        ui.text(tr("together.host_sees"), cut_bottom(area, 60), 14, theme.MUTED)
        if self._waiting_matches:
            ui.text(tr("together.unfinished", count=self._waiting_matches), area, 16, theme.BRASS)

    def _draw_host_name(self, ui: Ui, area: FRect) -> None:
        line = cut_bottom(area, 46)
        ui.entry(
            "host.name", line, self._host_name, self._type_host_name, self.open_club, is_name=True
        )
        if self._host_error:
            ui.text(self._host_error, area, 16, theme.CORAL, smallest=11)
        else:
            caption(ui, area, tr("together.host_name"))

    def _type_host_name(self, text: str) -> None:
        self._host_name, self._host_error = text, ""

    def _draw_join(self, ui: Ui, area: FRect) -> None:
        ui.text(tr("together.join_title"), cut_top(area, 46, 10), 28, theme.BRASS, "serif")
        if self._remote and self._remote.claimed:
            self._draw_wait(ui, area, self._remote.claimed)
            return
        ui.text(tr("together.join_about"), cut_top(area, 60, 8), 17, top=True)
        caption(ui, area, tr("together.link"))
        row = cut_top(area, 46, 12)
        ui.button("paste", cut_right(row, 110, 8), tr("together.paste"), self._paste, size=15)
        ui.entry("link", row, self.link, self._type_link, self._join, limit=_LONGEST_TYPED)
        caption(ui, area, tr("together.name"))
        ui.entry("name", cut_top(area, 46, 8), self.name, self._type_name, self._join, is_name=True)
        joining = self._remote is not None and self._hosting is None
        label = tr("together.connecting" if joining else "together.join")
        rect, refusal = cut_bottom(area, 60, 12), "" if joining else None
        default = bool(self._last.link)
        ui.button(
            "join", rect, label, self._join, "primary", refusal=refusal, default=default, size=22
        )
        if self._name_taken:
            rect, press = cut_bottom(area, 46, 6), partial(self._join, claim=True)
            ui.button("claim", rect, tr("member.claim"), press, tip=tr("member.claim_note"))
        ui.text(self.error, area, 16, theme.CORAL, smallest=11)

    def _draw_wait(self, ui: Ui, area: FRect, claimed: Claimed) -> None:
        ui.text(tr("member.waiting", name=claimed.name), cut_top(area, 90, 8), 19, top=True)
        ui.button("withdraw", cut_bottom(area, 60, 6), tr("ui.cancel"), self._give_up, size=22)
        ui.text(str(claimed.number), area, 96, theme.BRASS, "serif", "centre")

    def _paste(self) -> None:
        """A whole message may have been copied; only its link is kept."""
        try:
            self._type_link(str(parse_link(pygame.scrap.get_text())))
        except Problem as problem:
            self.error = explain(problem)

    def _type_link(self, text: str) -> None:
        """A club that the profile has joined before brings back the name that it has there."""
        self.link, name = text, self.name
        with suppress(Problem):
            here = f"{parse_link(text).base}#"
            name = next(
                (it.name for it in self._last.memberships if it.link.startswith(here)), name
            )
        self._type_name(name)

    def _type_name(self, text: str) -> None:
        self.name, self.error, self._name_taken = text, "", False
        self._arrival = self._arrival._replace(switch=None)


def reopen_club(app: AppProtocol) -> None:
    """For a button elsewhere that says Open the club. If that fails, the door stays."""
    app.stack.push(door := TogetherScene(app))
    door.open_club()
