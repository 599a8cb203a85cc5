import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.ai import arena
from game.commands.arena import run
from game.commands.arguments import parse_arguments
from game.commands.dispatch import run_command


def test_the_result_does_not_depend_on_the_number_of_workers():
    names, short = ["greedy", "holder"], {"start": 50}
    one, two = (arena.measure("yanik", names, 12, 3, workers=n, rules=short) for n in (1, 2))
    assert one.results == two.results
    assert one.results[0].margin > 0  # Other deals would have given other results.


def test_each_name_keeps_its_own_result_from_seat_to_seat():
    assert arena.play_rotation("yanik", ["random", "holder"], 3, 0)[0] == [0, 1]


def test_identical_players_split_every_rotation():
    assert arena.play_rotation("yanik", ["holder"] * 4, 1, 0)[0] == [0.25] * 4


def test_the_margin_is_over_rotations():
    result = arena.summarise("greedy", [0, 0.5] * 50)
    assert (result.mean, result.margin) == (0.25, pytest.approx(0.04925, abs=1e-5))


def test_json_has_a_result_for_each_name(capsys):
    assert run("yanik", ["holder", "holder", "random"], 1, None, 1, True) == 0
    printed = capsys.readouterr()
    report = json.loads(printed.out)
    assert [list(result) for result in report["results"]] == [["name", "mean", "margin"]] * 3
    assert sum(result["mean"] for result in report["results"]) == pytest.approx(1)
    assert report["decisions_per_second"] > 0
    assert "6/6" in printed.err


@pytest.mark.parametrize(
    ("game", "names", "count", "rules"),
    [
        ("poker", ["honest", "station"], "--deals=40", '{"pack": "by_players"}'),
        ("yanik", ["greedy", "greedy", "holder"], "--matches=6", '{"Start": 50}'),
    ],
)
def test_the_trials_are_played_under_the_house_rules(monkeypatch, game, names, count, rules):
    def in_this_process(workers, *_):
        return ThreadPoolExecutor(1)

    def recorded(*arguments, **options):
        rotations.append(play_rotation(*arguments, **options))
        return rotations[-1]

    rotations, play_rotation = [], arena.play_rotation
    monkeypatch.setattr(arena, "ProcessPoolExecutor", in_this_process)
    monkeypatch.setattr(arena, "play_rotation", recorded)
    for flags in ([], ["--rules", rules]):
        assert run_command(parse_arguments(["arena", game, *names, count, *flags])) == 0
    half = len(rotations) // 2
    assert rotations[:half] != rotations[half:]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("{pack: by_players}", "double quotes"),
        ("[]", "JSON object"),
        ("\udcff", "JSON object"),
        ('{"pack": 24}', "full, by_players"),
        ('{"opening": "each"}', "opening"),
    ],
    ids=ascii,
)
def test_bad_house_rules_get_one_line(rules, cause, capsys):
    assert run("poker", ["easy"] * 2, None, 4, 1, False, rules) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("game", "names", "matches", "deals", "cause"),
    [
        ("yanik", ["master", "honest"], 8, None, "'honest'"),
        ("yanik", ["master"], 8, None, "not 1"),
        ("yanik", ["easy"] * 5, 8, None, "not 5"),
        ("yanik", ["easy"] * 2, 0, None, "--matches"),
        ("yanik", ["easy"] * 2, 10**12, None, "--matches"),
        ("yanik", ["easy"] * 2, None, 8, "not --deals"),
        ("poker", ["easy"] * 2, None, -1, "--deals"),
        ("okey", ["easy"] * 2, None, None, "'okey'"),
    ],
)
def test_a_bad_request_gets_one_line(game, names, matches, deals, cause, capsys):
    assert run(game, names, matches, deals, 1, False) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
