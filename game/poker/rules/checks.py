"""Which poker actions are allowed, judged on a view alone."""

import re
from itertools import combinations

from game.core.cards import Cards
from game.core.errors import Refusal
from game.poker.rules import actions as act
from game.poker.rules.amounts import presets, raise_range
from game.poker.rules.ranking import HAND_SIZE, can_open
from game.poker.rules.state import MOST_CHANGED
from game.poker.rules.view import View

# The places in a hand of every draw that is allowed.
THROWS = tuple(
    places for count in range(MOST_CHANGED + 1) for places in combinations(range(HAND_SIZE), count)
)


def check(view: View, action: act.Action) -> Refusal | None:
    phase = view.phase
    if phase == "over":
        return _no("in_over")
    if isinstance(action, act.Leave):
        if not 0 <= action.seat < len(view.seated):
            return _no("no_such_seat", seat=action.seat)
        return None if view.seated[action.seat] else _no("seat_empty")
    if isinstance(action, act.Deal):
        return None if phase == "between" else _no("deal_running")
    if phase == "between":
        return _no("in_between")
    if view.seat != view.turn:
        return _no("not_your_turn")
    if isinstance(action, act.Timeout):
        return None
    if isinstance(action, act.Draw):
        return _check_draw(view, action.thrown) if phase == "draw" else _no("not_drawing")
    return _no("in_draw") if phase == "draw" else _check_word(view, action)


def legal_actions(view: View) -> list[act.Action]:
    """Every ordinary move, with the presets standing for all the sizes of a raise."""
    if view.phase == "between":
        return [act.Deal()]
    if view.turn is None or view.seat != view.turn:
        return []
    if view.phase == "draw":
        hand = view.hand
        return [act.Draw(tuple([hand[place] for place in places])) for places in THROWS]
    actions: list[act.Action] = [act.PASS]
    if any(view.bets):
        actions.append(act.CALL)
    elif view.phase == "final":
        actions.append(act.BOB)
    if bar_to_raising(view) is None:
        least, most = raise_range(view)
        if least <= most:
            actions += map(act.Raise, dict.fromkeys(presets(view).values()))
        actions.append(act.REST)
    return actions


def raise_amounts(view: View) -> tuple[int, int] | None:
    """The least and the greatest total, if the seat may raise now."""
    least, most = raise_range(view)
    return None if check(view, act.Raise(least)) else (least, most)


def parse_amount(view: View, text: str) -> act.Raise:
    """A typed total as a raise; raises a Refusal that gives the allowed range."""
    least, most = raise_range(view)
    if refusal := check(view, act.Raise(least)):
        raise refusal
    text = text.strip()
    if not text:
        fault = "empty"
    elif re.fullmatch(r"[-−]\s*[0-9.,]+", text):
        fault = "negative"
    elif re.fullmatch(r"\+?[0-9]*[.,][0-9]+", text):
        fault = "fraction"
    elif not (found := re.fullmatch(r"\+?([0-9]+)", text)):
        fault = "not_number"
    else:
        # Twenty digits are already too many, and int() refuses thousands of them.
        action = act.Raise(int(found[1].lstrip("0")[:20] or 0))
        if refusal := check(view, action):
            raise refusal
        return action
    raise _no(f"amount_{fault}", least=least, most=most)


def bar_to_raising(view: View) -> str | None:
    """Why the seat in turn may say neither ARTIR nor REST, if there is a reason."""
    seat = view.seat or 0
    if view.rested:
        return "after_rest"
    if view.phase == "open" and not can_open(view.hand, view.ranking):
        return "need_openers"
    if view.points[seat] <= max(view.bets) - view.bets[seat]:
        return "only_a_call"
    for other, points in enumerate(view.points):
        if points and other != seat and view.live[other]:
            return None
    return "nobody_to_raise"


def _check_word(view: View, action: act.Action) -> Refusal | None:
    if isinstance(action, act.Pass):
        return None
    if isinstance(action, act.Call):
        return None if any(view.bets) else _no("nothing_to_call")
    if isinstance(action, act.Bob):
        if view.phase != "final":
            return _no("bob_too_early")
        return _no("bob_after_bet") if any(view.bets) else None
    if reason := bar_to_raising(view):
        return _no(reason)
    if isinstance(action, act.Raise):
        least, most = raise_range(view)
        if least > most:
            return _no("only_rest", least=least)
        if not least <= action.total <= most:
            fault = "small" if action.total < least else "large"
            return _no(f"amount_{fault}", least=least, most=most)
    return None


def _check_draw(view: View, thrown: Cards) -> Refusal | None:
    if len(thrown) > MOST_CHANGED:
        return _no("too_many")
    for index, card in enumerate(thrown):
        if card not in view.hand:
            return _no("not_held", card=card)
        if card in thrown[:index]:
            return _no("thrown_twice", card=card)
    return None


def _no(reason: str, **details: object) -> Refusal:
    return Refusal(f"poker.refused.{reason}", **details)
