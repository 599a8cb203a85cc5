"""The tables of the tour and the daily deal, which the club sets and a player cannot alter."""

from collections.abc import Sequence
from datetime import date

from game import registry
from game.club.career import stars, tries
from game.club.career.rules import daily, tour
from game.club.career.rules.regulars import BY_ID, Regular
from game.club.matches.seating import PRACTICE, SeatChoice, Setup
from game.club.members import Members
from game.club.store.database import Store
from game.core.errors import Problem


def visit(store: Store, profile_id: int, game: str, house_id: str) -> Setup:
    house = tour.house_named(house_id, game)
    if not any(stop.open for stop in stars.stops(store, profile_id, game) if stop.house is house):
        raise Problem("career.locked")
    seats = _seats(store, profile_id, [None, *(BY_ID[each] for each in house.regulars)])
    return Setup(game, PRACTICE, seats, house.visit(game).rules, house=house.id)


def daily_table(store: Store, profile_id: int, game: str, day: date) -> Setup:
    """It has no hints, which would be Usta playing against itself."""
    if game not in registry.names():
        raise registry.unknown(game)
    if tries.read(store, profile_id, game, day, day):
        raise Problem("career.tried")
    seats = _seats(store, profile_id, daily.deal_of(game, day).seats)
    return Setup(game, PRACTICE, seats, daily.terms(game).rules, help=False, day=day)


def require_genuine(store: Store, setup: Setup, seed: int) -> None:
    """Stars and tries are for the real table only. A visit's seats may have been turned."""
    person = next((seat.member_id for seat in setup.seats if seat.level is None), None)
    if person is None:
        raise Problem("career.wrong_table")
    if setup.day:
        genuine = setup == daily_table(store, person, setup.game, setup.day)
        genuine = genuine and seed == daily.deal_of(setup.game, setup.day).seed
    else:
        real = visit(store, person, setup.game, setup.house or "")
        genuine = (set(setup.seats), setup.rules) == (set(real.seats), real.rules)
    if not genuine:
        raise Problem("career.wrong_table")


def _seats(
    store: Store, profile_id: int, company: Sequence[Regular | None]
) -> tuple[SeatChoice, ...]:
    members = Members(store)
    player, cast = SeatChoice(members.profile(profile_id).id), members.cast()
    return tuple(SeatChoice(cast[who.avatar].id, who.level) if who else player for who in company)
