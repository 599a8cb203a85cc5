"""What can be said or sent to somebody, beside their plate."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.club.career.rules.regulars import BY_AVATAR
from game.club.matches.seating import Occupant
from game.core.text import tr
from game.table.requests import TO_ANOTHER, Gesture, GestureKind
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.motion.faces import draw_face
from scenes.table.seats import MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top, rows
from scenes.ui.widgets import Ui


class GestureMenu(Scene):
    overlay = True

    def __init__(
        self,
        app: AppProtocol,
        who: Occupant,
        plate: FRect,
        seat: int,
        to: int,
        send: Callable[[Gesture], None],
    ) -> None:
        super().__init__(app)
        self._who, self._plate, self._seat, self._to, self._send = who, plate, seat, to, send

    def _choose(self, kind: GestureKind) -> None:
        self.close()
        self._send(Gesture(self._seat, kind, self._to))

    def draw(self, ui: Ui) -> None:
        who = self._who
        frame = FRect(self._plate.x, self._plate.y, 400, 244)
        frame.clamp_ip(ui.area.inflate(-2 * MARGIN, -2 * MARGIN))
        ui.add(Control("outside", ui.area, self.close, focusable=False))
        ui.add(Control("inside", frame, focusable=False))
        ui.panel(frame)
        area = frame.inflate(-40, -36)
        cells = [
            cell for row in rows(cut_bottom(area, 104, 10), 2, 8) for cell in columns(row, 2, 8)
        ]
        draw_face(ui, who.avatar, "calm", cut_left(area, 78, 14).center, 78)
        regular = BY_AVATAR.get(who.avatar) if who.level else None
        ui.name(who.name, cut_top(area, 30) if regular else area, 22, theme.BRASS)
        if regular:
            ui.text(regular.about(), area, 15, theme.MUTED, smallest=10)
        for kind, cell in zip(TO_ANOTHER, cells, strict=True):
            label, press = tr(f"gesture.{kind}"), partial(self._choose, kind)
            ui.button(kind, cell, label, press, default=kind == TO_ANOTHER[0], size=17)
