"""Setting a table the long way: the game, the room, the seats, the rules and the clock."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.club.career.career import Career
from game.club.career.rules.regulars import BY_AVATAR
from game.club.matches.seating import DEFAULT_LEVEL, Member, SeatChoice, Setup
from game.core.engine import LEVELS, MAX_SEATS, put
from game.core.text import explain, tr
from scenes import registry
from scenes.screens.career.ratings import rating_text
from scenes.shell import routes
from scenes.shell.stack import AppProtocol, Scene
from scenes.table import choices
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.pager import Pager
from scenes.ui.rows import member_button
from scenes.ui.widgets import Ui


class LobbyScene(Scene):
    def __init__(self, app: AppProtocol, invited: SeatChoice | None = None) -> None:
        super().__init__(app)
        self.pager, self._invited = Pager(8), invited
        self._choose_game(app.club.habits.game)

    def _choose_game(self, game: str) -> None:
        self.setup: Setup = self.app.club.last_setup(game)
        self.change()
        people = [at for at, seat in enumerate(self.setup.seats) if seat.level is None]
        if len(people) == 1:  # Whoever played alone last time, it is now the one in the menu.
            self.seat(people[0], SeatChoice(self.app.club.ensure_profile().id))
        if self._invited:
            self._invite(self._invited)

    def _invite(self, regular: SeatChoice) -> None:
        """To the seat that they have, or to a computer opponent's, an unnamed one first."""
        seats = self.setup.seats
        places = range(len(seats))
        own = [at for at in places if seats[at].member_id == regular.member_id]
        unnamed = [at for at in places if seats[at].member_id is None]
        computers = [at for at in places if seats[at].level]
        if suitable := own or unnamed or computers:
            self.seat(suitable[0], regular)
        else:
            self.change(seats=(*seats[: MAX_SEATS - 1], regular))

    def change(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)
        club = self.app.club
        self._ranked = Career(club).ranked_room(self.setup.room, self.setup.game)
        self.members = [each.member for each in self._ranked]
        self._named = [
            club.member(it.member_id) if it.member_id else None for it in self.setup.seats
        ]
        problem = club.check_setup(self.setup)
        self.refusal = explain(problem) if problem else None
        if all(seat.level for seat in self.setup.seats):
            self.refusal = tr("lobby.needs_a_person")

    def seat(self, index: int, choice: SeatChoice) -> None:
        self.change(seats=put(self.setup.seats, index, choice))

    def scroll(self, steps: int) -> None:
        self.pager.scroll(steps)

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr("menu.table"), self.close, 1200, 752)
        self._draw_room(ui, cut_left(area, 440, 36))
        setup = self.setup
        start = partial(self.app.start, setup, by_lot=True)
        foot = cut_bottom(area, 92)
        short, tip = cut_right(foot, 170, 10), tr(f"menu.short.{setup.game}")
        choices.draw_start(ui, foot, "start", tr("lobby.start"), start, self.refusal)
        rect, label = cut_bottom(short, 58), tr("menu.short")
        ui.button("short", rect, label, self._start_short, refusal=self.refusal, tip=tip)
        choices.draw_seat_count(ui, cut_top(area, 38, 6), len(setup.seats), self._resize)
        places = rows(cut_top(area, 268, 10), MAX_SEATS, 7)
        for index, row in enumerate(places[: len(setup.seats)]):
            self._draw_seat(ui, index, row)
        if len(setup.seats) < MAX_SEATS:
            choices.draw_small_table_rule(ui, places[-1], setup.game, setup.rules, self.change)
        edit = partial(self.app.open, routes.HouseRules(setup, self.change))
        choices.draw_house_rules(ui, area, setup, edit)
        choices.draw_clock_and_aids(ui, area, setup, self.change)

    def _start_short(self) -> None:
        self.app.start(self.app.club.habits.shortened(self.setup), by_lot=True)

    def _draw_room(self, ui: Ui, area: FRect) -> None:
        room = self.setup.room
        games = [(game, tr(f"game.{game}")) for game in registry.names()]
        ui.choice("game", cut_top(area, 54, 12), games, self.setup.game, self._choose_game, 22)
        choices.draw_rooms(ui, area, room, lambda to: self.change(room=to))
        head = cut_top(area, 38, 4)
        ranked = self.pager.rows(ui, self._ranked, area)
        choices.draw_members_heading(ui, head)
        for index, each in enumerate(ranked):
            member, rating = each.member, rating_text(each.rating)
            pots = member.pots(room)
            free = tr("room.points", room=member.balance)
            means = free if pots is None else tr("sheet.stake", count=pots)
            row = cut_top(area, 49)
            choices.draw_member(
                ui, row, member, means, striped=index % 2 == 0, broke=pots == 0, rating=rating
            )

    def _draw_seat(self, ui: Ui, index: int, row: FRect) -> None:
        choice = self.setup.seats[index]
        press = partial(self.app.open, SeatPicker, self, index)
        control = Control(
            f"seat.{index}", cut_left(row, 250, 16), press, tip=tr("lobby.change_seat")
        )
        member = self._named[index]
        if member and not member.computer:
            balance = tr("menu.balance", balance=member.balance)
            member_button(ui, control, member.avatar, member.name, balance)
            ui.text(tr("lobby.person"), row, 15, theme.MUTED)
            return
        if member:
            regular = BY_AVATAR.get(member.avatar)
            style = regular.style_name(self.setup.game) if regular else tr("lobby.computer")
            member_button(ui, control, member.avatar, member.name, style)
        else:
            label, tip = tr("lobby.computer"), control.tip
            ui.button(control.id, control.rect, label, press, "quiet", icon="computer", tip=tip)
        levels = [(level, tr(f"level.{level}")) for level in LEVELS]

        def set_level(level: str | None) -> None:
            self.seat(index, SeatChoice(choice.member_id, level))

        ui.choice(f"level.{index}", cut_top(row, 36, 2), levels, choice.level, set_level, 15)
        ui.text(tr(f"level.{choice.level}.about"), row, 13, theme.MUTED, align="centre")

    def _resize(self, count: int) -> None:
        spare = (SeatChoice(None, DEFAULT_LEVEL),) * MAX_SEATS
        self.change(seats=(self.setup.seats + spare)[:count])


