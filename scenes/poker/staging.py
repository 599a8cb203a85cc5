"""Poker events as movement, sound and banners."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.cards import Cards, without
from game.core.engine import put
from game.core.text import tr
from game.poker.presenter.narration import narrate, shortening
from game.poker.rules import amounts
from game.poker.rules import events as ev
from game.poker.rules.view import View
from scenes.poker import middle, outcome, squeeze, weights
from scenes.poker.base import PokerBoardBase
from scenes.table.motion import effects
from scenes.table.motion.director import Script
from scenes.table.motion.sprites import DEAL_ROUND, FLIGHT, Slot
from scenes.table.motion.stamps import Weight

SLIDE = 0.26
_NEWS_STAYS = 1.8
_SQUEEZE: dict[Weight, float] = {"small": 0.16, "medium": 0.36, "big": 0.6, "huge": 0.75}  # a card


def stage(board: PokerBoardBase, events: Sequence[ev.Event], after: View) -> Script:
    ui = board.app.ui
    board.sprites.source = board.sprites.sink = Slot("stock", None, ui.width / 2, ui.height / 2, 30)
    ending = [event for event in events if event in after.outcome]
    if ending and any(after.shown):
        outcome.light_the_middle(board, weights.of_pot(after))
    for event in events[: len(events) - len(ending)]:
        yield from _act_out(board, event, after)
    if any(board.view.bets) and not any(after.bets):
        yield 0.25
        yield from _sweep(board, () if any(after.shown) else ending)
    board.view, board.untold = after, len(ending)
    yield from outcome.tell(board)


def _act_out(board: PokerBoardBase, event: ev.Event, after: View) -> Script:
    match event:
        case ev.Dealt():
            yield from _deal(board, event, after)
        case ev.Spoke():
            yield from _speak(board, event)
        case ev.Drew(seat, count):
            view = board.view
            history = (*view.history, ev.Drew(seat, count))
            board.view = replace(view, changed=after.changed, history=history)
            if count:
                yield from _exchange(board, seat, count, after)
        case ev.Reshuffled():
            board.sound("shuffle")
        case ev.Left() | ev.TimedOut():
            yield from board.announce(narrate(event, board.names) or "", "", 1.1)


def _speak(board: PokerBoardBase, event: ev.Spoke) -> Script:
    before, seat, word, paid = board.view, event.seat, event.word, event.paid
    board.view = view = replace(before, history=(*before.history, event))
    board.sound("chips" if paid else "card" if word == "fold" else "tick")
    if paid:
        start, end = board.place(seat).plate.center, middle.bet_place(board, seat)
        board.effect(effects.sliding_chips(paid, start, end), SLIDE)
        yield SLIDE
        staked = put(view.staked, seat, view.staked[seat] + paid)
        points = put(view.points, seat, view.points[seat] - paid)  # Any sooner, it splits the pot.
        bets = put(view.bets, seat, event.total)
        board.view = replace(view, bets=bets, staked=staked, points=points)
    elif word == "fold":
        hand = () if seat == view.seat else view.hand
        board.view = replace(view, live=put(view.live, seat, False), hand=hand)
    if word == "rest" or (word == "call" and amounts.faces_rest(before)):
        yield from _rest(board, event, before)
    elif word == "raise":
        board.moments.react(seat, "smug", 1.6)


def _rest(board: PokerBoardBase, event: ev.Spoke, before: View) -> Script:
    """A REST, or a call of one. Only the first call stops the room."""
    moments, detail = board.moments, narrate(event, board.names) or ""
    high = weights.of_pot(board.view) in ("big", "huge")
    moments.react(event.seat, "smug", 2.2)
    for seat, live in enumerate(before.live):
        if live and seat != event.seat:
            moments.react(seat, "shocked", 2)
    title = tr("poker.stamp.rest")
    weight: Weight = "big" if high else "medium"
    if event.word == "call":
        words = [deed.word for deed in before.history if isinstance(deed, ev.Spoke)]
        first = "call" not in words[len(words) - words[::-1].index("rest") :]
        title = tr("poker.stamp.rest_called")
        weight = "medium" if not first else "huge" if high else "big"
    x, y = middle.pot_place(board.app.ui)
    yield from moments.stamp(title, detail, weight, "fire", at=(x, y + 168))


def _exchange(board: PokerBoardBase, seat: int, count: int, after: View) -> Script:
    mine = seat == board.view.seat
    board.short = {seat: count}
    if mine:
        board.view = replace(
            board.view, hand=without(board.view.hand, after.thrown), thrown=after.thrown
        )
    board.sound("card")
    yield FLIGHT if mine else 0.22
    board.short = {}
    board.sound("deal")
    if mine:
        board.view = replace(board.view, hand=after.hand)
        yield from _squeeze(board, board.drawn)
    else:
        yield 0.1


def _squeeze(board: PokerBoardBase, drawn: Cards) -> Script:
    """The new cards arrive face down, and take longer to see the more there is to win."""
    settings = board.settings
    if settings.reduced_motion:
        yield 0.25
        return
    weight = weights.of_pot(board.view)
    if weight in ("big", "huge"):
        board.moments.spotlight(board.place(board.view.seat or 0).cards)
    board.unseen, board.squeezing = drawn, True
    squeeze.prepare(board.app.ui, board.held, settings.card_back)
    yield FLIGHT + DEAL_ROUND * len(drawn)
    board.unseen = ()
    board.sprites.snap()
    each = _SQUEEZE[weight]
    slots = [slot for slot in board.held if slot.card in drawn]
    board.effect(squeeze.backs_sliding_off(slots, settings.card_back), each * len(drawn))
    for _ in drawn:
        board.sound("squeeze" if each > 0.3 else "lift")
        yield each
    board.squeezing = False


def _deal(board: PokerBoardBase, event: ev.Dealt, after: View) -> Script:
    if board.view == after:
        board.sprites.snap()
    doubled = event.ante > board.view.ante
    board.last_outcome = board.view.outcome
    board.view = replace(after, hand=(), turn=None)
    board.short = dict.fromkeys(range(len(after.live)), 5)
    board.new_deal()
    board.chips_in_air = sum(event.antes)
    if doubled:
        detail = tr("poker.stamp.doubled_to", ante=event.ante)
        yield from board.moments.stamp(
            tr("poker.stamp.doubled"), detail, "medium", "cool", seconds=1.5
        )
    if event.shortened:
        yield from board.announce(shortening(event), "", _NEWS_STAYS)
    board.sound("chips")
    for seat, ante in enumerate(event.antes):
        start, end = board.place(seat).plate.center, middle.pot_place(board.app.ui)
        board.effect(effects.sliding_chips(ante, start, end), SLIDE)
    yield 0.1  # The last deal's cards leave first.
    board.view, board.short = after, {}
    for _ in range(4):
        board.sound("deal")
        yield 0.09
    board.chips_in_air = 0


def _sweep(board: PokerBoardBase, ending: Sequence[ev.Event]) -> Script:
    """The round's bets slide into the pot, but for what the `ending` gives back."""
    view = board.view
    returned = {event.seat: event.amount for event in ending if isinstance(event, ev.Returned)}
    staying = tuple(min(bet, returned.get(seat, 0)) for seat, bet in enumerate(view.bets))
    for seat, bet in enumerate(view.bets):
        start, end = middle.bet_place(board, seat), middle.pot_place(board.app.ui)
        board.effect(effects.sliding_chips(bet - staying[seat], start, end), SLIDE)
    board.view, board.sweeping = replace(view, bets=staying), sum(view.bets) - sum(staying)
    if board.sweeping:
        board.sound("chips")
        yield SLIDE
    board.sweeping = 0
