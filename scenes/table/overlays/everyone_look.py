"""In hot-seat play, hands are not turned over until everyone is back at the screen."""

from collections.abc import Callable

from pygame import FRect

from game.core.text import tr
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.overlays.protocol import TableProtocol
from scenes.ui import theme
from scenes.ui.layout import centred, cut_bottom, cut_top
from scenes.ui.widgets import Ui


class EveryoneLook(Scene):
    overlay = True
    dims = False

    def __init__(self, app: AppProtocol, table: TableProtocol, reveal: Callable[[], None]) -> None:
        super().__init__(app)
        self._table, self._reveal = table, reveal
        app.ui.play("turn")

    def draw(self, ui: Ui) -> None:
        frame = FRect(ui.width / 2 - 380, ui.height - 306, 760, 282)
        ui.panel(frame)
        area = frame.inflate(-72, -48)
        people = [each for each in self._table.board.occupants if each.level is None]
        faces = cut_top(area, 64, 4)
        for place, person in enumerate(people):
            across = 72 * (place - (len(people) - 1) / 2)
            ui.avatar(person.avatar, (faces.centerx + across, faces.centery), 64)
        ui.text(tr("look.title"), cut_top(area, 56), 40, theme.BRASS, "serif", "centre")
        rect = centred(*cut_bottom(area, 58, 6).center, 420, 58)
        ui.text(tr("look.body"), area, 17, align="centre")
        ui.button("ok", rect, tr("look.show"), self._show, "primary", icon="eye", default=True)

    def _show(self) -> None:
        self.close()
        self._reveal()

    def escape(self) -> None:
        self.close()
        self._table.escape()
