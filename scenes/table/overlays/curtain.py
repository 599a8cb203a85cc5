"""Hides the hands in hot-seat play until the next person has the screen to themselves."""

from game import registry
from game.core.text import tr
from game.table import requests as ask
from scenes.shell.stack import Scene
from scenes.table.corner_buttons import draw_ways_back
from scenes.table.overlays.protocol import TableProtocol
from scenes.ui import theme
from scenes.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.log import scrolling_log
from scenes.ui.widgets import Ui


class Curtain(Scene):
    overlay = True
    dims = False  # This is the only time that everyone may look at the table.

    def __init__(self, table: TableProtocol, seat: int) -> None:
        super().__init__(table.app)
        self.table, self.seat = table, seat
        table.board.bottom_seat = seat
        table.board.skip()
        self.app.ui.play("turn")
        self.app.ui.controls.repeats.hold_off()  # The last player's hurry must not lift it.
        table.send(ask.AskRecap(seat))

    @property
    def _recap(self) -> list[str]:
        client = self.table.client
        events = client.recap.events if client.recap and client.recap.seat == self.seat else ()
        narrate = registry.entry(client.snapshot.setup.game).rules.narrate
        moves = [line for event in events if (line := narrate(event, self.table.board.names))]
        return moves + self.table.said_to(self.seat)

    def update(self, seconds: float) -> None:
        if self.table.client.awaits_answer:  # A friend's return is shown once it is saved.
            self.table.pass_time(0)

    def draw(self, ui: Ui) -> None:
        occupant, recap = self.table.client.snapshot.occupants[self.seat], self._recap
        # Whoever returns can say so now, and not while another's cards are on show.
        draw_ways_back(ui, self.table, self.table.client.snapshot)
        frame = centred(ui.width / 2, ui.height - 165, 1256, 282)
        ui.panel(frame)
        area = frame.inflate(-72, -56)
        box = cut_left(area, 480, 28).inflate(0, 20)
        ui.box(box, theme.WELL, theme.GLASS_EDGE, 12)
        box.inflate_ip(-24, -12)
        ui.text(tr("curtain.recap"), cut_top(box, 26, 2), 15, theme.BRASS, "bold")
        size = 18 if len(recap) <= 6 else 15  # It is read from a sofa, but all of it should show.
        scrolling_log(ui, "recap", box, recap or [tr("curtain.no_news")], size)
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
