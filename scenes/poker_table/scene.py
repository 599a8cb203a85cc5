"""A poker match being played."""

import pygame
from pygame import FRect

from game.text import tr
from scenes.rules import RankingScene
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
        rect = FRect(MARGIN, ui.height - 72, COLUMN, 44)
        label = tr("poker.button.ranking")
        ui.button("ranking", rect, label, self._open_ranking, "quiet", key=pygame.K_s, size=16)
        if (
            self.match.state.phase == "between"
            and self._showdown_waits
            and not self.board.director.busy
        ):
            self.corner_button(ui, "deal", tr("table.next_deal"), self.deal, icon=None)

    def _open_ranking(self) -> None:
        self.app.stack.push(RankingScene(self.app, self.match.header.rules))
