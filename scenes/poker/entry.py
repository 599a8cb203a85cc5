"""Poker's screens, as the registry offers them."""

import pygame

from game.poker.rules.actions import Action
from game.poker.rules.events import Event
from game.poker.rules.view import View
from scenes.poker.board import PokerBoard
from scenes.poker.scene import PokerScene
from scenes.table.game_screens import GameScreens
from scenes.ui.pad.buttons import Binding, Button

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
_PAD = (
    Binding(Button.X, (pygame.K_g, pygame.K_b), "call_or_bob"),
    Binding(Button.Y, (pygame.K_a,), "raise"),
    Binding(Button.LB, (pygame.K_p,), "pass"),
    Binding(Button.RB, (pygame.K_d,), "change"),
    Binding(Button.LT, (pygame.K_MINUS,), "raise_less"),
    Binding(Button.RT, (pygame.K_PLUS,), "raise_more"),
    Binding(Button.R3, (), "ranking"),
)

SCREENS: GameScreens[View, Action, Event] = GameScreens(
    board=PokerBoard,
    table=PokerScene,
    keys=_KEYS,
    pad=_PAD,
)
