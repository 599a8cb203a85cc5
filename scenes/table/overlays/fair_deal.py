"""What a player needs to check that a match's cards were fixed before it began."""

from functools import partial

import pygame
from pygame import FRect

from game.core.text import tr
from game.present.results import proof_of
from game.table.messages import AnySnapshot
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import centred, cut_bottom, cut_top
from scenes.ui.widgets import Ui


def draw_fair_deal_button(ui: Ui, rect: FRect, app: AppProtocol, snapshot: AnySnapshot) -> None:
    press = partial(app.open, FairDealScene, snapshot)
    ui.button("fair", rect, tr("fair.title"), press, "quiet", icon="lock", size=16)


class FairDealScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, snapshot: AnySnapshot) -> None:
        super().__init__(app)
        self._snapshot, self._copied = snapshot, False
        self._seed = snapshot.result.seed if snapshot.result else ""

    def _copy(self) -> None:
        pygame.scrap.put_text(self._seed)
        self._copied = True

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("fair.title"), self.close, 940, 330)
        ui.text(tr("pause.seal"), cut_top(area, 76, 4), 18, top=True, smallest=14)
        for line in proof_of(self._snapshot):
            ui.text(line, cut_top(area, 30), 17, theme.BRASS, smallest=12)
        row = cut_bottom(area, 48)
        if self._seed:
            label = tr("results.copied" if self._copied else "results.copy")
            ui.button("copy", centred(*row.center, 320, 48), label, self._copy, default=True)
        else:
            ui.text(tr("fair.secret"), row, 16, theme.MUTED)
