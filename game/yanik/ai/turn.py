"""A seat's own turn, looked ahead through the real rules from nothing but its view."""

from collections.abc import Iterable

from game.core.cards import JOKER
from game.yanik.rules.actions import Action, Undo
from game.yanik.rules.state import State
from game.yanik.rules.transitions import apply
from game.yanik.rules.view import View
from game.yanik.rules.view import view as view_of

LONGEST_TAKING = 8


def advance(view: View, actions: Iterable[Action]) -> View:
    """The view after a take, melds, lay-offs, swaps or undos."""
    # None of those actions looks at a hidden card, so any card can stand in for them.
    hands = tuple(
        view.hand if seat == view.seat else None if count is None else (JOKER,) * count
        for seat, count in enumerate(view.counts)
    )
    public = {name: getattr(view, name) for name in _SHARED}
    state = State(
        seed=0, hands=hands, stock=(JOKER,) * view.stock_size, fines=(0,) * len(hands), **public
    )
    for action in actions:
        state, _ = apply(state, action)
    return view_of(state, view.seat)


_SHARED = [name for name in State.__struct_fields__ if name in View.__struct_fields__]


def undoing(view: View) -> list[Action]:
    """The way back to the draw."""
    return [Undo()] * len(view.checkpoints)


def may_take(view: View) -> bool:
    """False after two rounds of nothing but takes, so that the stock always runs down."""
    recent = view.trail[-2 * LONGEST_TAKING :]
    return bool(view.discards) and sum(taken for _, _, taken in recent) < LONGEST_TAKING
