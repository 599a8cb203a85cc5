"""Poker's screens, as the registry offers them."""

from pygame import FRect

from game.core.text import tr
from game.poker.rules.actions import Action
from game.poker.rules.events import Event
from game.poker.rules.view import View
from scenes.poker import figures
from scenes.poker.board import PokerBoard
from scenes.poker.panels.ranking import draw_ranking
from scenes.poker.reviewing import REVIEW
from scenes.poker.scene import PokerScene
from scenes.shell.stack import AppProtocol
from scenes.table.game_screens import GameScreens, HouseRules, ResultsPage, RulesPages
from scenes.ui.widgets import Ui

_TOPICS: dict[str, tuple[str, ...]] = {
    "aim": ("7s 8h 9c Td Js Qh Kc Ad",),
    "ranking": (),
    "opening": ("Ks Kh Tc 9d 7s", "Qs Qh Ac 9d 7s"),
    "betting": ("As Ah Qc Qd 8s",),
    "rest": ("Ks Kh Kc 9d 9s",),
    "draw": ("As Ah", "Jc 9d 7s"),
    "showdown": ("As Ah Qc Qd 8s", "Ks Kh Jc Jd Ac"),
}
_KEYS = (
    ("A", "raise"),
    ("G", "call"),
    ("P", "pass"),
    ("R", "rest"),
    ("B", "bob"),
    ("1 2 3", "presets"),
    ("− +", "amount"),
    ("1 … 5", "lift_card"),
    ("D", "change"),
    ("S", "ranking"),
    ("L, O", "log"),
)


def _passages(rules: HouseRules) -> dict[str, str]:
    every = rules["ante_doubles_every"]
    return {
        "doubling": tr("rules.doubles" if every else "rules.steady", count=every),
        "ending": tr("rules.deals", count=rules["deals"]) if rules["deals"] else "",
    }


def _draw_ranking(ui: Ui, app: AppProtocol, area: FRect, rules: HouseRules) -> None:
    draw_ranking(ui, app, area, rules["ranking"])


SCREENS: GameScreens[View, Action, Event] = GameScreens(
    board=PokerBoard,
    table=PokerScene,
    results=ResultsPage(figures.history, figures.score),
    rules=RulesPages(_TOPICS, _passages, _draw_ranking),
    review=REVIEW,
    keys=_KEYS,
    lessons=("hands", "openers", "betting", "exchange"),
    draw_statistics=figures.draw_statistics,
    least_marked_loss=0.1,  # antes
)
