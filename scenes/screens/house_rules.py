"""Choosing the house rules, and a numbered deal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game import registry
from game.club.matches.seating import PRACTICE, Setup, check_table
from game.core.engine import parse_number
from game.core.text import explain, tr
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.rule_names import describe_rules as describe_rules
from scenes.ui import theme
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui


def rules_in_force(game: str, given: dict[str, Any]) -> dict[str, Any]:
    return registry.entry(game).rules_in_force(given)


class HouseRulesScene(Scene):
    overlay = True

    def __init__(
        self, app: AppProtocol, setup: Setup, accept: Callable[..., None], *, numbered: bool = True
    ) -> None:
        super().__init__(app)
        self.setup, self.accept, self._numbered = setup, accept, numbered
        self._rules = registry.entry(setup.game).house_rules
        self._choices = {rule.name: tuple(map(str, rule.choices)) for rule in self._rules}
        in_force = rules_in_force(setup.game, setup.rules)
        self.typed = {name: str(value) for name, value in in_force.items()}
        self.typed["seed"] = "" if setup.seed is None else str(setup.seed)
        self.error = ""

    def draw(self, ui: Ui) -> None:
        names = [rule.name for rule in self._rules] + ["seed"] * self._numbered
        area = ui.page(tr("lobby.rules"), self.escape, 1000, 240 + 76 * len(names))
        ui.button("save", cut_bottom(area, 54), tr("ui.ok"), self._save, "primary", default=True)
        ui.text(self.error, cut_bottom(area, 46), 16, theme.CORAL, align="centre")
        for name in names:
            self._draw_rule(ui, name, cut_top(area, 70, 6))

    def _draw_rule(self, ui: Ui, name: str, row: FRect) -> None:
        value, change = self.typed[name], partial(self._set, name)
        choices = self._choices.get(name)
        field = cut_right(row, 400, 20).inflate(0, -24)
        ui.text(tr(f"house.{name}"), cut_top(row, 28), 18, face="bold")
        about = f"house.{name}.{value}.about" if choices else f"house.{name}.about"
        ui.text(tr(about), row, 14, theme.MUTED, top=True)
        if choices:
            options = [(option, tr(f"house.{name}.{option}")) for option in choices]
            ui.choice(name, field, options, value, change, 15)
        else:
            box = field if name == "seed" else cut_left(field, 197)
            ui.entry(name, box, value, change, self._save, limit=40 if name == "seed" else 12)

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
        for name, default, _ in self._rules:
            value: object = self.typed[name].strip()
            # What is no number stays text, which the rules refuse by name unless it is a choice.
            with suppress(ValueError):
                value = parse_number(str(value))
            if value != default:
                rules[name] = value
        setup, number = replace(self.setup, rules=rules, seed=None), self.typed["seed"].strip()
        if number:
            setup = replace(setup, room=PRACTICE, seed=int(number) if number.isdecimal() else -1)
        if problem := check_table(setup):
            self.error = explain(problem)
            return
        self.accept(rules=setup.rules, seed=setup.seed, room=setup.room)
        self.close()
