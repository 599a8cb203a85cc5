"""`kiraathane arena`: measure opponents against each other."""

import json
import sys
from typing import Any

import msgspec
from tqdm import tqdm

from game.ai.arena import Report, measure, rotations_for
from game.ai.levels import opponents, players
from game.core.engine import MAX_SEATS, MIN_SEATS
from game.core.errors import Problem
from game.core.match import Match
from game.core.record import FORMAT, Record, decode_record, encode_record
from game.core.text import explain, tr

MEASURED, BAD_REQUEST, INTERRUPTED = 0, 2, 130
MAX_TRIALS = 10_000_000


def run(
    game: str,
    names: list[str],
    matches: int | None,
    deals: int | None,
    seed: int,
    as_json: bool,
    rules_text: str = "{}",
) -> int:
    try:
        trials = _trials(game, {"matches": matches, "deals": deals})
        _check_names(game, names)
        rules = _rules(game, len(names), rules_text)
    except Problem as problem:
        print(explain(problem), file=sys.stderr)
        return BAD_REQUEST
    trials = rotations_for(trials, len(names)) * len(names)
    try:
        with tqdm(total=trials, unit=tr(f"arena.unit.{game}"), file=sys.stderr) as bar:
            report = measure(game, names, trials, seed, bar.update, rules=rules)
    except KeyboardInterrupt:
        return INTERRUPTED
    print(json.dumps(msgspec.to_builtins(report)) if as_json else _table(game, report))
    return MEASURED


def _trials(game: str, given: dict[str, int | None]) -> int:
    plan = opponents(game).arena
    flag = plan.unit
    count = given.pop(flag)
    for other, value in given.items():
        if value is not None:
            raise Problem("arena.wrong_flag", game=tr(f"game.{game}"), flag=flag, other=other)
    if count is not None and not 1 <= count <= MAX_TRIALS:
        raise Problem("arena.bad_count", flag=flag, most=MAX_TRIALS, given=count)
    return count or plan.usual_trials


def _check_names(game: str, names: list[str]) -> None:
    known = players(game)
    for name in names:
        if name not in known:
            raise Problem("arena.unknown_name", text=name, known=", ".join(known))
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise Problem("arena.seats", given=len(names))


def _rules(game: str, seats: int, text: str) -> dict[str, Any]:
    """Read as those of a record are."""
    try:
        given = msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Problem("arena.bad_rules", text=text) from None
    record = Record(format=FORMAT, game=game, rules=given, seats=seats, actions=())
    return Match.load(decode_record(encode_record(record))).header.rules


def _table(game: str, report: Report) -> str:
    is_share = opponents(game).arena.is_share
    row = "{:<10}{:>8.1%} ± {:.1%}" if is_share else "{:<10}{:>+8.3f} ± {:.3f}"
    return "\n".join(
        [
            tr(f"arena.heading.{game}", trials=report.trials),
            *(row.format(result.name, result.mean, result.margin) for result in report.results),
            tr("arena.speed", speed=round(report.decisions_per_second)),
        ]
    )
