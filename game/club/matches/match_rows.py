"""Matches as they are stored: a header, actions, clocks, and enough to list them unplayed."""

import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from msgspec import DecodeError
from msgspec.json import decode, encode
from msgspec.structs import replace

from game import registry
from game.club.matches import stakes
from game.club.matches.seating import Occupant, Setup
from game.club.store.database import Store
from game.club.store.errors import DamagedMatch
from game.core.engine import LEVELS, MAX_SEATS, MIN_SEATS, Value
from game.core.errors import InvalidRecord, Problem, Refusal
from game.core.match import STRETCH, AnyMatch, Match, game_named
from game.core.record import FORMAT, Record

HOSTED = "id IN (SELECT match_id FROM hosted_tables WHERE match_id NOT NULL)"


class Progress(Value, frozen=True):
    """How a match stands, as anyone at the table can see."""

    hand_number: int  # of every deal, even one that nobody opened
    scores: tuple[int, ...]  # as the game counts them
    seated: tuple[bool, ...]
    winner: int | None
    shown_number: int | None = None  # as the table counts hands; earlier releases saved none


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
    house: str | None = None  # of the tour
    daily: bool = False
    friendly: bool = False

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
    if saved.record.actions:  # Taken over from a record, which may be long.
        _pack(store, match_id, saved.record.actions)
    return match_id


def add_action(store: Store, match_id: int, number: int, action: str) -> None:
    store.require_writable()  # Most are written outside a transaction.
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
    _pack(store, match_id, _actions(store, match_id))
    store.rows("DELETE FROM actions WHERE match_id = ?", match_id)
    store.rows("UPDATE matches SET finish_order = ? WHERE id = ?", next_finish(store), match_id)


def next_finish(store: Store) -> int:
    query = "SELECT max(finish_order) FROM matches WHERE finish_order BETWEEN 1 AND 1 << 62"
    return int(store.value(query) or 0) + 1


def set_aside(store: Store, match_id: int) -> None:
    """A negative place in the order of finishing keeps a match off both lists."""
    place = store.value("SELECT min(finish_order) FROM matches WHERE finish_order < 0") or 0
    store.rows("UPDATE matches SET finish_order = ? WHERE id = ?", place - 1, match_id)


def stand_in(store: Store, match_id: int) -> None:
    """A blank row for a lost match, whose number must not be given to another."""
    store.rows(
        "INSERT INTO matches (id, setup, header, counted, played_at, progress, clocks)"
        " VALUES (?, x'', x'', 0, '', x'', x'')",
        match_id,
    )


def load(store: Store, match_id: int) -> Saved:
    """Raises DamagedMatch, as do all that read a match."""
    rows = store.rows(
        "SELECT setup, header, clocks, counted, finish_order FROM matches WHERE id = ?", match_id
    )
    if not rows:
        raise Problem("club.no_such_match")
    setup, header, clocks, counted, finish_order = rows[0]
    with _reading(store, match_id):
        _require(finish_order is None or finish_order > 0)
        (summary,) = _summaries(store, "id = ?", match_id)
        seats = len(summary.occupants)
        record = replace(decode(header, type=Record), actions=tuple(_actions(store, match_id)))
        table, times = decode(setup, type=Setup), decode(clocks, type=Clocks)
        saved = Saved(table, record, times, bool(counted), bool(finish_order))
        _require(record.game == table.game and MIN_SEATS <= record.seats <= MAX_SEATS)
        _require(record.format == FORMAT and record.rules == table.rules)
        _require(len(begin(saved).state.seated) == seats and clocks_fit(times, seats))
    return saved


def clocks_fit(clocks: Clocks, seats: int) -> bool:
    seconds = (clocks.turn, *clocks.away.values())
    return min(seconds) >= 0 and all(0 <= seat < seats for seat in clocks.away)


def begin(saved: Saved) -> AnyMatch:
    return Match(game_named(saved.record.game), saved.record)


def replay(match_id: int, saved: Saved, match: AnyMatch) -> Iterator[float]:
    """Play the stored actions on a match that has just begun, giving the share done."""
    try:
        for done, _ in enumerate(match.play(match.parse(saved.record.actions)), 1):
            if done % STRETCH == 0:
                yield done / len(saved.record.actions)
    except (InvalidRecord, Refusal):
        raise DamagedMatch(None, match_id) from None
    if saved.finished != (match.state.winner is not None):
        raise DamagedMatch(None, match_id)


def secret_seeds(store: Store) -> set[int]:
    """The seeds that would give away the cards of a match in play."""
    seeds = set()
    query = "SELECT id, header FROM matches WHERE finish_order IS NULL AND counted"
    for match_id, header in store.rows(query):
        with _reading(store, match_id):
            seeds.add(decode(header, type=Record).seed)
    return seeds


