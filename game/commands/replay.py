"""`kiraathane replay`: play records and print how they end."""

import json
import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from game import registry
from game.core.errors import InvalidRecord, Refusal
from game.core.match import AnyMatch, Match
from game.core.record import read_record
from game.core.text import explain, tr

PLAYED, REFUSED, INVALID = 0, 1, 2


def run(paths: Iterable[Path], as_json: bool) -> int:
    """The exit status: the worst of the files'."""
    return max([_replay(path, as_json) for path in paths])


def report_invalid(path: Path, problem: InvalidRecord, as_json: bool) -> int:
    if as_json:
        print(json.dumps({"error": explain(problem)}))
    else:
        print(f"{path}: {explain(problem)}", file=sys.stderr)
    return INVALID


def _replay(path: Path, as_json: bool) -> int:
    try:
        match, actions = Match.begin(read_record(path))
    except InvalidRecord as problem:
        return report_invalid(path, problem, as_json)
    if not as_json:
        print(f"{path}: {tr(f'game.{match.game.name}')}")
    names = match.names()
    refused: dict[str, Any] = {}
    try:
        for event in chain(match.opening_events, chain.from_iterable(match.play(actions))):
            if not as_json and (line := match.game.narrate(event, names)):
                print(f"  {line}")
    except Refusal as refusal:
        refused = {"refused": len(match.actions), "reason": explain(refusal)}
    if as_json:
        print(json.dumps(match.game.summary(match.state) | refused))
    else:
        _tell_end(match)
        if refused:
            print(tr("replay.refused", action=actions[refused["refused"]], **refused))
    return REFUSED if refused else PLAYED


def _tell_end(match: AnyMatch) -> None:
    game, names, end = match.game.name, match.names(), match.game.summary(match.state)
    scores = registry.entry(game).scoring.scores(match.state)
    for name, hand, count in zip(names, end["hands"], scores, strict=True):
        print(tr(f"replay.seat.{game}", name=name, count=count, hand=hand or "-"))
    if end.get("melds"):
        print(tr("replay.melds", melds=" | ".join(end["melds"])))
    if end["turn"] is not None:
        print(tr("replay.turn", name=names[end["turn"]], pot=end["pot"]))
