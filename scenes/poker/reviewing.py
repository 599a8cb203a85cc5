"""Poker's moves as the review shows them."""

from game.core.entry import first_word
from game.core.text import card_name, tr
from game.poker.presenter.phrases import phrase
from game.poker.rules import actions as act
from game.poker.rules.amounts import call_cost
from game.poker.rules.ranking import arranged
from game.poker.rules.view import View
from scenes.table.game_screens import ReviewPage


def _as_played(view: View, action: act.Action) -> str:
    match action:
        case act.Raise(total):
            word = "raise_to" if any(view.bets) else "raise"
            return tr(f"review.played.poker.{word}", total=total, pot=view.pot)
        case act.Draw(thrown) if thrown:
            return tr("review.played.poker.change", cards=", ".join(map(card_name, thrown)))
        case act.Pass() if any(view.bets):
            return tr("review.played.poker.fold", cost=call_cost(view), pot=view.pot)
    return tr(f"review.played.poker.{first_word(action)}", cost=call_cost(view), pot=view.pot)


def _as_advice(view: View, action: act.Action) -> str:
    """In the words of the hint, which tell a bet from a raise and a pass from a fold."""
    if isinstance(action, act.Raise) and not any(view.bets):
        return tr("poker.phrase.bet", total=action.total)
    return tr("poker.phrase.fold") if action == act.PASS and any(view.bets) else phrase(action)


REVIEW: ReviewPage[View, act.Action] = ReviewPage(
    as_played=_as_played,
    as_advice=_as_advice,
    cards=lambda action: action.thrown if isinstance(action, act.Draw) else (),
    arranged=lambda view: arranged(view.hand, view.rules.ranking),
)
