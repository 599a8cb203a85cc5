"""The four suit signs."""

import pygame

from scenes.art.motifs import INK
from scenes.art.svg import fill, oval, render_glyph

# In the order of game.core.cards, each 20 high and centred on the origin.
SUIT_PATHS = (
    # The club's leaves stand well apart, so that a tiny one cannot pass for a spade.
    oval(0, -5.9, 4.3)
    + oval(-5.8, 2.3, 4.2)
    + oval(5.8, 2.3, 4.2)
    + "M-2-3H2Q.6 .6 3.4-.6V3.6Q1.4 1.6 .8 2.6C.8 6.6 1.4 8.6 3.4 10H-3.4"
    "C-1.4 8.6-.8 6.6-.8 2.6Q-1.4 1.6-3.4 3.6V-.6Q-.6 .6-2-3Z",
    "M0-10.4Q3.5-4.6 8.3 0Q3.5 4.6 0 10.4Q-3.5 4.6-8.3 0Q-3.5-4.6 0-10.4Z",
    "M0 10C-2.6 5.2-9.4 1-9.4-4.2C-9.4-10.4-1.6-11.3 0-5.2"
    "C1.6-11.3 9.4-10.4 9.4-4.2C9.4 1 2.6 5.2 0 10Z",
    "M0-10.4C3-5.6 8.6-2.4 8.6 2.6C8.6 7 3 7.8 .9 4.6C1 7 1.8 8.7 3.7 10"
    "H-3.7C-1.8 8.7-1 7-.9 4.6C-3 7.8-8.6 7-8.6 2.6C-8.6-2.4-3-5.6 0-10.4Z",
)
_TWO_COLOURS = (INK, "#c4202b", "#c4202b", INK)
_FOUR_COLOURS = ("#14733c", "#1656bd", "#c4202b", INK)


def suit_colour(suit: int, four_colour: bool) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def suit(suit: int, size: int, colour: tuple[int, int, int]) -> pygame.Surface:
    return render_glyph(fill(SUIT_PATHS[suit], "black"), 10.5, size, colour)
