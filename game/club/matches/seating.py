"""Rooms, members, and the choices that set a table."""

from datetime import date
from typing import Any

from msgspec.structs import replace

from game import registry
from game.core.engine import LEVELS, MAX_SEATS, MIN_SEATS, Value
from game.core.errors import InvalidRecord, Problem
from game.core.match import Match
from game.core.shuffle import SEED_BITS, derive

PRACTICE = 0
ROOMS = (PRACTICE, 1, 2, 5, 10)  # what a pot is worth, in ÖP
CLOCKS = (0, 15, 30, 60)  # seconds for a turn; 0 is off
DEFAULT_LEVEL = "normal"
AVATARS = 16  # the portraits that anyone may wear
PORTRAITS = 38  # with the regulars' and those that stars open
LONGEST_WAIT = 3600


class Member(Value, frozen=True):
    id: int
    name: str
    avatar: int
    computer: bool
    balance: int  # free to stake
    held: int = 0  # staked at unfinished matches, and not yet written off

    def pots(self, room: int) -> int | None:
        """How many pots the member can afford in a room; None where seats are free."""
        return self.balance // room if room else None

    def check_price(self, price: int, code: str = "club.cannot_sit") -> Problem | None:
        if self.balance < price:
            return Problem(code, name=self.name, price=price, balance=self.balance)
        return None


class SeatChoice(Value, frozen=True):
    """A profile; or, with a level, a computer opponent (any who can pay, if none is named)."""

    member_id: int | None = None
    level: str | None = None


class Occupant(Value, frozen=True):
    member_id: int
    name: str
    avatar: int
    level: str | None  # None: a person


class Setup(Value, frozen=True):
    game: str
    room: int
    seats: tuple[SeatChoice, ...]
    rules: dict[str, Any] = {}  # noqa: RUF012 (msgspec makes a new dict for each)
    clock: int = 0
    help: bool = True
    away_seconds: int = 120
    seed: int | None = None  # a numbered deal
    aids: bool = True  # işlek marks and warnings; without them there are no hints either
    house: str | None = None  # a visit on the tour
    day: date | None = None  # of a daily deal, among the matches of earlier versions
    friendly: bool = False  # companions may sit, so nothing is staked, rated or in the league

    @property
    def rated_people(self) -> list[int]:
        """The members whose ratings a match at this table would move."""
        if self.seed is not None or self.house or self.friendly:
            return []
        return [seat.member_id for seat in self.seats if seat.member_id and seat.level is None]


def check_table(setup: Setup) -> Problem | None:
    """What is wrong with a set-up, whoever sits down."""
    if setup.game not in registry.names():
        return registry.unknown(setup.game)
    if setup.room not in ROOMS:
        return Problem("club.no_such_room", room=setup.room)
    if not MIN_SEATS <= len(setup.seats) <= MAX_SEATS:
        return Problem("record.players")
    if setup.clock not in CLOCKS:
        return Problem("club.bad_clock")
    if not 1 <= setup.away_seconds <= LONGEST_WAIT:
        return Problem("club.bad_wait", longest=LONGEST_WAIT)
    if setup.friendly and setup.room != PRACTICE:
        return Problem("company.no_stakes")
    if setup.seed is not None and setup.room != PRACTICE:
        return Problem("club.numbered_needs_practice")
    if setup.seed is not None and not 0 <= setup.seed < 2**SEED_BITS:
        return Problem("club.bad_deal_number", bits=SEED_BITS)
    try:
        Match.new(setup.game, 0, len(setup.seats), setup.rules)
    except InvalidRecord as problem:
        return problem
    return None


def turned_by_lot(setup: Setup, seed: int) -> Setup:
    """The same order round the table, from a seat drawn by lot. The lot places the oldest profile,
    so a deal number gives it the same cards however the table was turned before."""
    seats = setup.seats
    oldest = min(seats, key=lambda seat: (seat.level is not None, seat.member_id or 0))
    first = (seats.index(oldest) - derive(seed, "lot")) % len(seats)
    return replace(setup, seats=seats[first:] + seats[:first])


def check_level(member: Member | None, level: str | None) -> Problem | None:
    """A computer opponent needs a level, and a person has none."""
    if member is None and level is None:
        return Problem("club.seat_unfilled")
    if member is not None and not member.computer:
        return None if level is None else Problem("club.level_for_person", name=member.name)
    return None if level in LEVELS else Problem("club.bad_level")
