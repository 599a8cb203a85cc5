"""Usta's advice before a move, and its verdict after one.

`levels` names the level at each seat. A person's seat is None, and counts as an equal, as every
seat does when no levels are given. A chance is that of winning on the present stake, for a player
who goes on as Usta would.
"""

from game.ai.advice import Assessment, Hint, Levels
from game.core.cards import JOKER
from game.core.engine import LEVELS
from game.yanik.ai import bridge
from game.yanik.ai.calibration import EQUAL, Lineup, Opponent, calibrated, even_chances
from game.yanik.ai.coaching import reasons
from game.yanik.ai.coaching.planning import TIE, plan_pick_up, plan_turn
from game.yanik.ai.coaching.reasons import Reason, because
from game.yanik.ai.evaluator import (
    Ending,
    chance_between,
    drawing,
    ending_with,
    endings,
    going_out,
    reentry_odds,
)
from game.yanik.ai.model import Forecast
from game.yanik.ai.turn import advance, may_take, undoing
from game.yanik.rules import actions as act
from game.yanik.rules.checks import check, legal_actions, may_reenter, outcome, reentry_terms
from game.yanik.rules.state import BURN, FINE
from game.yanik.rules.view import View

# A stated chance may be off by this much, so a closer answer to re-entry is no mistake.
_REENTRY_DOUBT = 0.03
_LEAST_LOSS = 0.0001  # of a fault that gives up no chance that the model can see
_TAKE_BACKS = ("lone_meld", "would_burn")

# (the better turn, the chance that was given up, why); None for a sound move
_Fault = tuple[tuple[act.Action, ...], float, Reason] | None


def chance(view: View, levels: Levels = None) -> float:
    """The seat's chance of winning the match, in or between any hands."""
    seat = bridge.own_seat(view)
    if view.winner is not None or not view.seated[seat]:
        return float(view.winner == seat)
    if view.phase in ("reentry", "between"):
        penalty = view.penalties[seat]
        return 0.0 if penalty >= BURN else _before_deal(view, penalty, levels)
    return _in_hand(view, _ahead(view).chance, levels)


def _ahead(view: View) -> Forecast:
    """In a hand, for a seat that goes on as the hint says."""
    if view.turn == view.seat and view.phase == "play":
        return plan_turn(view).forecast
    if view.turn == view.seat and may_take(view):
        takes, taken, drawn = plan_pick_up(view)
        return taken.forecast if takes else drawn
    return drawing(view)


def _lineup(view: View, penalty: int, seats: list[int], levels: Levels) -> Lineup:
    rivals = [
        Opponent(
            level if levels and (level := levels[seat]) and level in LEVELS else EQUAL,
            view.penalties[seat],
            bridge.mean_caught(view, seat),
            bridge.hands_hoarded(view, seat),
            may_reenter(view.rules, view.reentered, seat),
        )
        for seat in seats
    ]
    return Lineup(penalty, rivals, len(view.sheet), view.rules)


def _in_hand(view: View, forecast: float, levels: Levels) -> float:
    penalty = view.penalties[bridge.own_seat(view)]
    lineup = _lineup(view, penalty, bridge.rival_seats(view), levels)
    return calibrated(lineup, forecast, view.turns / sum(view.seated))


def _before_deal(view: View, penalty: int, levels: Levels) -> float:
    seats = [seat for seat in bridge.rival_seats(view) if view.penalties[seat] < BURN]
    lineup, rivals = _lineup(view, penalty, seats, levels), {s: view.penalties[s] for s in seats}
    if all(rival.level == EQUAL for rival in lineup.rivals):
        return even_chances([penalty, *rivals.values()], view.rules)[0]
    return calibrated(lineup, chance_between(view, penalty, rivals), 0)


def _percent(share: float) -> int:
    return round(100 * share)


