"""The table as it stood part of the way through an update, so that no result shows early."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.cards import Cards
from game.core.engine import put
from game.yanik.rules import events as ev
from game.yanik.rules.state import FINE, DeedKind, Score
from game.yanik.rules.view import View


def before(later: Sequence[ev.Event], view: View) -> View:
    """The view with the fines, the count, the leavings and the win among `later` taken back."""
    for event in reversed(later):
        match event:
            case ev.Won(_, prize):
                view = replace(view, winner=None, prize=0, pot=prize, phase="between")
            case ev.Left(seat) if view.shown and view.sheet[-1].hands and _burned_out(view, seat):
                view = _seated_again(view, seat, view.sheet[-1].hands[seat] or ())
            case ev.Scored(score):
                view = _uncounted(view, score)
            case ev.Fined(seat):
                penalties = put(view.penalties, seat, view.penalties[seat] - FINE)
                view = replace(_unlogged(view, "fined"), penalties=penalties)
    asking = view.phase == "reentry" and later
    return replace(view, phase="between", turn=None) if asking else view


def _burned_out(view: View, seat: int) -> bool:
    return view.counts[seat] is None and view.sheet[-1].hands[seat] is not None


def _unlogged(view: View, kind: DeedKind) -> View:
    last = max((at for at, deed in enumerate(view.log) if deed.kind == kind), default=None)
    return view if last is None else replace(view, log=view.log[:last] + view.log[last + 1 :])


def _seated_again(view: View, seat: int, hand: Cards) -> View:
    assert view.shown
    return replace(
        _unlogged(view, "left"),
        hand=hand if seat == view.seat else view.hand,
        counts=put(view.counts, seat, len(hand)),
        shown=put(view.shown, seat, hand),
        known=put(view.known, seat, hand),
        stock_size=view.stock_size - len(hand),
    )


def _uncounted(view: View, score: Score) -> View:
    totals = zip(score.penalties, score.values, strict=True)
    return replace(
        view,
        shown=None,
        phase="between",
        turn=None,
        penalties=tuple(total - (value or 0) for total, value in totals),
        sheet=view.sheet[:-1],
        entries=score.entries,
    )
