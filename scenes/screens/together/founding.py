"""Setting a table in a club that others join."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.club.matches.seating import SeatChoice, Setup
from game.core.engine import LEVELS, MAX_SEATS, MIN_SEATS, put
from game.core.text import tr
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming, outgoing
from scenes import registry
from scenes.screens.career.ratings import rating_text
from scenes.shell import routes
from scenes.shell.stack import AppProtocol, Scene
from scenes.table import choices
from scenes.ui import theme
from scenes.ui.layout import cut_bottom, cut_left, cut_top
from scenes.ui.pager import Pager
from scenes.ui.widgets import Ui

_PERSON = SeatChoice()


class FoundingScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, remote: RemoteClub, lobby: outgoing.Lobby) -> None:
        """It begins with a seat for everyone who is there, and opponents in the others."""
        super().__init__(app)
        self._remote, self._lobby, self._pager = remote, lobby, Pager(8)
        game, people = app.club.habits.game, min(MAX_SEATS, max(MIN_SEATS, lobby.online))
        opponent = SeatChoice(None, app.club.habits.levels(game)[0])
        seats = (_PERSON,) * people + (opponent,) * (MAX_SEATS - people)
        self.setup = Setup(game, min(1, lobby.you.balance), seats)

    def _change(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)

    def draw(self, ui: Ui) -> None:
        setup, you = self.setup, self._lobby.you
        area = ui.page(tr("menu.table"), self.close, 1200, 720)
        self._draw_room(ui, cut_left(area, 440, 36))
        poor = tr("club.cannot_sit", name=you.name, price=setup.room, balance=you.balance)
        refusal = poor if you.balance < setup.room else None
        choices.draw_start(ui, area, "found", tr("together.found"), self._found, refusal)
        choices.draw_seat_count(ui, cut_top(area, 38, 8), len(setup.seats), self._resize)
        block = cut_top(area, 4 * 54, 8)
        for index in range(len(setup.seats)):
            self._draw_seat(ui, cut_top(block, 46, 8), index)
        if len(setup.seats) < MAX_SEATS:
            row = cut_bottom(block, 46)
            choices.draw_small_table_rule(ui, row, setup.game, setup.rules, self._change)
        edit = partial(self.app.open, routes.HouseRules(setup, self._change, numbered=False))
        choices.draw_house_rules(ui, area, setup, edit)
        choices.draw_clock_and_aids(ui, area, setup, self._change)

    def _draw_seat(self, ui: Ui, row: FRect, index: int) -> None:
        if index == 0:
            ui.avatar(self._lobby.you.avatar, cut_left(row, 46, 10).center, 44)
            ui.name(self._lobby.you.name, row)
            return

        def choose(level: str | None) -> None:
            self._change(seats=put(self.setup.seats, index, SeatChoice(None, level)))

        level = self.setup.seats[index].level
        ui.icon("computer" if level else "person", cut_left(row, 46, 10).center, 28, theme.MUTED)
        options = [(None, tr("together.friend")), *((each, tr(f"level.{each}")) for each in LEVELS)]
        ui.choice(f"level.{index}", row, options, level, choose, 15)

    def _draw_room(self, ui: Ui, area: FRect) -> None:
        setup = self.setup
        offered = (offer.game for offer in self._lobby.games if offer.game in registry.names())
        games = [(game, tr(f"game.{game}")) for game in offered]
        ui.choice("game", cut_top(area, 54, 12), games, setup.game, self._choose_game, 22)
        choices.draw_rooms(ui, area, setup.room, lambda to: self._change(room=to))
        head = cut_top(area, 28, 4)
        ranked = self._pager.rows(ui, self._ranked(), area)
        choices.draw_members_heading(ui, head)
        for index, (member, rating) in enumerate(ranked):
            means = "" if member.pots is None else tr("sheet.stake", count=member.pots)
            shown = rating_text(rating) if rating else ""
            choices.draw_member(
                ui, cut_top(area, 46), member, means, striped=index % 2 == 0, rating=shown
            )

    def _ranked(self) -> list[tuple[outgoing.RoomMember, outgoing.ListedRating | None]]:
        """The room's members, highest rating first."""
        setup, games = self.setup, [offer.game for offer in self._lobby.games]
        members = next((it.members for it in self._lobby.rooms if it.room == setup.room), ())
        rated = [(it, dict(zip(games, it.ratings, strict=False)).get(setup.game)) for it in members]
        return sorted(rated, key=lambda each: -each[1].points if each[1] else 0)

    def _choose_game(self, game: str) -> None:
        if game != self.setup.game:
            self._change(game=game, rules={})

    def _resize(self, count: int) -> None:
        self._change(seats=(self.setup.seats + (_PERSON,) * MAX_SEATS)[:count])

    def _found(self) -> None:
        setup, seats = self.setup, tuple(seat.level for seat in self.setup.seats)
        terms = (setup.rules, setup.clock, setup.help, setup.aids)
        self._remote.send(incoming.Create(setup.game, setup.room, seats, *terms))
        self.close()
