"""The move that the coach stands for. Hints and the review both ask here, so they agree."""

from functools import lru_cache
from typing import NamedTuple

from game.yanik.ai.evaluator import Ending, drawing, evident_take
from game.yanik.ai.levels.master import ranked_endings
from game.yanik.ai.model import Forecast
from game.yanik.ai.turn import advance
from game.yanik.rules.actions import Take, Undo
from game.yanik.rules.melds import VALUES, openings, value_of
from game.yanik.rules.view import View

# The model cannot tell apart two moves whose merits are closer than this.
TIE = 0.001
# A verdict asks for a plan twice, and each action of a turn asks again for those before it.
_KEPT_PLANS = 32


class PickUp(NamedTuple):
    takes: bool
    taken: Ending  # the rest of the turn, after a take
    drawn: Forecast


@lru_cache(_KEPT_PLANS)
def plan_pick_up(view: View) -> PickUp:
    """Of two that are worth the same, taking is the plainer only if the card is laid at once."""
    taken, drawn = plan_turn(advance(view, [Take()])), drawing(view)
    if (takes := evident_take(view, taken)) is None:
        used = view.discards[0] not in taken.kept
        takes = taken.merit - drawn.merit > (-TIE if used else TIE)
    return PickUp(takes, taken, drawn)


@lru_cache(_KEPT_PLANS)
def plan_turn(view: View) -> Ending:
    """The rest of the turn. A player who has begun to follow a plan is given the rest of that."""
    if view.checkpoints:
        before = advance(view, [Undo()])
        earlier = plan_turn(before)
        if len(earlier.actions) > 1 and _alike(advance(before, earlier.actions[:1]), view):
            return earlier._replace(actions=earlier.actions[1:])
    found = ranked_endings(view)
    return min((ending for ending in found if found[0].merit - ending.merit < TIE), key=_obscurity)


def _alike(view: View, other: View) -> bool:
    """A set is the same in any order."""
    piles = [[sorted(cards) for cards in (each.hand, *each.melds)] for each in (view, other)]
    ends = [[openings(meld).playable for meld in each.melds] for each in (view, other)]
    return piles[0] == piles[1] and ends[0] == ends[1]


def _obscurity(ending: Ending) -> tuple[int, int, float]:
    """Anyone understands keeping fewer points."""
    return value_of(ending.kept), -VALUES[ending.discard], -ending.merit
