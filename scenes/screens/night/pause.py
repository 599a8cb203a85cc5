"""A night's pause menu."""

from functools import partial

from game.core.text import tr
from game.night.night import Night
from scenes.shell import routes
from scenes.shell.dialogs import confirm
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_top
from scenes.ui.widgets import Ui


class NightPause(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, night: Night) -> None:
        super().__init__(app)
        self.night = night

    def draw(self, ui: Ui) -> None:
        app, frame = self.app, centred(*ui.area.center, 700, 356)
        ui.panel(frame)
        area = frame.inflate(-64, -48)
        ui.text(tr("pause.title"), cut_top(area, 48, 14), 32, theme.BRASS, "serif", "centre")
        rect = cut_top(area, 56, 10)
        ui.button("resume", rect, tr("pause.resume"), self.close, "primary", default=True, size=20)
        state, content = self.night.state, self.night.content
        rules = routes.Rules(state.terms.game, content.house_rules(state.twist))
        doors = (
            ("rules", "rules", rules),
            ("keys", "keyboard", routes.Keys()),
            ("settings", "settings", routes.Settings()),
        )
        for (name, icon, route), cell in zip(doors, columns(cut_top(area, 50, 10), 3), strict=True):
            ui.button(name, cell, tr(f"menu.{name}"), partial(app.open, route), icon=icon)
        ui.button("menu", cut_top(area, 50, 10), tr("pause.to_menu"), app.stack.home)
        label = tr("night.give_up")
        has_no_result = state.terms.day and state.phase != "burned"
        body = tr("night.give_up.daily" if has_no_result else "night.give_up.body")
        press = partial(confirm, app, tr("night.give_up.title"), body, label, self._give_up)
        ui.button("give_up", cut_top(area, 50), label, press, "quiet")

    def _give_up(self) -> None:
        self.night.choose("give_up")
        self.app.open(routes.Night(self.night))
