"""For whom the table waits, and what this player missed. Neither covers the hand or its buttons."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.text import tr
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming
from game.net.protocol.outgoing import Missed, Presence
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, cut_bottom, cut_top
from scenes.ui.widgets import Ui

_WIDTH = 520  # It ends before the chat's drawer begins.
_PADDING, _TITLE, _BUTTON = 18, 36, 46
_SHOWN_TURNS = 3
_PROMPT_FROM_FOOT = 281


def draw_absence(ui: Ui, remote: RemoteClub, *, at_table: bool) -> None:
    presence, table = remote.presence, remote.table
    if remote.state != "online" or remote.halted:
        return
    if remote.missed:
        _draw_missed(ui, remote, remote.missed)
    elif at_table and presence and table and (presence.paused or table.turn in presence.awaited):
        _draw_waiting(ui, remote, presence)


def _draw_missed(ui: Ui, remote: RemoteClub, missed: Missed) -> None:
    turns = [(turn, 14, theme.MUTED) for turn in missed.turns[-_SHOWN_TURNS:]]
    texts = [(missed.text, 17, theme.CREAM), *turns]
    rect = _draw_card(ui, tr("absence.title"), texts)
    ui.button("understood", rect, tr("ui.ok"), partial(setattr, remote, "missed", None), "primary")


def _draw_waiting(ui: Ui, remote: RemoteClub, presence: Presence) -> None:
    if presence.may_proceed:
        rect = _draw_card(ui, "", [(presence.text, 17, theme.CREAM)])
        ui.button("proceed", rect, tr("absence.proceed"), partial(remote.send, incoming.Proceed()))
        return
    # It takes the place of the prompt, which says that the missing player is playing.
    rect = centred(ui.width / 2, ui.height - _PROMPT_FROM_FOOT, _WIDTH, _BUTTON)
    ui.make_room(rect)
    ui.box(rect, theme.WELL, theme.BRASS, 18)
    ui.text(presence.text, rect.inflate(-28, -4), 17, face="bold", align="centre", smallest=11)


def _draw_card(ui: Ui, title: str, texts: Sequence[tuple[str, int, theme.Colour]]) -> FRect:
    """Each text comes with its size and colour. Returns the place for the button."""
    width = _WIDTH - 2 * _PADDING
    heights = [min(ui.measure(text, size, width=width)[1], 5 * size) + 8 for text, size, _ in texts]
    height = _TITLE * bool(title) + sum(heights) + _BUTTON + 6 + 2 * _PADDING
    frame = centred(ui.width / 2, ui.height * 0.33, _WIDTH, height)
    frame.clamp_ip(ui.area)
    ui.make_room(frame)
    ui.panel(frame)
    ui.add(Control("absence", frame, focusable=False))
    area = frame.inflate(-2 * _PADDING, -2 * _PADDING)
    if title:
        ui.text(title, cut_top(area, _TITLE), 24, theme.BRASS, "serif", "centre")
    for (text, size, colour), line in zip(texts, heights, strict=True):
        ui.text(text, cut_top(area, line), size, colour, align="centre", smallest=9)
    return cut_bottom(area, _BUTTON).inflate(-200, 0)
