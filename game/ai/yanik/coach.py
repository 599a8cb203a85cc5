"""Usta's advice before a move, and its verdict after one."""

from game.ai.advice import Hint
from game.ai.yanik.evaluator import (
    Ending,
    discarding,
    drawing,
    endings,
    going_out,
    reentry_odds,
    taking,
)
from game.ai.yanik.lean.outlook import LOOSE_COUNT, MOST_GAIN
from game.ai.yanik.master import ranked_endings
from game.ai.yanik.turn import advance, may_take, undoing
from game.cards import JOKER
from game.yanik.actions import (
    Action,
    Discard,
    Draw,
    LayOff,
    Meld,
    Quit,
    Reenter,
    Swap,
    Take,
    Undo,
)
from game.yanik.checks import check, is_playable, legal_actions, outcome
from game.yanik.melds import value_of
from game.yanik.state import FINE
from game.yanik.view import View


def _percent(chance: float) -> int:
    return round(100 * chance)


def _advice(actions: tuple[Action, ...], code: str, **details: object) -> Hint:
    return Hint(actions, f"yanik.hint.{code}", details)


def _compared(
    actions: tuple[Action, ...], code: str, chance: float, other: float, **details: object
) -> Hint:
    """The sentence with both chances, or its `close` form when they round alike."""
    if _percent(chance) <= _percent(other):
        return _advice(actions, f"{code}.close", **details)
    return _advice(actions, code, chance=_percent(chance), other=_percent(other), **details)


def hint(view: View) -> Hint:
    if view.phase == "reentry":
        chance, needed = reentry_odds(view)
        action: Action = Reenter() if chance > needed else Quit()
        return _advice((action,), str(action), chance=_percent(chance), needed=_percent(needed))
    return _draw_hint(view) if view.phase == "draw" else _play_hint(view)


def _draw_hint(view: View) -> Hint:
    if not may_take(view):
        return _advice((Draw(),), "draw.stalled" if view.discards else "draw.only")
    card, taken = view.discards[0], taking(view)
    if not taken.kept:
        return _advice((Take(),), "take.out", card=card)
    drawn = drawing(view, taken)
    if taken.merit > drawn.merit:
        return _compared((Take(),), "take", taken.forecast.chance, drawn.chance, card=card)
    return _compared((Draw(),), "draw", drawn.chance, taken.forecast.chance, card=card)


def _lays(ending: Ending) -> bool:
    return any(isinstance(action, Meld | LayOff) for action in ending.actions)


def _play_hint(view: View) -> Hint:
    best, *others = ranked_endings(view)
    actions, card, chance = best.actions, best.discard, best.forecast.chance
    if isinstance(actions[0], Undo):
        stands = any(not outcome(view, held).take_back for held in view.hand)
        return _advice(actions, "undo" if stands else "undo.forced", card=card)
    if not best.kept:
        return _advice(actions, "out" if len(actions) > 1 else "out.now", card=card)
    if isinstance(actions[0], Swap):
        return _advice(actions, "swap", card=actions[0].card, chance=_percent(chance))
    contrary = next((ending for ending in others if _lays(ending) != _lays(best)), None)
    if _lays(best):
        other = contrary.forecast.chance if contrary else chance
        count, value = len(view.hand) - len(best.kept) - 1, value_of(best.kept)
        return _compared(actions, "lay", chance, other, card=card, count=count, value=value)
    if contrary:
        return _compared(actions, "hold", chance, contrary.forecast.chance, card=card)
    if card == JOKER or is_playable(view, card):
        return _advice(actions, "throw.forced", card=card)
    gains = best.outlook[: MOST_GAIN + 1]
    if outs := sum(gains[max(1, best.outlook[LOOSE_COUNT]) :]):
        return _advice(actions, "throw.outs", card=card, count=outs)
    return _advice(actions, "throw", card=card, count=sum(gains[1:]))


def judge(view: View, action: Action) -> tuple[Action, float] | None:
    """The best action, and the percentage points of winning chance that `action` gave up."""
    if view.turn != view.seat or check(view, action) or len(legal_actions(view)) < 2:
        return None
    match action:
        case Reenter() | Quit():
            chance, needed = reentry_odds(view)
            best: Action = Reenter() if chance > needed else Quit()
            loss = abs(chance - needed)
        case Draw() | Take() if may_take(view):
            taken = taking(view)
            drawn = drawing(view, taken).merit
            if not taken.kept:
                drawn = min(drawn, _missed_way_out(view))
            best, loss = Take() if taken.merit > drawn else Draw(), abs(taken.merit - drawn)
        case Meld() | LayOff() | Swap() | Discard():
            ending = (endings(view) or ranked_endings(view))[0]
            best, loss = ending.actions[0], 0
            if best != action:
                merit, goes_out = _merit_after(view, action)
                if not ending.kept:
                    merit = ending.merit if goes_out else min(merit, _missed_way_out(view))
                loss = ending.merit - merit
        case _:
            return None
    loss = round(100 * loss, 2)
    return (best, loss) if loss > 0 and best != action else (action, 0.0)


def _missed_way_out(view: View) -> float:
    """The model never sees a way out declined in training, so one costs a fine at the least."""
    return going_out(view, FINE).merit


def _merit_after(view: View, action: Action) -> tuple[float, bool]:
    """With the best play from there on, and whether that goes out."""
    if isinstance(action, Discard):
        result = outcome(view, action.card)
        if result.take_back:
            view = advance(view, undoing(view))
        return discarding(view, action.card).merit, result.goes_out
    view = advance(view, [action])
    if onward := endings(view):
        return onward[0].merit, not onward[0].kept
    start = advance(view, undoing(view))
    return max(discarding(start, card).merit for card in set(start.hand)), False
