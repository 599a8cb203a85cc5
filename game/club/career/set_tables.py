"""The tables of the tour, which the club sets and a player cannot alter."""

from game.club.career import stars
from game.club.career.rules import tour
from game.club.career.rules.regulars import BY_ID
from game.club.matches.seating import PRACTICE, SeatChoice, Setup
from game.club.members import Members
from game.club.store.database import Store
from game.core.errors import Problem


def visit(store: Store, profile_id: int, game: str, house_id: str) -> Setup:
    house = tour.house_named(house_id, game)
    if not any(stop.open for stop in stars.stops(store, profile_id, game) if stop.house is house):
        raise Problem("career.locked")
    members, company = Members(store), (BY_ID[each] for each in house.regulars)
    player, cast = SeatChoice(members.profile(profile_id).id), members.cast()
    seats = (player, *(SeatChoice(cast[who.avatar].id, who.level) for who in company))
    return Setup(game, PRACTICE, seats, house.visit(game).rules, house=house.id)


def require_genuine(store: Store, setup: Setup) -> None:
    """Stars are for the real table only. Its seats may have been turned."""
    person = next((seat.member_id for seat in setup.seats if seat.level is None), None)
    real = visit(store, person, setup.game, setup.house or "") if person else None
    if real is None or (set(setup.seats), setup.rules) != (set(real.seats), real.rules):
        raise Problem("career.wrong_table")
