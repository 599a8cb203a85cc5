"""What one seat can see and remember of a Yanık match."""

from msgspec.structs import replace

from game.core.cards import Card, Cards
from game.core.engine import Value, no_such_seat
from game.yanik.rules.state import Checkpoint, Deed, Entry, Phase, Rules, Score, State


class View(Value, frozen=True):
    seat: int | None
    hand: Cards
    checkpoints: tuple[Checkpoint, ...]  # only in the seat's own turn
    counts: tuple[int | None, ...]  # None: an empty seat
    shown: tuple[Cards | None, ...] | None  # every hand, once they are counted
    stock_size: int
    # The rest is public, and as in State.
    rules: Rules
    phase: Phase
    turn: int | None
    melds: tuple[Cards, ...]
    discards: Cards
    opened: tuple[bool, ...]
    penalties: tuple[int, ...]
    stakes: tuple[int, ...]
    pot: int
    known: tuple[Cards, ...]
    trail: tuple[tuple[int, Card, bool], ...]
    refills: int
    turns: int
    hand_number: int
    starter: int
    sheet: tuple[Score, ...]
    winner: int | None
    prize: int
    reentered: tuple[int, ...] = ()
    log: tuple[Deed, ...] = ()
    owners: tuple[int | None, ...] = ()
    entries: tuple[Entry, ...] = ()

    @property
    def seated(self) -> tuple[bool, ...]:
        return tuple([count is not None for count in self.counts])


def view(state: State, seat: int | None) -> View:
    if seat is not None and seat < 0:
        raise no_such_seat(seat)
    counted = state.turn is None or state.phase == "reentry"
    # A match that ends by a forfeit ends in mid-hand, with nothing counted.
    counted = counted and len(state.sheet) == state.hand_number
    return View(
        seat,
        () if seat is None else state.hands[seat] or (),
        state.checkpoints if seat == state.turn else (),
        tuple([None if hand is None else len(hand) for hand in state.hands]),
        state.hands if counted else None,
        len(state.stock),
        state.rules,
        state.phase,
        state.turn,
        state.melds,
        state.discards,
        state.opened,
        state.penalties,
        state.stakes,
        state.pot,
        state.known,
        state.trail,
        state.refills,
        state.turns,
        state.hand_number,
        state.starter,
        state.sheet,
        state.winner,
        state.prize,
        state.reentered,
        state.log,
        state.owners,
        state.entries,
    )


def veiled(seen: View) -> View:
    return replace(seen, seat=None, hand=(), checkpoints=())
