"""Poker's house rules and their limits."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import field

from game.core.engine import T, Value, convert
from game.core.entry import house_rules_of
from game.core.errors import InvalidRecord

RankingName = Literal["standard", "traditional"]


def _always_sent(default: T) -> T:
    """msgspec omits no default that comes from a factory."""
    return field(default_factory=lambda: default)


class Rules(Value, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A window refuses a rule that it does not know, so `pack` is sent only where it is chosen."""

    points: int = _always_sent(500)
    ante: int = _always_sent(5)
    ante_doubles_every: int = _always_sent(8)
    rest: Literal["all", "match"] = _always_sent("all")
    ranking: RankingName = _always_sent("standard")
    # Paid deals after which the most points win; 0 plays to the last player.
    deals: int = _always_sent(0)
    pack: Literal["full", "by_players"] = "full"


_CHOICES = {rule.name: rule.choices for rule in house_rules_of(Rules) if rule.choices}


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
            listed = ", ".join(map(str, choices))
            raise InvalidRecord("poker.rule.bad_choice", key=name, choices=listed)
    return convert(given, Rules, "rules")
