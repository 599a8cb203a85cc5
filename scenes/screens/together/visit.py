"""A stay at a club, this computer's or another's. It follows the club from screen to screen."""

from collections.abc import Callable
from contextlib import ExitStack, suppress

import pygame

from game.core.errors import Problem
from game.core.record import Record
from game.core.text import explain, tr
from game.net.awake import keep_awake
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming, outgoing
from game.net.server.hosting import Hosting
from game.table.client import TableClient
from scenes.screens.together.absence import draw_absence
from scenes.screens.together.chat import ChatPanel
from scenes.screens.together.claims import draw_claim
from scenes.screens.together.invitation import Invitation
from scenes.screens.together.lobby import ClubScene
from scenes.screens.together.shared_screen import SharedScreen
from scenes.screens.together.table_overlay import TableOverlay
from scenes.shell import routes
from scenes.shell.dialogs import Dialog, confirm
from scenes.shell.stack import AppProtocol
from scenes.table.scene import TableScene
from scenes.ui import theme
from scenes.ui.layout import centred
from scenes.ui.widgets import Ui

_NEWS = pygame.event.custom_type()
_NOTICE_SECONDS = 5


def wake_window() -> None:
    """Safe in any thread."""
    with suppress(pygame.error):  # The window has closed.
        pygame.event.post(pygame.Event(_NEWS))


