"""Poker's house rules and their limits."""

from collections.abc import Mapping
from typing import Any, Literal

from game.core.engine import Value, convert
from game.core.errors import InvalidRecord

RankingName = Literal["standard", "traditional"]
_CHOICES = {
    "rest": ("all", "match"),
    "ranking": ("standard", "traditional"),
    "pack": ("full", "by_players"),
}


class Rules(Value, frozen=True, forbid_unknown_fields=True):
    points: int = 500
    ante: int = 5
    ante_doubles_every: int = 8
    rest: Literal["all", "match"] = "all"
    ranking: RankingName = "standard"
    deals: int = 0  # paid deals after which the most points win; 0 plays to the last player
    pack: Literal["full", "by_players"] = "full"


def rule_range(name: str, points: int) -> tuple[int, int | None]:
    """The least and the most (None: no limit) of a numeric rule, given the starting points."""
    return {
        "points": (20, 100_000),
        "ante": (1, points // 10),
        "ante_doubles_every": (0, None),
        "deals": (0, 1000),
    }[name]


def house_rules(given: Mapping[str, Any]) -> Rules:
    """Raises an InvalidRecord that names the rule at fault and what it may be."""
    default = Rules()
    points = given.get("points", default.points)
    for name in ("points", "ante", "ante_doubles_every", "deals"):
        least, most = rule_range(name, default.points if name == "points" else points)
        value = given.get(name, getattr(default, name))
        if type(value) is not int or value < least or (most is not None and value > most):
            raise InvalidRecord(f"poker.rule.bad_{name}", least=least, most=most)
    for name, choices in _CHOICES.items():
        if given.get(name, choices[0]) not in choices:
            raise InvalidRecord("poker.rule.bad_choice", key=name, choices=", ".join(choices))
    return convert(given, Rules, "rules")
