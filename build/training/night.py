"""Plays what a night ships with: the planner's sample of deals, and the regulars' high scores.

    python -m build.training.night GAME sample|high_scores

Make the high scores again after any change to the night's data.
"""

import argparse
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game import registry
from game.club.career.rules.regulars import REGULARS
from game.core.shuffle import derive
from game.night import planner, road
from game.night.content import content_of, own_folder
from game.night.night import Night
from game.night.players import Skilled, regulars_night
from game.night.plays import PLAYER, Moment
from game.night.state import RegularsNight, Terms

_TABLES_A_WAY, _TRIES, _LEVEL = 60, 3, "normal"


def _terms(game: str, *label: object) -> Terms:
    return Terms(game, _LEVEL, derive(0, *label), next(iter(content_of(game).kits)), road.ALL_STARS)


def first_deal(player: Skilled) -> list[Moment]:
    """Plays it, and gives what it did for the player."""
    night, match = player.night, player.night.match
    table: Any = match.state
    while not night.state.deals_played:
        player.step()
    moments = []
    for action in match.actions:
        before, (table, events) = table, match.game.apply(table, action)
        seen, now = match.game.view(before, PLAYER), match.game.view(table, PLAYER)
        moments += night.content.rules.moments(seen, now, events)
    return moments


def sample_deals(game: str) -> list[list[Moment]]:
    numbers = range(_TABLES_A_WAY * content_of(game).plan.deals)
    firsts = [road.begin(_terms(game, "sample", number)) for number in numbers]
    deals = []
    for factor, first in product(planner.SAMPLED_BILLS, firsts):
        night = Night(replace(first, bill=int(first.bill * factor), drinks=()))
        moments = first_deal(Skilled(night))
        deals.append([*moments, Moment("deal", facts={"won": night.state.health - first.health})])
    return deals


def high_scores(game: str) -> list[RegularsNight]:
    """Each regular's best of a few nights."""
    best = []
    for regular in REGULARS:
        tries = (regulars_night(regular.id, _terms(game, regular.id, it)) for it in range(_TRIES))
        best.append(max(tries, key=lambda night: night.summary.score))
    return sorted(best, key=lambda night: -night.summary.score)


def _write(game: str, name: str, rows: Iterable[object]) -> None:
    lines = b",\n".join(map(msgspec.json.encode, rows))
    Path(str(own_folder(game)), name).write_bytes(b"[\n" + lines + b"\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=registry.names())
    parser.add_argument("what", choices=("sample", "high_scores"))
    given = parser.parse_args()
    if given.what == "sample":
        _write(given.game, "sample_deals.json", sample_deals(given.game))
    else:
        _write(given.game, "high_scores.json", high_scores(given.game))


if __name__ == "__main__":
    main()
