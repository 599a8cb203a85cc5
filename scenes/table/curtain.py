"""Hides the hands in hot-seat play until the next person has the screen to themselves."""

from pygame import FRect

from game.text import tr
from scenes.stack import Scene
from scenes.table.protocol import TableProtocol
from scenes.ui import theme
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui


class Curtain(Scene):
    overlay = True

    def __init__(self, table: TableProtocol, seat: int) -> None:
        super().__init__(table.app)
        self.table, self.seat = table, seat
        table.board.bottom_seat = seat
        table.board.skip()
        self.app.ui.play("turn")

    def draw(self, ui: Ui) -> None:
        occupant = self.table.client.snapshot.occupants[self.seat]
        frame = FRect(ui.width / 2 - 380, ui.height - 306, 760, 282)
        ui.panel(frame)
        area = frame.inflate(-72, -56)
        ui.avatar(occupant.avatar, cut_left(area, 170, 34).center, 170)
        ui.text(tr("curtain.next"), cut_top(area, 30), 19, theme.MUTED)
        ui.text(occupant.name, cut_top(area, 62), 44, theme.BRASS, "serif", smallest=18)
        buttons = cut_bottom(area, 58, 8)
        ui.text(tr("curtain.body"), area, 17)
        tip = tr("table.tool.pause")
        ui.button(
            "pause", cut_right(buttons, 58, 10), "", self.escape, "quiet", icon="pause", tip=tip
        )
        ui.button(
            "lift", buttons, tr("curtain.lift"), self._lift, "primary", icon="eye", default=True
        )

    def _lift(self) -> None:
        self.table.unveil(self.seat)
        self.close()

    def escape(self) -> None:
        self.close()
        self.table.escape()
