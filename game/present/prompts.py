"""The line for a reader who is not in turn, which is the same in every game."""

from collections.abc import Sequence
from typing import Any

from game.core.text import cached_in_each_language, tr


def waiting_for(view: Any, names: Sequence[str]) -> str:
    """Empty between deals."""
    if view.turn is None:
        return ""
    key = "table.waiting_for_reentry" if view.phase == "reentry" else "table.waiting_for"
    return _naming(key, names[view.turn])


@cached_in_each_language
def _naming(key: str, name: str) -> str:
    return tr(key, name=name)
