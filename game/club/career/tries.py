"""Each profile's one try at a daily deal, and Usta's."""

from contextlib import suppress
from datetime import date

import msgspec

from game.club.career.rules.daily import Outcome
from game.club.career.rules.duplicate import MastersTry
from game.club.store.database import Store
from game.core.engine import Value


class Try(Value, frozen=True):
    day: date
    match_id: int
    over: bool
    outcome: Outcome | None  # None while it goes on, or if it was given up
    masters: Outcome | None  # None until it has been kept


def begin(store: Store, member_id: int, game: str, day: date, match_id: int) -> None:
    """The try is spent when the cards are dealt."""
    store.rows(
        "INSERT INTO daily_tries (member_id, game, day, match_id, over) VALUES (?, ?, ?, ?, 0)",
        *(member_id, game, day.isoformat(), match_id),
    )


def end(store: Store, member_id: int, match_id: int, outcome: Outcome | None) -> None:
    store.rows(
        "UPDATE daily_tries SET over = 1, outcome = ?"
        " WHERE member_id = ? AND match_id = ? AND NOT over",
        *(msgspec.json.encode(outcome), member_id, match_id),
    )


def ended_matches(store: Store) -> set[int]:
    """The matches whose try is over."""
    return {match_id for (match_id,) in store.rows("SELECT match_id FROM daily_tries WHERE over")}


def is_in_play(store: Store, game: str, day: date) -> bool:
    """Whether any profile is in the middle of that deal."""
    query = (
        "SELECT 1 FROM daily_tries JOIN matches ON id = match_id"
        " WHERE game = ? AND day = ? AND NOT over AND finish_order IS NULL"
    )
    return bool(store.value(query, game, day.isoformat()))


def read(store: Store, member_id: int, game: str, first: date, last: date) -> dict[date, Try]:
    """A try whose match had to be set aside is over. A garbled one is passed over."""
    query = (
        "SELECT day, match_id, over OR finish_order NOT NULL, tried.outcome, masters.outcome"
        " FROM daily_tries AS tried JOIN matches ON matches.id = match_id"
        " LEFT JOIN daily_masters AS masters USING (game, day)"
        " WHERE member_id = ? AND game = ? AND day BETWEEN ? AND ?"
    )
    found = {}
    rows = store.rows(query, member_id, game, first.isoformat(), last.isoformat())
    for text, match_id, over, mine, masters in rows:
        with suppress(ValueError, TypeError):
            day = date.fromisoformat(text)
            found[day] = Try(day, match_id, bool(over), _outcome(mine), _outcome(masters))
    return found


def _outcome(data: bytes | None) -> Outcome | None:
    with suppress(msgspec.DecodeError, UnicodeDecodeError, TypeError):
        return msgspec.json.decode(data or b"", type=Outcome)
    return None


def keep_masters(store: Store, played: MastersTry) -> None:
    with store.transaction():
        store.rows(
            "REPLACE INTO daily_masters (game, day, outcome, play) VALUES (?, ?, ?, ?)",
            *(played.game, played.day.isoformat()),
            *(msgspec.json.encode(played.outcome), msgspec.json.encode(played)),
        )


def masters(store: Store, game: str, day: date) -> MastersTry | None:
    """One that cannot be read is as good as none: it is played again."""
    query = "SELECT play FROM daily_masters WHERE game = ? AND day = ?"
    with suppress(msgspec.DecodeError, UnicodeDecodeError, TypeError):
        return msgspec.json.decode(store.value(query, game, day.isoformat()), type=MastersTry)
    return None
