import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.core.record import decode_record
from main import main

ROOT = Path(__file__).parents[2]
CLEAN = {
    "format": 1,
    "game": "yanik",
    "position": {"hands": ["7h 8h 9h 2c 2d 2s Kh 5s", "4c 9s"], "stock": "Th"},
    "actions": ["draw", "meld 7h 8h 9h Th", "meld 2c 2d 2s", "discard Kh"],
}


def changed(**fields):
    return json.dumps(CLEAN | fields).encode()


def placed(**fields):
    return changed(position=CLEAN["position"] | fields)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*contents, flags=("--json",)):
        paths = [tmp_path / f"{index}.json" for index in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        status = main(["replay", *flags, *map(str, paths)])
        printed = capsys.readouterr()
        return status, (printed.out + printed.err).splitlines()

    return run


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + changed(),
        json.dumps(CLEAN, indent=2).replace("\n", "\r\n").encode(),
        json.dumps(CLEAN).encode("utf-16"),
        changed().replace(b"Th", b"10h").replace(b"Kh", b"KH"),
        changed().replace(b"7h 8h", b"  7h   8h").replace(b'"draw"', b'" Draw "'),
        changed(game="Yanık"),
        changed(game="ｙａｎｉｋ", format=1.0),
        changed(game="YANIK").replace(b"discard", "DİSCARD".encode()),
        changed().replace(b"discard", "dıscard".encode()),
        changed().replace(b'"position"', '"POSİTİON"'.encode()).replace(b"stock", b"Stock"),
        changed(**{"\ud83d": "\ud83d", "names": ["\ud83d"]}),
        changed(names=[1, None], comment={"by": "someone"}),
    ],
)
def test_a_record_as_people_save_it_reads_as_the_clean_one(replay, saved):
    assert replay(saved) == replay(changed())
    assert replay(saved)[0] == 0


BAD = {
    "empty": b" \n",
    "cut short": changed()[:-20],
    "not valid JSON": b"{'format': 1}",
    "not UTF-8": b'{"game": "yan\xfdk"}',
    "JSON object": b"[]",
    "newer format": b'{"format": 2}',
    "5 MB": changed(comment="x" * 5_000_000),
    "nested too deeply": b"[" * 100_000,
    "too deeply": changed(comment=json.loads("[" * 40 + "]" * 40)),
    "too long": changed().replace(b'"format": 1', b'"format": 1, "seed": ' + b"9" * 5000),
    "lacks 'actions'": b'{"format": 1, "game": "yanik"}',
    "'okey'": changed(game="okey"),
    "'seed'": changed(seed="7"),
    "'rules.opening'": changed(rules={"opening": "never"}),
    "'rules.jokers'": changed(rules={"jokers": 4}),
    "'rules.wild'": changed(Rules={"Wild": 4}),
    "'seed' twice": changed(seed=1, Seed=2),
    "half of a character": changed(rules={"\ud83d": 1}),
    "too many lists": changed(comment=[[]] * 500_000),
    "value of 'seed'": changed(seed=float("nan")),
    "2 to 4": changed(seats=5),
    "at least 2 players": placed(hands=["7h", None]),
    "third 7h": placed(discards="7h 7h"),
    "not a meld": placed(melds=["7c 8c Tc"]),
    "1 to 10 cards": placed(hands=["", "4c"]),
    "'position.turn'": placed(turn=2),
    "'position.penalties'": placed(penalties=[0]),
    "'position.stakes[0]'": placed(stakes=[0, 1]),
    "pot is less": placed(pot=1),
    "'1h' is not a card": placed(stock="1h"),
    "Action 1: 'dance": changed(actions=["draw", "dance\nwildly"]),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_record_gets_one_line_that_names_the_cause(replay, cause):
    status, (line,) = replay(BAD[cause])
    assert status == 2
    assert list(json.loads(line)) == ["error"]
    assert cause in json.loads(line)["error"]
    status, (turkish,) = replay(BAD[cause], flags=("--lang", "tr"))
    assert status == 2
    assert cause not in turkish or "'" in cause or cause == "5 MB"


def test_house_rules_are_read_however_they_are_capitalised():
    typed = changed(game="Poker", Rules={"Ranking": "TRADİTİONAL", " points": 100})
    assert decode_record(typed).rules == {"ranking": "traditional", "points": 100}


@pytest.mark.parametrize("game", ["yanik", "poker"])
def test_half_a_character_in_any_text_is_refused_in_words(replay, game):
    rules = {"opening": "each"} if game == "yanik" else {"rest": "all"}
    hands = ["7h 8h 9h Th Jh", "7c 8c 9c Tc Jc"]
    whole = changed(game=game, rules=rules, position={"hands": hands}, actions=["timeout"])
    assert replay(whole)[0] == 0
    for text in re.finditer(rb'"[^"]+"', whole):
        status, lines = replay(whole[: text.end() - 1] + rb"\ud83d" + whole[text.end() - 1 :])
        assert (status, len(lines)) == (0 if text[0] in (b'"rules"', b'"position"') else 2, 1)


def test_each_file_gets_a_line_and_the_worst_sets_the_status(replay):
    refused = changed(actions=["draw", "draw"])
    status, lines = replay(changed(), refused)
    assert (status, [json.loads(line).get("refused") for line in lines]) == (1, [None, 1])
    assert replay(refused, b"", changed())[0] == 2


def test_without_json_the_match_is_told_in_words(replay):
    _, lines = replay(changed(names=["Ayşe"]), flags=())
    assert "  Ayşe discards the king of hearts." in lines
    assert "Seat 1: penalty 0, hand: 4c 9s" in lines


@pytest.mark.parametrize("flags", [["--size", "800x600"], ["--size", "big"], ["--seed", "-1"]])
def test_a_bad_flag_is_refused_by_name(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(flags)
    assert f"argument {flags[0]}" in capsys.readouterr().err


def python(*arguments, **environment):
    bare = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "DISPLAY", "WAYLAND"))}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=bare | environment, capture_output=True, timeout=60
    )


def test_a_subcommand_never_imports_pygame(tmp_path):
    (tmp_path / "a.json").write_bytes(changed())
    done = python(
        "-X", "importtime", "main.py", "replay", tmp_path / "a.json", PYTHONIOENCODING="ascii"
    )
    assert done.returncode == 0
    assert b"game.yanik" in done.stderr
    assert b"pygame" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_the_game_says_so_in_one_line(tmp_path):
    done = python("main.py", "--lang", "en", "--data-dir", tmp_path)
    assert done.returncode == 1
    (line,) = (done.stdout + done.stderr).splitlines()
    assert line.startswith(b"No display")
