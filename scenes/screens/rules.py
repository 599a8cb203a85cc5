"""The illustrated rules, worded for the house rules in force."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.text import tr
from game.present.model import rules_pages
from game.present.rules import Topic
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.cards import draw_row
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top, rows
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui


class RulesScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, game: str, rules: dict[str, Any], topic: str = "") -> None:
        super().__init__(app)
        self.game = game
        in_night = any(scene.is_in_night for scene in app.stack.scenes)
        self.topics = rules_pages(game, rules, in_night=in_night)
        self._names = [each.name for each in self.topics]
        self.topic = topic or self._names[0]

    def scroll(self, steps: int) -> None:
        names = self._names
        self.topic = names[max(0, min(len(names) - 1, names.index(self.topic) + steps))]

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("rules.title", game=tr(f"game.{self.game}")), self.close, 1200, 752)
        tabs = cut_left(area, 230, 30)
        for topic in self.topics:
            style: Style = "chosen" if topic.name == self.topic else "quiet"
            press, rect = partial(setattr, self, "topic", topic.name), cut_top(tabs, 52, 8)
            ui.button(f"topic.{topic.name}", rect, topic.title, press, style, size=17)
        topic = self.topics[self._names.index(self.topic)]
        (self._draw_ranked if topic.ranked else self._draw_topic)(ui, area, topic)

    def _draw_topic(self, ui: Ui, area: FRect, topic: Topic) -> None:
        ui.text(topic.title, cut_top(area, 44, 6), 28, face="serif")
        cells = columns(cut_bottom(area, 250, 12), len(topic.examples), 12)
        ui.text(topic.body, area, 21, top=True)
        for example, cell in zip(topic.examples, cells, strict=True):
            ui.box(cell, (14, 62, 46), theme.GLASS_EDGE, 14)
            cell.inflate_ip(-28, -26)
            ui.text(example.caption, cut_bottom(cell, 50, 8), 16, align="centre")
            draw_row(ui, example.cards, cell, self.app.settings)

    def _draw_ranked(self, ui: Ui, area: FRect, topic: Topic) -> None:
        ui.text(topic.body, cut_top(area, 92, 8), 18, top=True)
        half = (len(topic.examples) + 1) // 2
        cells = [cell for column in columns(area, 2, 20) for cell in rows(column, half, 8)]
        for place, (example, cell) in enumerate(zip(topic.examples, cells, strict=False), 1):
            ui.box(cell, theme.STRIPE)
            cell.inflate_ip(-20, -14)
            ui.text(str(place), cut_left(cell, 34), 20, theme.BRASS, "serif")
            ui.text(example.caption, cut_left(cell, 140, 4), 18, face="bold")
            draw_row(ui, example.cards, cell, self.app.settings)
