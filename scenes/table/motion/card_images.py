"""The images of cards in motion, drawn no faster than the frames allow."""

import pygame

from game.club.settings import Settings
from game.core.cards import Card
from scenes.table.cards import Look, look_of, shadowed
from scenes.ui.widgets import Ui


class CardImages:
    """For one deck and one size of window."""

    def __init__(self, settings: Settings, size: tuple[int, int], widths: dict[Look, int]) -> None:
        self.key = (settings.card_back, settings.four_colour, size)
        self.may_draw = True
        self.first_width = 1
        self._settings, self._widths = settings, widths

    def image(
        self, ui: Ui, card: Card | None, width: int, moving: bool
    ) -> tuple[pygame.Surface, int]:
        """A card's image and width. Drawing art is slow, so a card that is moving, or is not the
        frame's first to need it, makes do with its last size."""
        look = look_of(card, self._settings)
        if not ui.cache.has(shadowed, look, width):
            last = self._widths.get(look, self.first_width)
            if (moving or not self.may_draw) and ui.cache.has(shadowed, look, last):
                ui.cache.soon(shadowed, look, width)
                ui.wake()
                width = last
            else:
                self.may_draw = False
        self._widths[look] = width
        return ui.cache.get(shadowed, look, width), width
