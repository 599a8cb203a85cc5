"""A lesson is a record in which the learner plays seat 0."""

from msgspec.structs import replace

from game import registry
from game.club.club import Club
from game.club.matches.seating import Member
from game.core.match import Match
from game.core.record import Record, decode_record
from game.table.client import TableClient
from game.table.host import TableHost
from game.table.local import LocalClient
from game.table.script import Script
from game.table.thinking import Thinker


def lesson_record(game: str, name: str) -> Record:
    return decode_record((registry.folder(game) / "lessons" / f"{name}.json").read_bytes())


def open_lesson(
    game: str, name: str, learner: Member, thinker: Thinker
) -> tuple[TableClient, Script]:
    record = lesson_record(game, name)
    script = Script(Match.begin(record)[1])
    return scripted_table(record, script, learner, thinker), script


def scripted_table(
    record: Record, script: Script, learner: Member, thinker: Thinker
) -> TableClient:
    """The record's first position, with the learner in seat 0."""
    # It is nobody's match, so it has a club of its own that is never saved.
    sitting = Club.in_memory_for(learner).practice(replace(record, actions=()), 0)
    return LocalClient(TableHost(sitting, thinker, script=script))
