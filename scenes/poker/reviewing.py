"""Poker's moves as the review shows them."""

from game.core.entry import first_word
from game.core.text import card_name, tr
from game.poker.presenter.narration import phrase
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


REVIEW: ReviewPage[View, act.Action] = ReviewPage(
    as_played=_as_played,
    as_advice=lambda view, action: phrase(action, view),
    cards=lambda action: action.thrown if isinstance(action, act.Draw) else (),
    arranged=lambda view: arranged(view.hand, view.rules.ranking),
)
