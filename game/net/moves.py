"""A reader's legal moves and their warnings, from that reader's view alone."""

from typing import Any

from game.entry import AnyEntry, first_word
from game.net.outgoing import Caution
from game.table.messages import AnySnapshot
from game.text import explain


def legal_moves(game: AnyEntry, snapshot: AnySnapshot) -> list[Any]:
    view = snapshot.view
    if view.turn is None or view.turn != view.seat:
        return []
    actions = game.rules.legal_actions(view)
    if snapshot.must_quit:
        return [action for action in actions if first_word(action) == "quit"]
    return actions


def warnings(game: AnyEntry, view: object, actions: list[Any]) -> dict[str, list[Caution]]:
    return {
        str(action): [Caution(each.code, each.details, explain(each)) for each in found]
        for action in actions
        if (found := game.guidance.warnings(view, action))
    }
