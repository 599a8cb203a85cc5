"""The middle of the poker table: the bets, the pots, and who won what."""

import math

from pygame import FRect

from game.core.text import tr
from game.poker.presenter.narration import pot_name
from game.poker.presenter.plates import payments, titled_pots, verdict
from game.poker.rules import events as ev
from scenes import art
from scenes.poker.base import PokerBoardBase
from scenes.table.motion.effects import chip_stacks
from scenes.ui import theme
from scenes.ui.layout import Point, centred, rows
from scenes.ui.widgets import Ui

_HEAPED_CHIP = 44
_NIGHT_NOTE_WIDTH = 344  # A night has panels on either side.


def shares(event: ev.Event) -> list[tuple[int, int]]:
    """The seats that an event pays, and how much."""
    if isinstance(event, ev.Paid):
        return list(zip(event.winners, event.shares, strict=True))
    return [(event.seat, event.amount)] if isinstance(event, ev.Returned) else []


def pot_place(ui: Ui, index: int = 0, count: int = 1) -> Point:
    return ui.width / 2 + 150 * (index - (count - 1) / 2), ui.height / 2 - 134


def bet_place(board: PokerBoardBase, seat: int) -> Point:
    ui, (side, plate, _) = board.app.ui, board.place(seat)
    return {
        "bottom": (ui.width / 2, ui.height - 362),
        "top": (plate.centerx, plate.bottom + 62),
        "left": (plate.right + 72, plate.bottom),
        "right": (plate.x - 72, plate.bottom),
    }[side]


def low_pot_place(ui: Ui, index: int = 0, count: int = 1) -> Point:
    """Where the pots wait while the hands have the middle."""
    return pot_place(ui, index, count)[0], ui.height - 150


def heap_place(board: PokerBoardBase, event: ev.Paid | ev.Returned) -> Point:
    """Where the chips lie that an event of the outcome pays."""
    ui = board.app.ui
    if board.showing:
        heaps = payments(board.view)
        return low_pot_place(ui, heaps.index(event), len(heaps))
    if isinstance(event, ev.Paid):
        return pot_place(ui, event.index, event.pots)
    return bet_place(board, event.seat)


def draw(ui: Ui, board: PokerBoardBase) -> None:
    view = board.view
    for seat, bet in enumerate(view.bets):
        if bet:
            x, y = bet_place(board, seat)
            chip_stacks(ui, bet, (x, y))
            ui.text(str(bet), centred(x, y + 30, 110, 26), 18, face="bold", align="centre")
    if view.pot:
        _draw_growing_pots(ui, board)
    unpaid = [event for event in board.pending if isinstance(event, ev.Paid | ev.Returned)]
    for event in () if board.chips_in_air else unpaid:
        place = heap_place(board, event)
        _draw_heap(ui, board, place, event.amount, alone=len(payments(board.view)) == 1)
        if isinstance(event, ev.Paid):
            _label(ui, place, pot_name(event.index, event.pots), event.amount)
            _draw_contenders(ui, board, place, event.contenders if event.pots > 1 else ())
        elif board.showing:
            _label(ui, place, tr("poker.table.unmatched"), event.amount)
    if not unpaid and not (board.showing and board.director.busy):
        _draw_verdict(ui, board)
    # The bottom seat's bet would lie under it.
    if view.phase in ("open", "bet") and not (view.bets[board.bottom_seat] or board.moments.title):
        _draw_last_verdict(ui, board)


def _draw_growing_pots(ui: Ui, board: PokerBoardBase) -> None:
    """A pot's figure counts this round's bets, whose chips still lie before their players."""
    view = board.view
    layers = titled_pots(view)
    gathered = view.pot - sum(view.bets) - board.sweeping - board.chips_in_air
    for index, (title, pot) in enumerate(layers):
        place, alone = pot_place(ui, index, len(layers)), len(layers) == 1
        _draw_heap(ui, board, place, min(pot.amount, gathered), alone=alone)
        gathered -= pot.amount
        if amount := pot.amount - board.chips_in_air * alone:
            _label(ui, place, title, amount)
        _draw_contenders(ui, board, place, () if alone else pot.contenders)


