"""Choosing the house rules, and a numbered deal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.club.matches.seating import PRACTICE, Setup, check_table
from game.core.engine import parse_number
from game.core.text import explain, tr
from game.present.rules import RuleField, rule_fields
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui


class HouseRulesScene(Scene):
    overlay = True

    def __init__(
        self, app: AppProtocol, setup: Setup, accept: Callable[..., None], *, numbered: bool = True
    ) -> None:
        super().__init__(app)
        self.setup, self.accept = setup, accept
        self._rules = rule_fields(setup.game)
        seed = RuleField("seed", tr("house.seed"), "", (), {"": tr("house.seed.about")})
        self._fields = [*self._rules, seed] if numbered else self._rules
        self.typed = {it.name: str(setup.rules.get(it.name, it.usual)) for it in self._rules}
        self.typed["seed"] = "" if setup.seed is None else str(setup.seed)
        self.error = ""

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("lobby.rules"), self.escape, 1000, 240 + 64 * len(self._fields))
        ui.button("save", cut_bottom(area, 54), tr("ui.ok"), self._save, "primary", default=True)
        ui.text(self.error, cut_bottom(area, 46), 16, theme.CORAL, align="centre")
        for rule in self._fields:
            self._draw_rule(ui, rule, cut_top(area, 62, 2))

    def _draw_rule(self, ui: Ui, rule: RuleField, row: FRect) -> None:
        name, field = rule.name, cut_right(row, 400, 20).inflate(0, -18)
        value, change = self.typed[name], partial(self._set, name)
        ui.text(rule.title, cut_top(row, 26), 18, face="bold")
        ui.text(rule.about[value if rule.options else ""], row, 14, theme.MUTED, top=True)
        if rule.options:
            ui.choice(name, field, rule.options, value, change, 15)
        else:
            box = field if name == "seed" else cut_left(field, 197)
            limit = 40 if name == "seed" else 12
            ui.entry(name, box, value, change, self._save, limit=limit, digits=True)

    def escape(self) -> None:
        """Going back keeps the changes. Those that cannot be kept are named first."""
        if self.error:
            self.close()
        else:
            self._save()

    def _set(self, name: str, value: str) -> None:
        self.typed[name], self.error = value, ""

    def _save(self) -> None:
        rules = {}
        for rule in self._rules:
            value: object = self.typed[rule.name].strip()
            # What is no number stays text, which the rules refuse by name unless it is a choice.
            with suppress(ValueError):
                value = parse_number(str(value))
            if str(value) != rule.usual:
                rules[rule.name] = value
        setup, number = replace(self.setup, rules=rules, seed=None), self.typed["seed"].strip()
        if number:
            setup = replace(setup, room=PRACTICE, seed=int(number) if number.isdecimal() else -1)
        if problem := check_table(setup):
            self.error = explain(problem)
            return
        self.accept(rules=setup.rules, seed=setup.seed, room=setup.room)
        self.close()
