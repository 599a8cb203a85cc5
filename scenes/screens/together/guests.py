"""The host's powers over the club's guests."""

from functools import partial

from pygame import FRect

from game.club.matches.seating import Member
from game.core.text import tr
from game.net.protocol.links import Link
from scenes.screens.together.invitation import CopyButton, Invitation, draw_link
from scenes.shell.dialogs import confirm, when_saved
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.pager import Pager
from scenes.ui.widgets import Ui


class GuestsScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, invitation: Invitation) -> None:
        super().__init__(app)
        self._invitation, self._hosting = invitation, invitation.hosting
        self._pager = Pager(8)

    def enter(self) -> None:
        self._guests = self._hosting.guests()

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("together.guests"), self.close, 860, 680)
        foot = cut_bottom(area, 50, 10)
        label, body = tr("together.new_key"), tr("together.new_key_body")
        press = partial(confirm, self.app, label, body, label, self._change_key)
        ui.button("key", cut_right(foot, 260, 16), label, press, icon="lock", size=16)
        ui.text(tr("together.host_sees"), foot, 14, theme.MUTED)
        for guest in self._pager.rows(ui, self._guests, area):
            self._draw_guest(ui, cut_top(area, 54, 6), guest)
        if not self._guests:
            ui.text(tr("together.no_guests"), area, 20, theme.MUTED, align="centre")

    def _draw_guest(self, ui: Ui, row: FRect, guest: Member) -> None:
        ui.box(row, theme.STRIPE)
        row.inflate_ip(-20, -12)
        ui.avatar(guest.avatar, cut_left(row, 42, 10).center, 42)
        label, body = tr("together.remove"), tr("together.remove_body", name=guest.name)
        press = partial(confirm, self.app, label, body, label, partial(self._remove, guest))
        ui.button(f"remove.{guest.id}", cut_right(row, 46, 8), "", press, icon="trash", tip=label)
        label, body = tr("together.personal"), tr("together.personal_body", name=guest.name)
        press = partial(confirm, self.app, label, body, label, partial(self._relink, guest))
        ui.button(f"link.{guest.id}", cut_right(row, 230, 12), label, press, size=15)
        balance = tr("room.points", room=guest.balance)
        ui.text(balance, cut_right(row, 100), 16, theme.MUTED, align="right")
        ui.name(guest.name, row)

    def _change_key(self) -> None:
        self._hosting.change_key()
        when_saved(self.app, self.app.ui.wake)

    def _remove(self, guest: Member) -> None:
        self._hosting.remove(guest.id)
        when_saved(self.app, self.enter)

    def _relink(self, guest: Member) -> None:
        link = self._hosting.personal_link(guest.id, self._invitation.address)
        note = tr("together.personal_note", name=guest.name)
        title = tr("together.personal")
        when_saved(self.app, partial(self.app.open, PersonalLinkScene, title, link, note))


class PersonalLinkScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, title: str, link: Link, note: str) -> None:
        super().__init__(app)
        self._title, self._link, self._note = title, link, note
        self._copy_button = CopyButton()

    def draw(self, ui: Ui) -> None:
        area = ui.page(self._title, self.close, 700, 620)
        draw_link(ui, area, self._link, 320)
        self._copy_button.draw(ui, cut_bottom(area, 46, 6), self._link, 16)
        ui.text(self._note, area, 17, align="centre")
