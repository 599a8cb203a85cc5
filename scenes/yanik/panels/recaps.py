"""Beside each seat: its last turn at a glance."""

from collections.abc import Iterable

from pygame import FRect

from game.core.cards import Cards
from game.present import shapes
from game.yanik.presenter import plates
from game.yanik.rules import memory
from game.yanik.rules.view import View
from scenes.table.seats import COLUMN, MARGIN, Place
from scenes.ui import theme
from scenes.ui.layout import centred
from scenes.ui.widgets import Ui
from scenes.yanik.panels import phrases
from scenes.yanik.panels.phrases import Phrase

STRIP_TOP, STRIP_HEIGHT = 117, 29  # the top seat's, which lies above the melds
_LEGIBLE = 0.85  # of the full size
COLOURS = {
    "plain": theme.CREAM,
    "faint": theme.MUTED,
    "known": theme.TURQUOISE,
    "gain": theme.BRASS,
    "alarm": theme.CORAL,
}


def last_turns(view: View) -> dict[int, memory.Log]:
    return memory.last_turns(view.log)


def just_played(turns: dict[int, memory.Log], viewer: int | None) -> dict[int, Cards]:
    """By meld, the cards that the others put there in their last turns."""
    found: dict[int, Cards] = {}
    for seat, turn in turns.items():
        for deed in turn:
            if seat != viewer and deed.meld is not None:
                found[deed.meld] = found.get(deed.meld, ()) + deed.cards
    return found


def coloured(worded: Iterable[shapes.Phrase]) -> list[Phrase]:
    return [Phrase(each.parts, COLOURS[each.tone]) for each in worded]


def draw_recap(ui: Ui, place: Place, turn: memory.Log, four_colour: bool) -> None:
    if place.side == "top":
        width = ui.width - 2 * (COLUMN + MARGIN + 8)
        room = centred(ui.width / 2, STRIP_TOP + STRIP_HEIGHT / 2, width, STRIP_HEIGHT)
    else:
        top = ui.height - 138 if place.side == "bottom" else place.cards[1] + 48
        room = FRect(place.plate.x, top, COLUMN, 114)
    ui.cached(_draw_pill, room, turn, four_colour)


def _draw_pill(ui: Ui, room: FRect, turn: memory.Log, four_colour: bool) -> None:
    """A draw and a discard share a line. A longer turn is listed, where there is room for that."""
    deeds = coloured(plates.at_a_glance(turn))
    setting = phrases.fit(ui, deeds, FRect(0, 0, room.w - 16, STRIP_HEIGHT))
    if len(deeds) > 2 or setting.scale < _LEGIBLE:
        setting = phrases.fit(ui, deeds, room.inflate(-16, 0), listed=True)
    pill = FRect(0, 0, setting.width + 20, setting.height + 2)
    pill.midtop = room.midtop
    ui.box(pill, (6, 26, 20, 150), None, 14)
    phrases.draw(ui, setting, (pill.x + 10, pill.y + 1), four_colour)
