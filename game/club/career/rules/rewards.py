"""The felts, backs and portraits that a profile's stars open, counting every game's."""

from typing import Literal

from game.club.career.rules.content import load
from game.core.engine import Value

Kind = Literal["felt", "back", "portrait"]


class Reward(Value, frozen=True):
    stars: int
    kind: Kind
    name: str  # a portrait's is its number


REWARDS = load("rewards", tuple[Reward, ...])


def stars_needed(kind: Kind, name: str | int) -> int:
    """0 for whatever is free."""
    return next((each.stars for each in REWARDS if (each.kind, each.name) == (kind, str(name))), 0)


def opened_between(before: int, after: int) -> tuple[Reward, ...]:
    return tuple(reward for reward in REWARDS if before < reward.stars <= after)
