"""Choosing the house rules, and a numbered deal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict, replace
from pygame import FRect

from game import poker
from game.club.seating import PRACTICE, Setup, check_table
from game.engine import parse_number
from game.text import explain, tr
from game.yanik.state import Rules as YanikRules
from scenes.stack import Scene
from scenes.ui import theme
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from scenes.app import App

_DEFAULTS = {"yanik": asdict(YanikRules()), "poker": asdict(poker.Rules())}
_CHOICES = {"opening": ("first", "each"), **{n: poker.rule_choices(n) for n in ("rest", "ranking")}}
_CHOICES |= {"start": ("0", "50"), "reentries": ("any", "once", "never")}
_CHOICES |= {"finish": ("plain", "double")}


def rules_in_force(game: str, given: dict[str, Any]) -> dict[str, Any]:
    return _DEFAULTS[game] | given


def describe_rules(setup: Setup) -> str:
    parts = []
    for name, value in rules_in_force(setup.game, setup.rules).items():
        key = f"house.{name}.{value}" if name in _CHOICES or not value else f"house.{name}.is"
        parts.append(tr(key, value=value))
    if setup.seed is not None:
        parts.append(tr("house.numbered"))
    return " · ".join(parts)


class HouseRulesScene(Scene):
    overlay = True

    def __init__(self, app: "App", setup: Setup, accept: Callable[..., None]) -> None:
        super().__init__(app)
        self.setup, self.accept = setup, accept
        in_force = rules_in_force(setup.game, setup.rules)
        self.typed = {name: str(value) for name, value in in_force.items()}
        self.typed["seed"] = "" if setup.seed is None else str(setup.seed)
        self.error = ""

    def draw(self, ui: Ui) -> None:
        names = list(_DEFAULTS[self.setup.game])
        area = ui.page(tr("lobby.rules"), self.close, 1000, 316 + 76 * len(names))
        ui.button("save", cut_bottom(area, 54), tr("ui.ok"), self._save, "primary", default=True)
        ui.text(self.error, cut_bottom(area, 46), 16, theme.CORAL, align="centre")
        for name in (*names, "seed"):
            self._draw_rule(ui, name, cut_top(area, 70, 6))

    def _draw_rule(self, ui: Ui, name: str, row: FRect) -> None:
        value, change = self.typed[name], partial(self._set, name)
        field = cut_right(row, 400, 20).inflate(0, -24)
        ui.text(tr(f"house.{name}"), cut_top(row, 28), 18, face="bold")
        about = f"house.{name}.{value}.about" if name in _CHOICES else f"house.{name}.about"
        ui.text(tr(about), row, 14, theme.MUTED, top=True)
        if name in _CHOICES:
            options = [(option, tr(f"house.{name}.{option}")) for option in _CHOICES[name]]
            ui.choice(name, field, options, value, change, 15)
        else:
            box = field if name == "seed" else cut_left(field, 197)
            ui.entry(name, box, value, change, self._save, limit=40 if name == "seed" else 12)

    def _set(self, name: str, value: str) -> None:
        self.typed[name], self.error = value, ""

    def _save(self) -> None:
        rules = {}
        for name, default in _DEFAULTS[self.setup.game].items():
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
