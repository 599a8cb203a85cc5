"""The illustrated rules, worded for the house rules in force."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.cards import parse_cards
from game.poker.house import Ranking
from game.poker.narration import category_name
from game.poker.ranking import ranking_table
from game.text import tr
from scenes.house_rules import rules_in_force
from scenes.stack import Scene
from scenes.table.cards import draw_row
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top, rows
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from scenes.app import App

# Each topic's illustrations; `rules.<game>.<topic>.<n>` is the caption of the nth.
_TOPICS: dict[str, dict[str, tuple[str, ...]]] = {
    "yanik": {
        "aim": ("7c", "Jd Qs Kh Ac", "*"),
        "turn": ("7h 8h 9h 4s Kd", "Kd"),
        "melds": ("7h 8h 9h Th", "Qs Qh Qd", "Ac 2c * 4c"),
        "opening": ("4d 5d 6d", "9s 9h 9c"),
        "laying_off": ("7c 8c 9c Tc", "7h * 9h"),
        "fines": ("7c 8c 9c", "Tc"),
        "burning": ("Kd Qs 9h *", "As"),
    },
    "poker": {
        "aim": ("7s 8h 9c Td Js Qh Kc Ad",),
        "ranking": (),
        "opening": ("Ks Kh Tc 9d 7s", "Qs Qh Ac 9d 7s"),
        "betting": ("As Ah Qc Qd 8s",),
        "rest": ("Ks Kh Kc 9d 9s",),
        "draw": ("As Ah", "Jc 9d 7s"),
        "showdown": ("As Ah Qc Qd 8s", "Ks Kh Jc Jd Ac"),
    },
}


def draw_ranking(ui: Ui, app: "App", area: FRect, ranking: Ranking) -> None:
    cells = [cell for column in columns(area, 2, 20) for cell in rows(column, 5, 8)]
    table = ranking_table(ranking)
    for place, ((kind, example), cell) in enumerate(zip(table, cells, strict=True), 1):
        ui.box(cell, theme.STRIPE)
        cell.inflate_ip(-20, -14)
        ui.text(str(place), cut_left(cell, 34), 20, theme.BRASS, "serif")
        ui.text(category_name(kind), cut_left(cell, 140, 4), 18, face="bold")
        draw_row(ui, example, cell, app.settings)


class RulesScene(Scene):
    overlay = True

    def __init__(self, app: "App", game: str, rules: dict[str, Any]) -> None:
        super().__init__(app)
        self.game, self.rules = game, rules_in_force(game, rules)
        self.topic = "aim"

    def scroll(self, steps: int) -> None:
        topics = list(_TOPICS[self.game])
        self.topic = topics[max(0, min(len(topics) - 1, topics.index(self.topic) + steps))]

    def _body(self) -> str:
        """The topic's text, with a passage for each house rule that bears on it."""
        rules = self.rules
        passages = {
            f"{name}_rule": tr(f"rules.{name}.{value}")
            for name, value in rules.items()
            if isinstance(value, str) or name == "start"
        }
        if self.game == "poker":
            every = rules["ante_doubles_every"]
            passages["doubling"] = tr("rules.doubles" if every else "rules.steady", count=every)
            passages["ending"] = tr("rules.deals", count=rules["deals"]) if rules["deals"] else ""
        return tr(f"rules.{self.game}.{self.topic}.body", **rules, **passages)

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("rules.title", game=tr(f"game.{self.game}")), self.close, 1200, 752)
        tabs = cut_left(area, 230, 30)
        for topic in _TOPICS[self.game]:
            style: Style = "chosen" if topic == self.topic else "quiet"
            label, press = tr(f"rules.{self.game}.{topic}"), partial(setattr, self, "topic", topic)
            ui.button(f"topic.{topic}", cut_top(tabs, 52, 8), label, press, style, size=17)
        key = f"rules.{self.game}.{self.topic}"
        pictures = _TOPICS[self.game][self.topic]
        if not pictures:
            ui.text(self._body(), cut_top(area, 92, 8), 18, top=True)
            draw_ranking(ui, self.app, area, self.rules["ranking"])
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


class RankingScene(Scene):
    overlay = True

    def __init__(self, app: "App", ranking: Ranking) -> None:
        super().__init__(app)
        self.ranking = ranking

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("poker.button.ranking"), self.close, 1000, 700)
        note = tr(f"rules.ranking.{self.ranking}")
        ui.text(note, cut_bottom(area, 50, 8), 16, theme.MUTED, align="centre")
        draw_ranking(ui, self.app, area, self.ranking)
