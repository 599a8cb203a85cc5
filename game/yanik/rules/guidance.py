"""What a Yanık player is warned of, and which of their cards are marked."""

from game.core.cards import Cards
from game.core.errors import Problem
from game.yanik.rules import actions as act
from game.yanik.rules.checks import may_lay_off, outcome
from game.yanik.rules.melds import playable_on
from game.yanik.rules.view import View


def warnings(view: View, action: act.Action) -> list[Problem]:
    if not (isinstance(action, act.Discard) and view.melds):
        return []
    if not view.checkpoints and action.card not in playable_on(view.melds):
        return []  # Most cards, so they are spared the whole reckoning.
    result = outcome(view, action.card)
    found = [Problem(f"yanik.warn.{result.take_back}")] if result.take_back else []
    return [*found, Problem("yanik.warn.fined", card=action.card)] if result.fined else found


def marks(view: View) -> Cards:
    if not (view.melds and may_lay_off(view)):
        return ()
    return tuple(filter(playable_on(view.melds).__contains__, view.hand))
