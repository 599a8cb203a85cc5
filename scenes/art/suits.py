"""The four suit signs."""

import pygame

from scenes.art.svg import fill, render_glyph

# In the order of game.cards, each 20 high and centred on the origin.
SUIT_PATHS = (
    "M0-10C3.9-10 5.9-5.9 3.3-2.2C6.5-3.9 9.7-1.7 9.7 1.6"
    "C9.7 6.6 3.3 7.6 .8 3.4C.9 6.6 1.8 8.6 3.7 10H-3.7"
    "C-1.8 8.6-.9 6.6-.8 3.4C-3.3 7.6-9.7 6.6-9.7 1.6"
    "C-9.7-1.7-6.5-3.9-3.3-2.2C-5.9-5.9-3.9-10 0-10Z",
    "M0-10.4Q3.5-4.6 8.3 0Q3.5 4.6 0 10.4Q-3.5 4.6-8.3 0Q-3.5-4.6 0-10.4Z",
    "M0 10C-2.6 5.2-9.4 1-9.4-4.2C-9.4-10.4-1.6-11.3 0-5.2"
    "C1.6-11.3 9.4-10.4 9.4-4.2C9.4 1 2.6 5.2 0 10Z",
    "M0-10.3C2.6-5.8 9-2.8 9 2.2C9 7 3 7.8 .8 3.9C.9 6.8 1.8 8.7 3.7 10"
    "H-3.7C-1.8 8.7-.9 6.8-.8 3.9C-3 7.8-9 7-9 2.2C-9-2.8-2.6-5.8 0-10.3Z",
)
_TWO_COLOURS = ("#1c1b29", "#c4202b", "#c4202b", "#1c1b29")
_FOUR_COLOURS = ("#14733c", "#1656bd", "#c4202b", "#1c1b29")


def suit_colour(suit: int, four_colour: bool) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def suit(suit: int, size: int, colour: tuple[int, int, int]) -> pygame.Surface:
    return render_glyph(fill(SUIT_PATHS[suit], "black"), 10.5, size, colour)
