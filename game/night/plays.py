"""What a game gives the night: what can be scored, and where it keeps the player's life."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from game.core.cards import Card, Cards
from game.core.engine import E, S, V, Value

PLAYER = 0  # the player's seat
PLAY = "play"  # the one kind of moment that scores
Facts = Mapping[str, int]


class Part(Value, frozen=True, omit_defaults=True):
    """One cause of a play's score. Its kind is also a fact, and its cards add their values."""

    kind: str
    cards: Cards = ()
    points: int = 0
    mult: int = 0
    times: int = 1
    facts: dict[str, int] = {}  # noqa: RUF012 (msgspec makes a new dict for each)


class Moment(Value, frozen=True, omit_defaults=True):
    """Something that keepsakes, drinks and twists may answer."""

    kind: str = PLAY
    parts: tuple[Part, ...] = ()
    facts: dict[str, int] = {}  # noqa: RUF012


class Prospects(Value, frozen=True):
    """What a computer player who weighs the score knows besides its view."""

    score: Callable[[Moment], int]  # what a play would score now
    bill: int
    owed: int  # of the bill; below 0 once it is beaten
    deals_left: int  # this one included
    peek: Cards


@dataclass(frozen=True)
class NightRules(Generic[S, V, E]):
    """Health is the distance from burning, whichever way the game's own number runs."""

    facts: frozenset[str]  # every kind of part, and every other fact that a moment may hold
    moment_kinds: frozenset[str]  # besides a play
    pack: frozenset[Card]
    card_value: Callable[[Card], int]
    # From the house rules, the seed, the seats and the player's health.
    start: Callable[[Mapping[str, Any], int, int, int], tuple[S, list[E]]]
    health: Callable[[S], int]
    mended: Callable[[S, int], S]  # with so much more health
    life_of: Callable[[int], int]  # health as the game shows it
    deals_played: Callable[[S], int]
    # What an action did for the player, from the views before and after it and its events.
    moments: Callable[[V, V, Sequence[E]], list[Moment]]
    pending: Callable[[V], Moment | None]  # the play that the player has in hand
    # A table that has just been dealt, with these cards in the player's hand.
    dealt_with: Callable[[S, Cards], S]
    next_draws: Callable[[S], Cards]  # while the player is about to draw
    # The actions, legal or not, that would add these cards to the play in hand and show no card.
    ways_to_play: Callable[[V, Cards], Sequence[Any]] = lambda view, cards: ()
    stands: Callable[[V], bool] = lambda view: True  # False while the play would be taken back
    at_stake: Callable[[V], int] = lambda view: 0  # the health gone when that play scores, if lost
    may_mend: Callable[[S], bool] = lambda table: True  # whether a drink may change health now
    # The health that leaving in the middle of a deal would cost, at the moments when one may.
    walking_out: Callable[[V], int | None] = lambda view: None
    # The facts that the next play will have, whatever its cards.
    standing: Callable[[V], Facts] = lambda view: {}
    # The parts whose worth is fixed, for the player to look up at a table with these house rules.
    tariff: Callable[[Mapping[str, Any]], Sequence[Part]] = lambda rules: ()


AnyRules = NightRules[Any, Any, Any]


def swapped_in(
    hands: tuple[Cards | None, ...], stock: Cards, wanted: Cards
) -> tuple[tuple[Cards | None, ...], Cards]:
    """The hands and the stock, once the player has traded cards for those `wanted`."""
    piles = [list(pile or ()) for pile in (*hands, stock)]
    own = piles[PLAYER]
    for card in wanted:
        if card not in own:
            source = next(pile for pile in reversed(piles) if card in pile)
            spare = next(place for place, held in enumerate(own) if held not in wanted)
            source[source.index(card)], own[spare] = own[spare], card
    return tuple(tuple(pile) or None for pile in piles[:-1]), tuple(piles[-1])
