"""A Yanık match being played."""

import pygame

from scenes.table.scene import TableScene
from scenes.ui.widgets import Press
from scenes.yanik_table.sheet import SheetScene


class YanikScene(TableScene):
    def between_deals(self) -> None:
        if not self.rushing:
            self.app.open(SheetScene, self.client, self)

    def asks_in_public(self) -> bool:
        return bool(self.snapshot.view.phase == "reentry")

    def tools(self) -> list[tuple[str, str, int | None, Press]]:
        def open_sheet() -> None:
            self.app.open(SheetScene, self.client)

        return [*super().tools(), ("sheet", "sheet", pygame.K_s, open_sheet)]
