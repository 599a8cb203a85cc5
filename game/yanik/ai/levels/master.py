"""Usta: the evaluator's best choice."""

from random import Random

from game.yanik.ai.evaluator import Ending, drawing, endings, evident_take, reentry_odds, taking
from game.yanik.ai.turn import advance, may_take, undoing
from game.yanik.rules.actions import Action, Draw, Quit, Reenter, Take
from game.yanik.rules.view import View

# What is on the table stays there unless another play is better by this much.
_WORTH_UNDOING = 0.005


def master(view: View, rng: Random) -> list[Action]:
    if view.phase == "reentry":
        chance, needed = reentry_odds(view)
        return [Reenter() if chance > needed else Quit()]
    if view.phase == "draw":
        if not may_take(view):
            return [Draw()]
        taken = taking(view)
        if (worthwhile := evident_take(view, taken)) is None:
            worthwhile = taken.merit > drawing(view).merit
        return [Take() if worthwhile else Draw()]
    return list(ranked_endings(view)[0].actions)


def ranked_endings(view: View) -> list[Ending]:
    """The endings from here or, if that is clearly better, from the start of the turn."""
    onward = endings(view)
    if not view.checkpoints or (onward and not onward[0].kept):
        return onward
    back = undoing(view)
    afresh = endings(advance(view, back))
    if onward and afresh[0].kept and afresh[0].merit < onward[0].merit + _WORTH_UNDOING:
        return onward
    return [ending._replace(actions=(*back, *ending.actions)) for ending in afresh]
