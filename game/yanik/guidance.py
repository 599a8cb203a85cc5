"""What a Yanık player is warned of, and which of their cards are marked."""

from game.cards import Cards
from game.errors import Problem
from game.yanik import actions as act
from game.yanik.checks import is_playable, outcome
from game.yanik.view import View


def warnings(view: View, action: act.Action) -> list[Problem]:
    if not isinstance(action, act.Discard):
        return []
    result = outcome(view, action.card)
    found = [Problem(f"yanik.warn.{result.take_back}")] if result.take_back else []
    return [*found, Problem("yanik.warn.fined", card=action.card)] if result.fined else found


def marks(view: View) -> Cards:
    return tuple([card for card in view.hand if is_playable(view, card)]) if view.melds else ()
