"""The last deals of a match of fixed length, in which only the lead counts."""

from game.poker.ai import choices
from game.poker.ai import model as m
from game.poker.ai.blunders import allowed
from game.poker.ai.bridge import action_for, move_of
from game.poker.ai.coaching.lookahead import Outlook
from game.poker.rules import actions as act
from game.poker.rules.checks import bar_to_raising
from game.poker.rules.view import View

_LAST_DEALS = 3
_ORDINARY_WIN = 8  # antes that a later deal may bring without any special risk
# To replace Usta's usual move, another must gain this much of the chance of winning the match, and
# as much again for each deal left, since each blurs the estimate; and this share of the pot.
_LEAST_GAIN, _LEAST_SHARE = 0.02, 0.1


def lead_matters(view: View) -> bool:
    if view.phase == "draw" or (view.phase == "open" and bar_to_raising(view)):
        return False
    return view.deals_left is not None and view.deals_left <= _LAST_DEALS


def for_the_lead(view: View, usual: act.Action) -> act.Action:
    return better_for_the_lead(Outlook(view, for_the_match=True), usual)


def better_for_the_lead(outlook: Outlook, usual: act.Action) -> act.Action:
    """The usual move, unless another wins the match clearly more often."""
    table = outlook.table
    tried = [choices.CALL, choices.POT, choices.REST]
    if allowed(table, m.FOLD)[outlook.hand] or not m.owed(table):
        tried.insert(0, choices.GIVE_UP)
    actions = [action_for(table, choices.move_for(table, choice)) for choice in tried]
    suitable = [action for action in actions if suits_the_standings(outlook, action, usual)]
    if not suitable:
        return usual
    best = max(suitable, key=outlook.worth)
    gain = outlook.worth(best) - outlook.worth(usual)
    return best if gain > clear_gain(outlook, best, usual) else usual


def suits_the_standings(outlook: Outlook, action: act.Action, other: act.Action) -> bool:
    """Whether the action is the more careful of the two for a leader, or the bolder for a seat
    that the later deals are unlikely to put ahead. Any other gain would come from the others' not
    knowing that the match is ending."""
    bolder = move_of(outlook.table, action) - move_of(outlook.table, other)
    view, lead = outlook.view, lead_of(outlook.view)
    within_reach = _ORDINARY_WIN * view.ante * ((view.deals_left or 1) - 1)
    if lead <= 0:
        return bolder > 0 and -lead >= within_reach
    # A leader who never called would hand the match to any bet.
    defends = (action, other) == (act.CALL, act.PASS) and -_lead_after_folding(view) >= within_reach
    return bolder < 0 or defends


def lead_of(view: View) -> int:
    """The seat's points less those of the best of the others, with what each has in the pot."""
    held = {at: view.points[at] + view.staked[at] for at, here in enumerate(view.seated) if here}
    return held.pop(view.seat or 0) - max(held.values())


def _lead_after_folding(view: View) -> int:
    seat = view.seat or 0
    rivals = (at for at, here in enumerate(view.seated) if here and at != seat)
    return view.points[seat] - max(view.points[at] + view.pot * view.live[at] for at in rivals)


def clear_gain(outlook: Outlook, action: act.Action, other: act.Action) -> float:
    if outlook.worth(action) >= outlook.points or outlook.worth(other) <= 0:
        return _LEAST_GAIN * outlook.points  # a certain win or loss needs no allowance for error
    least = _LEAST_GAIN * (1 + (outlook.view.deals_left or 0))
    return max(least * outlook.points, _LEAST_SHARE * outlook.stake)
