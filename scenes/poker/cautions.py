"""Asking first before a word that costs nearly everything, or gives a hand up for nothing."""

from functools import partial

from game.core.text import tr
from game.poker.presenter.cautions import caution
from game.poker.rules import actions as act
from scenes.poker.base import PokerBoardBase
from scenes.shell.dialogs import Answer, Dialog, confirm


def say(board: PokerBoardBase, action: act.Action) -> None:
    warns = board.aids and board.app.settings.warnings
    if warns and action == act.PASS and board.check(act.BOB) is None:
        _offer_bob(board)
    elif warns and (question := caution(board.view, action)):
        confirm(board.app, *question, partial(board.act, action), warning=True)
    else:
        board.act(action)


def _offer_bob(board: PokerBoardBase) -> None:
    answers = [
        Answer("cancel", tr("ui.cancel")),
        Answer("confirm", tr("poker.button.pass"), partial(board.act, act.PASS), "danger"),
        Answer("instead", tr("poker.button.bob"), partial(board.act, act.BOB), "primary"),
    ]
    title, body = tr("poker.warn.fold_title"), tr("poker.warn.fold")
    board.app.open(Dialog, title, body, answers, warning=True)
