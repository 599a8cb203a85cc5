"""Giving a profile its name and its portrait."""

from collections.abc import Callable
from functools import partial

from game.club.career.rules.rewards import REWARDS
from game.club.matches.seating import Member
from game.core.text import tr
from scenes import art
from scenes.screens.career.rewards import Locks
from scenes.screens.naming import save_profile
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_top, rows
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui


class ProfileEditor(Scene):
    overlay = True

    def __init__(
        self, app: AppProtocol, profile: Member | None, done: Callable[[Member], None]
    ) -> None:
        """With no `profile`, a new one is made."""
        super().__init__(app)
        self.profile, self.done = profile, done
        self.name = profile.name if profile else ""
        self.avatar = profile.avatar if profile else len(app.club.profiles()) % art.AVATAR_COUNT
        self.error = ""
        self._locks = Locks(app.club, profile)

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("profile.edit" if self.profile else "profile.new"), self.close, 760, 660)
        caption(ui, area, tr("profile.name"))
        line = cut_top(area, 48)
        ui.entry("name", line, self.name, self._type, self._save, is_name=True, default=True)
        ui.text(self.error, cut_top(area, 34), 16, theme.CORAL, smallest=11)
        caption(ui, area, tr("profile.avatar"))
        ui.button("save", cut_bottom(area, 54, 18), tr("profile.save"), self._save, "primary")
        cells = [
            cell for row in rows(area, 3, 8) for cell in columns(row, art.AVATAR_COUNT // 2, 8)
        ]
        earned = (int(reward.name) for reward in REWARDS if reward.kind == "portrait")
        for index, cell in zip((*range(art.AVATAR_COUNT), *earned), cells, strict=False):
            control = Control(f"avatar.{index}", cell, partial(setattr, self, "avatar", index))
            control.refusal = self._locks.refusal("portrait", index)
            ui.plate(control, "chosen" if index == self.avatar else "quiet")
            ui.avatar(index, cell.center, 68)
            self._locks.draw(ui, "portrait", index, cell)

    def _type(self, text: str) -> None:
        self.name, self.error = text, ""

    def _save(self) -> None:
        saved = save_profile(self.app.club, self.profile, self.name, self.avatar)
        if isinstance(saved, str):
            self.error = saved
        else:
            self.close()
            self.done(saved)
