"""Telling whether a cell of a damaged file could be a row of one of the schema's tables."""

import sqlite3
from typing import Any, NamedTuple

from game.club.repair.pages import Cell

Row = dict[str, Any]
_TYPES: dict[str, Any] = {"INTEGER": int, "TEXT": str, "BLOB": bytes, "REAL": float | int}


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
        self._names = [column.name for column in self.columns]
        self._fitting_types: set[tuple[type, ...]] = set()  # of cells that were rows as they stood

    def index_entries(self, row: Row) -> list[tuple[Any, ...]]:
        """What this table's indexes hold for a row."""
        indexes = self._indexes if self._has_rowid else []
        return [tuple(map(row.get, (*columns, self._rowid))) for columns in indexes]

    def row(self, cell: Cell) -> Row | None:
        """The cell as one of this table's rows, if it has that shape."""
        if self._has_rowid != (cell.rowid is not None):
            return None
        values = cell.values or ()
        row: Row | None = dict(zip(self._names, values, strict=False))
        if (types := tuple(map(type, values))) not in self._fitting_types:
            stored, row = row, self._converted(values)
            if row == stored:
                self._fitting_types.add(types)
        if row is not None and self._has_rowid:
            row[self._rowid] = cell.rowid
        return row

    def _converted(self, values: tuple[Any, ...]) -> Row | None:
        """Each value as its column's type; None if one cannot be, or is missing."""
        later = self.columns[len(values) :]  # A migration's new columns are not in older rows.
        if any(column.required and column.default is None for column in later):
            return None
        row: Row = {}
        for column, value in zip(self.columns, values, strict=False):
            if column.type == "BLOB" and isinstance(value, str):
                value = value.encode()
            elif column.type == "TEXT" and isinstance(value, bytes):
                value = value.decode(errors="replace")
            wanted = _TYPES.get(column.type, object)
            fits = not column.required if value is None else isinstance(value, wanted)
            if not fits and column.name != self._rowid:
                return None
            row[column.name] = value
        return row
