"""Beside each seat: its whole last turn, and the discards that it has taken."""

from pygame import FRect

from game.core.cards import Card, Cards
from game.core.text import tr
from game.yanik.presenter import plates
from game.yanik.rules import memory
from game.yanik.rules.view import View
from scenes.table.seats import COLUMN, MARGIN, Place
from scenes.ui import theme
from scenes.ui.layout import centred, cut_top
from scenes.ui.widgets import Ui
from scenes.yanik.panels import phrases
from scenes.yanik.panels.phrases import Phrase, Spent

STRIP_TOP, STRIP_HEIGHT = 117, 29  # the top seat's, which lies above the melds
_MOST_TAKINGS = 10
_LEAST_LEGIBLE = 0.75  # of the words' full size
COLOURS = {
    "plain": theme.CREAM,
    "faint": theme.MUTED,
    "known": theme.TURQUOISE,
    "gain": theme.BRASS,
    "alarm": theme.CORAL,
}

Takings = tuple[tuple[Card, bool], ...]
Recap = tuple[memory.Log, Takings]


def recaps_of(view: View) -> dict[int, Recap]:
    found = {}
    for seat, turn in memory.last_turns(view.log).items():
        takings = tuple(memory.takings(view.log, seat, view.known[seat]))
        earlier = takings[:-1] if any(deed.kind == "took" for deed in turn) else takings
        found[seat] = (turn, earlier[-_MOST_TAKINGS:])
    return found


def just_played(recaps: dict[int, Recap], viewer: int | None) -> dict[int, Cards]:
    """By meld, the cards that the others put there in their last turns."""
    found: dict[int, Cards] = {}
    for seat, (turn, _) in recaps.items():
        for deed in turn:
            if seat != viewer and deed.meld is not None:
                found[deed.meld] = found.get(deed.meld, ()) + deed.cards
    return found


def in_phrases(turn: memory.Log) -> list[Phrase]:
    return [Phrase(each.parts, COLOURS[each.tone]) for each in plates.in_phrases(turn)]


def draw_recap(ui: Ui, place: Place, recap: Recap, four_colour: bool) -> None:
    if place.side == "top":
        width = ui.width - 2 * (COLUMN + MARGIN + 8)
        room = centred(ui.width / 2, STRIP_TOP + STRIP_HEIGHT / 2, width, STRIP_HEIGHT)
        ui.cached(_draw_strip, room, *recap, four_colour)
        return
    top, bottom = place.cards[1] + 50, ui.height - 244
    if place.side == "bottom":
        top, bottom = ui.height - 138, ui.height - 24
    ui.cached(_draw_panel, FRect(place.plate.x, top, COLUMN, bottom - top), *recap, four_colour)


def _taken(takings: Takings) -> list[Phrase]:
    cards = ((card,) if held else Spent(card) for card, held in takings)
    return [Phrase((tr("yanik.recap.takings"), *cards), theme.BRASS)] if takings else []


def _draw_strip(ui: Ui, room: FRect, turn: memory.Log, takings: Takings, four_colour: bool) -> None:
    """The turn and the earlier takings side by side, each in a box of its own."""
    titled = [Phrase((tr("yanik.recap.title"),), theme.BRASS), *in_phrases(turn)]
    half = FRect(0, 0, room.w * 0.45, room.h)
    taken = [phrases.fit(ui, _taken(takings), half)] if takings else []
    left = FRect(0, 0, room.w - 24 - sum(each.width + 36 for each in taken), room.h)
    settings = [phrases.fit(ui, titled, left), *taken]
    if settings[0].scale < _LEAST_LEGIBLE:
        settings = [phrases.fit(ui, titled, room.inflate(-24, 0))]
    x = room.centerx - (sum(each.width + 36 for each in settings) - 12) / 2
    for setting in settings:
        ui.glass(FRect(x, room.y, setting.width + 24, room.h))
        phrases.draw(ui, setting, (x + 12, room.centery - setting.height / 2), four_colour)
        x += setting.width + 36


def _draw_panel(ui: Ui, room: FRect, turn: memory.Log, takings: Takings, four_colour: bool) -> None:
    area = room.inflate(-18, -10)
    title = cut_top(area, 20)
    below = FRect(0, 0, area.w, area.h * 0.45)
    taken = phrases.fit(ui, _taken(takings), below) if takings else None
    extra = taken.height + 7 if taken else 0
    played = phrases.fit(ui, in_phrases(turn), area.inflate(0, -extra), listed=True)
    if played.scale < _LEAST_LEGIBLE:  # The turn is the news, and the log has the rest.
        taken, extra = None, 0
        played = phrases.fit(ui, in_phrases(turn), area, listed=True)
    ui.glass(FRect(room.topleft, (room.w, 31 + played.height + extra)))
    ui.text(tr("yanik.recap.title"), title, 12, theme.BRASS, "bold", smallest=10)
    phrases.draw(ui, played, area.topleft, four_colour)
    if taken:
        y = area.y + played.height + 3
        ui.box(FRect(area.x, y, area.w, 1), theme.GLASS_EDGE, radius=0)
        phrases.draw(ui, taken, (area.x, y + 4), four_colour)
