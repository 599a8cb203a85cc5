"""What happened at a Yanık table."""

from typing import Literal

from game.cards import Card, Cards
from game.engine import Value
from game.yanik.state import Score

TakeBack = Literal["lone_meld", "would_burn"]


class Dealt(Value, frozen=True):
    hand_number: int
    starter: int


class Drew(Value, frozen=True):
    seat: int
    card: Card | None  # None for everyone else


class Took(Value, frozen=True):
    seat: int
    card: Card


class Melded(Value, frozen=True):
    seat: int
    cards: Cards


class LaidOff(Value, frozen=True):
    seat: int
    card: Card
    meld: int


class Swapped(Value, frozen=True):
    seat: int
    card: Card
    meld: int


class Undid(Value, frozen=True):
    seat: int


class TakenBack(Value, frozen=True):
    seat: int
    reason: TakeBack


class Discarded(Value, frozen=True):
    seat: int
    card: Card


class Fined(Value, frozen=True):
    seat: int
    card: Card


class TimedOut(Value, frozen=True):
    seat: int


class Refilled(Value, frozen=True):
    times: int


class Scored(Value, frozen=True):
    score: Score


class Burned(Value, frozen=True):
    seat: int
    penalty: int


class Staked(Value, frozen=True):
    """A re-entry, or a newcomer's entry."""

    seat: int
    stake: int
    penalty: int
    newcomer: bool


class Left(Value, frozen=True):
    seat: int


class Won(Value, frozen=True):
    seat: int
    prize: int


Event = (
    Dealt | Drew | Took | Melded | LaidOff | Swapped | Undid | TakenBack | Discarded | Fined
) | (TimedOut | Refilled | Scored | Burned | Staked | Left | Won)


def redact(event: Event, seat: int | None) -> Event:
    if isinstance(event, Drew) and event.seat != seat:
        return Drew(event.seat, None)
    return event
