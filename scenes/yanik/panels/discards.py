"""Looking through the discards, with who threw each."""

from collections.abc import Sequence

from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.text import tr
from game.yanik.ai.sorting import by_rank, by_suit
from game.yanik.rules import memory
from game.yanik.rules.view import View
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.cards import draw_card, look_of
from scenes.ui import theme
from scenes.ui.layout import cut_right, cut_top
from scenes.ui.pager import Pager
from scenes.ui.widgets import Ui
from scenes.yanik.base import PILE_WIDTH

_COLUMNS, _ROWS, _PITCH = 11, 4, (90, 132)
_SORTERS = {"suit": by_suit, "rank": by_rank}


class DiscardsScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app)
        self._cards, self._occupants = view.discards, occupants
        self._pile = list(zip(view.discards, memory.throwers(view.log, view.discards), strict=True))
        self._pager = Pager(_COLUMNS * _ROWS)
        self._sort("latest")

    def _sort(self, order: str) -> None:
        self._order, self._shown = order, self._pile
        if order in _SORTERS:
            cards = _SORTERS[order](self._cards)[0]
            self._shown = sorted(self._pile, key=lambda thrown: cards.index(thrown[0]))

    def scroll(self, steps: int) -> None:
        self._pager.scroll(steps)

    def draw(self, ui: Ui) -> None:
        rows = min(_ROWS, max(1, -(-len(self._pile) // _COLUMNS)))
        title = tr("yanik.discards.title", count=len(self._pile))
        area = ui.page(title, self.close, _COLUMNS * _PITCH[0] + 76, 172 + rows * _PITCH[1])
        head = cut_top(area, 38, 12)
        options = [(order, tr(f"yanik.sort.{order}")) for order in ("latest", *_SORTERS)]
        ui.choice("order", cut_right(head, 480, 12), options, self._order, self._sort, 15)
        ui.text(tr("yanik.discards.about"), head, 15, theme.MUTED, smallest=11)
        shown = self._pager.rows(ui, self._shown, area, columns=_COLUMNS, default=True)
        for index, (card, seat) in enumerate(shown):
            row, column = divmod(index, _COLUMNS)
            cell = FRect(area.x + column * _PITCH[0], area.y + row * _PITCH[1], _PITCH[0], 114)
            draw_card(ui, look_of(card, self.app.settings), cell.center, PILE_WIDTH)
            if seat is not None:
                ui.avatar(self._occupants[seat].avatar, (cell.x + 20, cell.bottom - 6), 34)
