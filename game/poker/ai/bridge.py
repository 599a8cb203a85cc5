"""From a seat's view to the lean model, and from the model's moves back to actions."""

from collections.abc import Iterator

from game.poker.ai import model as m
from game.poker.ai.blunders import allowed, instead_of
from game.poker.ai.data import cards
from game.poker.ai.drawing import best_throw, draw_size
from game.poker.ai.hands import RANKINGS, dealt_class, final_class
from game.poker.ai.model import Table
from game.poker.ai.tracing import Traced, after
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from game.poker.rules.view import View


def place(view: View, seat: int) -> int:
    """A seat as the model counts it."""
    return (seat - view.dealer - 1) % len(view.seated)


def table_of(view: View) -> Table:
    """The deal as it stands."""
    table = _at_the_deal(view)
    for deed in view.history:
        table = _after_deed(view, table, deed)
    return table


def past(view: View) -> Iterator[tuple[Table, int]]:
    """Each decision of this deal: the table before it, and the move or the size of the draw."""
    table = _at_the_deal(view)
    for deed in view.history:
        if not isinstance(deed, ev.Left):
            yield table, _move(deed)
        table = _after_deed(view, table, deed)


def hand_class(view: View) -> int:
    classify = final_class if view.phase == "final" else dealt_class
    return classify(view.hand, view.ranking)


def action_for(table: Table, move: int) -> act.Action:
    seat = table[m.TURN]
    if move > 0:
        return act.Raise(move) if move < table[m.BETS + seat] + table[m.POINTS + seat] else act.REST
    if move == m.FOLD or table[m.PHASE] == m.OPEN:
        return act.PASS
    return act.CALL if m.high_bet(table) else act.BOB


def draw_for(view: View, size: int) -> act.Draw:
    """The most valuable draw of this size."""
    worth = cards(RANKINGS.index(view.ranking)).worth
    return act.Draw(best_throw(view.hand, size, worth, view.ranking))


def move_of(table: Table, action: act.Action) -> int:
    """The move that a spoken action, or a timeout in its place, comes to."""
    seat = table[m.TURN]
    if isinstance(action, act.Raise):
        return action.total
    if isinstance(action, act.Rest):
        return table[m.BETS + seat] + table[m.POINTS + seat]
    if isinstance(action, act.Pass):
        return m.STAY if table[m.PHASE] == m.OPEN else m.FOLD
    return m.FOLD if isinstance(action, act.Timeout) and m.high_bet(table) else m.STAY


def without_blunder(view: View, table: Table, action: act.Action) -> act.Action:
    """A fold, a call or a check, or the plain move in its place if nobody would make it."""
    if isinstance(action, act.Draw) or (move := move_of(table, action)) > 0:
        return action
    move = move if m.owed(table) else m.STAY
    sound = allowed(table, move)[hand_class(view)]
    return action_for(table, move if sound else instead_of(table, move))


def _at_the_deal(view: View) -> Table:
    table = [0] * m.SIZE
    table[m.ANTE] = view.ante
    table[m.RANKING] = RANKINGS.index(view.ranking)
    table[m.REST_TAKES_ALL] = int(view.rules.rest == "all")
    for seat, here in enumerate(view.seated):
        at = place(view, seat)
        table[m.LIVE + at] = int(here)
        table[m.POINTS + at], table[m.STAKED + at] = view.points[seat], view.staked[seat]
    for deed in view.history:
        if isinstance(deed, ev.Left):
            table[m.LIVE + place(view, deed.seat)] = 1
        elif isinstance(deed, ev.Spoke):
            table[m.POINTS + place(view, deed.seat)] += deed.paid
            table[m.STAKED + place(view, deed.seat)] -= deed.paid
    m.begin(table)
    return Traced(table, tuple(table), ())


def _move(deed: ev.Spoke | ev.Drew) -> int:
    if isinstance(deed, ev.Drew):
        return draw_size(deed.count)
    if deed.word in ev.BETS:
        return deed.total
    return m.FOLD if deed.word == "fold" else m.STAY


def _after_deed(view: View, table: Table, deed: ev.Spoke | ev.Drew | ev.Left) -> Table:
    if not isinstance(deed, ev.Left):
        return after(table, _move(deed))
    following = table.copy()
    m.leave(following, place(view, deed.seat))
    return following
