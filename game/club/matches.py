"""Matches as they are stored: a header, actions, clocks, and enough to list them unplayed."""

import zlib
from datetime import datetime

from msgspec.json import encode
from msgspec.structs import replace

from game.club import stakes
from game.club.seating import Occupant, Setup
from game.club.store import Store
from game.engine import Value
from game.errors import Problem
from game.record import Record


class Progress(Value, frozen=True):
    """How a match stands, as anyone at the table can see."""

    hand_number: int  # in poker, the deal
    scores: tuple[int, ...]  # penalties in Yanık, points in poker
    seated: tuple[bool, ...]
    winner: int | None


class Clocks(Value, frozen=True):
    """Seconds left: of the turn, and of the wait for each seat that is away."""

    turn: float
    away: dict[int, float]


class Summary(Value, frozen=True):
    id: int
    game: str
    room: int
    date: datetime  # of the last action
    occupants: tuple[Occupant, ...]
    progress: Progress

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(occupant.name for occupant in self.occupants)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats whose last occupant is a person, whether or not still in the match."""
        return tuple(seat for seat, each in enumerate(self.occupants) if each.level is None)

    @property
    def winner(self) -> int | None:
        return self.progress.winner


class Saved(Value, frozen=True):
    setup: Setup
    record: Record
    clocks: Clocks
    counted: bool  # False when the deals may have been known beforehand
    finished: bool


def create(store: Store, saved: Saved, progress: Progress) -> int:
    match_id = store.insert(
        "INSERT INTO matches (setup, header, counted, played_at, progress, clocks)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        *(encode(saved.setup), encode(replace(saved.record, actions=(), names=()))),
        *(saved.counted, store.timestamp(), encode(progress), encode(saved.clocks)),
    )
    for number, action in enumerate(saved.record.actions):
        add_action(store, match_id, number, action)
    return match_id


def add_action(store: Store, match_id: int, number: int, action: str) -> None:
    store.rows("INSERT INTO actions VALUES (?, ?, ?)", match_id, number, action)


def update(store: Store, match_id: int, progress: Progress, clocks: Clocks) -> None:
    store.rows(
        "UPDATE matches SET played_at = ?, progress = ?, clocks = ? WHERE id = ?",
        *(store.timestamp(), encode(progress), encode(clocks), match_id),
    )


def save_clocks(store: Store, match_id: int, clocks: Clocks) -> None:
    with store.transaction():
        store.rows("UPDATE matches SET clocks = ? WHERE id = ?", encode(clocks), match_id)


def finish(store: Store, match_id: int) -> None:
    """Pack the actions away, so that the table that every move writes to stays small."""
    packed = zlib.compress("\n".join(_actions(store, match_id)).encode())
    store.rows("INSERT INTO archive VALUES (?, ?)", match_id, packed)
    store.rows("DELETE FROM actions WHERE match_id = ?", match_id)
    last = store.value("SELECT max(finish_order) FROM matches") or 0
    store.rows("UPDATE matches SET finish_order = ? WHERE id = ?", last + 1, match_id)


def load(store: Store, match_id: int) -> Saved:
    rows = store.rows(
        "SELECT setup, header, clocks, counted, finish_order FROM matches WHERE id = ?", match_id
    )
    if not rows:
        raise Problem("club.no_such_match")
    setup, header, clocks, counted, finish_order = rows[0]
    actions = _archived(store, match_id) if finish_order else _actions(store, match_id)
    return Saved(
        store.decode(setup, Setup),
        replace(store.decode(header, Record), actions=tuple(actions)),
        store.decode(clocks, Clocks),
        bool(counted),
        bool(finish_order),
    )


def secret_seeds(store: Store) -> set[int]:
    """The seeds that would give away the cards of a match in play."""
    rows = store.rows("SELECT header FROM matches WHERE finish_order IS NULL AND counted")
    return {store.decode(header, Record).seed for (header,) in rows}


def unfinished(store: Store) -> list[Summary]:
    return _summaries(store, "finish_order IS NULL ORDER BY played_at DESC, id DESC")


def finished(store: Store, offset: int, limit: int) -> list[Summary]:
    newest = "finish_order > 0 ORDER BY finish_order DESC LIMIT ? OFFSET ?"
    return _summaries(store, newest, limit, offset)


def _summaries(store: Store, selection: str, *values: object) -> list[Summary]:
    found = []
    query = f"SELECT id, setup, played_at, progress FROM matches WHERE {selection}"
    for match_id, stored, date, progress in store.rows(query, *values):
        setup = store.decode(stored, Setup)
        occupants = tuple(entry.occupant for entry in stakes.by_seat(store, match_id))
        when, standing = store.decode_date(date), store.decode(progress, Progress)
        found.append(Summary(match_id, setup.game, setup.room, when, occupants, standing))
    return found


def _actions(store: Store, match_id: int) -> list[str]:
    rows = store.rows("SELECT action FROM actions WHERE match_id = ? ORDER BY number", match_id)
    return [action for (action,) in rows]


def _archived(store: Store, match_id: int) -> list[str]:
    packed = store.value("SELECT actions FROM archive WHERE match_id = ?", match_id)
    try:
        return zlib.decompress(packed or b"").decode().splitlines()
    except zlib.error:
        raise store.damage() from None
