"""The whole truth about a poker match at one moment."""

from collections.abc import Sequence

from game.core.cards import Cards
from game.core.engine import Value
from game.poker.rules.events import BETS, Drew, Event, Left, Phase, Spoke
from game.poker.rules.house import Rules
from game.poker.rules.ranking import LOWEST_RANK, Ranking

MOST_CHANGED = 4
Deed = Spoke | Drew | Left


def last_bet(history: Sequence[Deed]) -> Spoke | None:
    """The deal's latest ARTIR or REST."""
    spoken = (deed for deed in reversed(history) if isinstance(deed, Spoke))
    return next((deed for deed in spoken if deed.word in BETS), None)


class State(Value, frozen=True):
    rules: Rules
    seed: int
    seated: tuple[bool, ...]
    points: tuple[int, ...]  # a player who leaves keeps theirs, out of play
    staked: tuple[int, ...]  # each seat's share of the pot, this round's bet included
    sheet: tuple[tuple[int, ...], ...]  # the points at the start and after each deal
    dealer: int
    deal_number: int
    paid_deals: int
    ante: int
    hands: tuple[Cards | None, ...]  # None: folded, or not dealt in
    live: tuple[bool, ...]  # which of `hands` are held
    bets: tuple[int, ...]
    changed: tuple[int | None, ...]  # how many cards; None: has not drawn
    thrown: tuple[Cards, ...]
    stock: Cards = ()
    muck: Cards = ()  # discards and folded hands
    phase: Phase = "between"
    turn: int | None = None
    waiting: tuple[int, ...] = ()  # who is still to act, from the seat whose turn it is
    opener: int | None = None
    step: int = 0  # the least that a raise adds
    rested: bool = False  # a REST stands that allows no raise and is called with everything
    history: tuple[Deed, ...] = ()  # this deal, as everyone saw it
    outcome: tuple[Event, ...] = ()  # how this deal ended, once it has
    winner: int | None = None
    lowest: int = LOWEST_RANK  # the lowest rank in this deal's pack

    @property
    def ranking(self) -> Ranking:
        """That of the running deal or, between deals, of the last one."""
        return Ranking(self.rules.ranking, self.lowest)
