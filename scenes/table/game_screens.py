"""All that the shared screens may know of a game. Each game's table fills in one `GameScreens`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.engine import A, E, V
from game.table.client import TableClient
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.board import Board
from scenes.ui.pad.buttons import Layout
from scenes.ui.widgets import Ui


@dataclass(frozen=True)
class GameScreens(Generic[V, A, E]):
    board: Callable[[AppProtocol, V, Sequence[Occupant]], Board[V, A, E]]
    table: Callable[[AppProtocol, TableClient], Scene]
    # A key's cap, or a text key for it, and what follows `keys.` in the text key of what it does.
    keys: tuple[tuple[str, str], ...]
    pad: Layout = ()  # the keys that a gamepad's buttons stand for
    # Draws a reviewed turn of too many moves for a sentence. The last argument is four colours.
    draw_turn: Callable[[Ui, FRect, V, Sequence[A], bool], None] | None = None
    sheet: Callable[[AppProtocol, TableClient], Scene] | None = None  # opened from the results


AnyScreens = GameScreens[Any, Any, Any]
