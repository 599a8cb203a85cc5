"""Yanık, the rummy."""

from game.core.engine import Game
from game.yanik.presenter import narration
from game.yanik.rules import actions, checks, events, position, state, transitions, view

GAME: Game[state.State, view.View, actions.Action, events.Event] = Game(
    name="yanik",
    start=position.start,
    apply=transitions.apply,
    check=checks.check,
    legal_actions=checks.legal_actions,
    view=view.view,
    redact=events.redact,
    parse_action=actions.parse_action,
    summary=position.summary,
    narrate=narration.narrate,
    phrase=narration.phrase,
)
