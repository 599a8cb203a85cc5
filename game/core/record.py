"""A match as a JSON file."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from game import registry
from game.core.engine import MAX_SEATS, MIN_SEATS, convert, plain
from game.core.errors import InvalidRecord

FORMAT = 1
MAX_BYTES = 5_000_000
MAX_DEPTH = 16
MAX_BRACKETS = 500_000  # Each list or object costs a hundred times its bytes in memory.
NAME_LENGTH = 16
_NESTING = {dict, list}


class Record(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    game: str
    rules: dict[str, Any] = {}
    seed: int = 0
    seats: int = MAX_SEATS
    position: dict[str, Any] | None = None
    names: tuple[str, ...] = ()
    actions: tuple[str, ...]


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return decode_record(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        raise InvalidRecord("record.not_found") from None
    except OSError as error:
        raise InvalidRecord("record.unreadable", cause=error.strerror) from None


def decode_record(data: bytes) -> Record:
    """Check a record's shape; `Match.begin` checks its rules and position."""
    fields = _parse_json(data)
    if not isinstance(fields, dict):
        raise InvalidRecord("record.not_object")
    fields = _plain_keys(fields, Record.__struct_fields__)
    # A newer format may have changed any other key, so it is judged first.
    if isinstance(version := fields.get("format"), int) and version > FORMAT:
        raise InvalidRecord("record.newer", found=version, known=FORMAT)
    for key in ("rules", "position"):
        if isinstance(fields.get(key), dict):
            fields[key] = _plain_keys(fields[key])
    record = convert({**fields, "names": _names(fields.get("names"))}, Record, "")
    rules = {key: plain(v) if isinstance(v, str) else v for key, v in record.rules.items()}
    actions = tuple(map(sys.intern, record.actions))  # A long match repeats a few texts.
    record = msgspec.structs.replace(record, game=plain(record.game), rules=rules, actions=actions)
    if record.format != FORMAT:
        raise InvalidRecord("record.bad_value", key="format")
    if record.game not in registry.names():
        raise registry.unknown(record.game)
    if not MIN_SEATS <= record.seats <= MAX_SEATS:
        raise InvalidRecord("record.players")
    return record


def encode_record(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def _plain_keys(given: dict[str, Any], known: tuple[str, ...] | None = None) -> dict[str, Any]:
    """An object with its keys as they were meant, and without those that are not `known`."""
    found: dict[str, Any] = {}
    for spelling, value in given.items():
        key = plain(spelling)
        if key in found and found[key] != value:
            raise InvalidRecord("record.key_twice", key=key)
        if known is None or key in known:
            found[key] = value
    return found


def _names(names: object) -> list[str]:
    """Names only decorate a record, so odd ones are tidied rather than refused."""
    if not isinstance(names, list):
        return []
    texts = [name if isinstance(name, str) else "" for name in names[:MAX_SEATS]]
    return ["".join(filter(str.isprintable, text[:NAME_LENGTH])).strip() for text in texts]


def _number(text: str) -> float:
    """Some programs write every number with a point."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _parse_json(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise InvalidRecord("record.too_large")
    if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise InvalidRecord("record.too_many_parts", most=MAX_BRACKETS)
    try:
        parsed = json.loads(data, parse_float=_number)
    except RecursionError:
        raise InvalidRecord("record.too_deep", depth=MAX_DEPTH) from None
    except UnicodeDecodeError:
        raise InvalidRecord("record.not_text") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise InvalidRecord("record.empty") from None
        if error.doc.count("{") > error.doc.count("}"):
            raise InvalidRecord("record.cut_short") from None
        raise InvalidRecord("record.not_json", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise InvalidRecord("record.huge_number") from None
    level = [parsed] if isinstance(parsed, dict | list) else []
    for _ in range(MAX_DEPTH):
        boxes = (box.values() if isinstance(box, dict) else box for box in level)
        level = [item for box in boxes for item in box if type(item) in _NESTING]
    if level:
        raise InvalidRecord("record.too_deep", depth=MAX_DEPTH)
    return parsed
