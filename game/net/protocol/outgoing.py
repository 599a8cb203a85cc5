"""The messages that the server sends. docs/protocol.md describes them."""

from typing import Any

import msgspec
from msgspec import UNSET, Raw, UnsetType

from game.club.matches.seating import Member
from game.core.engine import Value
from game.core.errors import Problem
from game.core.record import Record
from game.core.text import explain
from game.present.talk import Spoken
from game.table import messages

encode = msgspec.json.Encoder().encode


class _Outgoing(Value, frozen=True, tag=str.lower): ...


class Phrase(Value, frozen=True):
    phrase: str
    text: str


class Welcome(_Outgoing, frozen=True):
    token: str
    you: Member
    table: int | None
    phrases: tuple[Phrase, ...]


class Holder(Value, frozen=True):
    hash: str  # the token's whole hash, which only the club that gave it can know
    name: str


class Recognized(_Outgoing, frozen=True):
    members: tuple[Holder, ...]


class Claimed(_Outgoing, frozen=True):
    name: str
    number: int


class Player(Value, frozen=True):
    name: str | None
    avatar: int | None
    level: str | None


class HouseRule(Value, frozen=True):
    name: str
    default: str | int
    choices: tuple[str | int, ...]


class GameOffer(Value, frozen=True):
    game: str
    rules: tuple[HouseRule, ...]


class ListedRating(Value, frozen=True, array_like=True):
    points: int
    uncertain: bool


class RoomMember(Value, frozen=True):
    name: str
    avatar: int
    computer: bool
    pots: int | None
    ratings: tuple[ListedRating, ...] = ()  # one for each of the lobby's `games`


class Room(Value, frozen=True):
    room: int
    members: tuple[RoomMember, ...]


class Listing(Value, frozen=True):
    table: int
    game: str
    room: int
    rules: dict[str, Any]
    clock: int
    started: bool
    founder: int | None
    players: tuple[Player | None, ...]
    free: bool


class Lobby(_Outgoing, frozen=True):
    you: Member
    games: tuple[GameOffer, ...]
    levels: tuple[str, ...]
    clocks: tuple[int, ...]
    rooms: tuple[Room, ...]
    tables: tuple[Listing, ...]
    online: int
    table_count: int


class Caution(Value, frozen=True):
    code: str
    details: dict[str, Any]
    text: str


class Vacancy(Value, frozen=True):
    seat: int
    price: int
    accepted: bool


class Changes(Value, frozen=True):
    events: tuple[Any, ...]
    snapshot: dict[str, Any]  # the keys with a new value, but for `view`
    view: dict[str, Any]
    longer: dict[str, tuple[Any, ...]]  # what some of the view's lists now end with
    remark: Any = None
    kept: dict[str, tuple[int, int]] = {}  # noqa: RUF012 (the stretch of each that comes first)


class Table(_Outgoing, frozen=True, kw_only=True):
    table: int
    number: int = 0
    seat: int | None
    phase: str = "waiting"
    turn: int | None = None
    winner: int | None = None
    hand: str = ""
    moves: tuple[str, ...] = ()
    record: Record | UnsetType = UNSET
    seed: str | UnsetType = UNSET  # the record's, whose number JavaScript would round
    game: str
    room: int
    rules: dict[str, Any]
    clock: int
    players: tuple[Player | None, ...]
    founder: int | None = None
    warnings: dict[str, list[Caution]] = {}  # noqa: RUF012 (msgspec makes a new dict for each)
    marks: str = ""
    amounts: tuple[int, int] | None = None
    vacancy: Vacancy | None = None
    rematch: int | None = None
    rematch_waits: bool | UnsetType = UNSET
    update: Any = None  # Its type depends on the game.
    changes: Changes | UnsetType = UNSET
    page: Any = UNSET


class Presence(_Outgoing, frozen=True):
    table: int
    online: tuple[bool, ...]
    watchers: tuple[str, ...]
    watcher_count: int
    awaited: tuple[int, ...] = ()  # the seats for which the table waits
    paused: bool = False  # Nobody is waiting, so nothing moves.
    may_proceed: bool = False  # whether the reader may go on without them
    text: str = ""


class Missed(_Outgoing, frozen=True):
    code: str
    text: str
    count: int  # of the turns that were played for the reader
    turns: tuple[str, ...]  # the last of them


class Left(_Outgoing, frozen=True):
    table: int
    text: str = ""  # why, unless the member asked


class Clock(_Outgoing, frozen=True):
    turn: int | None
    away: dict[int, int]
    deal: int | None = None


class You(_Outgoing, frozen=True):
    you: Member


class Advice(_Outgoing, frozen=True):
    number: int
    actions: tuple[str, ...]
    code: str
    details: dict[str, Any]
    text: str


class Answer(_Outgoing, frozen=True):
    answer: Raw  # one of the host's own messages


class Said(_Outgoing, frozen=True):
    name: str
    text: str
    seat: int | None = None
    phrase: str | None = None


class Gesture(_Outgoing, frozen=True):
    gesture: messages.Gestured
    lines: tuple[Spoken, ...]  # its words, and a regular's answer


class Shown(_Outgoing, frozen=True):
    """How far the shared table has acted a match out. A page tells no ending before it."""

    table: int | None = None
    number: int | None = None


class Chat(_Outgoing, frozen=True):
    lines: tuple[Said, ...]


class Refused(_Outgoing, frozen=True):
    code: str
    details: dict[str, Any]
    causes: dict[str, messages.Refused]
    text: str
    of: str | None

    @staticmethod
    def because(problem: Problem, of: str | None) -> "Refused":
        bare = messages.Refused.of(problem)
        return Refused(bare.code, bare.details, bare.causes, explain(problem), of)

    def bare(self) -> messages.Refused:
        return messages.Refused(self.code, self.details, self.causes)


class Halted(_Outgoing, frozen=True):
    halted: bool
    text: str


class Bye(_Outgoing, frozen=True):
    code: str
    text: str


class OldKey(_Outgoing, frozen=True): ...


class Pong(_Outgoing, frozen=True): ...


Outgoing = (Welcome | Lobby | Table | Presence | Left | Clock | You | Advice | Answer | Shown) | (
    Said | Chat | Missed | Refused | Halted | Bye | Pong | Recognized | Claimed | OldKey | Gesture
)
