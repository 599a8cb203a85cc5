"""Finding each table's rows among a damaged file's pages. It knows the tables from the schema."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing
from typing import Any, NamedTuple

from game.club.repair.pages import Cell, Page, Pages
from game.club.store import schema

Row = dict[str, Any]
_TYPES = {"INTEGER": int, "TEXT": str, "BLOB": bytes, "REAL": float | int}


class _Column(NamedTuple):
    place: int
    name: str
    type: str
    required: bool
    default: str | None
    key_place: int


class TableShape:
    def __init__(self, model: sqlite3.Connection, name: str, sql: str) -> None:
        self.name = name
        query = "SELECT * FROM pragma_table_info(?)"
        columns = [_Column(*found) for found in model.execute(query, (name,))]
        key = sorted((each for each in columns if each.key_place), key=lambda each: each.key_place)
        self._has_rowid = "WITHOUT ROWID" not in sql.upper()
        aliased = self._has_rowid and [each.type for each in key] == ["INTEGER"]
        self._rowid = key[0].name if aliased else "rowid"
        self.key = [self._rowid] if self._has_rowid else [each.name for each in key]
        # In the order in which they are stored.
        self.columns = columns if self._has_rowid else key + [c for c in columns if c not in key]
        indexes = model.execute("SELECT name FROM pragma_index_list(?)", (name,)).fetchall()
        query = "SELECT name FROM pragma_index_info(?)"
        self._indexes = [[column for (column,) in model.execute(query, each)] for each in indexes]

    def index_entries(self, row: Row) -> list[tuple[Any, ...]]:
        """What this table's indexes hold for a row."""
        indexes = self._indexes if self._has_rowid else []
        return [tuple(map(row.get, (*columns, self._rowid))) for columns in indexes]

    def row(self, cell: Cell) -> Row | None:
        """The cell as one of this table's rows, if it has that shape."""
        values = cell.values or ()
        later = self.columns[len(values) :]  # A migration's new columns are not in older rows.
        if self._has_rowid != (cell.rowid is not None):
            return None
        if any(column.required and column.default is None for column in later):
            return None
        row: Row = {self._rowid: cell.rowid} if self._has_rowid else {}
        for column, value in zip(self.columns, values, strict=False):
            if column.name in row:
                continue
            if column.type == "BLOB" and isinstance(value, str):
                value = value.encode()
            elif column.type == "TEXT" and isinstance(value, bytes):
                value = value.decode(errors="replace")
            wanted: Any = _TYPES.get(column.type, object)
            if column.required if value is None else not isinstance(value, wanted):
                return None
            row[column.name] = value
        return row

    def fit(self, page: Page) -> tuple[int, int]:
        """How many of a page's cells could be this table's rows, and how many are as wide."""
        fitting = [cell.values or () for cell in page.rows if self.row(cell)]
        return len(fitting), sum(len(values) == len(self.columns) for values in fitting)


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

        best: dict[str, dict[tuple[Any, ...], tuple[tuple[int, ...], Row]]] = {
            name: {} for name in tables
        }
        # An index's page that nothing points to is known by its entries, so rows are read first.
        entries: set[tuple[Any, ...]] = set()
        for done, number in enumerate(sorted(numbers, key=self._lacks_rowids), 1):
            yield 0.5 + done / len(numbers) / 2
            page, reached = self._pages[number], owners.get(number, [])
            if not reached and (number in free or number in indexes or _holds_any(page, entries)):
                continue
            # A page that its table no longer points to is known by the shape of its rows.
            table = _owner(page, reached, False) or _owner(page, tables.values(), True)
            if table is None:
                continue
            rows = [row for row in map(table.row, page.rows) if row]
            entries.update(entry for row in rows for entry in table.index_entries(row))
            keys = [tuple(row[name] for name in table.key) for row in rows]
            for at, (key, row) in enumerate(zip(keys, rows, strict=True)):
                claim = (number not in free, _orderliness(keys, at), table in reached)
                if key not in best[table.name] or claim > best[table.name][key][0]:
                    best[table.name][key] = claim, row
        self.rows = {name: [row for _, row in found.values()] for name, found in best.items()}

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


def _holds_any(page: Page, entries: set[tuple[Any, ...]]) -> bool:
    return any(cell.rowid is None and cell.values in entries for cell in page.rows)


def _owner(page: Page, tables: Collection[TableShape], guessing: bool) -> TableShape | None:
    fits = {table: table.fit(page) for table in tables}
    table = max(fits, key=lambda each: fits[each][::-1], default=None)
    return table if table and 2 * fits[table][guessing] >= max(1, len(page.rows)) else None


def _orderliness(keys: list[tuple[Any, ...]], at: int) -> int:
    """Of two rows with one key, the one whose key was hit fits less well between its neighbours."""

    def follows(first: int) -> int:
        if not 0 <= first < len(keys) - 1:
            return 2
        before, after = keys[first], keys[first + 1]
        step = isinstance(after[-1], int) and before == (*after[:-1], after[-1] - 1)
        return 3 if step else 2 * (before < after)

    return follows(at - 1) + follows(at)
