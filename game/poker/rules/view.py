"""What one seat can see and remember of a poker match."""

from msgspec.structs import replace

from game.core.cards import Cards
from game.core.engine import Value, no_such_seat
from game.poker.rules.events import Event, Phase, Showed
from game.poker.rules.house import Rules
from game.poker.rules.ranking import LOWEST_RANK, Ranking
from game.poker.rules.state import Deed, State


class View(Value, frozen=True):
    seat: int | None
    hand: Cards  # empty once folded
    thrown: Cards  # in this deal's draw
    # The rest is public, and as in State.
    rules: Rules
    phase: Phase
    turn: int | None
    waiting: tuple[int, ...]
    seated: tuple[bool, ...]
    live: tuple[bool, ...]
    points: tuple[int, ...]
    staked: tuple[int, ...]
    bets: tuple[int, ...]
    changed: tuple[int | None, ...]
    dealer: int
    opener: int | None
    ante: int
    step: int
    rested: bool
    deal_number: int
    paid_deals: int
    history: tuple[Deed, ...]
    outcome: tuple[Event, ...]
    sheet: tuple[tuple[int, ...], ...]
    winner: int | None
    lowest: int = LOWEST_RANK

    @property
    def ranking(self) -> Ranking:
        """That of the running deal or, between deals, of the last one."""
        return Ranking(self.rules.ranking, self.lowest)

    @property
    def pot(self) -> int:
        """Everything in the middle, this round's bets included."""
        return sum(self.staked)

    @property
    def hand_number(self) -> int:
        return hand_number(self)

    @property
    def paid_sheet(self) -> dict[int, tuple[int, ...]]:
        """By deal number, the points at the start and after each deal that left no pot behind."""
        whole = sum(self.sheet[0])
        return {deal: points for deal, points in enumerate(self.sheet) if sum(points) == whole}

    @property
    def all_in(self) -> tuple[bool, ...]:
        seats = zip(self.live, self.points, self.staked, strict=True)
        return tuple([live and not points and staked > 0 for live, points, staked in seats])

    @property
    def shown(self) -> tuple[Cards | None, ...]:
        """The hands that were turned up at this deal's showdown."""
        hands = {event.seat: event.cards for event in self.outcome if isinstance(event, Showed)}
        return tuple([hands.get(seat) for seat in range(len(self.seated))])

    @property
    def doubles_in(self) -> int | None:
        """How many more pots are paid before the ante doubles; None if it never does."""
        every = self.rules.ante_doubles_every
        if not every:
            return None
        due = self.rules.ante << self.paid_deals // every
        return 0 if due > self.ante else every - self.paid_deals % every

    @property
    def deals_left(self) -> int | None:
        """How many more pots are paid before the most points win, a running deal's included: 1
        while a shared lead is played off, and None in a match to the last player."""
        if not self.rules.deals:
            return None
        return 0 if self.phase == "over" else max(1, self.rules.deals - self.paid_deals)


def hand_number(table: State | View) -> int:
    """The number that players are shown. A deal that nobody opens passes it on to the next."""
    return table.paid_deals + any(table.staked)


def view(state: State, seat: int | None) -> View:
    if seat is not None and seat < 0:
        raise no_such_seat(seat)
    return View(
        seat,
        () if seat is None else state.hands[seat] or (),
        () if seat is None else state.thrown[seat],
        state.rules,
        state.phase,
        state.turn,
        state.waiting,
        state.seated,
        state.live,
        state.points,
        state.staked,
        state.bets,
        state.changed,
        state.dealer,
        state.opener,
        state.ante,
        state.step,
        state.rested,
        state.deal_number,
        state.paid_deals,
        state.history,
        state.outcome,
        state.sheet,
        state.winner,
        state.lowest,
    )


def veiled(seen: View) -> View:
    return replace(seen, seat=None, hand=(), thrown=())