def hint(view: View, levels: Levels = None) -> Hint:
    """The whole turn, as far as it can be known: after a draw, ask again."""
    actions: tuple[act.Action, ...]
    if view.phase == "reentry":
        answer, _, reason = _reentry(view, levels)
        return Hint((answer,), f"yanik.hint.{reason.name}", reason.details)
    if view.phase == "play":
        plan = plan_turn(view)
        actions, ahead, reason = plan.actions, plan.forecast, _for_plan(view, plan)
    elif not may_take(view):
        actions, ahead = (act.Draw(),), drawing(view)
        reason = because("draw.stalled" if view.discards else "draw.only")
    else:
        takes, taken, drawn = plan_pick_up(view)
        actions = (act.Take(), *taken.actions) if takes else (act.Draw(),)
        ahead = taken.forecast if takes else drawn
        reason = reasons.for_taking(view, taken) if takes else reasons.for_drawing(view)
    # Nothing is certain before the cards are counted.
    stated = min(99, max(1, _percent(_in_hand(view, ahead.chance, levels))))
    return Hint(actions, f"yanik.hint.{reason.name}", {**reason.details, "chance": stated})


def _reentry(view: View, levels: Levels) -> tuple[act.Action, float, Reason]:
    """The answer, and by how much the chance is off the one at which the stake breaks even."""
    odds = _before_deal(view, reentry_terms(view, bridge.own_seat(view))[1], levels)
    needed = reentry_odds(view)[1]
    answer = act.Reenter() if _percent(odds) > _percent(needed) else act.Quit()
    margin = abs(odds - needed) if _percent(odds) != _percent(needed) else 0.0
    return answer, margin, because(str(answer), chance=_percent(odds), needed=_percent(needed))


def _for_plan(view: View, plan: Ending) -> Reason:
    first, card = plan.actions[0], plan.discard
    if isinstance(first, act.Undo):
        return because("undo" if endings(view) else "undo.forced")
    if not plan.kept:
        doubles = card == JOKER and view.rules.finish == "double"
        name = "out.joker" if doubles else "out"
        return because(name if len(plan.actions) > 1 else "out.now", card=card)
    if isinstance(first, act.Swap):
        return because("swap", card=first.card)
    found = endings(view)
    fuller = [ending for ending in found if len(ending.kept) == len(plan.kept) - 1]
    if fuller and (reason := reasons.for_keeping(plan, fuller[0])):
        return reason
    contrary = [ending for ending in found if ending.lays != plan.lays]
    if contrary and len(contrary[0].kept) != len(plan.kept):
        reason = reasons.for_ending(view, plan, contrary[0])
        if reason.name.startswith("lay" if plan.lays else "hold"):
            return reason
    if plan.lays and (outs := reasons.outs(plan.outlook)):
        return because("play.outs", card=card, count=outs)
    if plan.lays:
        return because("play", card=card, count=len(plan.kept))
    if card != JOKER and not outcome(view, card).fined:
        if outs := reasons.outs(plan.outlook):
            return because("throw.outs", card=card, count=outs)
        if helpers := reasons.helpers(plan.outlook):
            return because("throw", card=card, count=helpers)
    return because("throw.forced", card=card)


def assess(view: View, action: act.Action, levels: Levels = None) -> Assessment | None:
    """The better turn, the percentage points of winning chance that `action` gave up, and why.

    A move that loses nothing is its own better."""
    if not _is_a_choice(view, action):
        return None
    foreseen = None if view.phase == "reentry" else _ahead(view).chance
    held = chance(view, levels) if foreseen is None else _in_hand(view, foreseen, levels)
    if (fault := _fault(view, action, levels)) is None:
        return Assessment((action,), 0.0, "yanik.review.sound", {}, held)
    better, loss, reason = fault
    if foreseen is not None:
        # On the scale of the chances that the hints and the chart state.
        loss = max(held - _in_hand(view, min(1.0, max(0.0, foreseen - loss)), levels), _LEAST_LOSS)
    details = {**reason.details, **_topic(view, action, better, reason)}
    return Assessment(better, round(100 * loss, 2), f"yanik.review.{reason.name}", details, held)


