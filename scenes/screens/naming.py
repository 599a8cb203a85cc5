"""Taking a typed name for a profile."""

from game.club.club import Club, StoreProblem
from game.club.matches.seating import Member
from game.core.errors import Problem
from game.core.text import explain, tr
from scenes.ui.drawing.fonts import can_draw


def undrawable(name: str) -> str:
    """Why the window could not show a name; nothing if it can."""
    return tr("profile.cannot_draw") if name.isprintable() and not can_draw(name) else ""


def save_profile(club: Club, profile: Member | None, name: str, avatar: int) -> Member | str:
    """The profile as saved, or why it cannot be. With no `profile`, a new one is made."""
    if not (profile and name == profile.name) and (why := undrawable(name)):
        return why
    try:
        if profile:
            return club.edit_profile(profile.id, name, avatar)
        return club.create_profile(name, avatar)
    except StoreProblem:
        raise
    except Problem as problem:
        return explain(problem)
