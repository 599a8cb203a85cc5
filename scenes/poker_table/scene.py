"""A poker match being played."""

from pygame import FRect

from game.text import tr
from scenes.table.scene import TableScene
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui.widgets import Ui


class PokerScene(TableScene):
    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        unread = set(self.snapshot.unready) & set(self.snapshot.seats)
        if unread and not self.board.director.busy:
            rect = FRect(ui.width - MARGIN - COLUMN, ui.height - 90, COLUMN, 62)
            ui.button(
                "deal", rect, tr("table.next_deal"), self.deal, "primary", default=True, size=20
            )
