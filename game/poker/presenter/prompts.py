"""The table's heading, and the line above the hand, which names only the words that are allowed."""

from game.core.text import tr
from game.poker.rules import actions as act
from game.poker.rules import amounts, checks
from game.poker.rules.events import Paid
from game.poker.rules.state import MOST_CHANGED
from game.poker.rules.view import View


def heading(view: View) -> str:
    """Every deal has its own number, so each that nobody opened makes a match one deal longer."""
    game, deals = tr("game.poker"), view.rules.deals
    if not deals:
        return tr("table.heading", game=game, number=view.deal_number)
    counted = view.paid_deals + (not any(isinstance(event, Paid) for event in view.outcome))
    key = "poker.table.heading_of" if counted <= deals else "table.heading"
    return tr(key, game=game, number=view.deal_number, deals=deals + view.deal_number - counted)


def prompt(view: View, lifted: int) -> str:
    if view.phase == "draw":
        if lifted > MOST_CHANGED:
            return tr("poker.refused.too_many")
        return tr("poker.prompt.lifted", count=lifted) if lifted else tr("poker.prompt.draw")
    *words, last = (tr(f"poker.button.{name}") for name in _allowed(view))
    choices = tr("poker.prompt.or", first=", ".join(words), last=last)
    cost = amounts.call_cost(view)
    if view.phase == "open":
        situation = "may_open" if words else "cannot_open"
    elif not any(view.bets):
        situation = "no_bet"
    elif cost < view.points[view.seat or 0]:
        situation = "bet"
    else:
        situation = "rest" if amounts.faces_rest(view) else "bet_all"
    return tr(f"poker.prompt.{situation}", cost=cost, choices=choices if words else last)


def _allowed(view: View) -> list[str]:
    """REST is named only where it is the one way to raise, and PAS not where BOB is free."""
    actions: dict[str, act.Action] = {
        "bob": act.BOB,
        "call": act.CALL,
        "raise": act.Raise(amounts.raise_range(view)[0]),
        "rest": act.REST,
        "pass": act.PASS,
    }
    allowed = [name for name, action in actions.items() if checks.check(view, action) is None]
    for better, needless in (("raise", "rest"), ("bob", "pass")):
        if better in allowed:
            allowed.remove(needless)
    return allowed
