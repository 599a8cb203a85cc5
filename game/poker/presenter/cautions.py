"""The question before a word that costs nearly everything."""

from game.core.errors import Problem
from game.core.text import explain, tr
from game.poker.rules import actions as act
from game.poker.rules import amounts
from game.poker.rules.view import View

NEARLY_ALL = 0.75  # of the player's points


def caution(view: View, action: act.Action) -> tuple[str, str, str] | None:
    """The question's title, its body, and the word that goes on."""
    if not (name := _danger(view, action)):
        return None
    body, word = " ".join(map(explain, what_is_staked(view, action))), name.removesuffix("_of_rest")
    return tr(f"poker.warn.{name}_title"), body, tr(f"poker.button.{word}")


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


def what_is_staked(view: View, action: act.Action) -> list[Problem]:
    """The question's body; nothing for a word that needs no question."""
    if not _danger(view, action):
        return []
    points, cost = view.points[view.seat or 0], _cost(view, action)
    risk = min(amounts.at_risk(view), cost)
    loss = Problem(f"poker.warn.{'out' if risk == points else 'risk'}", risk=risk)
    if points > risk == cost >= NEARLY_ALL * points:
        loss = Problem("poker.warn.left", left=points - cost)
    stake = Problem(f"poker.warn.{'all' if cost == points else 'part'}", points=points, cost=cost)
    return [stake, loss]
