"""The middle of the poker table: the bets, the pots, and who won what."""

from pygame import FRect

from game.poker import events as ev
from game.poker.narration import narrate, pot_name
from game.poker.pots import pots
from game.text import tr
from scenes.poker_table.base import PokerBoardBase
from scenes.table.effects import chip_stacks
from scenes.ui import theme
from scenes.ui.layout import Point, centred, rows
from scenes.ui.widgets import Ui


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


def draw(ui: Ui, board: PokerBoardBase) -> None:
    view = board.view
    for seat, bet in enumerate(view.bets):
        if bet:
            x, y = bet_place(board, seat)
            chip_stacks(ui, bet, (x, y))
            ui.text(str(bet), centred(x, y + 30, 110, 26), 18, face="bold", align="centre")
    unpaid = [event for event in board.pending if isinstance(event, ev.Paid)]
    for event in unpaid:
        _draw_pot(ui, board, event.index, event.pots, event.amount, event.contenders)
    for event_back in board.pending:
        if isinstance(event_back, ev.Returned):
            chip_stacks(ui, event_back.amount, bet_place(board, event_back.seat))
    if not unpaid and view.pot:
        layers = pots(view)
        for index, pot in enumerate(layers):
            amount = pot.amount - (board.chips_in_air if len(layers) == 1 else 0)
            _draw_pot(ui, board, index, len(layers), amount, pot.contenders)
    _draw_verdict(ui, board)


def _draw_pot(
    ui: Ui, board: PokerBoardBase, index: int, count: int, amount: int, contenders: tuple[int, ...]
) -> None:
    if amount <= 0:
        return
    x, y = pot_place(ui, index, count)
    chip_stacks(ui, amount, (x, y), 44)
    label = centred(x, y + 52, 132, 52)
    ui.glass(label)
    name = FRect(label.x + 4, label.y + 2, label.w - 8, 20)
    unmatched = index > 0 and len(contenders) == 1
    title = tr("poker.table.unmatched") if unmatched else pot_name(index, count)
    ui.text(title, name, 13, theme.MUTED, align="centre")
    ui.text(str(amount), name.move(0, 22).inflate(0, 9), 22, theme.BRASS, "bold", "centre")
    if count > 1:
        for place, seat in enumerate(contenders):
            across = 26 * (place - (len(contenders) - 1) / 2)
            ui.avatar(board.occupants[seat].avatar, (x + across, label.bottom + 14), 24)


def _draw_verdict(ui: Ui, board: PokerBoardBase) -> None:
    told = [event for event in board.told if shares(event)]
    if not told:
        return
    lines = [narrate(event, board.names) or "" for event in told]
    width = min(ui.width - 540, max(ui.measure(line, 17)[0] for line in lines) + 48)
    frame = FRect(0, 0, width, 30 * len(lines) + 14)
    frame.midbottom = (ui.width / 2, ui.height - 308)
    ui.make_room(frame)
    ui.box(frame, theme.PANEL, theme.PANEL_EDGE, 12)
    for line, row in zip(lines, rows(frame.inflate(-28, -14), len(lines), 0), strict=True):
        ui.text(line, row, 17, align="centre", smallest=9)
