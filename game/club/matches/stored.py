"""The matches that a club has stored: listing, resuming and exporting them, damaged or not."""

from collections.abc import Callable, Generator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast
from weakref import WeakValueDictionary

from msgspec.structs import replace

from game.club.matches import match_rows, stakes
from game.club.matches.match_rows import Summary
from game.club.matches.seating import Occupant
from game.club.store import files, folder
from game.club.store.database import Store
from game.club.store.errors import DamagedMatch, diagnosing
from game.core.errors import Problem
from game.core.record import Record, encode_record

# Tables, and the games with them, are imported when one is set: not on the way to the menu.
if TYPE_CHECKING:
    from game.club.matches.sitting import Sitting

T = TypeVar("T")


class StoredMatches:
    def __init__(self, store: Store) -> None:
        self.path, self.now = store.path, store.now
        self.store = store
        # A match has one Sitting at a time, so that no two can disagree.
        self._sittings: WeakValueDictionary[int, Sitting] = WeakValueDictionary()
        self.set_aside: list[int] = []  # the matches found damaged since the club was opened

    def check_seed(self, seed: int | None) -> Problem | None:
        """Whether showing the deals of this seed would give away an unfinished match."""
        secret = seed is not None and seed in self._mended(match_rows.secret_seeds)
        return Problem("club.still_playing") if secret else None

    def unfinished(self) -> list[Summary]:
        """The last played first."""
        return self._mended(match_rows.unfinished)

    def unfinished_hosted(self) -> list[Summary]:
        """The matches that go on when the club is next hosted."""
        return self._mended(match_rows.unfinished_hosted)

    def finished(self, offset: int = 0, limit: int = 50) -> list[Summary]:
        """The last finished first."""
        return self._mended(match_rows.finished, offset, limit)

    def resume(self, match_id: int) -> "Sitting":
        """Raises DamagedMatch for one that had to be set aside."""
        steps = self.resuming(match_id)
        while True:
            try:
                next(steps)
            except StopIteration as end:
                return cast("Sitting", end.value)

    def resuming(self, match_id: int) -> "Generator[float, None, Sitting]":
        """`resume` a little at a time, giving the share done."""
        from game.club.matches.sitting import Sitting

        self._require_resumable(match_id)
        while (sitting := self._sittings.get(match_id)) is None:
            saved = self._mended(match_rows.load, match_id)
            match = match_rows.begin(saved)
            try:
                yield from match_rows.replay(match_id, saved, match)
            except DamagedMatch as damage:
                if not self._mend(damage):
                    raise DamagedMatch(self.path, match_id) from None
            else:
                sitting = Sitting(self.store, match_id, saved, match)
                self._sittings.setdefault(match_id, sitting)
        sitting.refresh()
        return sitting

    def _require_resumable(self, match_id: int) -> None:
        """At one screen, a hosted match would show the guests' hands."""
        if match_rows.is_hosted_now(self.store, match_id):
            raise Problem("net.hosted_match")

    def record_of(self, match_id: int) -> Record:
        """A match's record, with names. It holds the seed, which a match in play may share."""
        saved = self._mended(match_rows.load, match_id)
        if problem := self.check_seed(saved.record.seed):
            raise problem
        return replace(saved.record, names=tuple(each.name for each in self.occupants(match_id)))

    def occupants(self, match_id: int) -> tuple[Occupant, ...]:
        """Each seat's latest occupant."""
        return tuple(entry.occupant for entry in stakes.by_seat(self.store, match_id))

    def is_staked(self, match_id: int) -> bool:
        """Whether its seats were paid for, as they are not in the practice room."""
        return any(entry.staked for entry in stakes.entries(self.store, match_id))

    def export(self, match_id: int) -> Path:
        """Write a match's record into `records`, beside the database, overwriting nothing."""
        record = self.record_of(match_id)
        if self.path is None:
            raise Problem("club.nowhere_to_export")
        records, stem = self.path.parent / "records", f"{record.game}-{match_id}"
        data = encode_record(record)
        with diagnosing(records):
            folder.make(records)
            paths = (records / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
            path = next(each for each in paths if not each.exists() or each.read_bytes() == data)
            files.write(path, data)
        return path

    # Damage

    def _mend_everything(self) -> None:
        from game.club.repair.mending import mend_club

        query = "SELECT id FROM matches WHERE finish_order < 0"
        before = set(self.store.rows(query))
        for _ in mend_club(self.store):
            pass
        self.set_aside += [row[0] for row in self.store.rows(query) if row not in before]

    def _mend(self, damage: DamagedMatch) -> bool:
        """Whether the match could be kept. Raises DamagedStore if the harm goes beyond it."""
        from game.club.repair.match_mending import mend

        store, match_id = self.store, damage.match_id
        if not store.is_whole():
            raise store.damage()
        if store.value("SELECT finish_order < 0 FROM matches WHERE id = ?", match_id):
            return False
        self._sittings.pop(match_id, None)
        if not (kept := mend(store, match_id)):
            self.set_aside.append(match_id)
        return kept

    def _mended(self, read: Callable[..., T], *arguments: int) -> T:
        """Read from the stored matches, mending or setting aside each damaged one that is met."""
        met = set()
        while True:
            try:
                return read(self.store, *arguments)
            except DamagedMatch as damage:
                if damage.match_id in met:
                    raise
                met.add(damage.match_id)
                self._mend(damage)
