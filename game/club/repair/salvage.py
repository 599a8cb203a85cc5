"""Finding each table's rows among a damaged file's pages. It knows the tables from the schema."""

from collections.abc import Collection, Iterator
from contextlib import closing
from typing import Any, NamedTuple

from game.club.repair.pages import Page, Pages
from game.club.repair.shapes import Row, TableShape
from game.club.store import schema

_Key = tuple[Any, ...]


class _Fit(NamedTuple):
    """A page, read as one table's."""

    table: TableShape
    rows: list[Row]
    full_width: int  # how many of them have a value for each column


class _Sighting(NamedTuple):
    """A row on a page. Another page may have one with the same key."""

    row: Row
    place: int
    keys: list[_Key]  # of the whole page
    in_use: bool  # whether the page is off the list of free ones
    reached: bool  # whether the table points to the page

    def credibility(self) -> tuple[bool, int, bool]:
        return self.in_use, _orderliness(self.keys, self.place), self.reached


class Salvage:
    """Run through `read`; then `version` is the file's schema, and `rows` has each table's rows."""

    def __init__(self, data: bytes) -> None:
        self._file, self._claimed_version = Pages(data), int.from_bytes(data[60:64])
        self._pages: dict[int, Page] = {}
        self.version = len(schema.MIGRATIONS)
        self.rows: dict[str, list[Row]] = {}

    def read(self) -> Iterator[float]:
        """Gives the share done."""
        numbers = self._file.numbers
        for number in numbers:
            self._pages[number] = self._file.read(number)
            yield number / len(numbers) / 2
        free = self._file.free()
        listed = self._listed_parts(free)
        self.version = self._version({part[4] for part in listed if isinstance(part[4], str)})
        with closing(schema.model(self.version)) as model:
            query = "SELECT name, sql FROM sqlite_master WHERE type = 'table'"
            tables = {name: TableShape(model, name, sql) for name, sql in model.execute(query)}
        owners: dict[int, list[TableShape]] = {}
        indexes: set[int] = set()  # Their entries can have the shape of some table's rows.
        for kind, name, _, root, _ in listed:
            indexes |= self._tree(root) if kind == "index" else set()
            for number in self._tree(root) if name in tables else ():
                owners.setdefault(number, []).append(tables[name])

        best: dict[str, dict[_Key, _Sighting]] = {name: {} for name in tables}
        # An index's page that nothing points to is known by its entries, so rows are read first.
        strays = set(numbers) - owners.keys() - free - indexes
        needs_entries, entries = any(map(self._lacks_rowids, strays)), set[_Key]()
        for done, number in enumerate(sorted(numbers, key=self._lacks_rowids), 1):
            yield 0.5 + done / len(numbers) / 2
            page, reached = self._pages[number], owners.get(number, [])
            if not reached and (number not in strays or _holds_any(page, entries)):
                continue
            # A page that its table no longer points to is known by the shape of its rows.
            fit = _best_fit(page, reached) or _best_fit(page, tables.values(), guessing=True)
            if fit is None:
                continue
            table, rows, _ = fit
            if needs_entries:
                entries.update(entry for row in rows for entry in table.index_entries(row))
            _keep_credible(best[table.name], fit, number not in free, table in reached)
        self.rows = {name: [it.row for it in found.values()] for name, found in best.items()}

    def _lacks_rowids(self, number: int) -> bool:
        return any(cell.rowid is None for cell in self._pages[number].rows)

    def _listed_parts(self, free: set[int]) -> list[tuple[Any, ...]]:
        """The rows of sqlite_master, wherever they lie."""
        cells = (cell for n, page in self._pages.items() if n not in free for cell in page.rows)
        rows = (cell.values or () for cell in cells if cell.rowid is not None)
        return [row for row in rows if len(row) == 5 and row[0] in ("table", "index")]

    def _version(self, statements: set[str]) -> int:
        """The schema that the file's own most resembles. Its header's number only breaks a tie."""
        found = set(map(schema.words, statements))

        def likeness(version: int) -> tuple[int, bool, int]:
            with closing(schema.model(version)) as model:
                # One garbled statement is worth less than the header.
                differences = max(2, len(found ^ schema.statements(model)))
            return -differences if found else 0, version == self._claimed_version, version

        return max(range(1, len(schema.MIGRATIONS) + 1), key=likeness)

    def _tree(self, root: Any) -> set[int]:
        found, waiting = set(), [root]
        while waiting:
            if (number := waiting.pop()) in self._pages and number not in found:
                found.add(number)
                waiting += self._pages[number].children
        return found


def _holds_any(page: Page, entries: set[_Key]) -> bool:
    return any(cell.rowid is None and cell.values in entries for cell in page.rows)


def _fit(page: Page, table: TableShape) -> _Fit:
    rows, full_width = [], 0
    for cell in page.rows:
        if row := table.row(cell):
            rows.append(row)
            full_width += len(cell.values or ()) == len(table.columns)
    return _Fit(table, rows, full_width)


def _best_fit(page: Page, tables: Collection[TableShape], *, guessing: bool = False) -> _Fit | None:
    """Half of the page's cells must fit. For a guess, they must also have every column."""
    fits = (_fit(page, table) for table in tables if page.rows)
    best = max(fits, key=lambda fit: (fit.full_width, len(fit.rows)), default=None)
    if best is None:
        return None
    fitting = best.full_width if guessing else len(best.rows)
    return best if 2 * fitting >= len(page.rows) else None


def _keep_credible(found: dict[_Key, _Sighting], fit: _Fit, in_use: bool, reached: bool) -> None:
    keys = [tuple([row[name] for name in fit.table.key]) for row in fit.rows]
    for place, (key, row) in enumerate(zip(keys, fit.rows, strict=True)):
        sighting = _Sighting(row, place, keys, in_use, reached)
        if key not in found or sighting.credibility() > found[key].credibility():
            found[key] = sighting


def _orderliness(keys: list[_Key], at: int) -> int:
    """Of two rows with one key, the one whose key was hit fits less well between its neighbours."""

    def follows(first: int) -> int:
        if not 0 <= first < len(keys) - 1:
            return 2
        before, after = keys[first], keys[first + 1]
        step = isinstance(after[-1], int) and before == (*after[:-1], after[-1] - 1)
        return 3 if step else 2 * (before < after)

    return follows(at - 1) + follows(at)
