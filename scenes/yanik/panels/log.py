"""The hand so far, turn by turn."""

from collections.abc import Sequence

from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.text import tr
from game.yanik.rules import memory
from game.yanik.rules.view import View
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import cut_left, cut_top
from scenes.ui.pager import Pager
from scenes.ui.widgets import Ui
from scenes.yanik.panels import phrases, recaps

_ROWS, _ROW_HEIGHT = 13, 44


class LogScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app)
        self._turns, self._occupants = memory.turns(view.log), occupants
        self._pager = Pager(_ROWS)
        self._pager.first = len(self._turns)

    def scroll(self, steps: int) -> None:
        self._pager.scroll(steps)

    def draw(self, ui: Ui) -> None:
        rows = min(_ROWS, max(2, len(self._turns)))
        area = ui.page(tr("yanik.log.title"), self.close, 960, 122 + rows * _ROW_HEIGHT)
        if not self._turns:
            ui.text(tr("yanik.log.empty"), area, 18, theme.MUTED, align="centre")
        turns = self._pager.rows(ui, self._turns, area, default=True)
        for number, turn in enumerate(turns, self._pager.first):
            row = cut_top(area, _ROW_HEIGHT)
            if number % 2 == 0:
                ui.box(row, theme.STRIPE, radius=8)
            who = None if turn[0].kind == "refilled" else self._occupants[turn[0].seat]
            ui.cached(_draw_turn, row, who, turn, self.app.settings.four_colour)


def _draw_turn(
    ui: Ui, rect: FRect, who: Occupant | None, turn: memory.Log, four_colour: bool
) -> None:
    row = rect.inflate(-12, 0)
    face, name = cut_left(row, 36, 8), cut_left(row, 160, 10)
    if who:
        ui.avatar(who.avatar, face.center, 34)
        ui.name(who.name, name.inflate(0, -14), 16)
    setting = phrases.fit(ui, recaps.in_phrases(turn), row)
    phrases.draw(ui, setting, (row.x, row.centery - setting.height / 2), four_colour)
