"""The illustrated rules, worded for the house rules in force."""

from functools import partial
from typing import Any

from game import registry as games
from game.core.cards import parse_cards
from game.core.text import tr
from scenes import registry
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.cards import draw_row
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui


class RulesScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, game: str, rules: dict[str, Any]) -> None:
        super().__init__(app)
        self.game, self.rules = game, games.entry(game).rules_in_force(rules)
        self._pages = registry.screens(game).rules
        self.topic = next(iter(self._pages.topics))

    def scroll(self, steps: int) -> None:
        topics = list(self._pages.topics)
        self.topic = topics[max(0, min(len(topics) - 1, topics.index(self.topic) + steps))]

    def _body(self) -> str:
        """The topic's text, with a passage for each house rule that bears on it."""
        rules = self.rules
        passages = {
            f"{name}_rule": tr(f"rules.{name}.{rules[name]}")
            for name, _, choices in games.entry(self.game).house_rules
            if choices
        }
        passages.update(self._pages.passages(rules))
        return tr(f"rules.{self.game}.{self.topic}.body", **rules, **passages)

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("rules.title", game=tr(f"game.{self.game}")), self.close, 1200, 752)
        tabs = cut_left(area, 230, 30)
        for topic in self._pages.topics:
            style: Style = "chosen" if topic == self.topic else "quiet"
            label, press = tr(f"rules.{self.game}.{topic}"), partial(setattr, self, "topic", topic)
            ui.button(f"topic.{topic}", cut_top(tabs, 52, 8), label, press, style, size=17)
        key = f"rules.{self.game}.{self.topic}"
        pictures = self._pages.topics[self.topic]
        if self._pages.draw_figure and not pictures:
            ui.text(self._body(), cut_top(area, 92, 8), 18, top=True)
            self._pages.draw_figure(ui, self.app, area, self.rules)
            return
        ui.text(tr(key), cut_top(area, 44, 6), 28, face="serif")
        strip = cut_bottom(area, 250, 12)
        ui.text(self._body(), area, 21, top=True)
        for number, (cards, cell) in enumerate(
            zip(pictures, columns(strip, len(pictures), 12), strict=True)
        ):
            ui.box(cell, (14, 62, 46), theme.GLASS_EDGE, 14)
            cell.inflate_ip(-28, -26)
            ui.text(tr(f"{key}.{number}"), cut_bottom(cell, 50, 8), 16, align="centre")
            draw_row(ui, parse_cards(cards), cell, self.app.settings)
