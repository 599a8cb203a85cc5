"""House rules in a few words."""

from game import registry
from game.club.matches.seating import Setup
from game.core.text import tr


def describe_rules(setup: Setup, *, unusual_only: bool = False) -> str:
    parts = []
    for rule in registry.entry(setup.game).house_rules:
        value = setup.rules.get(rule.name, rule.default)
        if unusual_only and value == rule.default:
            continue
        parts.append(
            tr(f"house.{rule.name}.{value if rule.choices or not value else 'is'}", value=value)
        )
    if setup.seed is not None:
        parts.append(tr("house.numbered"))
    return " · ".join(parts)
