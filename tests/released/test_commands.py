"""The command lines that the released manual shows still mean what they meant."""

import shlex
from pathlib import Path

import pytest

from game.commands.arguments import parse_arguments

DOCUMENTED = {
    "": {"command": None, "lang": None, "demo": None},
    "--lang tr --size 1280x800": {"lang": "tr", "size": (1280, 800)},
    "--seed 7 --data-dir club --demo poker": {"seed": 7, "data_dir": Path("club"), "demo": "poker"},
    "replay --json a.json b.json": {"json": True, "files": [Path("a.json"), Path("b.json")]},
    "review --json a.json --lang tr": {"json": True, "file": Path("a.json"), "lang": "tr"},
    "arena yanik master greedy --matches 400 --seed 3 --json": {
        "game": "yanik",
        "names": ["master", "greedy"],
        "matches": 400,
        "seed": 3,
    },
    "arena poker master honest --deals 20000": {"game": "poker", "deals": 20000},
    "serve": {"host": "0.0.0.0", "port": 4747, "pace": 1},
    "serve --data-dir club --host 127.0.0.1 --port 0 --pace 0": {
        "data_dir": Path("club"),
        "host": "127.0.0.1",
        "port": 0,
        "pace": 0,
    },
    "serve --public-url https://example.org/club/ --proxy 127.0.0.1": {
        "public_url": "https://example.org/club/",
        "proxy": "127.0.0.1",
    },
    "serve --members": {"members": True},
    "serve --new-key": {"new_key": True},
    "serve --remove Ayşe": {"remove": "Ayşe"},
    "serve --link Ayşe": {"link": "Ayşe"},
}


@pytest.mark.parametrize("line", DOCUMENTED)
def test_a_documented_command_line_is_understood(line):
    options = vars(parse_arguments(shlex.split(line)))
    assert {name: options[name] for name in DOCUMENTED[line]} == DOCUMENTED[line]


def test_the_version_flag(capsys):
    with pytest.raises(SystemExit, match="0"):
        parse_arguments(["--version"])
    assert capsys.readouterr().out.startswith("kiraathane ")
