import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.ai.levels import players
from game.ai.review import review_point
from game.commands import review
from game.core.match import Match
from game.core.record import Record, encode_record
from game.core.timeline import Timeline
from game.yanik.rules.actions import Deal
from tests.game.long_records import decisions

OTHERS = ["2c 2d 9s Td 4c 8d Qc", "3c 3d Js Th 4s 8s Qd"]


def record(hand, *actions, **more):
    position = {"hands": [hand, *OTHERS], "melds": ["6c 7c 8c"], **more}
    return Record(format=1, game="yanik", position=position, actions=actions)


def reviewed(record):
    verdicts = (review_point(record.game, *point) for point in decisions(Timeline(record)))
    return [verdict for verdict in verdicts if verdict]


def masters_match(seed, length=250):
    match = Match.new("yanik", seed)
    while match.state.winner is None and len(match.actions) < length:
        seat = match.state.turn
        usta = players("yanik")["master"]
        for action in [Deal()] if seat is None else usta(match.view(seat), Random(0)):
            match.submit(action)
    return match.record()


def test_ustas_own_play_loses_next_to_nothing():
    decisions = reviewed(masters_match(1)) + reviewed(masters_match(2))
    assert len(decisions) > 150
    assert sum(decision.loss for decision in decisions) < 0.01 * len(decisions)
    assert all((decision.loss == 0) == (decision.best == decision.played) for decision in decisions)


@pytest.mark.parametrize(
    ("blunder", "index", "best"),
    [
        (record("5h 6h 7h 9c", "draw", "discard Kd", stock="Kd"), 1, "meld 5h 6h 7h"),
        (record("5h 6h Kd", "draw", "discard Kh", stock="Kh", discards="7h"), 0, "take"),
        (record("9c 2h 3h 5d 5s Kh", "draw", "discard 9c", stock="Jd"), 1, None),
        (record("* 2h 3h 5d 5s Kh", "draw", "discard *", stock="Jd"), 1, None),
    ],
)
def test_a_planted_blunder_is_the_worst_decision(blunder, index, best):
    worst = max(reviewed(blunder), key=lambda decision: decision.loss)
    assert worst.index == index
    assert worst.loss > 2
    assert worst.best != worst.played
    assert best in (None, worst.best)


def test_a_needless_fine_costs_more_than_any_ordinary_discard():
    def loss(card):
        return reviewed(record("9c 2h 3h 5d 5s Kh", "draw", f"discard {card}", stock="Jd"))[-1].loss

    assert loss("9c") > max(map(loss, ["2h", "3h", "5d", "5s", "Kh", "Jd"]))


def test_undone_moves_timeouts_and_take_backs():
    actions = ["draw", "meld 5h 6h 7h", "undo", "meld 5h 6h 7h", "discard Kd", "timeout", "leave 1"]
    played = record("5h 6h 7h Ks Qh", *actions, stock="Kd", penalties=[95, 0, 0])
    assert [decision.index for decision in reviewed(played)] == [3, 4]


def run(tmp_path, content, as_json):
    path = tmp_path / "match.json"
    path.write_bytes(content if isinstance(content, bytes) else encode_record(content))
    return review.run(path, as_json)


def test_the_command_prints_decisions(tmp_path, capsys):
    blunder = record("5h 6h 7h 9c", "draw", "discard Kd", stock="Kd")
    assert run(tmp_path, blunder, True) == 0
    (decision,) = json.loads(capsys.readouterr().out)["decisions"]
    assert list(decision) == ["index", "seat", "played", "best", "loss"]
    assert (decision["index"], decision["seat"], decision["played"]) == (1, 0, "discard Kd")
    assert run(tmp_path, blunder, False) == 0
    assert "Action 1: discard Kd; better was meld 5h 6h 7h" in capsys.readouterr().out


def test_an_illegal_action_ends_the_review(tmp_path, capsys):
    illegal = record("5h 6h 7h 9c", "draw", "discard Kd", "discard 2c", stock="Kd")
    assert run(tmp_path, illegal, True) == 1
    printed = json.loads(capsys.readouterr().out)
    assert (printed["refused"], len(printed["decisions"])) == (2, 1)
    assert run(tmp_path, illegal, False) == 1


def test_a_bad_file_is_named(tmp_path, capsys):
    assert run(tmp_path, b"", False) == 2
    assert "empty" in capsys.readouterr().err


def test_every_yanik_rule_case_can_be_reviewed(tmp_path, capsys):
    cases = Path(__file__).parents[2] / "cases" / "yanik.jsonl"
    for case in map(json.loads, cases.read_text(encoding="utf-8").splitlines()):
        status = run(tmp_path, json.dumps(case["record"]).encode(), True)
        printed = json.loads(capsys.readouterr().out)
        assert printed.get("refused") == case["expect"].get("refused")
        assert ("decisions" in printed) == (status != 2)


def test_the_window_can_import_review_and_the_solver_without_numpy():
    code = "import sys, game.ai.review, game.yanik.ai.solver; sys.exit('numpy' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).returncode == 0
    )
