"""What a poker player is warned of, and how large a raise may be."""

from game.errors import Problem
from game.poker import actions as act
from game.poker import amounts
from game.poker.cautions import what_is_staked
from game.poker.checks import check
from game.poker.view import View


def warnings(view: View, action: act.Action) -> list[Problem]:
    """For a word that stakes nearly everything, answers a REST, or folds for nothing."""
    if action == act.PASS and check(view, act.BOB) is None:
        return [Problem("poker.warn.fold")]
    return what_is_staked(view, action)


def raise_amounts(view: View) -> tuple[int, int] | None:
    least, most = amounts.raise_range(view)
    return None if check(view, act.Raise(least)) else (least, most)
