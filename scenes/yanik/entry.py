"""Yanık's screens, as the registry offers them."""

from game.yanik.rules.actions import Action
from game.yanik.rules.events import Event
from game.yanik.rules.view import View
from scenes.table.game_screens import GameScreens
from scenes.yanik.board import YanikBoard
from scenes.yanik.panels.sheet import SheetScene
from scenes.yanik.plan_marks import draw_turn
from scenes.yanik.scene import YanikScene

_KEYS = (
    ("D", "draw"),
    ("Y", "take"),
    ("A", "meld"),
    ("E", "lay_off"),
    ("J", "swap"),
    ("X", "discard"),
    ("Z", "undo"),
    ("1 2 3", "sort"),
    ("G", "group"),
    ("S L V", "look_back"),
    ("keys.cap.right_click", "play_at_once"),
)

SCREENS: GameScreens[View, Action, Event] = GameScreens(
    board=YanikBoard,
    table=YanikScene,
    sheet=SheetScene,
    keys=_KEYS,
    draw_turn=draw_turn,
)
