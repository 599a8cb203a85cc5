"""An update as its differences from the one before, since a view grows as a match goes on."""

from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.net.outgoing import Changes
from game.table.messages import AnySnapshot, Update

_BULKY = (tuple, Struct)  # A list of plain numbers is cheaper to send than to compare.
_MOST_DROPPED = 3  # A full log loses as many lines as one action writes.
_Items = tuple[Any, ...]
_Growth = tuple[int, _Items]  # how many items went from the start, and what came at the end
# Everyone at a table is shown the same lists, one after the other.
_latest_growths: dict[str, tuple[_Items, _Items, _Growth | None]] = {}


def changes_since(before: AnySnapshot, update: Update[Any, Any]) -> Changes:
    snapshot, longer, dropped = update.snapshot, {}, {}
    view = _differing(before.view, snapshot.view)
    for name, new in tuple(view.items()):
        if type(new) is tuple and new and isinstance(new[0], _BULKY):
            old, known = getattr(before.view, name), _latest_growths.get(name)
            if not (known and known[0] is old and known[1] is new):
                known = _latest_growths[name] = old, new, _growth(old or (), new)
            if growth := known[2]:
                lost, longer[name] = growth
                del view[name]
                if lost:
                    dropped[name] = lost
    rest = _differing(replace(before, view=snapshot.view), snapshot)
    return Changes(update.events, rest, view, longer, update.remark, dropped)


def _growth(old: _Items, new: _Items) -> _Growth | None:
    for lost in range(min(_MOST_DROPPED + 1, len(old))):
        if new[0] == old[lost] and new[: (kept := len(old) - lost)] == old[lost:]:
            return lost, new[kept:]
    return None


def _differing(before: Struct, after: Struct) -> dict[str, Any]:
    """Most fields still hold the very same object, which is far quicker to see than equality."""
    old, new, names = astuple(before), astuple(after), after.__struct_fields__
    replaced = compress(count(), map(is_not, old, new))
    return {names[at]: new[at] for at in replaced if old[at] != new[at]}


def apply_changes(before: dict[str, Any], changes: Changes) -> dict[str, Any]:
    """The update that the changes stand for. Both updates are plain JSON data."""
    view = before["snapshot"]["view"] | changes.view
    for name, more in changes.longer.items():
        view[name] = [*view[name][changes.dropped.get(name, 0) :], *more]
    snapshot = before["snapshot"] | changes.snapshot | {"view": view}
    return before | {"events": changes.events, "snapshot": snapshot, "remark": changes.remark}
