"""The messages that a client sends. docs/protocol.md describes them."""

from typing import Annotated, Any, Literal

import msgspec

from game.core.engine import Value
from game.core.errors import Problem
from game.table import requests

PROTOCOL = 1
Viewing = Literal["none", "whole", "changes"]
PRINT_LENGTH, MOST_PRINTS = 16, 20  # A token's print is the beginning of its hash.
_Print = Annotated[str, msgspec.Meta(pattern=rf"^[0-9a-f]{{{PRINT_LENGTH}}}\Z")]
_Number = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
_Offset = Annotated[int, msgspec.Meta(ge=0, le=5000)]


class _Incoming(Value, frozen=True, tag=str.lower, omit_defaults=True): ...


class Hello(_Incoming, frozen=True):
    protocol: int
    key: str | None = None
    name: str | None = None
    token: str | None = None
    language: str = "en"
    avatar: int | None = None
    client: str = ""
    edition: str = ""
    view: Viewing = "none"
    secret: Annotated[str, msgspec.Meta(min_length=16, max_length=64)] | None = None
    claim: bool = False
    talk: bool = False


class Recognize(_Incoming, frozen=True):
    prints: Annotated[tuple[_Print, ...], msgspec.Meta(max_length=MOST_PRINTS)]


class Withdraw(_Incoming, frozen=True): ...


class Create(_Incoming, frozen=True):
    game: str
    room: int
    seats: tuple[str | None, ...]
    rules: dict[str, Any] | None = None
    clock: int | None = None
    help: bool = True
    aids: bool = True


class Sit(_Incoming, frozen=True):
    table: int


class Watch(_Incoming, frozen=True):
    table: int


class Start(_Incoming, frozen=True): ...


class Act(_Incoming, frozen=True):
    number: int
    action: str


class Ready(_Incoming, frozen=True):
    number: int | None = None


class Say(_Incoming, frozen=True):
    text: str = ""
    phrase: str | None = None


class Leave(_Incoming, frozen=True): ...


class Away(_Incoming, frozen=True): ...


class Back(_Incoming, frozen=True): ...


class Proceed(_Incoming, frozen=True): ...


class Hint(_Incoming, frozen=True):
    number: int


class Rematch(_Incoming, frozen=True): ...


class Language(_Incoming, frozen=True):
    language: str


class Lobby(_Incoming, frozen=True): ...


class Ping(_Incoming, frozen=True): ...


class Request(_Incoming, frozen=True):
    request: requests.Request


class Matches(_Incoming, frozen=True):
    offset: _Offset = 0


class Ledger(_Incoming, frozen=True):
    offset: _Offset = 0


class Statistics(_Incoming, frozen=True):
    game: str
    level: str | None = None


class Deals(_Incoming, frozen=True):
    match: _Number | None = None  # None: the one at the sender's table
    last: _Number | None = None


class Record(_Incoming, frozen=True):
    match: _Number


class Review(_Incoming, frozen=True):
    match: _Number


class Retry(_Incoming, frozen=True):
    match: _Number
    index: _Number
    actions: Annotated[tuple[str, ...], msgspec.Meta(max_length=100)] = ()
    answer: bool = False


class Lessons(_Incoming, frozen=True): ...


class Lesson(_Incoming, frozen=True):
    name: str
    number: _Number = 0
    action: str | None = None


Lookup = Matches | Ledger | Statistics | Deals | Record | Review | Retry | Lessons | Lesson
Move = Act | Ready | Away | Back | Hint | Request
Play = Move | Proceed
Knock = Hello | Recognize | Withdraw  # what comes before `welcome`
Incoming = (
    Play | Knock | Create | Sit | Watch | Start | Say | Leave | Rematch | Language | Lobby | Ping
) | Lookup


class _Outline(Value, frozen=True):
    type: str
    protocol: object = PROTOCOL


_MESSAGES: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def decode(text: str) -> Incoming:
    try:
        return _MESSAGES.decode(text)
    except _UNREADABLE as error:
        # Another version may have changed any other key, so it is judged first.
        if _is_foreign_hello(text):
            raise Problem("net.protocol", known=PROTOCOL) from None
        raise Problem("net.malformed", cause=str(error)[:120]) from None


def type_of(message: Incoming) -> str:
    return str(message.__struct_config__.tag)


def _is_foreign_hello(text: str) -> bool:
    try:
        outline = msgspec.json.decode(text, type=_Outline)
    except _UNREADABLE:
        return False
    return outline.type == "hello" and outline.protocol != PROTOCOL
