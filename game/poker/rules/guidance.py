"""What a poker player is warned of, how large a raise may be, and how the pots stand."""

from game.core.errors import Problem
from game.core.text import tr
from game.poker.presenter.cautions import what_is_staked
from game.poker.presenter.narration import pot_name
from game.poker.rules import actions as act
from game.poker.rules import amounts
from game.poker.rules.checks import check
from game.poker.rules.pots import Pot, pots
from game.poker.rules.view import View


def warnings(view: View, action: act.Action) -> list[Problem]:
    """For a word that stakes nearly everything, answers a REST, or folds for nothing."""
    if action == act.PASS and check(view, act.BOB) is None:
        return [Problem("poker.warn.fold")]
    return what_is_staked(view, action)


def raise_amounts(view: View) -> tuple[int, int] | None:
    least, most = amounts.raise_range(view)
    return None if check(view, act.Raise(least)) else (least, most)


def titled_pots(view: View) -> list[tuple[str, Pot]]:
    """The pots as a table shows them while they grow, with this round's bets counted."""
    layers = pots(view, with_bets=True) if view.pot else []
    contested = 1 + sum(len(pot.contenders) > 1 for pot in layers[1:])

    def title(index: int, pot: Pot) -> str:
        if len(layers) == 1 and any(view.bets):
            return tr("poker.table.with_bets")
        unmatched = index > 0 and len(pot.contenders) == 1
        return tr("poker.table.unmatched") if unmatched else pot_name(index, contested)

    return [(title(index, pot), pot) for index, pot in enumerate(layers)]
