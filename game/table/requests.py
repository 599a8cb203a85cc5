"""What a client may ask of a table's host. `number` counts the actions that the sender has seen."""

from typing import Literal

from game.core.engine import Value

GestureKind = Literal["greet", "tease", "console", "tea", "sip", "order"]
TO_ANOTHER: tuple[GestureKind, ...] = ("greet", "tease", "console", "tea")


class _Request(Value, frozen=True, tag=True): ...


class Act(_Request, frozen=True):
    seat: int
    number: int
    action: str  # as in a record


class Ready(_Request, frozen=True):
    """The sender's seats have read how the deal ended."""

    number: int


class Look(_Request, frozen=True):
    """From now on, send the view of this seat, or with None an onlooker's."""

    seat: int | None


class AskHint(_Request, frozen=True):
    seat: int
    number: int


class AskRecap(_Request, frozen=True):
    seat: int


class AskPastDeal(_Request, frozen=True):
    deal: int  # from 1


class Hurry(_Request, frozen=True):
    """Shorten the opponents' pauses until a person's next turn."""


class Skip(_Request, frozen=True):
    """Play on without a pause for as long as no person has a part."""

    unplayed: bool = False  # with no person left, end the match as it stands instead


class StepAway(_Request, frozen=True):
    seat: int


class ComeBack(_Request, frozen=True):
    seat: int


class Forfeit(_Request, frozen=True):
    seat: int


class AskNewcomers(_Request, frozen=True):
    seat: int


class Join(_Request, frozen=True):
    seat: int
    number: int
    member_id: int
    level: str | None = None


class Gesture(_Request, frozen=True):
    """Table talk or tea. It may come at any time, and changes nothing in the match."""

    seat: int
    kind: GestureKind
    to: int | None = None  # a seat, for the kinds in TO_ANOTHER


Request = (Act | Ready | Look | AskHint | AskRecap | AskPastDeal | Hurry | Skip) | (
    StepAway | ComeBack | Forfeit | AskNewcomers | Join | Gesture
)
