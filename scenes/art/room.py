"""The coffeehouse at night, behind the menus."""

import pygame

from scenes.art.svg import Size, fill, radial
from scenes.art.texture import wash


def backdrop(size: Size) -> pygame.Surface:
    light = radial("lamp", 72, 40, 80, (0, "#5a3218"), (1, "#120b0c"))
    return wash(light + fill("M0 0H100V100H0Z", "url(#lamp)"), (0, 0, 100, 100), size)
