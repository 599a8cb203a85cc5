"""An update as its differences from the one before, since a view grows as a match goes on."""

from itertools import compress
from operator import ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from game.net.outgoing import Changes
from game.table.messages import AnySnapshot, Update


def changes_since(before: AnySnapshot, update: Update[Any, Any]) -> Changes:
    snapshot, longer = update.snapshot, {}
    view = _differing(before.view, snapshot.view)
    for name, new in view.items():
        if type(new) is tuple and (old := getattr(before.view, name)) and new[: len(old)] == old:
            longer[name] = new[len(old) :]
    for name in longer:
        del view[name]
    rest = _differing(before, snapshot)
    rest.pop("view", None)
    return Changes(update.events, rest, view, longer, update.remark)


def _differing(before: Struct, after: Struct) -> dict[str, Any]:
    values = astuple(after)
    named = zip(after.__struct_fields__, values, strict=True)
    return dict(compress(named, map(ne, astuple(before), values)))


def apply_changes(before: dict[str, Any], changes: Changes) -> dict[str, Any]:
    """The update that the changes stand for. Both updates are plain JSON data."""
    view = before["snapshot"]["view"] | changes.view
    view |= {name: [*view[name], *more] for name, more in changes.longer.items()}
    snapshot = before["snapshot"] | changes.snapshot | {"view": view}
    return before | {"events": changes.events, "snapshot": snapshot, "remark": changes.remark}
