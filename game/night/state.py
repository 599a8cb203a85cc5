"""A night between two steps, and the counts that a screen acts out."""

from datetime import date
from typing import Literal

from game.core.cards import Cards
from game.core.engine import Value

Phase = Literal["table", "bill", "burned", "counter", "road", "dawn", "over"]
HOUSES, DAILY_HOUSES = 6, 2
_REENTRY_A_HOUSE = 4  # marka, so that a late burn is not simply bought off


class Terms(Value, frozen=True):
    """All that a night needs besides its steps."""

    game: str
    level: str
    seed: int
    kit: str
    stars: int = 0  # which decide what the counter stocks
    day: date | None = None  # of a daily night


class Step(Value, frozen=True):
    """One cause, and the points and the multiplier after it."""

    source: Literal["play", "keepsake", "drink", "twist"]
    id: str
    effect: str
    amount: int | float
    points: int
    mult: int
    cards: Cards = ()
    slot: int | None = None  # of the keepsake


class Count(Value, frozen=True):
    steps: tuple[Step, ...]
    points: int
    mult: int
    score: int
    table_score: int  # with this one
    cards: Cards = ()  # the whole play, with those that a twist silenced


class Held(Value, frozen=True):
    id: str
    grown: int = 0
    spent: bool = False  # what it does once a table


class Good(Value, frozen=True):
    kind: str  # "keepsake" or "drink"
    id: str
    price: int
    sold: bool = False

    @property
    def is_reward(self) -> bool:
        """Whether it is on the house, and still to be taken."""
        return not (self.price or self.sold)


class Reward(Value, frozen=True):
    kind: Literal["marka", "health", "keepsake", "drink"]
    amount: int = 0
    id: str = ""


class TableOffer(Value, frozen=True):
    regulars: tuple[str, ...]
    champion: str | None
    twist: str | None
    bill: int
    reward: Reward


class Receipt(Value, frozen=True):
    bill: int
    score: int
    paid: bool
    health: int  # the relief, or the charge below 0
    earnings: tuple[tuple[str, int], ...]  # marka, by cause
    surplus: int = 0  # the health above the full, which is left behind


class Summary(Value, frozen=True):
    score: int
    house: int
    dawn: bool
    keepsakes: tuple[str, ...]


class RegularsNight(Value, frozen=True):
    regular: str
    terms: Terms
    summary: Summary


class State(Value, frozen=True, kw_only=True):
    terms: Terms
    phase: Phase = "road"
    house: int = 0
    visits: int = 0  # tables sat at, which labels the night's chance
    health: int
    marka: int
    keepsakes: tuple[Held, ...] = ()
    drinks: tuple[str, ...] = ()
    score: int = 0
    best: Count | None = None
    reentries: int = 0
    dawn: bool = False
    gave_up: bool = False
    # The counter, and the road that it looks out on.
    goods: tuple[Good, ...] = ()
    rerolls: int = 0
    tables: tuple[TableOffer, ...] = ()
    # The table, or the last one.
    table: TableOffer
    twist: str | None = None  # None once it has been lifted
    asleep: str | None = None  # the keepsake that the twist has put out
    sipped: tuple[str, ...] = ()
    bill: int = 0
    table_score: int = 0
    deals: int = 0
    deals_played: int = 0
    plays: int = 0
    receipt: Receipt | None = None

    @property
    def houses(self) -> int:
        return DAILY_HOUSES if self.terms.day else HOUSES

    @property
    def is_last_table(self) -> bool:
        """Only a daily night has one, since any other may be played on."""
        return bool(self.terms.day) and self.house == self.houses - 1

    def owns(self, keepsake: str) -> bool:
        return any(held.id == keepsake for held in self.keepsakes)

    @property
    def reentry_price(self) -> int:
        return _REENTRY_A_HOUSE * (self.house + 1) << self.reentries

    @property
    def reroll_price(self) -> int:
        return 1 + self.rerolls

    def summary(self) -> Summary:
        return Summary(self.score, self.house, self.dawn, tuple(it.id for it in self.keepsakes))