class Visit:
    def __init__(self, app: AppProtocol, remote: RemoteClub, hosting: Hosting | None) -> None:
        self.app, self.remote, self.hosting = app, remote, hosting
        self._chat = ChatPanel(remote)
        self._overlay = TableOverlay(remote, self._chat)
        self._invitation = invitation = Invitation(hosting, app.ui.now) if hosting else None
        self.lobby = ClubScene(app, remote, self._chat, invitation, self._ask_to_leave)
        self._shown: TableClient | None = None
        self._heard = remote.lines_heard
        self._notice = ("", 0.0)
        self._claims: set[int] = set()  # those that have been rung for
        self._screen = SharedScreen(app, remote)
        self._acted_out = outgoing.Shown()  # as the phones were last told
        self._awake: ExitStack | None = None

    def begin(self) -> None:
        self.app.visit = self
        self._shown = self.remote.client  # The lobby opens a table at which the player is seated.
        self.app.stack.become([self.lobby])

    def close(self) -> None:
        self.app.visit = None
        self._stay_awake(False)
        self.remote.close()
        if self.hosting:
            self.hosting.stop()

    def _stay_awake(self, wanted: bool) -> None:
        if wanted and self._awake is None:
            self._awake = ExitStack()
            self._awake.enter_context(keep_awake(screen=True))
        elif self._awake and not wanted:
            self._awake.close()
            self._awake = None

    def _end(self) -> None:
        self.close()
        self.app.stack.become([self.app.scene_for(routes.Menu())])

    def _ask_to_leave(self) -> None:
        self.before_leaving(self._end)

    def before_leaving(self, then: Callable[[], object]) -> None:
        others = self.hosting and len(self.hosting.status.online) > 1
        client = self.remote.client
        if others:
            warning, body = "together.close", "together.close_body"
        elif client and client.snapshot.seats and not client.snapshot.result and not self.hosting:
            warning, body = "together.hang_up", "together.hang_up_body"
            body += "" if client.snapshot.setup.room else ".free"
        else:
            then()
            return
        confirm(self.app, tr(f"{warning}_title"), tr(body), tr(warning), then)

    def notify(self, text: str) -> None:
        self._notice = text, self.app.ui.now + _NOTICE_SECONDS

    # What the shared screens ask

    def toggle_chat(self) -> None:
        self._overlay.chat_open = not self._overlay.chat_open
        if self._overlay.chat_open:
            self.app.ui.controls.focus_id = "line"

    def seat_notes(self) -> dict[int, str]:
        online = self.remote.presence.online if self.remote.presence else ()
        seats = self.remote.client.snapshot.people if self.remote.client else ()
        return {
            n: tr("together.lost") for n, there in enumerate(online) if n in seats and not there
        }

    def why_no_rematch(self) -> str:
        if self._only_shows():
            return tr("together.rematch_from_phone")
        table = self.remote.table
        return tr("absence.rematch_for_players") if table and table.seat is None else ""

    def rematch(self) -> None:
        if not self.why_no_rematch():
            self.remote.send(incoming.Rematch())

    def _only_shows(self) -> bool:
        """A shared table takes no seat, since everyone would see its hand."""
        table = self.remote.table
        return self.lobby.shared_screen and (table is None or table.seat is None)

    def record(self) -> Record | None:
        held = self._screen.results
        table = held.table if held else self.remote.table
        found = table.record if table else None
        return found if isinstance(found, Record) else None

    # Following the club

    def update(self) -> None:
        remote, ui = self.remote, self.app.ui
        remote.poll()
        self._stay_awake(bool(self.hosting or remote.client or self.lobby.shared_screen))
        if self._invitation:
            self._invitation.update()
        if remote.state == "closed":
            self._end()
            self.app.open(
                Dialog, tr("menu.together"), explain(remote.problem or Problem("net.closing"))
            )
            return
        while remote.refusals:
            refusal = remote.refusals.popleft()
            self.notify(explain(refusal))
            ui.play("refuse")
            if refusal.code.startswith(("net.chat_", "net.offline")):
                self._chat.take_back()
        claims = {claim.number for claim in self.hosting.status.claims} if self.hosting else set()
        if claims - self._claims:
            ui.play("turn")
        self._claims = claims
        if fresh := remote.lines_heard - self._heard:
            self._heard = remote.lines_heard
            ui.play("tick")
            for said in list(remote.chat)[-fresh:]:
                self._overlay.hear(said, ui.now)
        if remote.client is not self._shown:
            self._shown = remote.client
            if remote.client:
                self._screen.results = None
                self.app.open(routes.Table(remote.client))
            elif not self._screen.results:
                self.app.stack.home()
        if remote.state != "online" and remote.table:
            self._screen.results = None  # The request to leave the table may have been lost.
        elif self.lobby.shared_screen and remote.state == "online":
            self._screen.follow_the_play()
        self._keep_phones_in_step()

    def _keep_phones_in_step(self) -> None:
        shown = self._screen.acted_out() if self._only_shows() else outgoing.Shown()
        if self.hosting and shown != self._acted_out:
            self._acted_out = shown
            self.hosting.tell_shown(shown)

    def draw(self, ui: Ui) -> None:
        top, table = self.app.stack.top, self.remote.table
        shared = isinstance(top, TableScene) and self._only_shows()
        if isinstance(top, TableScene) and top.client is self.remote.client and table:
            if shared and self._invitation:
                self._invitation.draw_in_corner(ui)
            self._overlay.draw(ui, top, table, may_sit=not shared)
        tables = (it for it in self.app.stack.scenes if isinstance(it, TableScene))
        draw_absence(
            ui, self.remote, at_table=any(it is top or it.asks_in_public() for it in tables)
        )
        # A shared table has a seat at the top, and room below, where a player's buttons would be.
        below = draw_claim(ui, self.hosting, low=shared) if self.hosting else 0
        if text := self._status(ui):
            width, height = ui.measure(text, 16, "bold", 900)
            rect = centred(ui.width / 2, below + 12 + (height + 16) / 2, width + 40, height + 16)
            ui.make_room(rect)
            ui.box(rect, theme.EMBER, theme.CORAL, 14)
            ui.text(text, rect.inflate(-30, -8), 16, face="bold", align="centre")

    def _status(self, ui: Ui) -> str:
        remote, (notice, until) = self.remote, self._notice
        if self.hosting and self.hosting.status.trouble:
            return explain(self.hosting.status.trouble)
        if remote.halted:
            return tr("net.halted")
        if remote.state == "reconnecting":
            closed = remote.problem and remote.problem.code == "net.closing"
            return tr("net.closing" if closed else "together.reconnecting")
        if until > ui.now:
            ui.wake(until - ui.now)
            return notice
        # A question between deals is asked by a scene of its own, which lies over the table.
        table, scenes = remote.table, self.app.stack.scenes
        elsewhere = any(
            isinstance(it, TableScene) and not it.asks_in_public() for it in scenes[:-1]
        )
        in_turn = table and table.seat is not None and table.turn == table.seat
        return tr("together.your_turn") if in_turn and elsewhere else ""
