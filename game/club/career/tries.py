"""The tries at the daily deal, which came before the daily night. They are only read."""

from contextlib import suppress
from datetime import date

from game.club.store.database import Store, decode_or_none
from game.core.engine import Value


class Outcome(Value, frozen=True):
    place: int
    score: int  # as the game shows it
    standing: int  # the same, but higher is always better


class Try(Value, frozen=True):
    day: date
    outcome: Outcome | None  # None if it was given up
    masters: Outcome | None


def read(store: Store, member_id: int, game: str, first: date, last: date) -> list[Try]:
    """A garbled one is passed over."""
    query = (
        "SELECT day, tried.outcome, masters.outcome FROM daily_tries AS tried"
        " LEFT JOIN daily_masters AS masters USING (game, day)"
        " WHERE member_id = ? AND game = ? AND day BETWEEN ? AND ?"
    )
    found = []
    rows = store.rows(query, member_id, game, first.isoformat(), last.isoformat())
    for day, mine, masters in rows:
        with suppress(ValueError, TypeError):
            outcomes = decode_or_none(mine, Outcome), decode_or_none(masters, Outcome)
            found.append(Try(date.fromisoformat(day), *outcomes))
    return found
