"""What a shared table adds on top: speech, the chat's drawer, and an empty seat to take."""

from functools import partial

from pygame import FRect

from game.core.text import tr
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming
from game.net.protocol.outgoing import Said, Table, Vacancy
from scenes.screens.together.chat import ChatPanel, words_of
from scenes.shell.dialogs import confirm
from scenes.table.scene import TableScene
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred
from scenes.ui.widgets import Ui

_SPEECH_SECONDS, _SPEECH_WIDTH = 5, 280


class TableOverlay:
    def __init__(self, remote: RemoteClub, chat: ChatPanel) -> None:
        self._remote, self._chat = remote, chat
        self.chat_open = False
        self._speech: dict[int | None, tuple[Said, float]] = {}  # by seat, and until when

    def hear(self, said: Said, now: float) -> None:
        self._speech[said.seat] = said, now + _SPEECH_SECONDS

    def draw(self, ui: Ui, scene: TableScene, table: Table, *, may_sit: bool) -> None:
        self._speech = {seat: each for seat, each in self._speech.items() if each[1] > ui.now}
        for said, until in self._speech.values():
            self._draw_speech(ui, scene, said)
            ui.wake(until - ui.now)
        if table.vacancy and may_sit:
            self._draw_vacancy(ui, scene, table, table.vacancy)
        if self.chat_open:
            frame = FRect(ui.width - MARGIN - 350, 82, 350, ui.height - 336)
            ui.make_room(frame)
            ui.panel(frame)
            ui.add(Control("chat.panel", frame, focusable=False))
            self._chat.draw(ui, frame.inflate(-24, -20))

    def _draw_speech(self, ui: Ui, scene: TableScene, said: Said) -> None:
        text = words_of(said, self._remote)
        seated = said.seat in range(len(scene.occupants))
        text = text if seated else f"{said.name}: {text}"
        width, height = ui.measure(text, 16, width=_SPEECH_WIDTH)
        rect = FRect(0, 0, width + 28, min(height, 150) + 16)
        if said.seat is None or not seated:
            rect.topright = (ui.width - MARGIN, 82)
        elif (place := scene.board.place(said.seat)).side == "top":
            rect.topright = (place.plate.x - 10, place.plate.y + 6)
        else:
            rect.midbottom = (place.plate.centerx, place.plate.y - 8)
        rect.clamp_ip(ui.area.inflate(-2 * MARGIN, -20))
        ui.make_room(rect)
        ui.box(rect, theme.CREAM, theme.PANEL_EDGE, 14, 1.5)
        ui.text(text, rect.inflate(-24, -12), 16, theme.INK, align="centre", smallest=9)

    def _draw_vacancy(self, ui: Ui, scene: TableScene, table: Table, vacancy: Vacancy) -> None:
        rect = centred(*scene.board.place(vacancy.seat).cards, COLUMN, 48)
        ui.make_room(rect)
        label = tr("together.next_hand" if vacancy.accepted else "together.take_seat")
        body = tr(
            "together.seat_costs" if vacancy.price else "together.seat_free", price=vacancy.price
        )
        sit = partial(self._remote.send, incoming.Sit(table.table))
        press = partial(confirm, scene.app, tr("newcomer.title"), body, tr("together.sit"), sit)
        refusal = "" if vacancy.accepted else None
        ui.button("vacancy", rect, label, press, "primary", refusal=refusal, size=16)
