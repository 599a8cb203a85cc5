"""The hand so far, turn by turn, and the discards that each seat has taken."""

from collections.abc import Sequence

from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.text import tr
from game.yanik.presenter import plates
from game.yanik.rules import memory
from game.yanik.rules.view import View
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import cut_bottom, cut_left, cut_top
from scenes.ui.pager import Pager
from scenes.ui.widgets import Ui
from scenes.yanik.panels import phrases, recaps
from scenes.yanik.panels.phrases import Phrase, Spent

_ROWS, _ROW_HEIGHT = 13, 44
_MOST_TAKINGS = 10


def takings_of(view: View) -> dict[int, Phrase]:
    """For each other seat that has taken any. Those that it has played since are struck out."""
    found = {}
    for seat, seated in enumerate(view.seated):
        taken = memory.takings(view.log, seat, view.known[seat])[-_MOST_TAKINGS:]
        if taken and seated and seat not in (view.seat, *plates.newcomers(view)):
            cards = ((card,) if held else Spent(card) for card, held in taken)
            found[seat] = Phrase((tr("yanik.recap.takings"), *cards), theme.BRASS)
    return found


class LogScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app)
        self._turns, self._occupants = memory.turns(view.log), occupants
        self._takings = takings_of(view)
        self._rows = _ROWS - len(self._takings)
        self._pager = Pager(self._rows)
        self._pager.first = len(self._turns)

    def scroll(self, steps: int) -> None:
        self._pager.scroll(steps)

    def draw(self, ui: Ui) -> None:
        rows = min(self._rows, max(2, len(self._turns))) + len(self._takings)
        area = ui.page(tr("yanik.log.title"), self.close, 960, 122 + rows * _ROW_HEIGHT)
        four_colour = self.app.settings.four_colour
        for seat, taken in reversed(self._takings.items()):
            row = cut_bottom(area, _ROW_HEIGHT)
            ui.box(row.inflate(0, -4), theme.WELL, theme.GLASS_EDGE, 8)
            ui.cached(_draw_row, row, self._occupants[seat], (taken,), four_colour)
        if not self._turns:
            ui.text(tr("yanik.log.empty"), area, 18, theme.MUTED, align="centre")
        turns = self._pager.rows(ui, self._turns, area, default=True)
        for number, turn in enumerate(turns, self._pager.first):
            row = cut_top(area, _ROW_HEIGHT)
            if number % 2 == 0:
                ui.box(row, theme.STRIPE, radius=8)
            who = None if turn[0].kind == "refilled" else self._occupants[turn[0].seat]
            line = tuple(recaps.coloured(plates.in_phrases(turn)))
            ui.cached(_draw_row, row, who, line, four_colour)


def _draw_row(
    ui: Ui, rect: FRect, who: Occupant | None, line: tuple[Phrase, ...], four_colour: bool
) -> None:
    row = rect.inflate(-12, 0)
    face, name = cut_left(row, 36, 8), cut_left(row, 160, 10)
    if who:
        ui.avatar(who.avatar, face.center, 34)
        ui.name(who.name, name.inflate(0, -14), 16)
    setting = phrases.fit(ui, line, row)
    phrases.draw(ui, setting, (row.x, row.centery - setting.height / 2), four_colour)
