"""Yanık's screens, as the registry offers them."""

from game.yanik.rules.actions import Action
from game.yanik.rules.events import Event
from game.yanik.rules.state import BURN
from game.yanik.rules.view import View
from scenes.table.game_screens import GameScreens, ResultsPage, RulesPages
from scenes.yanik import figures
from scenes.yanik.board import YanikBoard
from scenes.yanik.panels.sheet import SheetScene
from scenes.yanik.reviewing import REVIEW
from scenes.yanik.scene import YanikScene

_TOPICS = {
    "aim": ("7c", "Jd Qs Kh Ac", "*"),
    "turn": ("7h 8h 9h 4s Kd", "Kd"),
    "melds": ("7h 8h 9h Th", "Qs Qh Qd", "Ac 2c * 4c"),
    "opening": ("4d 5d 6d", "9s 9h 9c"),
    "laying_off": ("7c 8c 9c Tc", "7h * 9h"),
    "fines": ("7c 8c 9c", "Tc"),
    "burning": ("Kd Qs 9h *", "As"),
}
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
    results=ResultsPage(
        figures.history, figures.score, BURN, SheetScene, figures.restarts, figures.vacated
    ),
    rules=RulesPages(_TOPICS),
    review=REVIEW,
    keys=_KEYS,
    lessons=("drawing", "opening", "jokers", "fine", "burning"),
    draw_statistics=figures.draw_statistics,
    least_marked_loss=0.3,  # points of the chance of winning
)
