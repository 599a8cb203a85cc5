"""What a table asks of those who sit at it, in one line. It loads no game, for the menu's sake."""

from game.club.matches.seating import Setup
from game.core.text import catalogue, language, tr


def describe_terms(setup: Setup) -> str:
    """The stake, the clock, the aids, and the house rules that differ from the usual ones."""
    parts = [tr("menu.terms.stake", room=setup.room) if setup.room else tr("menu.terms.free")]
    if setup.clock:
        parts.append(tr("menu.terms.clock", seconds=setup.clock))
    if not (setup.aids and setup.help):
        parts.append(tr("menu.terms.no_hints" if setup.aids else "menu.terms.no_aids"))
    for name, value in setup.rules.items():
        keys = (f"house.{name}.{value}", f"house.{name}.is")
        if key := next((key for key in keys if key in catalogue(language())), None):
            parts.append(tr(key, value=value, count=value))
    return " · ".join(parts)
