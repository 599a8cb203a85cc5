"""pygame's sprites and layered groups, drawn through the canvas so that the compositor can
repaint only what changed."""

from typing import TypeVar

import pygame
from pygame import Surface

from scenes.ui.layout import Point
from scenes.ui.widgets import Ui


class CanvasSprite(pygame.sprite.Sprite):
    """Its `rect` is in pixels. With no `image`, it is not seen."""

    def show(self, ui: Ui, image: Surface, centre: Point) -> None:
        self.image, self.rect = image, pygame.Rect(ui.corner(image, centre), image.size)

    def paint(self, ui: Ui) -> None:
        image, rect = self.image, self.rect
        if image is not None and isinstance(rect, pygame.Rect):
            ui.items.append((image, rect.x, rect.y))


S = TypeVar("S", bound=CanvasSprite)


class Layers(pygame.sprite.LayeredUpdates[S]):
    def remove_internal(self, sprite: S) -> None:
        super().remove_internal(sprite)
        # pygame notes where removed sprites were until its own `draw`, which is never called.
        self.lostsprites.clear()

    def paint(self, ui: Ui) -> None:
        """Every sprite, from the lowest layer up."""
        for sprite in self.sprites():
            sprite.paint(ui)
