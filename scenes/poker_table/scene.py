"""A poker match being played."""

from pygame import FRect

from game.text import tr
from scenes.table.scene import TableScene
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui.widgets import Ui

_TIME_TO_READ = 2.5


class PokerScene(TableScene):
    @property
    def _showdown_waits(self) -> bool:
        """A showdown stays on the table until someone has read it."""
        return any(self.match.view(None).shown) and bool(self.present_people)

    def between_deals(self) -> None:
        if not self._showdown_waits and (self.rested() or not any(self.match.view(None).shown)):
            self.deal()

    def may_rush(self) -> bool:
        view, people = self.match.view(None), self.sitting.people
        all_folded = bool(people) and not any(view.live[seat] for seat in people)
        return super().may_rush() or (all_folded and view.turn is not None)

    def present(self, events: list[object]) -> None:
        super().present(events)
        if self.match.state.turn is None:
            self.pause += 2 * _TIME_TO_READ

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if (
            self.match.state.phase == "between"
            and self._showdown_waits
            and not self.board.director.busy
        ):
            rect = FRect(ui.width - MARGIN - COLUMN, ui.height - 90, COLUMN, 62)
            ui.button(
                "deal", rect, tr("table.next_deal"), self.deal, "primary", default=True, size=20
            )
