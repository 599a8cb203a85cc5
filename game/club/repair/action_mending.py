"""Replaying a damaged match, and putting right an action that has one wrong bit."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from game.club.matches import match_rows, scorekeeping
from game.club.matches.match_rows import Progress
from game.club.store.database import Store
from game.club.store.errors import DamagedMatch
from game.core.errors import InvalidRecord, Refusal
from game.core.match import AnyMatch, Match
from game.core.record import Record
from game.core.timeline import Timeline

_LOOK_BACK = 300  # actions before a refused one, among which the changed one is sought


def replayed(store: Store, match_id: int, header: Record, progress: Progress | None) -> AnyMatch:
    """The match at its last action. A correction must lead to the saved `progress`."""
    texts = match_rows.packed_actions(store, match_id)
    first = len(texts)
    query = "SELECT number, CAST(action AS BLOB) FROM actions WHERE match_id = ? ORDER BY number"
    rows = store.rows(query, match_id)
    if rows and rows[-1][0] != first + len(rows) - 1:  # It has strayed from another match.
        store.rows("DELETE FROM actions WHERE match_id = ? AND number = ?", match_id, rows.pop()[0])
    texts += [(data or b"").decode(errors="replace") for _, data in rows]
    with suppress(InvalidRecord, Refusal):
        return Match.load(replace(header, actions=tuple(texts)))

    start, readable = Match.begin(replace(header, actions=()))[0], 0
    with suppress(InvalidRecord):
        for _ in start.parse(texts):
            readable += 1
    timeline = Timeline(replace(header, actions=tuple(texts[:readable])))
    cures = {}
    for index in range(max(first, len(timeline) - _LOOK_BACK), len(timeline) + 1):
        for action in _one_bit_away(start, texts[index]):
            trial = timeline.match_at(index)
            with suppress(InvalidRecord, Refusal):
                trial.submit(action)
                for _ in trial.play(trial.parse(texts[index + 1 :])):
                    pass
                if scorekeeping.is_saved_as(trial.state, progress):
                    cures[index, str(action)] = trial
    if len(cures) != 1:
        raise DamagedMatch(store.path, match_id)
    (((index, text), cured),) = cures.items()
    query = "UPDATE actions SET action = ? WHERE match_id = ? AND number = ?"
    store.rows(query, text, match_id, index)
    return cured


def _one_bit_away(match: AnyMatch, text: str) -> Iterator[Any]:
    for place, letter in enumerate(text):
        # A letter whose highest bit was set is no longer UTF-8, so it could have been any.
        codes = [ord(letter) ^ 1 << bit for bit in range(7)] if letter.isascii() else range(128)
        for code in codes:
            other = text[:place] + chr(code) + text[place + 1 :]
            with suppress(InvalidRecord):
                if str(action := match.game.parse_action(other)) == other:
                    yield action
