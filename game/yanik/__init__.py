"""Yanık, the rummy."""

from game.engine import Game
from game.yanik import actions, checks, events, narration, position, rules, state, view

GAME: Game[state.State, view.View, actions.Action, events.Event] = Game(
    name="yanik",
    start=position.start,
    apply=rules.apply,
    check=checks.check,
    legal_actions=checks.legal_actions,
    view=view.view,
    redact=events.redact,
    parse_action=actions.parse_action,
    summary=position.summary,
    narrate=narration.narrate,
    phrase=narration.phrase,
)
