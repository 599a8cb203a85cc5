"""Hints and the review, from one seat's view and Usta's strategy."""

from functools import lru_cache

from msgspec.structs import replace

from game.ai.advice import Assessment, Hint
from game.core.engine import put
from game.poker.ai.bridge import place, table_of
from game.poker.ai.coaching import reasons
from game.poker.ai.coaching.judging import Verdicts
from game.poker.ai.coaching.ranges import ranges_seen_by, showdown_chance
from game.poker.ai.coaching.standings import match_chance
from game.poker.rules import actions as act
from game.poker.rules.amounts import call_cost
from game.poker.rules.pots import pots
from game.poker.rules.ranking import can_open
from game.poker.rules.view import View

# A hint, its review and each retry ask about the same decision.
_verdicts = lru_cache(maxsize=8)(Verdicts)


def hint(view: View) -> Hint:
    if view.phase == "between":
        return Hint((act.Deal(),), "poker.hint.deal", {})
    if _must_pass(view):
        return Hint((act.PASS,), "poker.hint.cannot_open", {})
    found = _verdicts(view)
    return Hint((found.advice,), *reasons.for_the_advice(found))


def assess(view: View, action: act.Action) -> Assessment | None:
    """The best action, the antes that `action` loses against it, and why.

    A move that loses nothing is its own `better`."""
    if not _is_a_choice(view, action):
        return None
    found = _verdicts(view)
    loss, for_the_lead = found.loss(action)
    if not loss:
        return Assessment((action,), 0.0, *reasons.for_a_sound_move(found, action), chance(view))
    code, details = reasons.against(found, action, for_the_lead)
    return Assessment((found.advice,), loss, code, details, chance(view), view.ante)


def chance(view: View) -> float:
    """The seat's chance of winning the match against equal players, in or between any deals."""
    seat = view.seat or 0
    if view.winner is not None or not view.seated[seat]:
        return float(view.winner == seat)
    running, best = view.turn is not None, None
    if running and view.hand and view.opener is not None:
        table = table_of(view)
        best = showdown_chance(table, ranges_seen_by(view, table), place(view, seat))
    if not (running and view.live[seat] and max(view.bets) > view.bets[seat]):
        return _chance_at_showdown(view, best)
    cost = call_cost(view)
    called = replace(
        view,
        points=put(view.points, seat, view.points[seat] - cost),
        staked=put(view.staked, seat, view.staked[seat] + cost),
    )
    folded = replace(view, live=put(view.live, seat, False))
    return max(_chance_at_showdown(called, best), _chance_at_showdown(folded, best))


def _chance_at_showdown(view: View, best: float | None) -> float:
    """If nothing more were bet. `best` is the chance of holding the best hand, if it is known."""
    if best is None:
        return _chance_after_sharing(view, None)
    # A pot is won or lost whole, so its average is no lead.
    return best * _chance_after_sharing(view, 1) + (1 - best) * _chance_after_sharing(view, 0)


def _chance_after_sharing(view: View, share: float | None) -> float:
    """The seat takes this share of each pot that it contests, or else an equal one."""
    seat = view.seat or 0
    points = [float(held * here) for held, here in zip(view.points, view.seated, strict=True)]
    for pot in pots(view, with_bets=True):
        rivals = [other for other in pot.contenders if other != seat]
        mine = 0.0
        if seat in pot.contenders:
            mine = share if share is not None and rivals else 1 / len(pot.contenders)
        points[seat] += mine * pot.amount
        for rival in rivals:
            points[rival] += (1 - mine) * pot.amount / len(rivals)
    if view.deals_left == 1 and view.turn is not None:
        # Whoever has folded the last deal with more than is still in play cannot be caught.
        kept = [0.0 if live else held for held, live in zip(points, view.live, strict=True)]
        if max(kept) > sum(points) - sum(kept):
            return match_chance(kept, seat, view.rules, view.rules.deals)
    # The running deal counts as one still to be played: its pot may go to anybody.
    paid = min(view.paid_deals, view.rules.deals - 1) if view.rules.deals else 0
    return match_chance(points, seat, view.rules, paid)


def _must_pass(view: View) -> bool:
    return view.phase == "open" and not can_open(view.hand, view.ranking)


def _is_a_choice(view: View, action: act.Action) -> bool:
    unchosen = view.turn is None or isinstance(action, act.Leave | act.Deal | act.Timeout)
    return not unchosen and not _must_pass(view)
