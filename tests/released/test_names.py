"""A program that was written against the release keeps working."""

import inspect
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.released.names import attributes, command_line, fields, flags, is_ours, parameters

LISTING = Path(__file__).with_name("names.txt").read_text().splitlines()


def refused_call(function, released, skip=0):
    """Why a call that the released parameters took no longer means the same; None if all do."""
    bare = {word: word.strip(":*/=") for word in released}
    ordered = [word for word in released if word[0] not in ":*"]
    now = parameters(function, skip)
    for old, new in zip(ordered, (word for word in now if word[0] not in ":*"), strict=False):
        if "/" not in old and bare[old] != new.rstrip("="):
            return f"{new} stands where {old} stood"
    for stars in (1, 2):
        if not any(word.count("*") == stars for word in now) and any(
            word.count("*") == stars for word in released
        ):
            return f"no longer takes {'*' * stars}arguments"
    every = [word for word in released if word[0] != "*"]
    for given in (every, [word for word in every if not word.endswith("=")]):
        for by_name in (False, True):
            named = [word for word in given if word[0] == ":" or (by_name and "/" not in word)]
            placed = [None] * (skip + len(given) - len(named))
            try:
                inspect.signature(function).bind(*placed, **{bare[word]: None for word in named})
            except TypeError as error:
                return str(error)
    return None


def fault(line):
    """What has become of a line of the listing; None if it still holds."""
    path, kind, *details = line.split()
    if kind == "flag":
        command, flag = path.split(":")
        parser = command_line().get(command)
        now = flags(parser).get(flag) if parser else None
        return None if now and now[0] == details[0] and set(details) <= set(now) else f"is {now}"
    owner, _, member = path.rpartition(".")
    try:
        if kind == "attribute":
            cls = resolve_name(owner)
            assigned = (member in attributes(base) for base in cls.__mro__ if is_ours(base))
            return None if hasattr(cls, member) or any(assigned) else "is gone"
        value = resolve_name(path)
        if kind == "class":
            lost = [base for base in details if resolve_name(base) not in value.__mro__]
            return f"is no longer a {lost[0]}" if lost else None
    except (ImportError, AttributeError) as error:
        return f"is gone: {error}"
    if kind == "fields":
        return None if fields(value)[: len(details)] == details else f"has {fields(value)}"
    if kind == "value":
        return None
    if not callable(value):
        return "cannot be called"
    if kind == "function":
        return refused_call(value, details)
    unbound = inspect.getattr_static(resolve_name(owner), member)
    return refused_call(value, details, int(not isinstance(unbound, staticmethod | classmethod)))


def test_every_released_name_is_there_and_takes_its_calls():
    faults = [f"{line}  <-  {found}" for line in LISTING if (found := fault(line))]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "line",
    [
        "game.gone:__name__ value",
        "game.match:gone value",
        "game.match:Match class game.engine:Value",
        "game.match:Match.gone attribute",
        "game.match:Match.gone method",
        "game.match:Match.submit function action",
        "game.record:FORMAT function",
        "game.yanik.events:Took fields card seat",
        "game.engine:put function values value index",
        "game.engine:put function values index",
        "game.engine:put function values index value=",
        "game.engine:put function values index value gone=",
        "game.engine:put function values index value :gone=",
        "game.engine:put function values index value *rest",
        "window:--gone flag gone",
        "window:--lang flag lang en tr gone",
        "gone:--json flag json",
    ],
)
def test_a_break_is_noticed(line):
    assert fault(line)


@pytest.mark.parametrize(
    "line",
    [
        "game.club.club:Problem class",  # a re-export
        "game.errors:Refusal.code attribute",  # inherited
        "game.yanik.state:State.seated attribute",  # a property
        "game.match:Match.new function game seed",  # with optional parameters added
    ],
)
def test_a_compatible_change_is_no_break(line):
    assert fault(line) is None
