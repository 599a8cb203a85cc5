"""The blank card, 100 by 140, on which faces and backs are printed."""

import pygame

from scenes.art.motifs import CREAM
from scenes.art.svg import fill, render, rounded

CARD_ASPECT = 1.4


def printed(whole: str, half: str, width: int) -> pygame.Surface:
    """A card with `whole` on it, and `half` both ways up."""
    height = round(width * CARD_ASPECT)
    edge = max(0.55, 100 / width)
    stock = fill(rounded(0, 0, 100, 140, 7), "#b3a486")
    stock += fill(rounded(edge, edge, 100 - 2 * edge, 140 - 2 * edge, 7 - edge), CREAM)
    oversample = 2 if width < 100 else 1
    card = render(stock + whole, (0, 0, 100, 140), (width, height), oversample)
    rows = round(height * 0.56)
    top = render(half, (0, 0, 100, 140 * rows / height), (width, rows), oversample)
    card.blit(pygame.transform.flip(top, True, True), (0, height - rows))
    card.blit(top)
    return card
