"""The page of keys."""

from game.core.text import tr
from scenes import registry
from scenes.shell.stack import Scene
from scenes.ui import theme
from scenes.ui.layout import columns, cut_left, cut_top
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui

# A key's cap, or a text key for it, and the text key of what it does.
_EVERYWHERE = (
    ("keys.cap.arrows", "move"),
    ("Tab", "next"),
    ("keys.cap.press", "press"),
    ("keys.cap.shift", "reorder"),
    ("PgUp PgDn", "scroll"),
    ("Esc", "pause"),
    ("H", "hint"),
    ("F", "hurry"),
    ("W", "why"),
    ("F1", "rules"),
    ("F11", "full_screen"),
    ("M", "mute"),
)


class KeysScene(Scene):
    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        area = ui.page(tr("menu.keys"), self.close)
        first = cut_left(area, 440, 30)
        games = {f"game.{game}": registry.screens(game).keys for game in registry.names()}
        groups = {"keys.everywhere": _EVERYWHERE, **games}
        for (title, keys), column in zip(
            groups.items(), (first, *columns(area, len(games), 30)), strict=True
        ):
            caption(ui, column, tr(title))
            for cap, meaning in keys:
                row = cut_top(column, 47, 2)
                key = cut_left(row, 140 if column is first else 92, 12).inflate(0, -12)
                ui.box(key, theme.WELL, theme.PANEL_EDGE, 7)
                label = tr(cap) if cap.startswith("keys.") else cap
                ui.text(label, key.inflate(-8, 0), 16, theme.BRASS, "bold", "centre", smallest=11)
                ui.text(tr(f"keys.{meaning}"), row, 16)
