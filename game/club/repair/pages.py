"""Reading the pages of an SQLite file that SQLite itself refuses.

SQLite gives up a whole table, or file, at one bad byte, and Python has no binding to its recovery
extension. Here a bad cell costs only itself. The format: https://sqlite.org/fileformat2.html
"""

import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, NamedTuple

from game.club.store.files import PAGE_SIZE

FILE_HEADER = 100
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = _KINDS = (2, 5, 10, 13)
_UNREADABLE = (ValueError, IndexError, struct.error)

_Reader = Callable[[bytes], Any]
_read_text: _Reader = partial(bytes.decode, errors="replace")
# The size and the reader of each type of value that is no string, in the order of their codes.
_FIXED_TYPES: tuple[tuple[int, _Reader], ...] = (
    (0, lambda _: None),
    *((size, partial(int.from_bytes, signed=True)) for size in (1, 2, 3, 4, 6, 8)),
    (8, lambda data: struct.unpack(">d", data)[0]),
    (0, lambda _: 0),
    (0, lambda _: 1),
)
_FIRST_STRING_CODE = 12


class Cell(NamedTuple):
    size: int
    child: int | None
    rowid: int | None
    values: tuple[Any, ...] | None  # None in a table's branch, which only points


class Page(NamedTuple):
    children: list[int]
    rows: list[Cell]


class Pages:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self.numbers = range(1, -(-len(data) // PAGE_SIZE) + 1)

    def _bytes(self, number: int) -> bytes:
        if number not in self.numbers:
            raise ValueError(number)
        return self._data[(number - 1) * PAGE_SIZE : number * PAGE_SIZE].ljust(PAGE_SIZE, b"\0")

    def free(self) -> set[int]:
        """The pages that the file lists as unused. They may still hold rows that were deleted."""
        trunks: set[int] = set()
        leaves: set[int] = set()
        with suppress(*_UNREADABLE):
            (trunk,) = struct.unpack_from(">I", self._data, 32)
            while trunk and trunk not in trunks:
                page = self._bytes(trunk)
                following, count = struct.unpack_from(">II", page)
                if following > len(self.numbers):
                    break
                leaves.update(struct.unpack_from(f">{count}I", page, 8))
                trunks.add(trunk)
                trunk = following
        return trunks | leaves

    def read(self, number: int) -> Page:
        """A page's kind and number of cells are believed unless others account for every byte."""
        page, start = self._bytes(number), FILE_HEADER if number == 1 else 0
        kind, count = page[start], int.from_bytes(page[start + 3 : start + 5])
        near = [other for other in _KINDS if (other ^ kind).bit_count() <= 1]
        for candidate in sorted(near, key=lambda other: other != kind):
            if (cells := self._accounted(page, start, candidate)) is not None:
                kind = candidate
                break
        else:
            if kind not in _KINDS:
                return Page([], [])
            found = zip(range(count), self._cells(page, start, kind), strict=False)
            cells = [cell for _, cell in found if cell]
        children = [cell.child for cell in cells if cell.child]
        if kind < _INDEX_LEAF:
            children.append(int.from_bytes(page[start + 8 : start + 12]))
        return Page(children, [cell for cell in cells if cell.values is not None])

    def _accounted(self, page: bytes, start: int, kind: int) -> list[Cell] | None:
        """The cells that, with the free blocks, exactly fill the page's content area."""
        block, count, content, fragments = struct.unpack_from(">HHHB", page, start + 1)
        left = PAGE_SIZE - content - fragments
        while 0 < block < PAGE_SIZE - 3:
            following, size = struct.unpack_from(">HH", page, block)
            left -= size
            block = following if following > block else 0
        cells: list[Cell] = []
        for cell in self._cells(page, start, kind):
            if left <= 0 or cell is None:
                break
            cells.append(cell)
            left -= max(4, cell.size)
        # A flipped byte count could also add up, but then the number of cells would not be near.
        return cells if left == 0 and (len(cells) ^ count).bit_count() <= 1 else None

    def _cells(self, page: bytes, start: int, kind: int) -> Iterator[Cell | None]:
        for pointer in range(start + (12 if kind < _INDEX_LEAF else 8), PAGE_SIZE - 1, 2):
            try:
                cell = self._cell(page, int.from_bytes(page[pointer : pointer + 2]), kind)
            except _UNREADABLE:
                cell = None
            yield cell

    def _cell(self, page: bytes, start: int, kind: int) -> Cell:
        if start < 8:
            raise ValueError(start)
        at, child, rowid = start, None, None
        if kind < _INDEX_LEAF:
            (child,), at = struct.unpack_from(">I", page, at), at + 4
        size, at = _varint(page, at)
        if kind == _TABLE_BRANCH:
            return Cell(at - start, child, None, None)
        if kind == _TABLE_LEAF:
            rowid, at = _varint(page, at)
        local = _local_size(size, kind)
        if size > len(self._data) or at + local > PAGE_SIZE or (rowid or 0) >= 2**62:
            raise ValueError(size)
        payload, at = page[at : at + local], at + local
        if local < size:
            (following,), at = struct.unpack_from(">I", page, at), at + 4
            payload += self._overflow(following, size - local)
        return Cell(at - start, child, rowid, _values(payload))

    def _overflow(self, number: int, size: int) -> bytes:
        """The rest of a payload, from a chain of pages."""
        rest = bytearray()
        while len(rest) < size:
            page = self._bytes(number)
            number = int.from_bytes(page[:4])
            rest += page[4 : 4 + size - len(rest)]
        return bytes(rest)


def _local_size(size: int, kind: int) -> int:
    """How much of a payload is in the cell; the rest is on overflow pages."""
    most = PAGE_SIZE - 35 if kind == _TABLE_LEAF else (PAGE_SIZE - 12) * 64 // 255 - 23
    if size <= most:
        return size
    least = (PAGE_SIZE - 12) * 32 // 255 - 23
    local = least + (size - least) % (PAGE_SIZE - 4)
    return local if local <= most else least


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number of varying length, and where it ends."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9


def _values(payload: bytes) -> tuple[Any, ...]:
    """A record's values. Raises ValueError unless they fill the payload exactly."""
    header_size = payload[0] if payload[0] < 0x80 else _varint(payload, 0)[0]
    fields = _fields(payload[:header_size])
    if not fields or fields[-1][1].stop != len(payload):
        raise ValueError(payload)
    return tuple([read(payload[part]) for read, part in fields])


@lru_cache(4096)
def _fields(header: bytes) -> list[tuple[_Reader, slice]]:
    """How each value is read, and where it lies. Most of a table's rows share a few headers."""
    header_size, at = _varint(header, 0)
    fields, place = [], header_size
    while at < header_size:
        code, at = _varint(header, at)
        if code < _FIRST_STRING_CODE:
            size, read = _FIXED_TYPES[code]
        else:
            size, is_text = divmod(code - _FIRST_STRING_CODE, 2)
            read = _read_text if is_text else bytes
        fields.append((read, slice(place, place + size)))
        place += size
    return fields
