"""Ratings from finishing places. A lead of 400 is odds of ten to one on finishing ahead."""

import math
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from game.club.career.rules.content import load_of
from game.core.engine import Value

# Imported when a match is rated, since it takes longer than setting a table does.
if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

_LUCK = 400 / math.log(10) / math.sqrt(2)  # openskill's beta, for the scale above
_DRIFT = 4.0  # how far skill may move between matches, so that a rating follows a learner
_LEVEL_DOUBT = 1.0


class Skill(Value, frozen=True):
    mu: float
    sigma: float


class Scale(Value, frozen=True):
    levels: dict[str, int]  # fixed
    settles_after: int  # the matches that it takes to tell the levels apart
    drift: float = _DRIFT  # less where luck hides more, so that the rating remembers longer


NEWCOMER = Skill(1100.0, 200.0)


@cache
def scale(game: str) -> Scale:
    return load_of(game, "ratings", Scale)


def level_skill(game: str, level: str) -> Skill:
    return Skill(scale(game).levels[level], _LEVEL_DOUBT)


def nearest_level(game: str, points: float) -> str:
    levels = scale(game).levels
    return min(levels, key=lambda level: abs(levels[level] - points))


def marked(points: int, *, uncertain: bool) -> str:
    return f"{points}?" if uncertain else str(points)


def rated(
    own: Skill, ahead: Sequence[Skill], behind: Sequence[Skill], drift: float = _DRIFT
) -> Skill:
    """A player's skill after finishing between those rivals."""
    model = _model(drift)
    teams = [[model.rating(each.mu, each.sigma)] for each in (*ahead, own, *behind)]
    (after,) = model.rate(teams)[len(ahead)]
    return Skill(after.mu, after.sigma)


@cache
def _model(drift: float) -> "BradleyTerryFull":
    """Full pairing needs only who finished ahead, which is known as soon as a player is out."""
    from openskill.models import BradleyTerryFull

    # The default gamma keeps doubt high for hundreds of matches, and the rating jumps with it.
    return BradleyTerryFull(beta=_LUCK, tau=drift, gamma=lambda *_: 1.0)
