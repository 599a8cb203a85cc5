import json
from pathlib import Path

import pytest

from game.commands import replay

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).parents[1].glob("cases/*.jsonl"))
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines())
]


def comparable(key, value):
    return [hand and sorted(hand.split()) for hand in value] if key == "hands" else value


@pytest.mark.parametrize("case", CASES)
def test_rule_case(case, tmp_path, capsys):
    path = tmp_path / "case.json"
    path.write_text(json.dumps(case["record"]))
    status = replay.run([path], as_json=True)
    state = json.loads(capsys.readouterr().out)
    assert status == ("refused" in case["expect"])
    for key, value in case["expect"].items():
        assert comparable(key, state[key]) == comparable(key, value), key
