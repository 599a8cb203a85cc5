"""What a table asks of those who sit at it, in a few words. The menu says it without any game."""

from collections.abc import Mapping
from typing import Any

from game.club.matches.seating import Setup
from game.core.text import catalogue, language, tr


def describe_terms(setup: Setup) -> str:
    """The stake, the clock, the aids, and the house rules that were chosen."""
    parts = [tr("menu.terms.stake", room=setup.room) if setup.room else tr("menu.terms.free")]
    if setup.clock:
        parts.append(tr("menu.terms.clock", seconds=setup.clock))
    if not (setup.aids and setup.help):
        parts.append(tr("menu.terms.no_hints" if setup.aids else "menu.terms.no_aids"))
    return " · ".join(filter(None, [*parts, describe_rules(setup.rules)]))


def describe_rules(rules: Mapping[str, Any], *, numbered: bool = False) -> str:
    """A rule that this version has no word for is left out."""
    parts, texts = [], catalogue(language())
    for name, value in rules.items():
        keys = (f"house.{name}.{value}", f"house.{name}.is")
        if key := next((key for key in keys if key in texts), None):
            parts.append(tr(key, value=value, count=value))
    return " · ".join([*parts, tr("house.numbered")] if numbered else parts)


def room_name(room: int) -> str:
    return tr("room.points", room=room) if room else tr("room.practice")


def forfeit_warning(setup: Setup, name: str) -> str:
    if setup.house:
        return tr("visit.forfeit_body", name=name)
    if setup.friendly:
        return tr("pause.forfeit_body.friendly", name=name)
    return tr("pause.forfeit_body" if setup.room else "pause.forfeit_body.free", name=name)
