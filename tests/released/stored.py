"""Reads a club for comparison with stored/expected/.

Commit c7bc22c wrote stored/, driven by this file as it stood in commit d87ee44.
"""

import json
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

STORED = Path(__file__).with_name("stored")
GAMES = ("yanik", "poker")
FIRST_DAY = datetime(2026, 1, 7, 20, 0)
LAST_DAY = FIRST_DAY + timedelta(weeks=3)


def plain(value):
    return json.loads(msgspec.json.encode(value))


def contents(club):
    """Everything that a club tells, as JSON data."""
    profiles = [
        {
            "member": profile,
            "ledger": club.ledger(profile.id, 0, 1000),
            "statistics": {game: club.statistics(profile.id, game) for game in GAMES},
        }
        for profile in club.profiles()
    ]
    finished = [{"summary": each, "record": club.record_of(each.id)} for each in club.finished()]
    for each in finished:
        each["record"] = plain(each["record"]) | {"actions": ";".join(each["record"].actions)}
    return plain(
        {
            "settings": club.settings,
            "known_profile": club.known_profile(),
            "profiles": profiles,
            "members": club.room_members(1),
            "last_setup": {game: club.last_setup(game) for game in GAMES},
            "finished": finished,
            "unfinished": [_table(club.resume(each.id), each) for each in club.unfinished()],
        }
    )


def _table(sitting, summary):
    names = ("setup", "counted", "occupants", "winnings", "pot", "away", "turn_time_left")
    table = {name: getattr(sitting, name) for name in names}
    return {"summary": summary, "state": sitting.match.state, **table}
