"""The question before a word that costs nearly everything, or gives a hand up for nothing."""

import math

from game.core.entry import first_word
from game.core.errors import Problem
from game.core.text import tr
from game.poker.rules import actions as act
from game.poker.rules import amounts, checks
from game.poker.rules.view import View
from game.present.shapes import Offer, Question, warning

_NEARLY_ALL = 0.75  # of the player's points


def warnings(view: View, action: act.Action) -> list[Problem]:
    """The question's body; nothing for a word that needs no question."""
    if action == act.PASS and checks.check(view, act.BOB) is None:
        return [Problem("poker.warn.fold")]
    points, cost = view.points[view.seat or 0], amounts.cost(view, action)
    is_dear = cost >= _NEARLY_ALL * points > 0
    if not (is_dear or _calls_a_rest(view, action)):
        return []
    risk = min(amounts.at_risk(view), cost)
    loss = Problem(f"poker.warn.{'out' if risk == points else 'risk'}", risk=risk)
    if is_dear and points > risk == cost:
        loss = Problem("poker.warn.left", left=points - cost)
    if action == act.CALL and (price := amounts.call_price(view)) < risk:
        return [Problem("poker.warn.others_may_call", price=price, risk=risk)]
    if _calls_a_rest(view, action) and risk < points:  # What nobody can match only comes back.
        return [
            Problem("poker.warn.price", price=risk),
            Problem("poker.warn.left", left=points - risk),
        ]
    stake = Problem(f"poker.warn.{'all' if cost == points else 'part'}", points=points, cost=cost)
    return [stake, loss]


def question(view: View, action: act.Action, **gaps: str) -> Question | None:
    """`gaps` stand in for details that the page fills in."""
    if not (problems := warnings(view, action)):
        return None
    word, body = first_word(action), " ".join(tr(it.code, **it.details | gaps) for it in problems)
    title = tr(f"poker.warn.{'call_of_rest' if _calls_a_rest(view, action) else word}_title")
    check = Offer("instead", tr("poker.button.bob"), str(act.BOB), look="primary")
    return warning(title, body, tr(f"poker.button.{word}"), *[check] * (action == act.PASS))


def thresholds(view: View) -> list[int]:
    """The totals of a raise from which its question appears, or is worded otherwise."""
    seat = view.seat or 0
    dear = view.bets[seat] + math.ceil(_NEARLY_ALL * view.points[seat])
    return [dear, max(dear, view.bets[seat] + amounts.at_risk(view) + 1)]


def _calls_a_rest(view: View, action: act.Action) -> bool:
    return action == act.CALL and amounts.faces_rest(view)
