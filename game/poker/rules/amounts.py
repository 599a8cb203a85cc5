"""What a call costs and what a raise may be, for the seat of a view.

A raise is always named by its total: the seat's whole bet in this round.
"""

from typing import Literal

from game.poker.rules import actions as act
from game.poker.rules.state import last_bet
from game.poker.rules.view import View

Preset = Literal["least", "half_pot", "pot"]


def call_cost(view: View) -> int:
    """The points that GÖR would put in."""
    return view.points[view.seat or 0] if view.rested else call_price(view)


def cost(view: View, action: act.Action) -> int:
    """The points that an action would put in."""
    seat = view.seat or 0
    match action:
        case act.Raise(total):
            return total - view.bets[seat]
        case act.Rest():
            return view.points[seat]
    return call_cost(view) if action == act.CALL else 0


def call_price(view: View) -> int:
    """The part of a call that meets the bets made so far. After a REST, a call puts in more."""
    seat = view.seat or 0
    return min(max(view.bets) - view.bets[seat], view.points[seat])


def pot_for_call(view: View) -> int:
    """The part of the pot that a call plays for, without that call."""
    reach = view.staked[view.seat or 0] + call_price(view)
    return sum(min(staked, reach) for staked in view.staked)


def raise_risk(view: View, total: int) -> int:
    """The points that a raise adds, as far as anybody can match them."""
    return min(total - view.bets[view.seat or 0], at_risk(view))


def faces_rest(view: View) -> bool:
    """Whether the bet to be called was made by a REST."""
    last = last_bet(view.history)
    return last is not None and last.word == "rest" and any(view.bets)


def at_risk(view: View) -> int:
    """How much of the seat's remaining points the others could match, were it to stake them."""
    seat = view.seat or 0
    rivals = (other for other, live in enumerate(view.live) if live and other != seat)
    deepest = max((view.staked[other] + view.points[other] for other in rivals), default=0)
    return max(0, min(view.points[seat], deepest - view.staked[seat]))


def raise_range(view: View) -> tuple[int, int]:
    """The least and the greatest ARTIR; the least is the greater if the seat is too short."""
    seat = view.seat or 0
    return max(view.bets) + view.step, view.bets[seat] + view.points[seat] - 1


def pot_raise(view: View, share: float) -> int:
    """The total that calls and then adds this share of the pot, whatever the limits."""
    high = max(view.bets)
    return high + int(share * (sum(view.staked) + high - view.bets[view.seat or 0]))


def presets(view: View) -> dict[Preset, int]:
    """The usual totals, each brought within the range."""
    least, most = raise_range(view)
    return {
        "least": least,
        "half_pot": max(least, min(most, pot_raise(view, 0.5))),
        "pot": max(least, min(most, pot_raise(view, 1))),
    }
