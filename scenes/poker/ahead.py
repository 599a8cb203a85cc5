"""Keeping a word that was chosen ahead, and saying it when the turn comes."""

from pygame import FRect

from game.poker.presenter import ahead, offers
from game.poker.rules import actions as act
from scenes.poker.base import PokerBoardBase


class Ahead:
    def __init__(self, board: PokerBoardBase) -> None:
        self._board = board
        self.offered = False  # never at a shared screen, where it would tell on a hand
        self.is_alone = False  # with computers
        self.called_off = False  # since the player last spoke
        self._choice: tuple[act.Action, str] | None = None
        self._glanced = 0.0

    @property
    def open(self) -> bool:
        return self.offered and ahead.is_open(self._board.view)

    @property
    def chosen(self) -> act.Action | None:
        choice = self._choice
        return choice[0] if choice and choice[1] == ahead.price(self._board.view) else None

    @property
    def passes_by_itself(self) -> bool:
        board = self._board
        is_wanted = self.is_alone or board.app.settings.auto_pass
        return self.offered and is_wanted and ahead.cannot_open(board.view)

    def toggle(self, action: act.Action) -> None:
        self._choice = None if action == self.chosen else (action, ahead.price(self._board.view))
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
            speed, glance = board.app.settings.animation_speed, ahead.glance(self.is_alone)
            # The time since the last frame may have passed before the turn came.
            self._glanced += seconds * speed if self._glanced else 1e-9
            board.app.ui.wake((glance - self._glanced) / speed)
            if self._glanced >= glance:
                self._glanced = 0  # A distant host takes a while to end the turn.
                board.act(act.PASS)
