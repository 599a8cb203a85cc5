"""Yanık events as movement, sound and banners."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.text import tr
from game.yanik import events as ev
from game.yanik.narration import narrate
from game.yanik.state import FINE
from game.yanik.view import View
from scenes.table import effects
from scenes.table.director import Script
from scenes.table.sprites import Slot
from scenes.ui import theme
from scenes.yanik_table.base import YanikBoardBase

_TAGS: dict[type, str] = {
    ev.Drew: "drew",
    ev.Took: "took",
    ev.Melded: "melded",
    ev.LaidOff: "laid_off",
    ev.Swapped: "swapped",
    ev.Undid: "undid",
}


def stage(board: YanikBoardBase, events: Sequence[ev.Event], after: View) -> Script:
    board.sprites.source = board.sprites.sink = board.stock
    for event in events:
        yield from _act_out(board, event, after)
    board.view = after


def _act_out(board: YanikBoardBase, event: ev.Event, after: View) -> Script:
    names = board.names
    match event:
        case ev.Dealt():
            yield from _deal(board, after)
        case ev.Drew() | ev.Took():
            board.tags[event.seat] = (_TAGS[type(event)], {})
            board.fresh = event.card if event.seat == after.seat else None
            board.sound("deal")
        case ev.Melded() | ev.LaidOff() | ev.Swapped() | ev.Undid():
            board.tags[event.seat] = (_TAGS[type(event)], {})
            hand = Slot("away", None, *board.place(event.seat).cards, 52)
            board.sprites.source = board.sprites.sink = hand
            board.sound("card")
        case ev.TimedOut(seat):
            board.tags[seat] = ("timed_out", {})
        case ev.TakenBack(seat):
            board.tags[seat] = ("taken_back", {})
            board.sound("refuse")
            yield from board.announce(tr("yanik.banner.taken_back"), narrate(event, names), 2.2)
        case ev.Discarded(seat, card):
            if board.tags.get(seat, ("",))[0] not in ("taken_back", "timed_out"):
                board.tags[seat] = ("discarded", {"card": card})
            board.fresh = None
            board.sound("card")
            if after.shown:
                # The last card lands before the hands are turned up.
                board.view = replace(after, shown=None, penalties=board.view.penalties)
                yield 0.5
        case ev.Fined(seat):
            board.view = after
            board.tags[seat] = ("fined", {})
            board.sound("fine")
            _add_penalty(board, seat, FINE)
            yield 0.8
        case ev.Refilled():
            board.view = after
            board.sound("shuffle")
            yield from board.announce(tr("yanik.banner.refilled"), narrate(event, names), 1.3)
        case ev.Scored(score):
            board.view = after
            board.tags = {} if score.went_out is None else {score.went_out: ("went_out", {})}
            board.sound("flip")
            for seat, value in enumerate(score.values):
                _add_penalty(board, seat, value or 0)
            if score.went_out is None:
                yield from board.announce(tr("yanik.banner.dry"), tr("yanik.banner.dry_detail"), 2)
            else:
                yield from board.announce(
                    tr("yanik.banner.out", name=names[score.went_out]), "", 1.5
                )
        case ev.Burned(seat):
            board.sound("burn")
            board.effect(effects.flames(board.place(seat).plate), 1.9)
            yield from board.announce(tr("yanik.banner.burned", name=names[seat]), "", 1.3)
        case ev.Staked() | ev.Left():
            board.view = after
            board.tags.pop(event.seat, None)
            board.sound("chips" if isinstance(event, ev.Staked) else "card")
            kind = "left" if isinstance(event, ev.Left) else "joined" if event.newcomer else "back"
            yield from board.announce(tr(f"yanik.banner.{kind}"), narrate(event, names), 1.3)


def _deal(board: YanikBoardBase, after: View) -> Script:
    empty = tuple(None if count is None else 0 for count in after.counts)
    gather = bool(board.view.melds or board.view.discards)
    board.view = replace(after, hand=(), counts=empty, turn=None, phase="between")
    board.tags, board.fresh = {}, None
    board.new_deal()
    board.sound("shuffle")
    if not gather:
        board.sprites.snap()
    yield 0.45
    board.view = after
    for _ in range(7):
        board.sound("deal")
        yield 0.13


def _add_penalty(board: YanikBoardBase, seat: int, points: int) -> None:
    if points:
        plate = board.place(seat).plate
        board.effect(
            effects.rising(f"+{points}", (plate.right - 56, plate.y + 26), theme.CORAL), 1.4
        )
