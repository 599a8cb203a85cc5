"""Lists the public names of a checkout, one to a line: `module:name kind details`.

names.txt is its output for commit c7bc22c:

    PYTHONPATH=CHECKOUT python tests/released/names.py > tests/released/names.txt
"""

import argparse
import ast
import dataclasses
import inspect
import os
import textwrap
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

PACKAGES = ("game", "scenes")
_PREFIXES = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def parameters(function, skip=0):
    """A signature as words: `name`, `optional=`, `positional/`, `:keyword`, `*rest`, `**rest`."""
    words = []
    for each in list(inspect.signature(function).parameters.values())[skip:]:
        prefix = ":" if each.kind is each.KEYWORD_ONLY else _PREFIXES.get(each.kind, "")
        suffix = "/" * (each.kind is each.POSITIONAL_ONLY) + "=" * (each.default is not each.empty)
        words.append(prefix + each.name + suffix)
    return words


def fields(cls):
    """The fields of a struct, a dataclass or a named tuple, in order."""
    if dataclasses.is_dataclass(cls):
        return [field.name for field in dataclasses.fields(cls)]
    return list(getattr(cls, "__struct_fields__", getattr(cls, "_fields", ())))


def is_ours(cls):
    return cls.__module__.partition(".")[0] in PACKAGES


@cache
def attributes(cls):
    """The instance attributes that a class's own source declares or assigns."""
    found = set(vars(cls).get("__annotations__", ()))
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(cls)))):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store()):
                found.add(node.attr)
    return found


def command_line():
    """Each command's parser; the window's is under the name "window"."""
    from game.commands.arguments import parse_arguments

    with patch.object(argparse.ArgumentParser, "parse_args", autospec=True) as parse:
        parse_arguments([])
    parsers = {"window": parse.call_args.args[0]}
    for action in parsers["window"]._actions:
        if isinstance(action, argparse._SubParsersAction):
            parsers |= action.choices
    return parsers


def flags(parser):
    """Each flag and positional argument, with the attribute that it sets and its choices."""
    return {
        flag: [action.dest, *map(str, action.choices or ())]
        for action in parser._actions
        for flag in action.option_strings or [action.dest]
    }


def _defined(statements):
    """The names that statements define or export, as against those that they only import."""
    for node in statements:
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                yield node.name
            case ast.Assign() | ast.AnnAssign():
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                names = (name for target in targets for name in ast.walk(target))
                yield from (name.id for name in names if isinstance(name, ast.Name))
            case ast.ImportFrom():
                yield from (alias.name for alias in node.names if alias.asname == alias.name)


def _is_public(name):
    return not name.startswith("_") or name == "__version__"


def _members(cls):
    owners = [cls, *(base for base in cls.__mro__[1:] if is_ours(base) and base.__name__[0] == "_")]
    names = {name for owner in owners for name in (*vars(owner), *attributes(owner))}
    for name in sorted(names - set(fields(cls))):
        member = inspect.getattr_static(cls, name, None)
        special = name.endswith("__") and inspect.isfunction(member)
        if special and name not in ("__init__", "__post_init__") and is_ours(member):
            if inspect.unwrap(member).__code__.co_filename.endswith(".py"):  # not generated
                yield name, "method", parameters(member, skip=1)
        elif not _is_public(name):
            continue
        elif isinstance(member, staticmethod | classmethod):
            yield name, "function", parameters(getattr(cls, name))
        elif inspect.isfunction(member):
            yield name, "method", parameters(member, skip=1)
        else:
            yield name, "attribute", []


def _class(name, cls):
    bases = [base for base in cls.__mro__[1:] if is_ours(base) and _is_public(base.__name__)]
    yield name, "class", [f"{base.__module__}:{base.__name__}" for base in bases]
    if not getattr(cls, "_is_protocol", False):
        yield name, "function", parameters(cls)
    if fields(cls):
        yield name, "fields", fields(cls)
    for member, kind, details in _members(cls):
        yield f"{name}.{member}", kind, details


def _module(module):
    names = {*_defined(ast.parse(inspect.getsource(module)).body), *getattr(module, "__all__", ())}
    for name in sorted(filter(_is_public, names)):
        value = getattr(module, name)
        if inspect.isclass(value) and value.__module__ == module.__name__:
            yield from _class(name, value)
        elif callable(value) and inspect.isfunction(inspect.unwrap(value)):
            yield name, "function", parameters(value)
        else:
            yield name, "value", []


def _listing():
    root = Path(import_module("main").__file__).parent
    paths = [root / "main.py", *(path for top in PACKAGES for path in (root / top).rglob("*.py"))]
    for path in sorted(paths):
        dotted = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        yield f"{dotted}:__name__ value"
        for name, kind, details in _module(import_module(dotted)):
            yield " ".join([f"{dotted}:{name}", kind, *details])
    for command, parser in command_line().items():
        for flag, details in flags(parser).items():
            yield " ".join([f"{command}:{flag}", "flag", *details])


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    print(*_listing(), sep="\n")
