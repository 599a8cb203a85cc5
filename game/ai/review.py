"""A match's decisions, each judged by the game's coach on what that seat could see."""

from typing import Any

from game import registry
from game.engine import Value
from game.errors import Refusal
from game.match import Match
from game.record import Record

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
    match, actions = Match.begin(record)
    points: list[Point] = []
    for index, action in enumerate(actions):
        seat = match.state.turn
        view = match.view(seat)
        try:
            match.submit(action)
        except Refusal as refusal:
            return points, (index, refusal)
        word = str(action).split()[0]
        if word == "undo":
            points.pop()
        elif seat is not None and word not in ("leave", "timeout"):
            points.append((index, seat, view, action))
    return points, None


def review_point(game: str, index: int, seat: int, view: object, action: object) -> Decision | None:
    """None where the seat had nothing to decide."""
    verdict = registry.opponents(game).judge(view, action)
    if verdict is None:
        return None
    best, loss = verdict
    return Decision(index, seat, str(action), str(best), loss)
