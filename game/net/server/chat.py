"""What members say to each other."""

import re
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from game.core.errors import Problem
from game.net.protocol import incoming, outgoing
from game.net.server.peer import Peer

PHRASES = ("hello", "luck", "well_played", "thanks", "tea", "hurry", "moment", "alas", "again")
REMEMBERED_LINES = 20
# Control codes, and the marks that would turn the rest of a line round.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def line_of(name: str, seat: int | None, message: incoming.Say, longest: int) -> outgoing.Said:
    if message.phrase is not None:
        if message.phrase not in PHRASES:
            raise Problem("net.no_such_phrase")
        return outgoing.Said(name, "", seat, message.phrase)
    if len(message.text) > longest:
        raise Problem("net.chat_too_long", longest=longest)
    if not (text := _UNSAFE.sub("", " ".join(message.text.split())).strip()):
        raise Problem("net.chat_empty")
    return outgoing.Said(name, text, seat)


def worded(line: outgoing.Said, reader: Peer) -> outgoing.Said:
    return replace(line, text=reader.tr(f"net.phrase.{line.phrase}")) if line.phrase else line


def tell(line: outgoing.Said, readers: Iterable[Peer]) -> None:
    for reader in readers:
        reader.send(worded(line, reader))


def remind(lines: Collection[outgoing.Said], reader: Peer) -> None:
    if lines:
        reader.send(outgoing.Chat(tuple(worded(line, reader) for line in lines)))


def phrases(reader: Peer) -> tuple[outgoing.Phrase, ...]:
    return tuple(outgoing.Phrase(each, reader.tr(f"net.phrase.{each}")) for each in PHRASES)
