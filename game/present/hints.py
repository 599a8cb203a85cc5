"""What a screen asks before a hint that costs something."""

from game.core.text import tr
from game.table.messages import AnySnapshot


def hint_question(snapshot: AnySnapshot, seat: int | None) -> tuple[str, str, str] | None:
    """The title, the body and the answer that accepts."""
    if seat not in snapshot.costly_hints:
        return None
    cost = "hint.costs_stars" if snapshot.setup.house else "hint.costs_rating"
    return tr("hint.title"), tr(cost), tr("hint.accept")
