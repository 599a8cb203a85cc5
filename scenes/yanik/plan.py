"""A hint's whole turn: its steps in order, and where each one goes."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import Cards
from game.yanik.ai.turn import advance
from game.yanik.presenter.study import cards_played
from game.yanik.rules import actions as act
from game.yanik.rules.checks import check
from game.yanik.rules.view import View


class Step(NamedTuple):
    action: act.Action
    before: View

    @property
    def cards(self) -> Cards:
        return cards_played(self.action)


class Plan:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.done = 0  # how many steps have been played, so that the others keep their numbers

    def clear(self) -> None:
        self.steps, self.done = [], 0

    def lay_out(self, view: View, actions: Sequence[act.Action]) -> None:
        """The steps, as far as this seat can make them and foresee them."""
        self.clear()
        for action in actions:
            foreseeable = isinstance(action, act.Take | act.Meld | act.LayOff | act.Swap | act.Undo)
            last = isinstance(action, act.Draw | act.Discard)
            if not (foreseeable or last) or check(view, action):
                return
            self.steps.append(Step(action, view))
            if last:
                return
            view = advance(view, [action])

    def follow(self, view: View) -> None:
        """Go on to the next step if the player has made this one; otherwise the plan is void."""
        if len(self.steps) > 1 and _position(self.steps[1].before) == _position(view):
            del self.steps[0]
            self.done += 1
        else:
            self.clear()


def _position(view: View) -> object:
    return view.turn, view.phase, sorted(view.hand), [sorted(meld) for meld in view.melds]
