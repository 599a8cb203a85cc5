"""A match's decisions, each judged by the game's coach on what that seat could see."""

from collections.abc import Hashable
from typing import Any

from msgspec.structs import replace

from game.ai.advice import Levels
from game.ai.levels import opponents
from game.core.engine import Value
from game.core.timeline import Timeline

# (the action's index in the record, the seat, its view, the action)
Point = tuple[int, int, Any, Any]


class Decision(Value, frozen=True):
    """`loss` is in the game's own unit, such as points of the chance of winning the match."""

    index: int
    seat: int
    played: str
    best: str
    loss: float
    # For a move that lost something: the rest of the better turn, and the reason as a text key.
    better: tuple[str, ...] = ()
    code: str = ""
    details: dict[str, Any] = {}  # noqa: RUF012 (msgspec makes a new dict for each)
    chance: float | None = None  # of winning the match, before the move
    unit: int = 1

    @property
    def cost(self) -> float:
        """The loss as players are shown it."""
        return self.loss * self.unit


def review_point(
    game: str,
    index: int,
    seat: int,
    view: object,
    action: object,
    levels: Levels = None,
) -> Decision | None:
    """None where the seat had nothing to decide."""
    if (found := opponents(game).assess(view, action, levels)) is None:
        return None
    better = tuple(map(str, found.better))
    decision = Decision(index, seat, str(action), better[0], found.loss, chance=found.chance)
    if not found.loss:
        return decision
    return replace(decision, better=better, code=found.code, details=found.details, unit=found.unit)


def same_mistake(timeline: Timeline, decision: Decision) -> Hashable:
    """Equal for one seat's decisions in a deal that missed the same move, such as one meld."""
    deal = timeline.deal_number(decision.index)
    # A coach may say itself which of its faults belong together.
    if topic := decision.details.get("topic"):
        return decision.seat, deal, topic
    missed = tuple(sorted(decision.best.split()))
    # A bare word, such as `take`, is about other cards each time, which its reason names.
    about = () if len(missed) > 1 else (decision.code, decision.details.get("card"))
    # Laying too soon and throwing the wrong card are two mistakes, even if one move mends both.
    return decision.seat, deal, missed, about, decision.played.split()[0]
