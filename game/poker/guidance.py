"""What a poker player is warned of, and how large a raise may be."""

from game.errors import Problem
from game.poker import actions as act
from game.poker import amounts
from game.poker.checks import check
from game.poker.view import View


def warnings(view: View, action: act.Action) -> list[Problem]:
    """For a word that stakes everything, or answers a REST."""
    if action not in (act.CALL, act.REST):
        return []
    points = view.points[view.seat or 0]
    cost = points if action == act.REST else amounts.call_cost(view)
    if cost < points and not amounts.faces_rest(view):
        return []
    risk = min(amounts.at_risk(view), cost)
    return [
        Problem(f"poker.warn.{'all' if cost == points else 'part'}", points=points, cost=cost),
        Problem(f"poker.warn.{'out' if risk == points else 'risk'}", risk=risk),
    ]


def raise_amounts(view: View) -> tuple[int, int] | None:
    least, most = amounts.raise_range(view)
    return None if check(view, act.Raise(least)) else (least, most)
