"""Moves that Usta never makes, whatever a rarely trained situation says."""

from functools import cache

from game.ai.poker.data import trained
from game.ai.poker.drawing import Floats
from game.ai.poker.hands import CLASSES
from game.ai.poker.model import Table
from game.ai.poker.situations import price

# After the draw, the lowest classes of four of a kind and of anything above two pairs.
QUADS, _ABOVE_TWO_PAIRS = CLASSES - 5, 16
_TRIFLE = 0.15  # a bet, in pots


def call_with_good_hands(table: Table, calls: Floats, folds: Floats) -> None:
    """Move the chance of folding to calling, for the classes that are never folded here."""
    kept = _ABOVE_TWO_PAIRS if 0 < price(table) <= _TRIFLE else QUADS
    calls[kept:] += folds[kept:]
    folds[kept:] = 0


@cache
def made_hands(ranking: int) -> list[int]:
    """The dealt classes that are never broken."""
    sizes = plain_sizes(ranking)
    return [hand for hand in range(CLASSES) if sizes[hand] == 0 or hand >= QUADS]


def plain_sizes(ranking: int) -> list[int]:
    """The size of each dealt class's most valuable draw."""
    data = trained("strategy")
    sizes: list[int] = (data["becomes"][ranking] @ data["worth"][ranking]).argmax(axis=0).tolist()
    return sizes
