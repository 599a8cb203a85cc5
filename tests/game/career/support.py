"""Matches brought to a chosen end in a few actions."""

from game.club.matches.seating import SeatChoice, Setup

MIXED = ("easy", "normal", "hard")


def against(me, levels=MIXED, game="poker", room=0, **options):
    seats = (SeatChoice(me.id), *(SeatChoice(None, level) for level in levels))
    return Setup(game, room, seats, **options)


def finish(sitting, place):
    """The one person comes in that place, because enough of the others leave first."""
    (person,) = sitting.people
    others = [seat for seat in range(len(sitting.occupants)) if seat != person]
    for seat in others[: len(others) + 1 - place]:
        sitting.forfeit(seat)
    sitting.wind_up()
    return sitting


def win_house(club, career, me, house, game="poker"):
    return finish(club.start(career.visit(me.id, game, house), by_lot=True), 1)
