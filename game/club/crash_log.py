"""A crash log: a record of the match on the screen, which gives away no card of one in play."""

import json
import traceback
from contextlib import suppress
from typing import Any

import msgspec

from game import __version__, registry
from game.club.club import Club
from game.core.entry import first_word
from game.core.record import FORMAT, Record
from game.core.timeline import Timeline

_LAST_ACTIONS = 200


def crash_log(club: Club, error: Exception, record: Record | None) -> bytes:
    trace = "".join(traceback.format_exception(error))
    crash: dict[str, Any] = {"version": __version__}
    # The store or the rules may be what failed. If the store cannot say, the seed is secret.
    secret = record is not None
    with suppress(Exception):
        secret = record is not None and club.check_seed(record.seed) is not None
    if record and secret:
        trace = trace.replace(f"seed={record.seed}", "seed=?")
        if record.seed > 2**32:  # A smaller one could as well be a line's number.
            trace = trace.replace(str(record.seed), "?")
        with suppress(Exception):
            crash["last_actions"] = _as_seen(record)
        record = Record(
            format=FORMAT, game=record.game, rules=record.rules, seats=record.seats, actions=()
        )
    record = record or Record(format=FORMAT, game=registry.names()[0], actions=())
    log = {"crash": crash | {"traceback": trace.splitlines()}} | msgspec.to_builtins(record)
    return json.dumps(log, indent=1).encode() + b"\n"


def _as_seen(record: Record) -> list[str]:
    """The latest actions. One that involved unseen cards is cut to its first word."""
    timeline = Timeline(record)
    seen = []
    for index in range(len(timeline))[-_LAST_ACTIONS:]:
        action, events = timeline.actions[index], timeline.events[index]
        public = all(timeline.game.redact(event, None) == event for event in events)
        seen.append(str(action) if public else first_word(action))
    return seen
