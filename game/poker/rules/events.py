"""What happened at a poker table."""

from typing import Literal, assert_never

from game.core.cards import Cards
from game.core.engine import GameEvent
from game.poker.rules.house import RankingName
from game.poker.rules.ranking import LOWEST_RANK, Ranking

Phase = Literal["open", "bet", "draw", "final", "between", "over"]
# "pass" declines to open; "fold" is PAS at any other time. "bet" is a round's first ARTIR.
Word = Literal["pass", "fold", "bob", "call", "bet", "raise", "rest"]
BETS: tuple[Word, ...] = ("bet", "raise", "rest")


class Dealt(GameEvent, frozen=True):
    deal_number: int
    dealer: int
    ante: int
    antes: tuple[int, ...]  # what each seat paid
    carried: int  # from deals that nobody opened
    hand_number: int | None = None  # which does not count those; None from an older host
    lowest: int = LOWEST_RANK  # the lowest rank in this deal's pack
    shortened: bool = False  # whether cards have just been taken out of it


class Spoke(GameEvent, frozen=True):
    seat: int
    word: Word
    phase: Phase
    paid: int  # put in by this action
    total: int  # the seat's bet in this round, after it
    all_in: bool


class Drew(GameEvent, frozen=True):
    seat: int
    count: int
    thrown: Cards | None = None  # None for everyone else
    received: Cards | None = None


class Reshuffled(GameEvent, frozen=True): ...


class NobodyOpened(GameEvent, frozen=True):
    pot: int


class Showed(GameEvent, frozen=True, omit_defaults=True):
    seat: int
    cards: Cards
    ranking: RankingName
    proof: Cards = ()  # what an opener threw of the opening hand, if this one could not open
    lowest: int = LOWEST_RANK

    @property
    def judged_by(self) -> Ranking:
        return Ranking(self.ranking, self.lowest)


class Returned(GameEvent, frozen=True):
    """Points that nobody matched."""

    seat: int
    amount: int


class Paid(GameEvent, frozen=True):
    index: int  # 0 is the main pot
    pots: int  # how many this deal has
    amount: int
    contenders: tuple[int, ...]
    winners: tuple[int, ...]
    shares: tuple[int, ...]  # one for each winner
    cards: Cards | None  # the first winner's hand; None if it won unseen
    ranking: RankingName
    lowest: int = LOWEST_RANK

    @property
    def judged_by(self) -> Ranking:
        return Ranking(self.ranking, self.lowest)


class TimedOut(GameEvent, frozen=True):
    seat: int


class Left(GameEvent, frozen=True):
    seat: int


class Out(GameEvent, frozen=True):
    seat: int


class Won(GameEvent, frozen=True):
    seat: int


Event = (Dealt | Spoke | Drew | Reshuffled | NobodyOpened | Showed | Returned | Paid) | (
    TimedOut | Left | Out | Won
)


def redact(event: Event, seat: int | None) -> Event:
    """Every kind of event is named here, so that a new one is not public by oversight."""
    match event:
        case Drew():
            return event if event.seat == seat else Drew(event.seat, event.count)
        case Dealt() | Spoke() | Reshuffled() | NobodyOpened() | Showed() | Returned() | Paid():
            return event
        case TimedOut() | Left() | Out() | Won():
            return event
    assert_never(event)
