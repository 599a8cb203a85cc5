"""All that the shared screens may know of a game. Each game's table fills in one `GameScreens`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from pygame import FRect

from game.club.matches.seating import Occupant
from game.club.statistics import Statistics
from game.core.cards import Cards
from game.core.engine import A, E, V
from game.table.client import TableClient
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.board import Board, TableApp
from scenes.ui.widgets import Ui


@dataclass(frozen=True)
class ReviewPage(Generic[V, A]):
    as_played: Callable[[V, A], str]  # a sentence to the player who made the move
    as_advice: Callable[[V, A], str]
    cards: Callable[[A], Cards]  # that the move takes from the hand
    arranged: Callable[[V], Cards]  # the hand, in order
    # Cards on the table that the move is about, with a caption.
    beside: Callable[[V, A], tuple[str, Cards] | None] = lambda view, action: None
    # Draws a turn of too many moves for a sentence. The last argument asks for four colours.
    draw_turn: Callable[[Ui, FRect, V, Sequence[A], bool], None] | None = None


@dataclass(frozen=True)
class GameScreens(Generic[V, A, E]):
    board: Callable[[AppProtocol, V, Sequence[Occupant]], Board[V, A, E]]
    table: Callable[[TableApp, TableClient], Scene]
    review: ReviewPage[V, A]
    # A key's cap, or a text key for it, and what follows `keys.` in the text key of what it does.
    keys: tuple[tuple[str, str], ...]
    lessons: tuple[str, ...]
    draw_statistics: Callable[[Ui, FRect, Statistics], None]
    # In the review, a smaller loss is within the noise of the evaluation.
    least_marked_loss: float
    sheet: Callable[[AppProtocol, TableClient], Scene] | None = None  # opened from the results


AnyScreens = GameScreens[Any, Any, Any]
