"""A match's decisions, each judged by the game's coach on what that seat could see."""

from typing import Any

from game import registry
from game.engine import Value
from game.errors import Refusal
from game.record import Record
from game.timeline import Timeline

# (the action's index in the record, the seat, its view, the action)
Point = tuple[int, int, Any, Any]


class Decision(Value, frozen=True):
    """`loss` is in percentage points of winning the match (Yanık) or in antes (poker)."""

    index: int
    seat: int
    played: str
    best: str
    loss: float


def decision_points(record: Record) -> tuple[list[Point], tuple[int, Refusal] | None]:
    """Every action chosen in a seat's turn and not undone, as far as the first illegal one; and
    that one's index and refusal. Raises InvalidRecord."""
    timeline = Timeline(record)
    points = list(timeline.decisions(range(len(timeline.names))))
    return points, (len(timeline), timeline.refusal) if timeline.refusal else None


def review_point(game: str, index: int, seat: int, view: object, action: object) -> Decision | None:
    """None where the seat had nothing to decide."""
    verdict = registry.opponents(game).judge(view, action)
    if verdict is None:
        return None
    best, loss = verdict
    return Decision(index, seat, str(action), str(best), loss)
