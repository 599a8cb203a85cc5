"""What happened at a poker table."""

from typing import Literal

from game.cards import Cards
from game.engine import Value
from game.poker.house import Ranking

Phase = Literal["open", "bet", "draw", "final", "between", "over"]
# "pass" declines to open; "fold" is PAS at any other time. "bet" is a round's first ARTIR.
Word = Literal["pass", "fold", "bob", "call", "bet", "raise", "rest"]


class Dealt(Value, frozen=True):
    deal_number: int
    dealer: int
    ante: int
    antes: tuple[int, ...]  # what each seat paid
    carried: int  # from deals that nobody opened


class Spoke(Value, frozen=True):
    seat: int
    word: Word
    phase: Phase
    paid: int  # put in by this action
    total: int  # the seat's bet in this round, after it
    all_in: bool


class Drew(Value, frozen=True):
    seat: int
    count: int
    thrown: Cards | None = None  # None for everyone else
    received: Cards | None = None


class Reshuffled(Value, frozen=True): ...


class NobodyOpened(Value, frozen=True):
    pot: int


class Showed(Value, frozen=True):
    seat: int
    cards: Cards
    ranking: Ranking


class Returned(Value, frozen=True):
    """Points that nobody matched."""

    seat: int
    amount: int


class Paid(Value, frozen=True):
    index: int  # 0 is the main pot
    pots: int  # how many this deal has
    amount: int
    contenders: tuple[int, ...]
    winners: tuple[int, ...]
    shares: tuple[int, ...]  # one for each winner
    cards: Cards | None  # the first winner's hand; None if it won unseen
    ranking: Ranking


class TimedOut(Value, frozen=True):
    seat: int


class Left(Value, frozen=True):
    seat: int


class Out(Value, frozen=True):
    seat: int


class Won(Value, frozen=True):
    seat: int


Event = (Dealt | Spoke | Drew | Reshuffled | NobodyOpened | Showed | Returned | Paid) | (
    TimedOut | Left | Out | Won
)


def redact(event: Event, seat: int | None) -> Event:
    if isinstance(event, Drew) and event.seat != seat:
        return Drew(event.seat, event.count)
    return event
