"""The pause menu: every clock stops here, unless other screens share the table."""

from functools import partial

import pygame
from pygame import FRect

from game.core.text import tr
from game.present.terms import forfeit_warning
from game.table import requests as ask
from scenes.shell import routes
from scenes.shell.dialogs import confirm
from scenes.shell.stack import Scene
from scenes.table.overlays.fair_deal import draw_fair_deal_button
from scenes.table.overlays.protocol import TableProtocol
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui


class PauseScene(Scene):
    overlay = True

    def __init__(self, table: TableProtocol) -> None:
        super().__init__(table.app)
        self.table, self.client = table, table.client

    def draw(self, ui: Ui) -> None:
        app, snapshot = self.app, self.client.snapshot
        people = () if snapshot.result else snapshot.seats
        frame = centred(*ui.area.center, 700, 354 + 56 * len(people))
        ui.panel(frame)
        area = frame.inflate(-64, -48)
        title = tr("together.goes_on" if self.client.shared else "pause.title")
        ui.text(title, cut_top(area, 48, 14), 32, theme.BRASS, "serif", "centre")
        rect = cut_top(area, 56, 10)
        ui.button("resume", rect, tr("pause.resume"), self.close, "primary", default=True, size=20)
        rules, keys, settings = columns(cut_top(area, 50, 10), 3)
        ui.button(
            "rules", rules, tr("menu.rules"), self.table.open_rules, icon="rules", key=pygame.K_F1
        )
        press = partial(app.open, routes.Keys())
        ui.button("keys", keys, tr("menu.keys"), press, icon="keyboard")
        press = partial(app.open, routes.Settings())
        ui.button("settings", settings, tr("menu.settings"), press, icon="settings")
        label = tr("together.to_club" if self.client.shared else "pause.to_menu")
        refusal = tr("net.seated_already") if self.client.shared and people else None
        ui.button("menu", cut_top(area, 50, 18), label, app.stack.home, refusal=refusal)
        for seat in people:
            self._draw_person(ui, seat, cut_top(area, 46, 10))
        draw_fair_deal_button(ui, centred(area.centerx, area.bottom - 20, 220, 40), app, snapshot)

    def _draw_person(self, ui: Ui, seat: int, row: FRect) -> None:
        snapshot = self.client.snapshot
        occupant = snapshot.occupants[seat]
        ui.avatar(occupant.avatar, cut_left(row, 44, 10).center, 44)
        forfeit, away = cut_right(row, 170, 10), cut_right(row, 170, 10)
        ui.name(occupant.name, row)
        if seat in snapshot.clocks.away:
            press = partial(self._send_and_resume, ask.ComeBack(seat))
            ui.button(f"away.{seat}", away, tr("table.back"), press, "chosen", size=16)
        elif self.client.shared or len(snapshot.seats) > 1:  # Alone, the pause itself waits.
            press = partial(self._ask_to_step_away, seat)
            ui.button(f"away.{seat}", away, tr("pause.away"), press, "quiet", size=16)
        press = partial(self._ask_to_forfeit, seat)
        ui.button(f"forfeit.{seat}", forfeit, tr("pause.forfeit"), press, "quiet", size=16)

    def _send_and_resume(self, request: ask.Request) -> None:
        self.table.send(request)
        self.close()

    def _ask_to_step_away(self, seat: int) -> None:
        setup, name = self.client.snapshot.setup, self.client.snapshot.occupants[seat].name
        key = "pause.away_body.friendly" if setup.friendly else "pause.away_tip"
        title, body = tr("pause.away_title", name=name), tr(key, seconds=setup.away_seconds)
        leave = partial(self._send_and_resume, ask.StepAway(seat))
        confirm(self.app, title, body, tr("pause.away"), leave)

    def _ask_to_forfeit(self, seat: int) -> None:
        def forfeit() -> None:
            self.table.board.skip()
            self._send_and_resume(ask.Forfeit(seat))

        snapshot = self.client.snapshot
        body = forfeit_warning(snapshot.setup, snapshot.occupants[seat].name)
        confirm(self.app, tr("pause.forfeit_title"), body, tr("pause.forfeit"), forfeit)
