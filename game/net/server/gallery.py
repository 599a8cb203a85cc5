"""The frames that a table's watchers get, each made once for all who read alike."""

from collections.abc import Callable, Hashable
from typing import Any

from game.net.protocol import outgoing
from game.table.messages import AnySnapshot, Update


class Gallery:
    def __init__(self) -> None:
        self._update: Update[Any, Any] | None = None
        # The snapshot is kept beside its frame, so that no other object can take its id.
        self._frames: dict[tuple[Hashable, int], tuple[bytes, AnySnapshot | None]] = {}

    def frame(
        self,
        update: Update[Any, Any],
        told: AnySnapshot | None,
        manner: Hashable,
        make: Callable[[Update[Any, Any]], outgoing.Table],
    ) -> bytes:
        """`told` is what the reader had before, and `manner` all else in which readers differ."""
        if update is not self._update:
            self._update, self._frames = update, {}
        if (known := self._frames.get(key := (manner, id(told)))) is None:
            known = self._frames[key] = outgoing.encode(make(update)), told
        return known[0]
