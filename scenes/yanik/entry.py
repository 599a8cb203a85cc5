"""Yanık's screens, as the registry offers them."""

import pygame

from game.yanik.rules.actions import Action
from game.yanik.rules.events import Event
from game.yanik.rules.view import View
from scenes.table.game_screens import GameScreens
from scenes.ui.pad.buttons import Binding, Button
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
_PAD = (
    Binding(Button.LB, (pygame.K_d, pygame.K_z), "draw_or_undo"),
    Binding(Button.RB, (pygame.K_y, pygame.K_j, pygame.K_e), "take_or_lay_off"),
    Binding(Button.Y, (pygame.K_a,), "meld"),
    Binding(Button.X, (pygame.K_x,), "discard"),
    Binding(Button.R3, (), "sheet"),
)

SCREENS: GameScreens[View, Action, Event] = GameScreens(
    board=YanikBoard,
    table=YanikScene,
    sheet=SheetScene,
    keys=_KEYS,
    pad=_PAD,
    draw_turn=draw_turn,
)
