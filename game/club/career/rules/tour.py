"""The tour's six houses, with each game's rules and feats there."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from game import registry
from game.club.career.rules.content import load, load_of
from game.core.engine import Value
from game.core.errors import Problem
from game.core.text import tr

GAVE_UP, HINTED = "gave_up", "hinted"  # counted beside a visit's cues


class Feat(Value, frozen=True):
    """What earns a star: a cue that comes at least, or at most, so often in one visit."""

    id: str
    cue: str
    least: int = 0
    most: int | None = None

    def text(self) -> str:
        return tr(f"feat.{self.id}")

    def is_done(self, counts: Mapping[str, int]) -> bool:
        """Avoiding something is no feat in a match that was given up, and after a hint only the
        win is one."""
        if HINTED in counts and self != WIN:
            return False
        count = counts.get(self.cue, 0)
        return count >= self.least and (
            self.most is None or (GAVE_UP not in counts and count <= self.most)
        )


WIN = Feat("win", "won", least=1)


class Visit(Value, frozen=True):
    rules: dict[str, Any]
    feats: tuple[Feat, ...]


class House(Value, frozen=True):
    id: str
    latitude: float
    longitude: float
    felt: str
    back: str
    regulars: tuple[str, ...]  # their ids; each plays at their usual level

    def name(self) -> str:
        return tr(f"tour.{self.id}")

    def district(self) -> str:
        return tr(f"tour.{self.id}.district")

    def about(self) -> str:
        return tr(f"tour.{self.id}.about")

    def visit(self, game: str) -> Visit:
        return _visits(game)[self.id]

    def feats(self, game: str) -> tuple[Feat, ...]:
        """One for each star, the win first."""
        return WIN, *self.visit(game).feats


HOUSES = load("houses", tuple[House, ...])
BY_ID = {house.id: house for house in HOUSES}


@cache
def _visits(game: str) -> dict[str, Visit]:
    return load_of(game, "visits", dict[str, Visit])


def all_feats() -> set[tuple[str, str, str]]:
    """Each star that there is to earn, as (game, house, feat)."""
    return {
        (game, house.id, feat.id)
        for house in HOUSES
        for game in registry.names()
        for feat in house.feats(game)
    }


def house_named(house_id: str, game: str) -> House:
    if house_id not in BY_ID or game not in registry.names():
        raise Problem("career.no_such_house")
    return BY_ID[house_id]
