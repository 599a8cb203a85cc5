"""A profile's figures. They are counted as play goes, so reading them replays nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from itertools import groupby

from game.club import ledger
from game.club.matches.seating import Setup
from game.club.store.database import Store
from game.core.engine import LEVELS, MOST, SHOWN, Value

PEOPLE = "people"  # the level of a table that began with no computer opponent
HISTORY_LINES = 600


class Results(Value, frozen=True):
    played: int
    won: int


class Statistics(Value, frozen=True):
    played: int
    won: int
    net: int  # ÖP won, less ÖP staked, in those matches
    hands_won: int  # as the game counts them: gone out, or a pot taken
    fines: int
    burns: int
    best_hands: dict[str, int]  # hands shown down, by category
    by_level: dict[str, Results]  # every level, whichever was asked for
    points: tuple[tuple[datetime, int], ...]  # the whole account over time, oldest first
    # Every tally by its key. Places and shares of deals are not known for the oldest matches.
    counts: dict[str, int] = {}  # noqa: RUF012 (msgspec makes a new dict for each)


def level_of(setup: Setup) -> str:
    """A table counts under its strongest computer opponent."""
    return max((seat.level for seat in setup.seats if seat.level), key=LEVELS.index, default=PEOPLE)


def add(store: Store, member_id: int, setup: Setup, key: str, count: int) -> None:
    total = "max(count, excluded.count)" if key.startswith(MOST) else "count + excluded.count"
    store.rows(
        "INSERT INTO tallies SELECT id, ?, ?, ?, ? FROM members WHERE id = ? AND NOT deleted"
        f" ON CONFLICT (member_id, game, level, key) DO UPDATE SET count = {total}",
        *(setup.game, level_of(setup), key, count, member_id),
    )


def read(store: Store, member_id: int, game: str, level: str | None) -> Statistics:
    levels: defaultdict[str, Counter[str]] = defaultdict(Counter)
    total: Counter[str] = Counter()
    query = (
        "SELECT level, CAST(key AS TEXT), CAST(count AS INTEGER) FROM tallies"
        " WHERE member_id = ? AND game = ?"
    )
    for table, key, count in store.rows(query, member_id, game):
        levels[table][key] = count
        if level in (None, table):
            total[key] = max(total[key], count) if key.startswith(MOST) else total[key] + count
    return Statistics(
        played=total["played"],
        won=total["won"],
        net=total["net"],
        hands_won=total["hands_won"],
        fines=total["fines"],
        burns=total["burns"],
        best_hands={key[len(SHOWN) :]: n for key, n in total.items() if key.startswith(SHOWN)},
        by_level={
            name: Results(levels[name]["played"], levels[name]["won"]) for name in (*LEVELS, PEOPLE)
        },
        points=_history(reversed(ledger.lines(store, member_id, 0, HISTORY_LINES))),
        counts=dict(total),
    )


def _history(lines: Iterable[ledger.Line]) -> tuple[tuple[datetime, int], ...]:
    """One point for each weekly payment, and one for each run of lines from the same match."""
    changes = enumerate(line for line in lines if line.amount + line.held_amount)
    runs = groupby(changes, key=lambda change: change[1].match_id or -change[0])
    ends = [list(run)[-1][1] for _, run in runs]
    return tuple((line.date, line.balance + line.held) for line in ends)
