"""`kiraathane review`: judge every decision in a record."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec
from tqdm import tqdm

from game.ai.review import Decision, review_point
from game.commands.replay import PLAYED, REFUSED, report_invalid
from game.core.errors import InvalidRecord
from game.core.record import read_record
from game.core.text import explain, tr
from game.core.timeline import Timeline

COSTLIEST = 5


def run(path: Path, as_json: bool) -> int:
    """A record with an illegal action is reviewed as far as that action."""
    try:
        record = read_record(path)
        timeline = Timeline(record)
    except InvalidRecord as problem:
        return report_invalid(path, problem, as_json)
    seats = range(len(timeline.names))
    points, total = timeline.decisions(seats), timeline.count_decisions(seats)
    stop = (len(timeline), timeline.refusal) if timeline.refusal else None
    bar = tqdm(points, total=total, unit=tr("verdict.unit"), file=sys.stderr, delay=1, leave=False)
    decisions = [decision for point in bar if (decision := review_point(record.game, *point))]
    refused: dict[str, Any] = {"refused": stop[0], "reason": explain(stop[1])} if stop else {}
    if as_json:
        print(json.dumps({"decisions": list(map(_for_json, decisions))} | refused))
    else:
        print(f"{path}: {tr(f'verdict.heading.{record.game}')}")
        _tell(timeline.names, decisions)
        if stop:
            print(tr("replay.refused", action=record.actions[stop[0]].strip(), **refused))
    return REFUSED if stop else PLAYED


def _for_json(decision: Decision) -> dict[str, Any]:
    return {key: getattr(decision, key) for key in ("index", "seat", "played", "best", "loss")}


def _tell(names: list[str], decisions: list[Decision]) -> None:
    if not decisions:
        print(tr("verdict.nothing"))
    for seat, name in enumerate(names):
        own = sorted((each for each in decisions if each.seat == seat), key=lambda each: -each.loss)
        if own:
            total = sum(each.loss for each in own)
            print(tr("verdict.seat", name=name, count=len(own), loss=total))
        for each in own[:COSTLIEST]:
            if each.loss:
                print(f"  {tr('verdict.decision', **msgspec.structs.asdict(each))}")
            if each.code:
                print(f"    {tr(each.code, **each.details)}")
