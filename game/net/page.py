"""What the server sends for the browser's page alone.

The server calls these functions inside `game.text.speaking`, so `tr` is in the reader's language.
"""

from collections.abc import Sequence
from typing import Any

from game.table.messages import Update


def documents() -> dict[str, bytes]:
    """Files that are served beside those of assets/web/, by path, such as `texts/tr.json`."""
    return {}


def table(update: Update[Any, Any], moves: Sequence[Any]) -> object:
    """The `page` key of a `table` message, from one reader's update and legal actions."""
    return None
