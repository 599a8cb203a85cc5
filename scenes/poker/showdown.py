"""The showdown, in the middle of the table: a row for each hand, in the order of showing."""

from pygame import FRect

from game.core.cards import Card
from game.poker.presenter.narration import hand_name
from game.poker.rules import events as ev
from game.poker.rules import ranking
from scenes import art
from scenes.art.portraits.moods import Mood
from scenes.poker.base import PokerBoardBase
from scenes.table.cards import look_of, shadowed
from scenes.table.motion.faces import draw_face
from scenes.table.motion.sprites import Mark, Slot
from scenes.ui import theme
from scenes.ui.layout import centred, cut_left, cut_right, cut_top, rows
from scenes.ui.widgets import Ui

_WIDTH, _TALLEST, _GAP = 640, 166, 6
_TOP, _BELOW = 140, 308  # the room that the far seat and the prompt need
_CARDS = 372


def row_of(board: PokerBoardBase, seat: int) -> FRect:
    ui, order = board.app.ui, [event.seat for event in board.showing]
    height = min(ui.height - _TOP - _BELOW, len(order) * (_TALLEST + _GAP))
    area = centred(ui.width / 2, (_TOP + ui.height - _BELOW) / 2, _WIDTH, height)
    return rows(area, len(order), _GAP)[order.index(seat)]


def winnings(board: PokerBoardBase, seat: int) -> int:
    """What the seat has so far been seen to win."""
    paid = (event for event in board.told if isinstance(event, ev.Paid))
    return sum(each.shares[each.winners.index(seat)] for each in paid if seat in each.winners)


def draw_row(ui: Ui, board: PokerBoardBase, showed: ev.Showed, mood: Mood) -> list[Slot]:
    """Draw what lies under a hand, and say where its cards belong."""
    seat, row = showed.seat, row_of(board, showed.seat)
    named, won, who = showed in board.told, winnings(board, seat), board.occupants[seat]
    known = named or seat == board.view.seat
    name = hand_name(showed.cards, board.view.ranking) if known else ""
    ui.cached(_draw_caption, row, who.avatar, mood, who.name, name, won)

    width = min(104, (row.h - 12) / art.CARD_ASPECT)
    step = min(width + 4, (_CARDS - width) / 4)
    right = row.right - 16 - (_CARDS - 4 * step) / 2
    hidden = 0 if known else ranking.HAND_SIZE - board.turned(seat)
    for card in showed.cards if hidden else ():
        ui.cache.soon(shadowed, look_of(card, board.app.settings), ui.px(width))
    made = ranking.combination(showed.cards, showed.judged_by) if won else ()
    judged = any(isinstance(event, ev.Paid) for event in board.told)

    def mark(card: Card) -> Mark:
        return "glow" if card in made else "dim" if judged else ""

    return [
        Slot(
            f"hand{seat}",
            card if index >= hidden else None,
            right - step * (4 - index),
            row.centery,
            width,
            mark=mark(card),
        )
        for index, card in enumerate(ranking.arranged(showed.cards, showed.judged_by))
    ]


def _draw_caption(
    ui: Ui, row: FRect, avatar: int, mood: Mood, name: str, hand: str, won: int
) -> None:
    if won:
        ui.box(row, (74, 47, 18, 235), theme.BRASS, 16, 2.5)
    else:
        ui.glass(row, 16)
    area = centred(*row.center, row.w - 24, min(row.h - 8, 88))
    cut_right(area, _CARDS + 16)
    face = min(76, row.h - 24)
    x, y = cut_left(area, max(face, 68), 8).center
    draw_face(ui, avatar, mood, (x, y), face)
    if won:
        gain = centred(x, y + face / 2, 74, 24)
        ui.box(gain, theme.TURQUOISE, theme.INK, 12)
        ui.text(f"+{won}", gain.inflate(-10, 0), 17, theme.INK, "bold", "centre", smallest=10)
    ui.name(name, cut_top(area, 26), 16)
    ui.text(hand, area, 24, theme.BRASS, "serif", top=True, smallest=13)
