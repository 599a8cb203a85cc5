"""Poker events as movement, sound and banners."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.cards import without
from game.engine import put
from game.poker import events as ev
from game.poker.narration import narrate
from game.poker.view import View
from game.text import tr
from scenes.poker_table import middle
from scenes.poker_table.base import PokerBoardBase
from scenes.table import effects
from scenes.table.director import Script
from scenes.table.sprites import Slot
from scenes.ui import theme

SLIDE = 0.34


def stage(board: PokerBoardBase, events: Sequence[ev.Event], after: View) -> Script:
    ui = board.app.ui
    board.sprites.source = board.sprites.sink = Slot("stock", None, ui.width / 2, ui.height / 2, 30)
    outcome = [event for event in events if event in after.outcome]
    for event in events[: len(events) - len(outcome)]:
        yield from _act_out(board, event, after)
    if any(board.view.bets) and not any(after.bets):
        yield 0.35
        yield from _sweep(board)
    board.view, board.untold = after, len(outcome)
    for event in outcome:
        yield from _tell(board, event)


def _act_out(board: PokerBoardBase, event: ev.Event, after: View) -> Script:
    view = board.view
    match event:
        case ev.Dealt():
            yield from _deal(board, event, after)
        case ev.Spoke(seat, word, _, paid, total):
            view = replace(view, points=put(view.points, seat, view.points[seat] - paid))
            board.view = view = replace(view, history=(*view.history, event))
            board.sound("chips" if paid else "card" if word == "fold" else "tick")
            if paid:
                start, end = board.place(seat).plate.center, middle.bet_place(board, seat)
                board.effect(effects.sliding_chips(paid, start, end), SLIDE)
                yield SLIDE
                staked = put(view.staked, seat, view.staked[seat] + paid)
                board.view = replace(view, bets=put(view.bets, seat, total), staked=staked)
            elif word == "fold":
                hand = () if seat == view.seat else view.hand
                board.view = replace(view, live=put(view.live, seat, False), hand=hand)
            if word == "rest":
                yield from board.announce(
                    tr("poker.button.rest"), narrate(event, board.names) or "", 1
                )
        case ev.Drew(seat, count, thrown) if count:
            board.short = {seat: count}
            board.view = replace(view, hand=without(view.hand, thrown or ()), changed=after.changed)
            board.sound("card")
            yield 0.36
            board.short, board.view = {}, replace(board.view, hand=after.hand)
            board.sound("deal")
            yield 0.25
        case ev.Reshuffled():
            board.sound("shuffle")
        case ev.Left() | ev.TimedOut():
            yield from board.announce(narrate(event, board.names) or "", "", 1.1)


def _deal(board: PokerBoardBase, event: ev.Dealt, after: View) -> Script:
    if board.view == after:
        board.sprites.snap()
    board.view = replace(after, hand=(), turn=None)
    board.short = dict.fromkeys(range(len(after.live)), 5)
    board.new_deal()
    board.chips_in_air = sum(event.antes)
    board.sound("chips")
    for seat, ante in enumerate(event.antes):
        start, end = board.place(seat).plate.center, middle.pot_place(board.app.ui)
        board.effect(effects.sliding_chips(ante, start, end), SLIDE)
    yield SLIDE
    board.view, board.short, board.chips_in_air = after, {}, 0
    for _ in range(4):
        board.sound("deal")
        yield 0.13


def _sweep(board: PokerBoardBase) -> Script:
    """The round's bets slide into the pot."""
    view = board.view
    for seat, bet in enumerate(view.bets):
        start, end = middle.bet_place(board, seat), middle.pot_place(board.app.ui)
        board.effect(effects.sliding_chips(bet, start, end), SLIDE)
    board.view, board.chips_in_air = replace(view, bets=(0,) * len(view.bets)), sum(view.bets)
    board.sound("chips")
    yield SLIDE
    board.chips_in_air = 0


def _tell(board: PokerBoardBase, event: ev.Event) -> Script:
    board.untold -= 1
    match event:
        case ev.NobodyOpened(pot):
            detail = tr("poker.banner.carried", pot=pot)
            yield from board.announce(tr("poker.banner.nobody_opened"), detail, 0.8)
        case ev.Showed():
            board.sound("flip")
            yield 0.65
        case ev.Paid() | ev.Returned():
            board.sound("chips")
            for seat, share in middle.shares(event):
                plate, start = board.place(seat).plate, middle.bet_place(board, seat)
                if isinstance(event, ev.Paid):
                    start = middle.pot_place(board.app.ui, event.index, event.pots)
                    corner = (plate.right - 56, plate.y + 26)
                    board.effect(effects.rising(f"+{share}", corner, theme.TURQUOISE), 1.1)
                board.effect(effects.sliding_chips(share, start, plate.center), 0.5)
            yield 1.1 if isinstance(event, ev.Paid) else 0.3
        case ev.Out(seat):
            board.sound("burn")
            board.effect(effects.flames(board.place(seat).plate), 1.6)
            yield 1.0
        case ev.Won():
            yield 1.5
