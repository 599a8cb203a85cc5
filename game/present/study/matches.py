"""A stored match as a line in a list."""

from game.club.career.rules import tour
from game.club.matches.match_rows import Summary
from game.core.text import tr
from game.present.terms import room_name


def title(match: Summary) -> str:
    game, progress = tr(f"game.{match.game}"), match.progress
    hands = progress.shown_number or progress.hand_number
    if match.winner is None:
        return tr("table.heading", game=game, number=hands)
    return tr("matches.length", game=game, count=hands)


def when_and_where(match: Summary) -> str:
    if house := tour.BY_ID.get(match.house or ""):
        where = house.district()
    elif match.friendly:
        where = tr("room.friendly")
    else:
        where = tr("daily.deal") if match.daily else room_name(match.room)
    return f"{tr('date.moment', date=match.date)} · {where}"


def score(match: Summary, seat: int) -> str:
    return tr("matches.won") if seat == match.winner else str(match.progress.scores[seat])
