"""Yanık's moves as the review shows them."""

from game.core.cards import Cards
from game.core.entry import first_word
from game.core.text import card_name, tr
from game.yanik.ai.sorting import by_melds
from game.yanik.presenter.narration import phrase
from game.yanik.rules import actions as act
from game.yanik.rules.view import View
from scenes.table.game_screens import ReviewPage
from scenes.yanik.plan import cards_played
from scenes.yanik.plan_marks import draw_turn


def _as_played(view: View, action: act.Action) -> str:
    cards = view.discards[:1] if action == act.Take() else cards_played(action)
    named = view.melds[action.meld] if isinstance(action, act.LayOff | act.Swap) else cards
    details = {"card": cards[0], "cards": ", ".join(map(card_name, named))} if cards else {}
    return tr(f"review.played.yanik.{first_word(action)}", **details)


def _beside(view: View, action: act.Action) -> tuple[str, Cards] | None:
    if isinstance(action, act.LayOff | act.Swap):
        return tr("review.beside.meld"), view.melds[action.meld]
    if view.phase == "draw" and view.discards:
        return tr("review.beside.discard"), view.discards[:1]
    return None


REVIEW: ReviewPage[View, act.Action] = ReviewPage(
    as_played=_as_played,
    as_advice=lambda view, action: phrase(action, view),
    cards=cards_played,
    arranged=lambda view: tuple(card for group in by_melds(view.hand) for card in group),
    beside=_beside,
    draw_turn=draw_turn,
)
