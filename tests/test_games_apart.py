"""A game lives in its own three folders and in one line of each registry, and nowhere else."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from game import registry
from game.core.engine import plain
from game.core.text import LANGUAGES
from scenes import registry as screens

ROOT = Path(__file__).parents[1]
TOPS = ("game", "scenes", "assets")
REGISTRIES = ("game/registry.py", "scenes/registry.py")


def sources(*folders, kinds=(".py", ".js", ".ts", ".css", ".html", ".json")):
    found = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return {path for path in found if path.suffix in kinds}


def own(game, **only):
    return sources(*(f"{top}/{game}" for top in TOPS), **only)


def shared(**only):
    games = {path for game in registry.names() for path in own(game, **only)}
    return {ROOT / "main.py", *sources(*TOPS, **only)} - games


def lines_naming(game, paths):
    return sorted(
        f"{path.relative_to(ROOT).as_posix()}: {line.strip()}"
        for path in paths
        if game in plain(f"{path.relative_to(ROOT)} {(text := path.read_text(encoding='utf-8'))}")
        for line in (path.name, *text.splitlines())
        if game in plain(line)
    )


def keys_of(folder, language="en"):
    files = (folder / "locales" / language).iterdir()
    return [key for file in files for key in json.loads(file.read_bytes())]


@pytest.mark.parametrize("game", registry.names())
def test_no_shared_file_names_a_game_but_in_one_line_of_each_registry(game):
    found = lines_naming(game, shared())
    assert [line.partition(":")[0] for line in found] == list(REGISTRIES), "\n".join(found)


@pytest.mark.parametrize("game", registry.names())
def test_no_game_names_another(game):
    others = [other for other in registry.names() if other != game]
    assert [line for other in others for line in lines_naming(other, own(game))] == []


def test_the_registries_list_the_same_games():
    assert screens.names() == registry.names()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_defined_twice(language):
    folders = (ROOT / "assets", *map(registry.folder, registry.names()))
    counts = Counter(key for folder in folders for key in keys_of(folder, language))
    assert [key for key, count in counts.items() if count > 1] == []


def spelled_in(paths):
    """The dotted strings of some source files, among which are the keys of their texts."""
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    return set(re.findall(r'"(\w+(?:\.\w+)+)"', source))


def built_in(paths):
    """How the keys begin that these files put together, as in f"level.{level}"."""
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    return tuple(re.findall(r'["`](\w+\.[\w.]*)\$?\{', source))


@pytest.mark.parametrize("game", registry.names())
def test_a_text_lies_with_those_who_use_it(game):
    code = {"kinds": (".py", ".js")}
    rivals = (own(other, **code) for other in registry.names() if other != game)
    others = spelled_in(shared(**code).union(*rivals) - {ROOT / it for it in REGISTRIES})
    assert others & set(keys_of(registry.folder(game))) == set()
    alone = (spelled_in(own(game, **code)) - others) & set(keys_of(ROOT / "assets"))
    built = built_in(shared(**code))
    assert sorted(key for key in alone if not key.startswith(built)) == []
