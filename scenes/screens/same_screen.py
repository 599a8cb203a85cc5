"""Playing together begins here: a friendly match at this screen, or the way to the network."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game import registry
from game.club.company import Company
from game.club.names import is_unnamed
from game.core.engine import LEVELS, MAX_SEATS, MIN_SEATS
from game.core.text import explain, tr
from game.present.rules import rule_fields
from game.present.terms import describe_rules
from scenes.screens.naming import undrawable
from scenes.shell import routes
from scenes.shell.stack import AppProtocol, Scene
from scenes.table import choices
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui


class SameScreenScene(Scene):
    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self.company = Company(app.club)
        self.game = app.club.habits.game
        self.level = app.club.habits.levels(self.game)[0]
        self._rules = {game: self.company.last_rules(game) for game in registry.names()}

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area, company = ui.page(tr("menu.together"), self.close), self.company
        games = [(game, tr(f"game.{game}")) for game in registry.names()]
        rect = FRect(area.right - 280, area.y - 70, 280, 44)
        ui.choice("game", rect, games, self.game, partial(setattr, self, "game"), 19)
        network = cut_bottom(area, 72, 18)
        head = cut_top(area, 50)
        counts = [(n, tr("company.people", count=n)) for n in range(MIN_SEATS, MAX_SEATS + 1)]
        rect = cut_right(head, 420).inflate(0, -4)
        ui.choice("people", rect, counts, company.count, company.set_count, 18)
        ui.text(tr("company.title"), head, 30, face="serif")
        ui.text(tr("company.about"), cut_top(area, 34, 12), 16, theme.MUTED, smallest=12)
        for seat, cell in enumerate(columns(cut_top(area, 256, 6), MAX_SEATS, 14)):
            if seat < company.count:
                self._draw_person(ui, cell, seat)
            else:
                self._draw_computer(ui, cell, seat - company.count)
        self._draw_start(ui, cut_bottom(area, 60, 4))
        self._draw_rules(ui, area)
        self._draw_network(ui, network)

    def _draw_person(self, ui: Ui, cell: FRect, seat: int) -> None:
        company, profile = self.company, self.company.profile(seat)
        ui.box(cell, theme.STRIPE, theme.GLASS_EDGE, 14)
        cell.inflate_ip(-28, -28)
        face = centred(*cut_top(cell, 116, 10).center, 116, 116)
        ui.avatar(company.avatar(seat), face.center, face.w)
        if profile is None:
            press, tip = partial(company.next_face, seat), tr("company.next_face")
            ui.add(Control(f"face.{seat}", face, press, tip=tip, aside=True))
        name, rename = company.people[seat].name, partial(company.rename, seat)
        ui.entry(f"name.{seat}", cut_top(cell, 48, 10), name, rename, self._start, is_name=True)
        if others := company.unseated_profiles():
            # Each press seats the next profile, in the order of their making.
            after = next((it for it in others if profile and it.id > profile.id), others[0])
            rect, press = cut_right(cell, 44, 4), partial(rename, after.name)
            tip = tr("company.seat_profile", name=after.name)
            ui.button(f"profile.{seat}", rect, "", press, "quiet", icon="swap", tip=tip)
        kind = "companion" if profile is None else "unnamed" if is_unnamed(name) else "profile"
        ui.text(tr(f"company.{kind}"), cell, 15, theme.MUTED, align="centre", smallest=11)

    def _draw_computer(self, ui: Ui, cell: FRect, place: int) -> None:
        """`place` counts from the first seat that no person has."""
        seated = place < self.company.computers
        count = self.company.computers + (-1 if seated else 1)
        press = partial(setattr, self.company, "computers", count)
        ui.plate(Control(f"computer.{place}", cell.copy(), press), "normal" if seated else "quiet")
        cell.inflate_ip(-28, -28)
        ink = theme.CREAM if seated else theme.FAINT
        ui.icon("computer" if seated else "plus", cut_top(cell, 116, 10).center, 72, ink)
        title = tr("lobby.computer" if seated else "company.empty")
        ui.text(title, cut_top(cell, 48, 10), 19, ink, "bold", "centre")
        note = tr("company.remove_computer" if seated else "company.add_computer")
        ui.text(note, cell, 15, theme.MUTED, align="centre", smallest=11)

    def _draw_rules(self, ui: Ui, area: FRect) -> None:
        rules = self._rules[self.game]
        has_spare_seat = self.company.count + self.company.computers < MAX_SEATS
        if has_spare_seat and any(rule.for_small_tables for rule in rule_fields(self.game)):
            choices.draw_small_table_rule(
                ui, cut_bottom(area, 40, 8), self.game, rules, self._choose
            )
        row = cut_bottom(area, 44)
        ui.button("rules", cut_left(row, 250, 16), tr("lobby.rules"), self._edit_rules, icon="edit")
        ui.controls.all[-1].right_goes_to = "start"  # A name is nearer, but nobody means that.
        if refusal := self._refusal():
            ui.text(refusal, row, 15, theme.CORAL, align="right", smallest=11)
        else:
            ui.text(describe_rules(rules), row, 15, theme.MUTED, smallest=11)

    def _draw_start(self, ui: Ui, row: FRect) -> None:
        refusal = self._refusal()
        rect, label = cut_right(row, 330, 24), tr("company.deal")
        ui.button(
            "start", rect, label, self._start, "primary", refusal=refusal, default=True, size=22
        )
        row.inflate_ip(0, -16)
        lengths: list[tuple[bool | None, str]] = [
            (False, tr("company.whole")),
            (True, tr("menu.short")),
        ]
        ui.choice("short", cut_left(row, 250, 16), lengths, self._is_short(), self._choose_length)
        if self.company.computers:
            levels = [(level, tr(f"level.{level}")) for level in LEVELS]
            ui.choice("level", row, levels, self.level, partial(setattr, self, "level"))

    def _draw_network(self, ui: Ui, rect: FRect) -> None:
        ui.plate(Control("network", rect.copy(), partial(self.app.open, routes.Network())), "quiet")
        rect.inflate_ip(-40, -14)
        ui.icon("people", cut_left(rect, 36, 16).center, 34, theme.BRASS)
        ui.icon("right", cut_right(rect, 24).center, 22, theme.MUTED)
        ui.text(tr("company.network"), cut_top(rect, 32), 21, face="serif")
        ui.text(tr("company.network.about"), rect, 15, theme.MUTED, smallest=11)

    def _edit_rules(self) -> None:
        table = replace(self.app.club.last_setup(self.game), rules=self._rules[self.game])
        self.app.open(routes.HouseRules(table, self._choose, numbered=False))

    def _choose(self, rules: dict[str, Any], **_room_and_seed: object) -> None:
        self._rules[self.game] = rules

    def _is_short(self) -> bool | None:
        """None if the house rules give the match a length of their own."""
        rules, short = self._rules[self.game], registry.entry(self.game).short_rules
        if short.keys().isdisjoint(rules):
            return False
        return True if short.items() <= rules.items() else None

    def _choose_length(self, is_short: bool | None) -> None:
        """It is only a quick way to set house rules, so the two cannot disagree."""
        rules, short = self._rules[self.game], registry.entry(self.game).short_rules
        others = {name: value for name, value in rules.items() if name not in short}
        self._choose({**others, **short} if is_short else others)

    def _refusal(self) -> str | None:
        company = self.company
        if problem := company.check():
            return explain(problem)
        return next(filter(None, map(undrawable, company.new_names())), None)

    def _start(self) -> None:
        if self._refusal() is None:
            setup = self.company.setup(self.game, self.level, self._rules[self.game])
            self.app.start(setup, by_lot=True)
