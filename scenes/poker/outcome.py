"""The end of a deal, acted out: the hands turn over, then they are named, then the pots go."""

from game.core.text import tr
from game.poker.presenter.narration import hand_name
from game.poker.rules import events as ev
from game.poker.rules import ranking
from scenes.poker import middle, showdown, weights
from scenes.poker.base import PokerBoardBase
from scenes.table.motion import bursts, effects
from scenes.table.motion.director import Script
from scenes.table.motion.sprites import FLIGHT
from scenes.table.motion.stamps import Tone, Weight
from scenes.ui import theme

_CHIPS: dict[Weight, int] = {"medium": 8, "big": 18, "huge": 30}


def tell(board: PokerBoardBase) -> Script:
    """Act out what is pending. An event counts as told only once the table has shown it."""
    weight = weights.of_pot(board.view)
    if any(isinstance(event, ev.Showed) for event in board.pending):
        light_the_middle(board, weight)
        yield from _gather(board)
    for event in board.pending:
        if isinstance(event, ev.Showed):
            yield from _turn_over(board, event, weight)
        board.untold -= 1
        match event:
            case ev.NobodyOpened():
                yield 0.25  # Its verdict stays while the cards are dealt again.
            case ev.Showed():
                yield from _name(board, event, weight)
            case ev.Returned(seat, amount):
                start, end = middle.heap_place(board, event), board.place(seat).plate.center
                board.effect(effects.sliding_chips(amount, start, end), 0.4)
                if not board.showing:
                    yield 0.3  # The chips leave the place where the verdict will lie.
            case ev.Paid():
                yield from _pay(board, event, weight)
            case ev.Out(seat):
                board.sound("burn")
                board.moments.react(seat, "sad")
                board.effect(effects.flames(board.place(seat).plate), 1.6)
                title = tr("poker.stamp.out", name=board.names[seat])
                yield from _stamp(board, title, "medium", "fire")
            case ev.Won(seat) if not board.venue:  # A night goes on to its bill.
                board.sound("sparkle")
                board.moments.react(seat, "happy")
                board.effect(effects.confetti(), 2.2)
                yield from _stamp(board, tr("poker.stamp.won", name=board.names[seat]), "big")
    board.moments.lights_up()


def light_the_middle(board: PokerBoardBase, weight: Weight) -> None:
    if weight in ("big", "huge"):
        x, y = board.app.ui.area.center
        board.moments.spotlight((x, y - 84))


def _stamp(board: PokerBoardBase, title: str, weight: Weight, tone: Tone = "gold") -> Script:
    """Under the hands of a showdown, which it must not cover."""
    ui = board.app.ui
    at = (ui.width / 2, ui.height - 246) if board.showing else None
    return board.moments.stamp(title, "", weight, tone, at=at)


def _gather(board: PokerBoardBase) -> Script:
    """The hands come to the middle, and the pot makes way."""
    ui, pot = board.app.ui, weights.contested(board.view)
    board.sound("deal")
    board.effect(effects.sliding_chips(pot, middle.pot_place(ui), middle.low_pot_place(ui)), 0.3)
    board.chips_in_air = pot
    yield 0.3
    board.chips_in_air = 0


def _turn_over(board: PokerBoardBase, event: ev.Showed, weight: Weight) -> Script:
    """All at once for a small pot. For a big one card by card, and the very last after a roll."""
    seat = event.seat
    if seat == board.view.seat:
        return
    hidden = [each.seat for each in board.showing if each.seat != board.view.seat]
    slow = weight in ("big", "huge")
    for count in range(1, ranking.HAND_SIZE + 1):
        if slow and seat == hidden[-1] and count == ranking.HAND_SIZE:
            board.sound("roll")
            yield 0.9
        board.turning = (seat, count)
        if weight != "small" or count == 1:
            board.sound("flip")
        if weight != "small":
            yield 0.13 if slow else 0.05
    yield FLIGHT
    board.turning = None


def _name(board: PokerBoardBase, event: ev.Showed, weight: Weight) -> Script:
    if event.proof:
        board.sound("flip")
        yield 0.6
    if not (rarity := weights.of_hand(event.cards, event.judged_by)):
        if weight != "small":
            yield 0.3
        return
    board.sound("sparkle")
    row = showdown.row_of(board, event.seat)
    board.effect(bursts.sparks((row.right - 214, row.centery), "gold", 14, 260), 0.8)
    if rarity != "medium":
        for seat, seated in enumerate(board.view.seated):
            if seat != event.seat and (seated or board.view.live[seat]):
                board.moments.react(seat, "shocked", 2)
    yield from _stamp(board, hand_name(event.cards, board.view.ranking), rarity)


def _pay(board: PokerBoardBase, event: ev.Paid, weight: Weight) -> Script:
    start = middle.heap_place(board, event)
    board.sound("chips" if weight == "small" else "cascade")
    for seat, share in middle.shares(event):
        plate = board.place(seat).plate
        if weight == "small":
            board.effect(effects.sliding_chips(share, start, plate.center), 0.4)
        else:
            count = _CHIPS[weight] // len(event.winners) + 1
            board.effect(bursts.chip_shower(start, plate.center, count), 0.7 + count / 40)
            board.moments.react(seat, "happy" if event.cards else "smug")
        board.effect(effects.rising_on(plate, f"+{share}", theme.TURQUOISE), 0.9)
    last = event.index == event.pots - 1
    if last and weight != "small":
        _console_losers(board)
    if last and weight in ("big", "huge"):
        best = max(range(len(board.names)), key=lambda seat: showdown.winnings(board, seat))
        title = tr("poker.stamp.pot", name=board.names[best], amount=showdown.winnings(board, best))
        if len(event.winners) > 1 and event.pots == 1:
            title = tr("poker.stamp.split", amount=event.amount)
        yield from _stamp(board, title, weight)
    elif weight != "small":
        yield 1.0
    else:  # After a showdown the table waits. Without one, the verdict stays into the next deal.
        yield 0.55 if board.showing else 0.35


def _console_losers(board: PokerBoardBase) -> None:
    for showed in board.showing:
        if not showdown.winnings(board, showed.seat):
            unlucky = weights.of_hand(showed.cards, showed.judged_by)
            board.moments.react(showed.seat, "angry" if unlucky else "sad")
            if showed.seat == board.view.seat:
                board.sound("sigh")
