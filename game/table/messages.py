"""What a table's host tells a client. None of it is in any one language."""

from typing import Any, Generic

from game.club.career.rules.talk import Remark
from game.club.career.standings import Rating
from game.club.matches.seating import Member, Occupant, Setup
from game.core.cards import Cards
from game.core.engine import E, V, Value
from game.core.errors import Problem
from game.table.tea import Tea


class _Message(Value, frozen=True, tag=True): ...


class Refused(_Message, frozen=True):
    """A request changed nothing. `causes` holds the details that are problems themselves."""

    code: str
    details: dict[str, Any]
    causes: dict[str, "Refused"]

    @staticmethod
    def of(problem: Problem) -> "Refused":
        given = problem.details
        causes = {name: Refused.of(it) for name, it in given.items() if isinstance(it, Problem)}
        return Refused(problem.code, {n: it for n, it in given.items() if n not in causes}, causes)

    def problem(self) -> Problem:
        causes = {name: cause.problem() for name, cause in self.causes.items()}
        return Problem(self.code, **self.details, **causes)


class ClockReading(_Message, frozen=True):
    """Whole seconds left: of the turn, if it is timed, and for each seat that is away."""

    turn: int | None
    away: dict[int, int]
    deal: int | None = None  # until the next deal stops waiting for those who are not ready


class Result(Value, frozen=True):
    ranking: tuple[int, ...]  # the seats from first to last
    winnings: tuple[int, ...]  # each seat's prize less its stakes, in ÖP
    seed: str  # in digits, since JSON readers round large numbers; empty while it is secret
    balances: tuple[int | None, ...] = ()  # in ÖP, for the client's own seats
    ratings: tuple[tuple[Rating, Rating] | None, ...] = ()  # theirs too, before and after
    # Those whose seat a newcomer took, the last to sit first, each with their winnings.
    former: tuple[tuple[Occupant, int], ...] = ()
    rated_otherwise: bool = False  # whether re-entries make the ratings' order differ
    places: tuple[int, ...] = ()  # by seat; where newcomers came, two may be the same
    left: tuple[bool, ...] = ()  # by seat: whether its player forfeited or stayed away
    league_points: tuple[int | None, ...] = ()  # for the client's own seats
    # Theirs too, as keys of texts: why there is no rating, or where it departs from the order.
    rating_notes: tuple[tuple[str, ...], ...] = ()


class Snapshot(Value, Generic[V], frozen=True):
    """The table as one client may know it."""

    match_id: int
    setup: Setup  # without its seed
    seal: str  # the seed's fingerprint
    from_position: bool  # whether the first deal was laid out rather than shuffled
    number: int  # of actions so far
    view: V
    seats: tuple[int, ...]  # that this client plays
    occupants: tuple[Occupant, ...]
    pot: int  # in ÖP
    clocks: ClockReading
    unready: tuple[int, ...]  # the seats that the next deal waits for
    may_skip: bool
    skipping: bool
    must_quit: Refused | None  # why the client's seat in turn cannot re-enter
    expected: str | None  # a script's next action
    result: Result | None
    balance: int | None = None  # in ÖP, of the client's seat that is asked to re-enter
    places: tuple[int | None, ...] = ()  # by seat, for those who are out
    costly_hints: tuple[int, ...] = ()  # the client's seats whose next hint should be confirmed
    tea: Tea | None = None  # None at a table that takes no gestures

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of the persons who are still in the match."""
        seats = enumerate(zip(self.view.seated, self.occupants, strict=True))
        return tuple(seat for seat, (seated, who) in seats if seated and who.level is None)

    @property
    def is_awaited(self) -> bool:
        """Whether the next deal waits for one of the client's seats."""
        return any(seat in self.unready for seat in self.seats)

    @property
    def present_seats(self) -> tuple[int, ...]:
        """The client's seats that are not away."""
        return tuple(seat for seat in self.seats if seat not in self.clocks.away)


class Update(_Message, Generic[V, E], frozen=True):
    """What has happened, as the view's seat saw it, and where that leaves the table."""

    events: tuple[E, ...]
    snapshot: Snapshot[V]
    remark: Remark | None = None  # a regular's, on these events


class Recap(_Message, Generic[E], frozen=True):
    """What everyone has seen since a seat last acted."""

    seat: int
    events: tuple[E, ...]


class PastDeal(_Message, Generic[V, E], frozen=True):
    """A finished deal as the view's seat saw it, and the table at its end."""

    number: int  # from 1
    events: tuple[E, ...]
    view: V
    hand: Cards  # the last that the seat held, even if it then gave it up


class Advice(_Message, frozen=True):
    """A hint, for the turn after `number` actions."""

    number: int
    actions: tuple[str, ...]
    code: str
    details: dict[str, Any]


class Newcomers(_Message, frozen=True):
    seat: int
    price: int  # in ÖP
    members: tuple[Member, ...]


class Gestured(_Message, frozen=True):
    """What a person did, for everyone at the table. See `requests.Gesture`."""

    seat: int
    kind: str
    served: int | None  # the seat to which a glass is on its way
    remark: Remark | None  # the person's words, with a regular's answer
    tea: Tea


AnySnapshot = Snapshot[Any]
Message = (
    Update[Any, Any] | Recap[Any] | PastDeal[Any, Any] | ClockReading | Advice | Newcomers | Refused
) | Gestured
