"""An update as its differences from the one before, since a view grows as a match goes on."""

from itertools import compress, count
from operator import is_not, ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.net.protocol.outgoing import Changes
from game.table.messages import AnySnapshot, Update

_Items = tuple[Any, ...]
_Growth = tuple[tuple[int, int], _Items]  # the stretch of the old list that stays, and what follows
_SHORT = 4  # A list up to this long is cheaper to send than to compare, as is one of numbers.
_MOST_DROPPED = 3  # A full log loses as many lines as one action writes.
# Everyone at a table is shown the same lists, one after the other.
_latest_growths: dict[str, tuple[_Items, _Items, _Growth]] = {}


def changes_since(before: AnySnapshot, update: Update[Any, Any]) -> Changes:
    snapshot, longer, kept = update.snapshot, {}, {}
    view = _differing(before.view, snapshot.view)
    for name, new in view.items():
        if type(new) is tuple and len(new) > _SHORT and type(new[0]) is not int:
            old, known = getattr(before.view, name), _latest_growths.get(name)
            if not (known and known[0] is old and known[1] is new):
                known = _latest_growths[name] = old, new, _growth(old or (), new)
            kept[name], longer[name] = known[2]
    for name in kept:
        del view[name]
    rest = _differing(replace(before, view=snapshot.view), snapshot)
    return Changes(update.events, rest, view, longer, update.remark, kept)


def _growth(old: _Items, new: _Items) -> _Growth:
    for start in range(min(_MOST_DROPPED + 1, len(old))):
        if new[0] == old[start] and new[: len(old) - start] == old[start:]:
            return (start, len(old)), new[len(old) - start :]
    # Undoing a play takes lines off the end.
    end = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
    return (0, end), new[end:]


def _differing(before: Struct, after: Struct) -> dict[str, Any]:
    """Most fields still hold the very same object, which is far quicker to see than equality."""
    old, new, names = astuple(before), astuple(after), after.__struct_fields__
    replaced = compress(count(), map(is_not, old, new))
    return {names[at]: new[at] for at in replaced if old[at] != new[at]}


def apply_changes(before: dict[str, Any], changes: Changes) -> dict[str, Any]:
    """The update that the changes stand for. Both updates are plain JSON data."""
    view = before["snapshot"]["view"] | changes.view
    for name, (start, end) in changes.kept.items():
        view[name] = [*(view[name] or ())[start:end], *changes.longer[name]]
    snapshot = before["snapshot"] | changes.snapshot | {"view": view}
    return before | {"events": changes.events, "snapshot": snapshot, "remark": changes.remark}
