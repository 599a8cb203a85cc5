"""Words chosen before the turn comes: one for this price, or PAS whenever the hand cannot open."""

from pygame import FRect

from game.poker.presenter import offers
from game.poker.rules import actions as act
from game.poker.rules import ranking
from game.poker.rules.view import View
from scenes.poker.base import PokerBoardBase

_GLANCE = 1.4  # seconds to see a hand before it passes by itself


def _price(view: View) -> object:
    return view.deal_number, view.phase, max(view.bets), view.rested


class Ahead:
    def __init__(self, board: PokerBoardBase) -> None:
        self._board = board
        self.offered = False  # never at a shared screen, where it would tell on a hand
        self.called_off = False  # since the player last spoke
        self._choice: tuple[act.Action, object] | None = None
        self._glanced = 0.0

    @property
    def open(self) -> bool:
        """Whether the player's turn is still to come in this round."""
        view = self._board.view
        return self.offered and view.seat in view.waiting and view.turn not in (None, view.seat)

    @property
    def chosen(self) -> act.Action | None:
        choice = self._choice
        return choice[0] if choice and choice[1] == _price(self._board.view) else None

    @property
    def passes_by_itself(self) -> bool:
        board = self._board
        return self.offered and board.app.settings.auto_pass and _cannot_open(board.view)

    def toggle(self, action: act.Action) -> None:
        self._choice = None if action == self.chosen else (action, _price(self._board.view))
        self.called_off = False

    def update(self, seconds: float) -> None:
        """Say the word if its turn has come."""
        board, view = self._board, self._board.view
        if self._choice and not self.chosen:
            self._choice, self.called_off = None, True
        if view.seat not in view.waiting or view.phase == "draw":
            self.called_off = False
        if not (self.offered and board.my_turn):
            self._glanced = 0
        elif action := self.chosen:
            self._choice = None
            board.take(offers.word(view, action, board.aids), FRect())
        elif self.passes_by_itself:
            speed = board.app.settings.animation_speed
            # The time since the last frame may have passed before the turn came.
            self._glanced += seconds * speed if self._glanced else 1e-9
            board.app.ui.wake((_GLANCE - self._glanced) / speed)
            if self._glanced >= _GLANCE:
                self._glanced = 0  # A distant host takes a while to end the turn.
                board.act(act.PASS)


def _cannot_open(view: View) -> bool:
    return view.phase == "open" and not ranking.can_open(view.hand, view.rules.ranking)
