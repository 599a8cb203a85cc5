"""Asking first before a word that costs nearly everything, or gives a hand up for nothing."""

from collections.abc import Callable
from functools import partial

from game.poker import actions as act
from game.poker import amounts
from game.poker.view import View
from game.text import tr
from scenes.poker_table.base import PokerBoardBase
from scenes.ui.dialogs import Answer, Dialog, confirm

NEARLY_ALL = 0.75  # of the player's points


def say(board: PokerBoardBase, action: act.Action) -> None:
    view = board.view

    def go_on(action: act.Action) -> None:
        if board.view == view:  # A shared table does not wait for the answer.
            board.act(action)

    warns = board.aids and board.app.settings.warnings
    if warns and action == act.PASS and board.check(act.BOB) is None:
        _offer_bob(board, go_on)
    elif warns and (name := _danger(view, action)):
        body, word = _what_is_staked(view, _cost(view, action)), name.removesuffix("_of_rest")
        title, yes = tr(f"poker.warn.{name}_title"), tr(f"poker.button.{word}")
        confirm(board.app, title, body, yes, partial(go_on, action), warning=True)
    else:
        board.act(action)


def _offer_bob(board: PokerBoardBase, go_on: Callable[[act.Action], None]) -> None:
    answers = [
        Answer("cancel", tr("ui.cancel")),
        Answer("confirm", tr("poker.button.pass"), partial(go_on, act.PASS), "danger"),
        Answer("instead", tr("poker.button.bob"), partial(go_on, act.BOB), "primary"),
    ]
    title, body = tr("poker.warn.fold_title"), tr("poker.warn.fold")
    board.app.open(Dialog, title, body, answers, warning=True)


def _cost(view: View, action: act.Action) -> int:
    seat = view.seat or 0
    match action:
        case act.Raise(total):
            return total - view.bets[seat]
        case act.Rest():
            return view.points[seat]
        case act.Call():
            return amounts.call_cost(view)
    return 0


def _danger(view: View, action: act.Action) -> str | None:
    if action == act.CALL and amounts.faces_rest(view):
        return "call_of_rest"
    cost = _cost(view, action)
    return str(action).split()[0] if cost >= NEARLY_ALL * view.points[view.seat or 0] > 0 else None


def _what_is_staked(view: View, cost: int) -> str:
    points = view.points[view.seat or 0]
    risk = min(amounts.at_risk(view), cost)
    body = tr("poker.warn.all" if cost == points else "poker.warn.part", points=points, cost=cost)
    if risk == points:
        return f"{body} {tr('poker.warn.out')}"
    if risk == cost >= NEARLY_ALL * points:
        return f"{body} {tr('poker.warn.left', left=points - cost)}"
    return f"{body} {tr('poker.warn.risk', risk=risk)}"
