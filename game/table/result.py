"""How a match ended, as one client may know it."""

from game.club.career.books import Credit
from game.club.matches.sitting import Sitting
from game.table.connection import Connection
from game.table.messages import Result


def result_for(sitting: Sitting, connection: Connection) -> Result:
    order, finish = sitting.order(), sitting.match.finish
    placings = sorted(order, key=lambda it: it.seat)
    balances = [it if connection.owns(at) else None for at, it in enumerate(sitting.balances())]
    credits = [
        Credit() if balance is None else sitting.career.credit(who, placing, finish)
        for who, placing, balance in zip(sitting.occupants, placings, balances, strict=True)
    ]
    return Result(
        ranking=tuple(it.seat for it in order),
        winnings=sitting.winnings,
        seed=str(sitting.match.header.seed),
        balances=tuple(balances),
        ratings=tuple(it.rating for it in credits),
        former=sitting.former_occupants(),
        rated_otherwise=any(it.reordered and credits[it.seat].rating for it in order),
        places=tuple(it.place for it in placings),
        left=tuple(it.left for it in placings),
        league_points=tuple(it.league_points for it in credits),
        rating_notes=tuple(it.notes for it in credits),
    )
