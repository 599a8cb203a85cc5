"""A club's lobby. During a visit it lies at the bottom of the stack, in the menu's place."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.text import tr
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming
from scenes.screens.together import tables
from scenes.screens.together.chat import ChatPanel
from scenes.screens.together.founding import FoundingScene
from scenes.screens.together.guests import GuestsScene, PersonalLinkScene
from scenes.screens.together.invitation import Invitation
from scenes.shell import routes
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.pager import Pager
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui


class ClubScene(Scene):
    def __init__(
        self,
        app: AppProtocol,
        remote: RemoteClub,
        chat: ChatPanel,
        invitation: Invitation | None,
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._remote, self._chat, self._invitation, self._leave = remote, chat, invitation, leave
        # Whether the window only shows the table, as on a television.
        self.shared_screen = bool(invitation) and app.club.habits.shared_screen
        self._tables, self._people = Pager(4), Pager(1)
        self._tell_the_club()

    def enter(self) -> None:
        """Coming back from a table leaves it, unless the player still has a seat there."""
        if client := self._remote.client:
            if client.snapshot.seats and not client.snapshot.result:
                self.app.open(routes.Table(client))
            else:
                if self.shared_screen and not client.snapshot.result:
                    self._share_screen(False)
                self._remote.send(incoming.Leave())

    def _share_screen(self, shared: bool) -> None:
        self.shared_screen = shared
        self.app.club.habits.share_screen(shared)
        self._tell_the_club()

    @property
    def _screen_id(self) -> int | None:
        """The member who is only a screen, and so none of the people."""
        return self._remote.you.id if self.shared_screen and self._remote.you else None

    def _tell_the_club(self) -> None:
        if self._invitation:
            self._invitation.hosting.share_screen(self._screen_id)

    def _show_link(self) -> None:
        if (link := self._remote.personal_link) and (you := self._remote.you):
            note = tr("member.link_about", name=you.name)
            self.app.open(PersonalLinkScene, tr("member.link"), link, note)

    def escape(self) -> None:
        self._leave()

    def draw(self, ui: Ui) -> None:
        remote, title = self._remote, "together.hosting" if self._invitation else "together.club"
        ui.backdrop()
        area = ui.page(tr(title), self.escape, 1240, 760)
        if remote.you and not self.shared_screen:
            balance = tr("menu.balance", balance=remote.you.balance)
            corner = FRect(area.right - 520, area.y - 70, 520, 44)
            ui.text(f"{remote.you.name} · {balance}", corner, 17, theme.BRASS, align="right")
        self._draw_people(ui, cut_left(area, 330, 24))
        self._chat.draw(ui, cut_right(area, 320, 24))
        if remote.table and remote.table.phase == "waiting":
            tables.draw_waiting_table(ui, area, remote.table, remote)
        else:
            self._draw_tables(ui, area)

    def _draw_people(self, ui: Ui, area: FRect) -> None:
        lobby = self._remote.lobby
        if self._invitation:
            self._invitation.draw(ui, area)
            online = self._invitation.hosting.status.online
            people = [(who.name, who.avatar) for who in online if who.id != self._screen_id]
        else:
            members = lobby.rooms[0].members if lobby and lobby.rooms else ()
            people = [(who.name, who.avatar) for who in members if not who.computer]
            rect, label = cut_bottom(area, 44, 8), tr("member.link")
            ui.button("personal", rect, label, self._show_link, "quiet", icon="lock", size=15)
        head = cut_top(area, 34, 4)
        if self._invitation:
            press = partial(self.app.open, GuestsScene, self._invitation)
            ui.button(
                "guests", cut_right(head, 130), tr("together.guests"), press, "quiet", size=14
            )
        ui.text(tr("together.here", count=len(people)), head, 16, theme.BRASS, "bold")
        self._people.size = max(1, int(area.h // 38))
        for name, avatar in self._people.rows(ui, people, area, "people"):
            row = cut_top(area, 38)
            ui.avatar(avatar, cut_left(row, 34, 8).center, 34)
            ui.name(name, row, 16)

    def _draw_tables(self, ui: Ui, area: FRect) -> None:
        remote, lobby = self._remote, self._remote.lobby
        if self._invitation:
            label, change = tr("together.shared_screen"), self._share_screen
            ui.toggle("screen", cut_bottom(area, 44, 6), label, self.shared_screen, change)
        if lobby and not self.shared_screen:
            press = partial(self.app.open, FoundingScene, remote, lobby)
            rect, label = cut_bottom(area, 56, 8), tr("menu.table")
            ui.button("table", rect, label, press, "primary", icon="plus", default=True, size=20)
        caption(ui, area, tr("together.tables"))
        listed = lobby.tables if lobby else ()
        for table in self._tables.rows(ui, listed, area, "tables"):
            row = cut_top(area, 112, 8)
            tables.draw_listing(ui, row, table, remote, may_sit=not self.shared_screen)
        if not listed:
            text = tr("together.screen_waits" if self.shared_screen else "together.no_tables")
            ui.text(text, centred(*area.center, area.w - 60, 160), 19, theme.MUTED, align="centre")
