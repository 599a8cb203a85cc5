"""The whole truth about a Yanık match at one moment."""

from typing import Literal

from game.core.cards import Card, Cards
from game.core.engine import Value

Phase = Literal["draw", "play", "reentry", "between", "over"]
HAND_SIZE = 10
BURN = 101
FINE = 10
LAST_REFILL = 3
TRAIL_LENGTH = 96
LOG_LENGTH = 240  # about a hundred turns
DeedKind = Literal[
    "drew",
    "took",
    "melded",
    "laid_off",
    "swapped",
    "taken_back",
    "discarded",
    "fined",
    "timed_out",
    "refilled",
    "left",
]


class Rules(Value, frozen=True, forbid_unknown_fields=True):
    opening: Literal["first", "each"] = "first"
    start: Literal[0, 50] = 0
    reentries: Literal["any", "once", "never"] = "any"
    finish: Literal["plain", "double"] = "plain"


class Checkpoint(Value, frozen=True):
    """The turn as it stood before a meld, lay-off or swap."""

    hand: Cards
    melds: tuple[Cards, ...]
    opened: bool


class Deed(Value, frozen=True, omit_defaults=True):
    """A line of the hand's log. A play that was undone or taken back has no line."""

    seat: int
    kind: DeedKind
    cards: Cards = ()  # those that everyone saw: none for a draw
    meld: int | None = None  # the one that was laid, or added to


class Entry(Value, frozen=True):
    """A re-entry, or a newcomer's entry, before a hand."""

    seat: int
    stake: int
    penalty: int
    newcomer: bool


class Score(Value, frozen=True):
    """One hand's line on the score sheet."""

    went_out: int | None  # None: the stock ran out
    values: tuple[int | None, ...]  # None: the seat was empty
    fines: tuple[int, ...]
    penalties: tuple[int, ...]
    elden: bool = False  # whoever went out began that turn with ten cards
    on_joker: bool = False  # the last discard was a joker
    doubled: bool = False  # `values` are twice the cards' worth
    hands: tuple[Cards | None, ...] = ()  # as counted, even for a seat that then quits unasked
    entries: tuple[Entry, ...] = ()  # before this hand


class State(Value, frozen=True):
    rules: Rules
    seed: int
    hands: tuple[Cards | None, ...]
    penalties: tuple[int, ...]
    stakes: tuple[int, ...]
    pot: int
    opened: tuple[bool, ...]
    fines: tuple[int, ...]  # in this hand, and already in `penalties`
    known: tuple[Cards, ...]  # the cards that everyone has seen go into each hand
    phase: Phase = "between"
    turn: int | None = None
    hand_number: int = 0
    starter: int = -1
    melds: tuple[Cards, ...] = ()
    stock: Cards = ()
    discards: Cards = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    refills: int = 0
    turns: int = 0  # finished in this hand
    trail: tuple[tuple[int, Card, bool], ...] = ()  # (seat, card, taken rather than thrown)
    sheet: tuple[Score, ...] = ()
    winner: int | None = None
    prize: int = 0
    reentered: tuple[int, ...] = ()  # the seats whose present player has re-entered
    log: tuple[Deed, ...] = ()  # the end of this hand's
    owners: tuple[int | None, ...] = ()  # who laid each meld; None: it came with the position
    entries: tuple[Entry, ...] = ()  # since the sheet's last line; the latest of each seat

    @property
    def seated(self) -> tuple[bool, ...]:
        if None not in self.hands:
            return (True,) * len(self.hands)
        return tuple([hand is not None for hand in self.hands])
