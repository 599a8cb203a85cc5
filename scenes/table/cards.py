"""Card images with their shadows, and still rows of cards for the other screens."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from game.club.settings import Settings
from game.core.cards import Card
from scenes import art
from scenes.ui.drawing import shapes
from scenes.ui.drawing.canvas import Canvas
from scenes.ui.layout import Point, centred

# A card and whether it is of the four-colour deck, or the name of a back.
Look = tuple[Card, bool] | str


def look_of(card: Card | None, settings: Settings) -> Look:
    return settings.card_back if card is None else (card, settings.four_colour)


def card_rect(centre: Point, width: float) -> FRect:
    return centred(*centre, width, width * art.CARD_ASPECT)


def shadowed(look: Look, width: int) -> Surface:
    face = (
        art.card_back(look, width)
        if isinstance(look, str)
        else art.card_face(look[0], width, look[1])
    )
    blur, drop = max(2, width // 22), max(1, width // 60)
    image = Surface(
        face.get_rect().inflate(2 * (blur + drop), 2 * (blur + drop)).size, pygame.SRCALPHA
    )
    image.blit(shapes.halo(face.size, width // 12, blur, (0, 0, 0, 150)), (drop, 2 * drop))
    image.blit(face, (blur + drop, blur + drop))
    return image


def turned(image: Surface, angle: float, shade: int = 255) -> Surface:
    result = pygame.transform.rotozoom(image, angle, 1) if angle else image.copy()
    if shade < 255:
        result.fill((shade, shade, shade), special_flags=pygame.BLEND_RGB_MULT)
    return result


def draw_card(ui: Canvas, look: Look, centre: Point, width: float, angle: float = 0) -> None:
    image = ui.cache.get(shadowed, look, ui.px(width))
    ui.image(ui.cache.get(turned, image, angle) if angle else image, centre)


def draw_row(ui: Canvas, cards: Sequence[Card], rect: FRect, settings: Settings) -> None:
    """Cards as tall as `rect` and centred in it, overlapping as much as they must."""
    width = rect.h / art.CARD_ASPECT
    step = min(width * 0.62, (rect.w - width) / max(1, len(cards) - 1))
    left = rect.centerx - step * (len(cards) - 1) / 2
    for index, card in enumerate(cards):
        draw_card(ui, look_of(card, settings), (left + index * step, rect.centery), width)
