"""Portraits by number: the free ones, then the regulars', then those that stars open."""

import pygame

from scenes.art.motifs import BRASS_DARK, brass, seal
from scenes.art.portraits import moods
from scenes.art.portraits.free_portraits import FREE
from scenes.art.portraits.moods import Mood
from scenes.art.portraits.prize_portraits import PRIZES
from scenes.art.portraits.regulars import REGULARS
from scenes.art.svg import dot, fill, line, oval, render_square

_RADIUS = 23
AVATAR_COUNT = len(FREE)
_ALL = (*FREE, *REGULARS, *PRIZES)
PORTRAIT_COUNT = len(_ALL)


def avatar(index: int, size: int, mood: Mood = "calm") -> pygame.Surface:
    wall, portrait = _ALL[index]
    body = (
        brass("ring", (-14, -21, 14, 23))
        + dot(0, 0, _RADIUS - 1, wall)
        + fill(seal(20.5), "#ffffff", 0.13)
        + portrait()(mood)
        + moods.emblem(mood)
        + line(oval(0, 0, _RADIUS - 1.3), BRASS_DARK, 2.5)
        + line(oval(0, 0, _RADIUS - 1.25), "url(#ring)", 1.7)
    )
    return render_square(body, _RADIUS, size)
