"""Five-card draw poker with 32 cards."""

from game.core.engine import Game
from game.poker.presenter import narration, phrases
from game.poker.rules import actions, checks, events, position, state, transitions, view
from game.poker.rules.house import Rules, house_rules, rule_choices, rule_range

__all__ = ["GAME", "Rules", "house_rules", "rule_choices", "rule_range"]

GAME: Game[state.State, view.View, actions.Action, events.Event] = Game(
    name="poker",
    start=position.start,
    apply=transitions.apply,
    check=checks.check,
    legal_actions=checks.legal_actions,
    view=view.view,
    redact=events.redact,
    parse_action=actions.parse_action,
    summary=position.summary,
    narrate=narration.narrate,
    phrase=phrases.phrase,
)