def _draw_heap(ui: Ui, board: PokerBoardBase, place: Point, amount: int, *, alone: bool) -> None:
    """The more of the table's points, the more chips. Side pots have room for fewer."""
    if amount > 0:
        view = board.view
        share = amount / (sum(view.points) + view.pot)
        count = min(amount, 44 if alone else 25, math.ceil(62 * share**0.7))
        colours = sum(value <= amount for value in art.CHIP_VALUES)
        ui.art(place, art.chip_heap, count, colours, ui.px(_HEAPED_CHIP))


def prepare_heaps(ui: Ui) -> None:
    """A heap is quick to draw once its chips have been, and these add one colour each."""
    for colours in range(1, len(art.CHIP_VALUES) + 1):
        ui.cache.soon(art.chip_heap, 1, colours, ui.px(_HEAPED_CHIP))


def _label(ui: Ui, place: Point, title: str, amount: int) -> None:
    ui.cached(_draw_label, centred(place[0], place[1] + 52, 140, 52), title, amount)


def _draw_label(ui: Ui, label: FRect, title: str, amount: int) -> None:
    ui.glass(label)
    name = FRect(label.x + 4, label.y + 2, label.w - 8, 20)
    ui.text(title, name, 13, theme.MUTED, align="centre")
    ui.text(str(amount), name.move(0, 22).inflate(0, 9), 22, theme.BRASS, "bold", "centre")


def _draw_contenders(ui: Ui, board: PokerBoardBase, place: Point, seats: tuple[int, ...]) -> None:
    for index, seat in enumerate(seats):
        across = 26 * (index - (len(seats) - 1) / 2)
        ui.avatar(board.occupants[seat].avatar, (place[0] + across, place[1] + 92), 24)


def _draw_last_verdict(ui: Ui, board: PokerBoardBase) -> None:
    """Nobody is asked to read a deal that ended with no hand shown, so its result outlasts it."""
    outcome = board.last_outcome
    # "Nobody opened" would seem to deny the opening that lies on the table.
    untold = ev.Showed if board.view.opener is None else ev.Showed | ev.NobodyOpened
    if outcome and not any(isinstance(event, untold) for event in outcome):
        text = tr("poker.log.last", line=next(iter(verdict(outcome, board.names)), ""))
        width, height = ui.measure(text, 16)
        if width > (widest := _NIGHT_NOTE_WIDTH if board.venue else ui.width - 660):
            width, height = ui.measure(text, 16, width=min(widest, 0.6 * width))  # two even lines
        frame = FRect(0, 0, width + 40, max(44, height + 12))
        frame.midbottom = (ui.width / 2, ui.height - 308)
        if not ui.bubbles.covers(frame, ui.now):
            ui.cached(_draw_note, frame, text)


def _draw_note(ui: Ui, frame: FRect, text: str) -> None:
    ui.glass(frame)
    ui.text(text, frame.inflate(-20, -6), 16, align="centre", smallest=10)


def _draw_verdict(ui: Ui, board: PokerBoardBase) -> None:
    if board.moments.title or not (lines := verdict(board.told, board.names)):
        return
    width = min(ui.width - 620, max(ui.measure(line, 17)[0] for line in lines) + 48)
    frame = FRect(0, 0, width, 30 * len(lines) + 14)
    frame.midbottom = (ui.width / 2, ui.height - 308)
    if board.showing:
        frame.centery = ui.height - 150
    ui.make_room(frame)
    ui.box(frame, theme.PANEL, theme.PANEL_EDGE, 12)
    for line, row in zip(lines, rows(frame.inflate(-28, -14), len(lines), 0), strict=True):
        ui.text(line, row, 17, align="centre", smallest=9)
