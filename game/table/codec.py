"""Reading a table's messages from JSON."""

from functools import cache
from typing import Any

import msgspec

from game import registry
from game.table.messages import (
    Advice,
    ClockReading,
    Message,
    Newcomers,
    PastDeal,
    Recap,
    Refused,
    Update,
)


def decode_message(game: str, data: bytes | str) -> Message:
    return _messages(game).decode(data)


@cache
def _messages(game: str) -> msgspec.json.Decoder[Message]:
    entry = registry.entry(game)
    update: Any = Update  # Their parameters are known only now.
    recap: Any = Recap
    past: Any = PastDeal
    own = update[entry.view_type, entry.event_type] | recap[entry.event_type]
    own |= past[entry.view_type, entry.event_type]
    return msgspec.json.Decoder(own | ClockReading | Advice | Newcomers | Refused)
