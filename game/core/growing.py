"""Lists in a state that grow with the match, such as the score sheet.

They are tuples, and adding to a tuple copies it. So while a record is replayed, the long ones are
swapped for prefixes of one shared list, and swapped back before anyone else sees the state.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")
LONG = 512  # more than any pack has cards


class _Prefix(Sequence[Any]):
    __slots__ = ("_items", "_length")

    def __init__(self, items: list[Any], length: int) -> None:
        self._items, self._length = items, length

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        found = range(self._length)[index]
        return (
            self._items[found] if isinstance(found, int) else tuple(self._items[i] for i in found)
        )

    def __iter__(self) -> Iterator[Any]:
        return islice(self._items, self._length)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | _Prefix) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (list(self),)

    def with_item(self, item: object, at: int) -> "_Prefix":
        items = self._items
        if at == len(items):
            items.append(item)
        elif items[at] != item:  # Play has left the way that it took before.
            items = [*items[:at], item]
        return _Prefix(items, at + 1)


def grown(items: tuple[T, ...], item: T, keep: int | None = None) -> tuple[T, ...]:
    """`items`, or the first `keep` of them, and then `item`."""
    if type(cast(object, items)) is not _Prefix:
        return (*items[:keep], item)
    at = len(items) if keep is None else min(keep, len(items))
    return cast(tuple[T, ...], cast(_Prefix, items).with_item(item, at))


def shared(state: T) -> T:
    """The state, ready to be played on at a cost that does not depend on its lists' lengths."""
    changes = {
        name: _Prefix(list(value), len(value))
        for name, value in _fields(state)
        if type(value) is tuple and len(value) > LONG
    }
    return _changed(state, changes)


def unshared(state: T) -> T:
    """The state or view with plain tuples again."""
    changes = {name: tuple(value) for name, value in _fields(state) if type(value) is _Prefix}
    return _changed(state, changes)


def _fields(state: object) -> Iterator[tuple[str, Any]]:
    return ((name, getattr(state, name)) for name in getattr(state, "__struct_fields__", ()))


def _changed(state: T, changes: dict[str, Any]) -> T:
    return cast(T, replace(cast(Struct, state), **changes)) if changes else state
