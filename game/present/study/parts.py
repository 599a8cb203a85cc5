"""What a game gives the lessons, the review, the statistics and the past deals."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, cast

from game import registry
from game.club.statistics import Statistics
from game.core.cards import Cards
from game.core.engine import A, V, Value
from game.present.shapes import Tone
from game.table.messages import PastDeal


class Bar(Value, frozen=True):
    name: str
    share: float
    value: str
    tone: Tone


class Bars(Value, frozen=True):
    title: str
    bars: tuple[Bar, ...]
    note: str = ""


class SeatInDeal(Value, frozen=True):
    """How a deal ended for one seat."""

    seat: int
    change: str  # of its score
    gained: bool
    won: bool
    cards: Cards
    backs: int = 0  # cards that were never shown
    title: str = ""  # what the cards make
    note: str = ""


class DealEnd(Value, frozen=True):
    seats: tuple[SeatInDeal, ...]
    table: tuple[Cards, ...] = ()  # what lay in the middle


@dataclass(frozen=True)
class Study(Generic[V, A]):
    lessons: tuple[str, ...]  # each a record in the game's `lessons` folder
    figures: Callable[[Statistics], tuple[Bars, Bars]]
    deal_end: Callable[[PastDeal[V, Any]], DealEnd]
    # The rest is for the review. A smaller loss is within the noise of the evaluation.
    least_marked_loss: float
    as_played: Callable[[V, A], str]  # a sentence to the player who made the move
    as_advice: Callable[[V, A], str]
    cards: Callable[[A], Cards]  # that the move takes from the hand
    arranged: Callable[[V], Cards]  # the hand, in order
    # Cards on the table that the move is about, with a caption.
    beside: Callable[[V, A], tuple[str, Cards] | None] = lambda view, action: None


def study_of(game: str) -> Study[Any, Any]:
    return cast(Study[Any, Any], registry.part(game, "presenter.study", "STUDY"))
