"""Who has sat at one match, and what each has staked, lost and won there."""

from game.club import ledger
from game.club.matches.seating import Occupant
from game.club.store.database import Store
from game.core.engine import Value


class Stake(Value, frozen=True):
    """One member's stay in one seat. Amounts are in ÖP."""

    number: int
    seat: int
    occupant: Occupant
    staked: int
    held: int
    prize: int


def entries(store: Store, match_id: int) -> list[Stake]:
    """Everyone who has sat at a match, in the order of their coming."""
    rows = store.rows(
        "SELECT number, seat, member_id, name, avatar, level, staked, entries.held, prize"
        " FROM entries JOIN members ON id = member_id WHERE match_id = ? ORDER BY number",
        match_id,
    )
    return [
        Stake(number, seat, Occupant(*occupant), staked, held, prize)
        for number, seat, *occupant, staked, held, prize in rows
    ]


def past_members(store: Store, match_id: int) -> set[int]:
    """Everyone who has or has had a seat in the match."""
    return {entry.occupant.member_id for entry in entries(store, match_id)}


def by_seat(store: Store, match_id: int) -> list[Stake]:
    """Each seat's latest entry."""
    return list({entry.seat: entry for entry in entries(store, match_id)}.values())


class Stakes:
    """Moves a match's ÖP, inside the caller's transaction."""

    def __init__(self, store: Store, match_id: int, game: str) -> None:
        self._store, self._match_id, self._game = store, match_id, game

    def seat(self, seat: int, member_id: int, level: str | None) -> None:
        self._store.rows(
            "INSERT INTO entries (match_id, number, seat, member_id, level)"
            " SELECT ?, count(*), ?, ?, ? FROM entries WHERE match_id = ?",
            *(self._match_id, seat, member_id, level, self._match_id),
        )

    def hold(self, seat: int, points: int, kind: ledger.Hold) -> None:
        self._move(self._entry(seat), kind, staked=points, held=points)

    def write_off(self, seat: int, kind: ledger.WriteOff) -> None:
        entry = self._entry(seat)
        self._move(entry, kind, held=-entry.held)

    def pay(self, winner: int) -> None:
        """Write off what is still held, and give the winner every stake ever put up."""
        everyone = entries(self._store, self._match_id)
        for entry in everyone:
            self._move(entry, "ended", held=-entry.held)
        self._move(self._entry(winner), "prize", prize=sum(entry.staked for entry in everyone))

    def _entry(self, seat: int) -> Stake:
        return by_seat(self._store, self._match_id)[seat]

    def _move(
        self, entry: Stake, kind: ledger.Kind, *, staked: int = 0, held: int = 0, prize: int = 0
    ) -> None:
        self._store.rows(
            "UPDATE entries SET staked = staked + ?, held = held + ?, prize = prize + ?"
            " WHERE match_id = ? AND number = ?",
            *(staked, held, prize, self._match_id, entry.number),
        )
        member_id = entry.occupant.member_id
        ledger.post(self._store, member_id, kind, prize - staked, held, self._match_id, self._game)
