"""Offering an empty seat to another profile or to a computer opponent."""

from functools import partial

from game.club.matches.seating import DEFAULT_LEVEL, Member
from game.core.engine import LEVELS
from game.core.text import tr
from game.table import requests as ask
from game.yanik.presenter import sheet
from game.yanik.rules.checks import joining_terms
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.overlays.protocol import TableProtocol
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_top, rows
from scenes.ui.pager import Pager
from scenes.ui.rows import member_button
from scenes.ui.widgets import Ui

_PAGE = 8


class NewcomerScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, table: TableProtocol, seat: int) -> None:
        super().__init__(app)
        self.table, self.seat = table, seat
        table.send(ask.AskNewcomers(seat))
        offer = table.client.newcomers
        assert offer is not None, "only a table at this computer seats other people"
        self.members = list(offer.members)
        self.chosen = self.members[0]
        self.level, self.pager = DEFAULT_LEVEL, Pager(_PAGE)

    def scroll(self, steps: int) -> None:
        self.pager.scroll(steps)

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("newcomer.title"), self.close, 820, 620)
        snapshot = self.table.client.snapshot
        pots, penalty = joining_terms(snapshot.view, self.seat)
        room = snapshot.setup.room
        head = cut_top(area, 56, 10)
        ui.text(sheet.priced("newcomer.terms", pots, room, penalty=penalty), head, 18)
        accept = sheet.priced("newcomer.accept", pots, room)
        ui.button("accept", cut_bottom(area, 56, 14), accept, self._join, "primary", default=True)
        levels = cut_bottom(area, 44, 14)
        if self.chosen.computer:
            options = [(level, tr(f"level.{level}")) for level in LEVELS]
            ui.choice("level", levels, options, self.level, partial(setattr, self, "level"))
        members = self.pager.rows(ui, self.members, area, columns=2)
        cells = [cell for row in rows(area, _PAGE // 2, 8) for cell in columns(row, 2, 8)]
        for member, cell in zip(members, cells, strict=False):
            control = Control(f"member.{member.id}", cell, partial(setattr, self, "chosen", member))
            standing = _standing(member, room)
            member_button(ui, control, member.avatar, member.name, standing, member is self.chosen)

    def _join(self) -> None:
        level = self.level if self.chosen.computer else None
        number = self.table.client.snapshot.number
        self.table.send(ask.Join(self.seat, number, self.chosen.id, level))
        self.table.uncover()


def _standing(member: Member, room: int) -> str:
    kind = tr("newcomer.computer" if member.computer else "newcomer.profile")
    return tr("newcomer.balance", kind=kind, balance=member.balance) if room else kind
