"""Each profile's tries at the puzzles, and runs against the clock.

Rows follow each other by their ids, so a wrong clock spoils nothing but a run's date.
"""

from contextlib import suppress
from datetime import date

from game.club.career.rules.ratings import Skill
from game.club.matches.seating import Member
from game.club.members import Members
from game.club.store.database import Store
from game.core.engine import Value


class Try(Value, frozen=True):
    puzzle: int
    after: Skill  # what the first try made of the rating
    solved: bool  # without a slip, then or since


class HighScore(Value, frozen=True):
    run: int | None  # None: a regular's
    member: Member
    score: int
    solved: int
    combo: int
    day: date | None  # None if it cannot be read


_SOUND_RUN = " AND ".join(f"typeof({it}) = 'integer'" for it in ("score", "solved", "combo"))


class PuzzleBooks:
    """A profile that has been deleted is passed over, in reading and in writing."""

    def __init__(self, store: Store, member_id: int) -> None:
        self._store, self._members, self._member_id = store, Members(store), member_id

    def tries(self) -> list[Try]:
        """The earliest first."""
        query = (
            "SELECT puzzle, mu, sigma, solved FROM puzzle_tries WHERE member_id = ?"
            " AND mu BETWEEN -9999 AND 9999 AND sigma BETWEEN 1 AND 999 ORDER BY id"
        )
        rows = self._store.rows(query, self._member_id)
        return [Try(puzzle, Skill(mu, sigma), bool(solved)) for puzzle, mu, sigma, solved in rows]

    def add_try(self, tried: Try) -> None:
        self._write(
            "REPLACE INTO puzzle_tries (member_id, puzzle, mu, sigma, solved)"
            " VALUES (?, ?, ?, ?, ?)",
            *(tried.puzzle, tried.after.mu, tried.after.sigma, tried.solved),
        )

    def mark_solved(self, puzzle: int) -> None:
        self._write("UPDATE puzzle_tries SET solved = 1 WHERE member_id = ? AND puzzle = ?", puzzle)

    def keep_run(self, run: int | None, score: int, solved: int, combo: int) -> int | None:
        """Add a run, or bring the one of that number up to date. Gives its number."""
        return self._write(
            "REPLACE INTO clock_runs (member_id, id, score, solved, combo, date)"
            " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
            *(run, score, solved, combo, self._store.now().date().isoformat()),
        )

    def best_score(self) -> int:
        query = f"SELECT max(score) FROM clock_runs WHERE member_id = ? AND {_SOUND_RUN}"
        return self._store.value(query, self._member_id) or 0

    def high_scores(self, limit: int) -> list[HighScore]:
        """Every profile's best runs. Of two equal scores, the earlier stands higher."""
        query = (
            "SELECT runs.id, member_id, score, solved, combo, date FROM clock_runs AS runs"
            f" JOIN members ON members.id = member_id WHERE NOT deleted AND {_SOUND_RUN}"
            " ORDER BY score DESC, runs.id LIMIT ?"
        )
        return [
            HighScore(run, self._members.get(member_id), score, solved, combo, _day(text))
            for run, member_id, score, solved, combo, text in self._store.rows(query, limit)
        ]

    def _write(self, query: str, *values: object) -> int | None:
        with self._store.transaction():
            if self._members.find(self._member_id) is None:
                return None
            found: int | None = self._store.value(query, self._member_id, *values)
            return found


def _day(text: str) -> date | None:
    with suppress(ValueError, TypeError):
        return date.fromisoformat(text)
    return None