class SeatPicker(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, lobby: LobbyScene, index: int) -> None:
        super().__init__(app)
        self.lobby, self.index = lobby, index
        self.profiles, self.pager = app.club.profiles(), Pager(8)

    def scroll(self, steps: int) -> None:
        self.pager.scroll(steps)

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("lobby.who", seat=self.index + 1), self.close, 760, 520)
        seats = self.lobby.setup.seats
        foot = cut_bottom(area, 52, 14)
        profiles = self.pager.rows(ui, self.profiles, area, columns=2)
        computer, regular, new = columns(foot, 3, 8)
        press = partial(self._choose, SeatChoice(None, seats[self.index].level or DEFAULT_LEVEL))
        ui.button("computer", computer, tr("lobby.computer"), press, icon="computer")
        ui.button("regular", regular, tr("regulars.pick"), self._pick_regular, icon="people")
        press = partial(self.app.open, routes.EditProfile(None, self._sit))
        ui.button("new", new, tr("profile.new"), press, icon="plus")
        cells = [cell for row in rows(area, 4, 8) for cell in columns(row, 2, 8)]
        for profile, cell in zip(profiles, cells, strict=False):
            control = Control(f"profile.{profile.id}", cell, partial(self._sit, profile))
            seated = any(seat.member_id == profile.id for seat in seats)
            detail = tr("lobby.seated") if seated else tr("menu.balance", balance=profile.balance)
            member_button(ui, control, profile.avatar, profile.name, detail, seated)

    def _pick_regular(self) -> None:
        self.app.club.habits.use_game(self.lobby.setup.game)
        self.app.open(routes.Regulars(seat=self._choose))

    def _sit(self, profile: Member) -> None:
        self._choose(SeatChoice(profile.id))

    def _choose(self, choice: SeatChoice) -> None:
        seats = self.lobby.setup.seats
        for index, seat in enumerate(seats):
            # Already at the table: the two change places.
            if choice.member_id and seat.member_id == choice.member_id:
                self.lobby.seat(index, seats[self.index])
        self.lobby.seat(self.index, choice)
        self.close()
