"""What a card game gives the match driver, and the few things that both games use."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from game.core.errors import InvalidRecord, Refusal

MIN_SEATS, MAX_SEATS = 2, 4
LEVELS = ("easy", "normal", "hard", "master")  # of computer opponents, weakest first
SHOWN = "shown."  # begins the tally of a kind of hand that was shown down
MOST = "most."  # begins a tally that is a record rather than a sum

T = TypeVar("T")


class Value(msgspec.Struct, frozen=True, gc=False):
    """An immutable value: the base of every state, view and action, and of stored data."""


class OneWordAction(Value, frozen=True):
    """In a record it is its class's name."""

    def __str__(self) -> str:
        return type(self).__name__.lower()


class GameEvent(Value, frozen=True, tag=True):
    """Something that happened at a table. In JSON, `type` gives its class's name."""


class Progress(Protocol):
    """What every state and every view tells."""

    @property
    def phase(self) -> str: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def seated(self) -> tuple[bool, ...]:
        """For each seat, whether its player is still in the match."""


class SeatView(Progress, Protocol):
    @property
    def seat(self) -> int | None: ...
    @property
    def hand(self) -> tuple[int, ...]: ...


class FullState(Progress, Protocol):
    @property
    def hands(self) -> Sequence[tuple[int, ...] | None]:
        """Each seat's cards, which a replay may lay face up."""


S = TypeVar("S", bound=FullState)
V = TypeVar("V", bound=SeatView)
A = TypeVar("A")
E = TypeVar("E")


@dataclass(frozen=True)
class Game(Generic[S, V, A, E]):
    """A game's pure functions over its state, view, action and event types."""

    name: str
    # (house rules, seed, seats, position); raises InvalidRecord.
    start: Callable[[Mapping[str, Any], int, int, Mapping[str, Any] | None], tuple[S, list[E]]]
    # Raises the Refusal that `check` returns.
    apply: Callable[[S, A], tuple[S, list[E]]]
    # Judges an action on the view of the seat whose turn it is.
    check: Callable[[V, A], Refusal | None]
    legal_actions: Callable[[V], list[A]]
    # What a seat sees; None is an onlooker, who sees no hand.
    view: Callable[[S, int | None], V]
    # An onlooker's view, from any seat's.
    veiled: Callable[[V], V]
    # An event as that seat sees it.
    redact: Callable[[E, int | None], E]
    # The inverse of str(action); raises InvalidRecord.
    parse_action: Callable[[str], A]
    # The state as `replay --json` prints it.
    summary: Callable[[S], dict[str, Any]]
    # An event in words, given the seats' names; None if it is not worth a line.
    narrate: Callable[[E, Sequence[str]], str | None]
    # An action as a few words of advice.
    phrase: Callable[[A], str]
    # Those of some events that were not undone by a later one.
    what_stands: Callable[[Iterable[E]], tuple[E, ...]] = tuple


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """`values` with one of them replaced."""
    return (*values[:index], value, *values[index + 1 :])


def no_such_seat(seat: int) -> IndexError:
    """For a negative seat, which would otherwise count from the end and show that hand."""
    return IndexError(f"there is no seat {seat}")


def seats_after(seat: int, count: int) -> list[int]:
    """Every seat in the order of play, from the one after `seat` round to `seat` itself."""
    return [(seat + step) % count for step in range(1, count + 1)]


def plain(text: str) -> str:
    """A word of the record format as it was meant: `DİSCARD` is `discard`, and so is `dıscard`."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text).replace("ı", "i")
        text = re.sub("[\u0300-\u036f]", "", letters)
    return text.strip().lower()


def parse_number(word: str) -> int:
    """A seat, meld or amount in an action; ValueError if it is no whole number."""
    if not re.fullmatch(r"-?[0-9]{1,18}", word):
        raise ValueError(word)
    return int(word)


def convert(data: object, kind: type[T], where: str) -> T:
    """JSON data as a typed value, or an InvalidRecord that names the key at fault."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        message = str(error)
    except UnicodeEncodeError as error:  # JSON can spell half of a surrogate pair.
        raise InvalidRecord("record.half_letter", text=error.object) from None
    prefix = f"{where}." if where else ""
    if found := re.search(r"(missing required|unknown) field `(.*)`", message, re.DOTALL):
        code = "record.unknown_key" if found[1] == "unknown" else "record.missing_key"
        raise InvalidRecord(code, key=prefix + found[2])
    found = re.search(r"at `\$\.(.*)`$", message)
    raise InvalidRecord("record.bad_value", key=prefix + found[1] if found else where)
