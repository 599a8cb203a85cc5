"""Matches brought to a chosen end in a few actions."""

from msgspec.structs import replace

from game import registry
from game.ai.worker import Worker
from game.club.career.rules import talk
from game.club.matches.seating import SeatChoice, Setup
from game.table import requests as ask
from game.table.host import TableHost
from game.table.local import LocalClient

MIXED = ("easy", "normal", "hard")

TOPICS = tuple(dict.fromkeys(topic for game in registry.names() for topic in talk.topics(game)))


def always_talk(monkeypatch):
    certain = [replace(topic, chance=1) for topic in TOPICS]
    monkeypatch.setattr(talk, "topics", lambda game: certain)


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


def client_of(sitting):
    return LocalClient(TableHost(sitting, Worker(inline=True)))


def take_hint(sitting):
    """For the person in turn."""
    client_of(sitting).send(ask.AskHint(sitting.match.state.turn, len(sitting.match.actions)))


def notes(sitting, seat=0):
    """What the results say of that seat's rating."""
    return client_of(sitting).snapshot.result.rating_notes[seat]


def win_house(club, career, me, house, game="poker"):
    return finish(club.start(career.visit(me.id, game, house), by_lot=True), 1)


def note_daily_deal(club, member, day):
    """A try at poker's daily deal, as earlier versions stored it, with the club's first match."""
    outcome, rows = b'{"place":2,"score":900,"standing":900}', club.store.rows
    with club.store.transaction():
        rows(
            "INSERT INTO daily_tries VALUES (?, 'poker', ?, 1, 1, ?)", member.id, str(day), outcome
        )
        rows("INSERT INTO daily_masters VALUES ('poker', ?, ?, x'')", str(day), outcome)
