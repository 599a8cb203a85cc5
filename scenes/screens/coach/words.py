"""A reviewed decision in sentences."""

from typing import Any

from game.ai.review import Decision
from game.core.entry import first_word
from game.core.text import decimal, tr
from game.core.timeline import Timeline
from scenes import registry

MOST_IN_A_SENTENCE = 2  # moves


def better_actions(timeline: Timeline, decision: Decision) -> list[Any]:
    return [timeline.game.parse_action(text) for text in decision.better or (decision.best,)]


def played(timeline: Timeline, decision: Decision) -> str:
    view = timeline.view(decision.index, decision.seat)
    page = registry.screens(timeline.game.name).review
    return page.as_played(view, timeline.game.parse_action(decision.played))


def better(timeline: Timeline, decision: Decision) -> str:
    """The whole of the better turn."""
    game, state, steps = timeline.game, timeline.states[decision.index], []
    page = registry.screens(game.name).review
    for action in better_actions(timeline, decision):
        if first_word(action) != "undo":
            steps.append(page.as_advice(game.view(state, decision.seat), action))
        elif not steps:  # Undoing comes first, and goes back to the start of the turn.
            steps.append(tr("review.start_again"))
        state = game.apply(state, action)[0]
    return tr("review.better", best=tr("review.then").join(steps))


def better_at_the_table(timeline: Timeline, decision: Decision) -> str:
    """For a board that marks the turn's steps itself."""
    is_long = len(decision.better) > MOST_IN_A_SENTENCE
    return tr("review.numbered") if is_long else better(timeline, decision)


def why(decision: Decision) -> str:
    return tr(decision.code, **decision.details) if decision.code else ""


def cost(game: str, decision: Decision) -> str:
    unit = "stake" if decision.best in ("reenter", "quit") else game
    return tr(f"review.cost.{unit}", loss=decimal(decision.loss, 1))