def _topic(
    view: View, action: act.Action, better: tuple[act.Action, ...], reason: Reason
) -> dict[str, str]:
    """What makes several of a hand's faults one mistake: all that a turn laid amiss is one, and so
    is holding back, turn after turn, cards that should have gone down."""
    if view.phase != "play":
        return {}
    if not isinstance(action, act.Discard) or reason.name in _TAKE_BACKS:
        return {"topic": f"laid in turn {view.turns}"}
    held_back = len(better) > 1 and reason.name not in ("fined", "throw.joker")
    return {"topic": "held back"} if held_back else {}


def _is_a_choice(view: View, action: act.Action) -> bool:
    if isinstance(action, act.Undo | act.Timeout | act.Leave | act.Join | act.Deal):
        return False
    if view.turn != view.seat or check(view, action) or len(legal_actions(view)) < 2:
        return False
    return view.phase != "draw" or may_take(view)


def _fault(view: View, action: act.Action, levels: Levels) -> _Fault:
    if view.phase == "reentry":
        # A hint may have known of weak rivals, so without the levels a re-entry gets that doubt.
        if levels is None and isinstance(action, act.Reenter):
            levels = [LEVELS[0]] * len(view.counts)
        answer, margin, reason = _reentry(view, levels)
        return ((answer,), margin, reason) if answer != action and margin > _REENTRY_DOUBT else None
    return _pick_up_fault(view, action) if view.phase == "draw" else _play_fault(view, action)


def _pick_up_fault(view: View, action: act.Action) -> _Fault:
    takes, taken, drawn = plan_pick_up(view)
    if takes == isinstance(action, act.Take):
        return None
    drawn = drawn if taken.kept else _declining(view, taken, drawn)
    best, played = (taken.forecast, drawn) if takes else (drawn, taken.forecast)
    if best.merit - played.merit < TIE:
        return None
    better = (act.Take(), *taken.actions) if takes else (act.Draw(),)
    reason = reasons.for_taking(view, taken) if takes else reasons.for_drawing(view)
    return better, best.chance - played.chance, reason


def _declining(view: View, way_out: Ending, instead: Forecast) -> Forecast:
    """The model never sees a way out declined in training, so one costs a fine at the least."""
    fined = going_out(view, FINE, way_out.discard == JOKER)
    return min(instead, fined, key=lambda ahead: ahead.merit)


def _play_fault(view: View, action: act.Action) -> _Fault:
    best = plan = plan_turn(view)
    # What was laid has been judged already, so the best from here on is no further fault.
    if isinstance(plan.actions[0], act.Undo) and (onward := endings(view)):
        best = onward[0]
    if action == best.actions[0]:
        return None
    played, mishap = _played_out(view, action)
    ahead = played.forecast
    if played.kept and not best.kept:
        ahead = _declining(view, best, ahead)
    # Melds that come back may cost no more than being seen, but they are never a sound move.
    if best.merit - ahead.merit < TIE and not (mishap and mishap.name in _TAKE_BACKS):
        return None
    reason = mishap if mishap and best.kept else reasons.for_ending(view, best, played)
    return best.actions, best.forecast.chance - ahead.chance, reason


def _played_out(view: View, action: act.Action) -> tuple[Ending, Reason | None]:
    """The action with the best play from there on, and the rule that it falls foul of, if any."""
    if isinstance(action, act.Discard):
        result, mishap = outcome(view, action.card), None
        if result.take_back:
            view, mishap = advance(view, undoing(view)), because(result.take_back)
        elif result.fined:
            mishap = because("fined", card=action.card)
        return ending_with(view, action.card), mishap
    view = advance(view, [action])
    if onward := endings(view):
        return onward[0]._replace(actions=(action, *onward[0].actions)), None
    start = advance(view, undoing(view))
    held = max((ending_with(start, card) for card in set(start.hand)), key=lambda end: end.merit)
    return held, because("cannot_stand")
