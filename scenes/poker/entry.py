"""Poker's screens, as the registry offers them."""

from game.poker.rules.actions import Action
from game.poker.rules.events import Event
from game.poker.rules.view import View
from scenes.poker.board import PokerBoard
from scenes.poker.scene import PokerScene
from scenes.table.game_screens import GameScreens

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


SCREENS: GameScreens[View, Action, Event] = GameScreens(
    board=PokerBoard,
    table=PokerScene,
    keys=_KEYS,
)
