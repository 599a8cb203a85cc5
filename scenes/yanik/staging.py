"""Yanık events as movement and sound."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.yanik.rules import events as ev
from game.yanik.rules.view import View
from scenes.table.motion.director import Script
from scenes.table.motion.sprites import Slot
from scenes.yanik import highlights, partial_views
from scenes.yanik.base import YanikBoardBase

_LANDING = 0.4


def stage(board: YanikBoardBase, events: Sequence[ev.Event], after: View) -> Script:
    board.sprites.source = board.sprites.sink = board.stock
    board.plan.follow(after)
    board.unburned = {event.seat for event in events if isinstance(event, ev.Burned)}
    if board.open_hands:  # A replay's hands stay face up through the count.
        board.last_hands = next((e.score.hands for e in events if isinstance(e, ev.Scored)), ())
    for index, event in enumerate(events):
        now = partial_views.before(events[index + 1 :], after)
        yield from _act_out(board, event, now, events[:index], events[index + 1 :])
    board.view, board.last_hands = after, ()
    board.lift_next_step()
    if board.fresh is not None and any(isinstance(it, ev.Drew | ev.Took) for it in events):
        board.focus_on_fresh_card()


def _act_out(
    board: YanikBoardBase,
    event: ev.Event,
    now: View,
    earlier: Sequence[ev.Event],
    later: Sequence[ev.Event],
) -> Script:
    """`now` is the table after the event."""
    match event:
        case ev.Dealt():
            yield from _deal(board, now)
        case ev.Drew() | ev.Took():
            board.hand.new_turn()
            board.fresh = event.card if event.seat == now.seat else None
            board.sound("deal")
        case ev.Melded() | ev.LaidOff() | ev.Swapped() | ev.Undid():
            hand = Slot("away", None, *board.place(event.seat).cards, 52)
            board.sprites.source = board.sprites.sink = hand
            board.sound("card")
            if isinstance(event, ev.Swapped):
                board.view = now
                yield from highlights.joker_won(board, event.seat, event.meld)
        case ev.TakenBack(seat):
            board.sound("refuse")
            board.moments.react(seat, "sad", 3.5)
            yield from highlights.notice(board, "taken_back", event, 2.2)
        case ev.Discarded(seat):
            board.view, board.fresh = now, None
            if seat == now.seat:
                board.hand.end_turn(now.hand)
            board.sound("card")
            opens = _is_first_opening(now) and not any(type(e) is ev.Scored for e in later)
            if later or opens:
                yield _LANDING
            if opens:
                yield from highlights.first_opening(board, seat)
        case ev.Fined():
            board.view = now
            yield from highlights.fine(board, event)
        case ev.Refilled():
            board.view = now
            board.sound("shuffle")
            yield from highlights.notice(board, "refilled", event, 1.3)
        case ev.Scored(score):
            board.view = partial_views.before([event], now)
            yield from highlights.going_out(board, score)
            yield from highlights.count(board, score, now)
        case ev.Burned():
            first = not any(isinstance(other, ev.Burned) for other in earlier)
            yield from highlights.burn(board, event, first=first)
        case ev.Staked():
            yield from highlights.entry(board, event, now)
        case ev.Left():
            board.view = now
            board.sound("card")
            yield from highlights.notice(board, "left", event, 1.3)
        case ev.Won():
            board.view = now
            yield from highlights.win(board, event)


def _is_first_opening(view: View) -> bool:
    """Whether the turn that has just ended laid the hand's first meld, and it stands."""
    for deed in reversed(view.log):
        if deed.kind == "melded" and deed.meld == 0:
            return True
        if deed.kind in ("drew", "took"):
            break
    return False


def _deal(board: YanikBoardBase, after: View) -> Script:
    empty = tuple(None if count is None else 0 for count in after.counts)
    gather = bool(board.view.melds or board.view.discards)
    board.view = replace(after, hand=(), counts=empty, turn=None, phase="between")
    board.fresh = None
    board.new_deal()
    board.sound("shuffle")
    if not gather:
        board.sprites.snap()
    yield 0.45
    board.view = after
    for _ in range(7):
        board.sound("deal")
        yield 0.13
