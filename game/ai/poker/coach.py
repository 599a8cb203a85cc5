"""Hints and the review, from one seat's view and Usta's strategy."""

from random import Random

import numpy as np

from game.ai.advice import Hint
from game.ai.poker import model as m
from game.ai.poker.bridge import hand_class, move_of, table_of
from game.ai.poker.drawing import Floats, draw_size, final_odds
from game.ai.poker.hands import CLASSES
from game.ai.poker.master import as_action, mix
from game.ai.poker.model import Table
from game.ai.poker.ranges import fold_chance, read_ranges, showdown_chance, worth
from game.ai.poker.sizing import after
from game.poker import actions as act
from game.poker.odds import draw_odds
from game.poker.ranking import ORDER, can_open, category
from game.poker.view import View

_LINES = 400
_SMALLEST_LOSS = 0.05  # in antes; less is within the evaluation's own error
_STRONG = 0.75


def hint(view: View) -> Hint:
    if view.phase == "between":
        return Hint((act.Deal(),), "poker.hint.deal", {})
    table = table_of(view)
    action = _usual(view, table)
    code, details = _reason(view, table, action)
    return Hint((action,), f"poker.hint.{code}", details)


def judge(view: View, action: act.Action) -> tuple[act.Action, float] | None:
    """The best action, and how many antes the played one loses against it."""
    if view.turn is None or isinstance(action, act.Leave | act.Deal | act.Timeout):
        return None
    if view.phase == "open" and not can_open(view.hand, view.rules.ranking):
        return None
    table = table_of(view)
    # A mixed strategy plays each of its moves because they are worth the same.
    if any(_alike(view, action, as_action(view, table, move)) for move in _mix(view, table)):
        return action, 0.0
    best, ranges = _usual(view, table), read_ranges(view)
    worths = [
        worth(*_play(view, table, ranges, tried), table[m.TURN], _LINES, Random(0))
        for tried in (best, action)
    ]
    loss = (worths[0] - worths[1]) / view.ante
    return (best, loss) if loss >= _SMALLEST_LOSS else (action, 0.0)


def _mix(view: View, table: Table) -> dict[int, float]:
    return mix(table, hand_class(view))


def _usual(view: View, table: Table) -> act.Action:
    """Usta's likeliest move, all sizes of a raise counting together."""
    moves = _mix(view, table)
    raises = {move: chance for move, chance in moves.items() if move > 0}
    others = [chance for move, chance in moves.items() if move <= 0]
    if view.phase != "draw" and sum(raises.values()) > max(others, default=0):
        moves = raises
    return as_action(view, table, max(moves, key=moves.__getitem__))


def _alike(view: View, first: act.Action, second: act.Action) -> bool:
    if isinstance(first, act.Draw) and isinstance(second, act.Draw):
        one, other = (final_odds(view.hand, d.thrown, view.rules.ranking) for d in (first, second))
        return len(first.thrown) == len(second.thrown) and np.array_equal(one, other)
    return first == second


def _with_own_hand(view: View, table: Table, ranges: Floats) -> Floats:
    ranges = ranges.copy()
    ranges[table[m.TURN]] = np.arange(CLASSES) == hand_class(view)
    return ranges


def _play(view: View, table: Table, ranges: Floats, action: act.Action) -> tuple[Table, Floats]:
    """The table and the ranges after the seat's action, its own range being what it holds."""
    ranges = _with_own_hand(view, table, ranges)
    if isinstance(action, act.Draw):
        ranges[table[m.TURN]] = final_odds(view.hand, action.thrown, view.rules.ranking)
        return after(table, draw_size(len(action.thrown))), ranges
    return after(table, move_of(table, action)), ranges


def _reason(view: View, table: Table, action: act.Action) -> tuple[str, dict[str, int]]:
    if view.phase == "open" and not can_open(view.hand, view.rules.ranking):
        return "cannot_open", {}
    me = table[m.TURN]
    following, ranges = _play(view, table, read_ranges(view), action)
    chance = showdown_chance(following if view.phase == "draw" else table, ranges, me)
    details = {"chance": _percent(chance)}
    if isinstance(action, act.Draw):
        return _reason_to_draw(view, action, details)
    if isinstance(action, act.Raise | act.Rest):
        word = "rest" if action == act.REST else "raise" if any(view.bets) else "bet"
        details["total"] = move_of(table, action)
        details["folds"] = _percent(fold_chance(following, ranges, me))
        if chance * sum(view.live) >= 1 or not details["folds"]:
            return word, details
        return f"{word}_bluff", details
    cost = m.owed(table)
    if not cost:
        word = "pass" if view.phase == "open" else "bob"
        return f"{word}_trap" if chance > _STRONG and len(view.waiting) > 1 else word, details
    details["needed"] = _percent(cost / (m.winnable(table) + cost))
    enough = details["chance"] >= details["needed"]
    if action == act.CALL:
        return "call" if enough else "call_ahead" if view.phase == "bet" else "call_close", details
    more_to_come = view.phase == "bet" or len(view.waiting) > 1
    return "fold" if not enough else "fold_ahead" if more_to_come else "fold_close", details


def _reason_to_draw(
    view: View, draw: act.Draw, details: dict[str, int]
) -> tuple[str, dict[str, int]]:
    order = ORDER[view.rules.ranking]
    held = category(view.hand, view.rules.ranking)
    if not draw.thrown:
        return "stand_bluff" if held in ("high_card", "pair") else "stand", details
    odds = draw_odds(view, draw.thrown)
    better = sum(odds.get(kind, 0) for kind in order[order.index(held) + 1 :])
    details |= {"count": len(draw.thrown), "better": _percent(float(better))}
    return "draw" if better else "draw_disguise", details


def _percent(chance: float) -> int:
    return round(100 * chance)
