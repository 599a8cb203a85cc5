"""What a game's presenter says of a table, in the reader's language. The window and the page both
draw these, and decide nothing. assets/web/js/types.d.ts describes them to the page."""

from typing import Literal

from game.core.cards import Cards
from game.core.engine import Value

Look = Literal["normal", "primary", "danger", "chosen"]
Tone = Literal["plain", "faint", "known", "gain", "alarm"]


class Offer(Value, frozen=True, omit_defaults=True):
    """A button. A press follows the first of these that it has: `refusal`, `lifts`, `reply`,
    `question`, `action`."""

    name: str  # the first word of its action, and its id on both screens
    label: str
    action: str = ""  # as in a record
    key: str = ""
    note: str = ""
    look: Look = "normal"
    refusal: str = ""  # why it is greyed
    lifts: Cards = ()
    reply: str = ""  # like a refusal, but the button is not greyed
    question: "Question | None" = None
    cards: Cards = ()  # that it plays
    meld: int | None = None  # that it adds to


class Question(Value, frozen=True, omit_defaults=True):
    """An answer with no action of its own goes on with the offer that asked."""

    title: str
    body: str
    answers: tuple[Offer, ...]
    is_warning: bool = False  # a player may turn these off


class Choices(Value, frozen=True, omit_defaults=True):
    """What may be done with the cards that are lifted."""

    prompt: str  # empty out of turn
    offers: tuple[Offer, ...]
    odds: tuple[tuple[str, str], ...] = ()  # what may come of it, and how likely that is

    def offer(self, name: str) -> Offer:
        return next(offer for offer in self.offers if offer.name == name)


class Phrase(Value, frozen=True):
    """Words with cards among them, such as "Laid off 7♥"."""

    parts: tuple[str | Cards, ...]
    tone: Tone


class Plate(Value, frozen=True, omit_defaults=True):
    score: str
    tag: str = ""  # the seat's last word, or how it stands
    alarm: bool = False
    gone: bool = False
    meter: float | None = None
    # The window acts the rest out, so they are filled in for the page alone.
    last_turn: tuple[Phrase, ...] = ()
    backs: int = 0
    shown: Cards = ()
    glowing: Cards = ()
    badges: tuple[str, ...] = ()
    bet: int = 0


class Cell(Value, frozen=True):
    """One seat's part of a line on the score sheet."""

    change: str
    total: int
    mark: Literal["", "good", "bad", "vacated"]  # vacated: by whoever had the seat before


class Row(Value, frozen=True):
    number: int | None  # of the deal; None for what was written between two
    entries: list[Cell | None]


def warning(title: str, body: str, yes: str, *others: Offer) -> Question:
    return Question(title, body, (Offer("confirm", yes, look="danger"), *others), is_warning=True)