def unfinished(store: Store) -> list[Summary]:
    """Without the hosted ones, which only the server may resume."""
    at_home = f"finish_order IS NULL AND NOT {HOSTED}"
    return _summaries(store, f"{at_home} ORDER BY played_at DESC, id DESC")


def unfinished_hosted(store: Store) -> list[Summary]:
    return _summaries(store, f"finish_order IS NULL AND {HOSTED} ORDER BY id")


def is_hosted_now(store: Store, match_id: int) -> bool:
    query = f"SELECT finish_order IS NULL AND {HOSTED} FROM matches WHERE id = ?"
    return bool(store.value(query, match_id))


def finished(store: Store, offset: int, limit: int) -> list[Summary]:
    newest = "finish_order > 0 ORDER BY finish_order DESC LIMIT ? OFFSET ?"
    return _summaries(store, newest, limit, offset)


def finished_by(store: Store, member_id: int, offset: int, limit: int) -> list[Summary]:
    own = "id IN (SELECT match_id FROM entries WHERE member_id = ?)"
    newest = f"finish_order > 0 AND {own} ORDER BY finish_order DESC LIMIT ? OFFSET ?"
    return _summaries(store, newest, member_id, limit, offset)


def is_finished(store: Store, match_id: int) -> bool:
    return bool(store.value("SELECT finish_order > 0 FROM matches WHERE id = ?", match_id))


def _summaries(store: Store, selection: str, *values: object) -> list[Summary]:
    found = []
    query = f"SELECT id, setup, played_at, progress, finish_order FROM matches WHERE {selection}"
    for match_id, stored, date, progress, finish_order in store.rows(query, *values):
        with _reading(store, match_id):
            setup, standing = decode(stored, type=Setup), decode(progress, type=Progress)
            seats = range(len(setup.seats))
            _require(setup.game in registry.names() and setup.room >= 0)
            _require(len(standing.scores) == len(standing.seated) == len(seats))
            _require(standing.winner in (seats if finish_order else [None]))
            occupants, when = _occupants(store, match_id, setup), datetime.fromisoformat(date)
            facts = (when, occupants, standing, setup.house, bool(setup.day), setup.friendly)
            found.append(Summary(match_id, setup.game, setup.room, *facts))
    return found


def _occupants(store: Store, match_id: int, setup: Setup) -> tuple[Occupant, ...]:
    everyone, seats = stakes.entries(store, match_id), range(len(setup.seats))
    for number, entry in enumerate(everyone):
        who, amounts = entry.occupant, (entry.staked, entry.held, entry.prize)
        _require(entry.number == number and who.level in (None, *LEVELS) and entry.seat in seats)
        _require(all(type(amount) is int and 0 <= amount < 2**48 for amount in amounts))
        if number in seats:
            _require((entry.seat, setup.seats[number].member_id) == (number, who.member_id))
            _require(setup.seats[number].level == who.level)
    _require(MIN_SEATS <= len(seats) <= len(everyone))
    return tuple({entry.seat: entry.occupant for entry in everyone}.values())


def has_loose_actions(store: Store, match_id: int) -> bool:
    return bool(store.value("SELECT 1 FROM actions WHERE match_id = ? LIMIT 1", match_id))


def packed_actions(store: Store, match_id: int) -> list[str]:
    packed = store.value("SELECT actions FROM archive WHERE match_id = ?", match_id)
    with _reading(store, match_id):
        text = "" if packed is None else zlib.decompress(packed).decode()
    return list(map(sys.intern, text.splitlines()))


def _actions(store: Store, match_id: int) -> list[str]:
    actions = packed_actions(store, match_id)
    over = store.value("SELECT finish_order FROM matches WHERE id = ?", match_id)
    query = "SELECT number, action FROM actions WHERE match_id = ? ORDER BY number"
    with _reading(store, match_id):
        for number, action in [] if over else store.rows(query, match_id):
            _require(number == len(actions) and type(action) is str)
            actions.append(action)
        _require(bool(actions) or not over)
    return actions


def _pack(store: Store, match_id: int, actions: Sequence[str]) -> None:
    packed = zlib.compress("\n".join(actions).encode())
    store.rows("REPLACE INTO archive (match_id, actions) VALUES (?, ?)", match_id, packed)


def _require(sensible: bool) -> None:
    if not sensible:
        raise ValueError


@contextmanager
def _reading(store: Store, match_id: int) -> Iterator[None]:
    try:
        yield
    except (DecodeError, ValueError, TypeError, zlib.error, InvalidRecord) as error:
        raise DamagedMatch(store.path, match_id) from error
