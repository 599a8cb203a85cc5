"""What happened at a Yanık table."""

from collections.abc import Iterable
from typing import Literal, assert_never

from game.core.cards import Card, Cards
from game.core.engine import GameEvent
from game.yanik.rules.state import Score

TakeBack = Literal["lone_meld", "would_burn"]


class Dealt(GameEvent, frozen=True):
    hand_number: int
    starter: int


class Drew(GameEvent, frozen=True):
    seat: int
    card: Card | None  # None for everyone else


class Took(GameEvent, frozen=True):
    seat: int
    card: Card


class Melded(GameEvent, frozen=True):
    seat: int
    cards: Cards


class LaidOff(GameEvent, frozen=True):
    seat: int
    card: Card
    meld: int


class Swapped(GameEvent, frozen=True):
    seat: int
    card: Card
    meld: int


class Undid(GameEvent, frozen=True):
    seat: int


class TakenBack(GameEvent, frozen=True):
    seat: int
    reason: TakeBack


class Discarded(GameEvent, frozen=True):
    seat: int
    card: Card


class Fined(GameEvent, frozen=True):
    seat: int
    card: Card


class TimedOut(GameEvent, frozen=True):
    seat: int


class Refilled(GameEvent, frozen=True):
    times: int


class Scored(GameEvent, frozen=True):
    score: Score


class Burned(GameEvent, frozen=True):
    seat: int
    penalty: int


class Staked(GameEvent, frozen=True):
    """A re-entry, or a newcomer's entry."""

    seat: int
    stake: int
    penalty: int
    newcomer: bool


class Left(GameEvent, frozen=True):
    seat: int


class Won(GameEvent, frozen=True):
    seat: int
    prize: int


Event = (
    Dealt | Drew | Took | Melded | LaidOff | Swapped | Undid | TakenBack | Discarded | Fined
) | (TimedOut | Refilled | Scored | Burned | Staked | Left | Won)


def redact(event: Event, seat: int | None) -> Event:
    """Every kind of event is named here, so that a new one is not public by oversight."""
    match event:
        case Drew():
            return event if event.seat == seat else Drew(event.seat, None)
        case Dealt() | Took() | Melded() | LaidOff() | Swapped() | Undid() | TakenBack():
            return event
        case Discarded() | Fined() | TimedOut() | Refilled() | Scored() | Burned():
            return event
        case Staked() | Left() | Won():
            return event
    assert_never(event)


def what_stands(events: Iterable[Event]) -> tuple[Event, ...]:
    """Without the plays that went back to the hand, and without the undoing itself."""
    kept: list[Event] = []
    plays: list[Melded | LaidOff | Swapped] = []  # of this turn, which may yet go back
    for event in events:
        match event:
            case Melded() | LaidOff() | Swapped():
                plays.append(event)
            case Undid():
                del plays[-1:]
            case TakenBack(seat) | TimedOut(seat) | Left(seat):
                plays = [play for play in plays if play.seat != seat]
                kept.append(event)
            case _:
                kept += [*plays, event]
                plays = []
    return (*kept, *plays)
