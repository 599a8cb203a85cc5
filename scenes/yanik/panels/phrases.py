"""Words with small cards among them, such as "Laid off 7♥", set to fit the room that they have."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.core.cards import JOKER, RANKS, Card, Cards, rank_of, suit_of
from scenes import art
from scenes.art.cards.suits import suit_colour
from scenes.ui import theme
from scenes.ui.drawing import shapes, typeset
from scenes.ui.drawing.fonts import font
from scenes.ui.layout import Point, centred
from scenes.ui.widgets import Ui

_TAG_WIDTH, _TAG_HEIGHT, _LINE, _WORDS = 35, 24, 27, 14
_SCALES = (1, 0.88, 0.85, 0.76, 0.64, 0.5)


class Spent(NamedTuple):
    """A card that has been played since, and is drawn faint and struck out."""

    card: Card


class Phrase(NamedTuple):
    # Words, cards that lie together, or the number of a step.
    parts: tuple[str | Cards | Spent | int, ...]
    colour: theme.Colour = theme.CREAM


class _Piece(NamedTuple):
    part: str | Cards | Spent | int | None  # None: the rule between two phrases
    colour: theme.Colour
    x: float
    line: int
    width: float


class Setting(NamedTuple):
    pieces: list[_Piece]
    scale: float
    width: float
    height: float


def fit(ui: Ui, phrases: Sequence[Phrase], room: FRect, *, listed: bool = False) -> Setting:
    """As large as will fit. If `listed`, each phrase begins a line while there is room for that."""
    for scale, one_each in [(1, listed), *((scale, False) for scale in _SCALES)]:
        pieces = list(_flow(ui, phrases, room.w, scale, one_each))
        height = (pieces[-1].line + 1) * _LINE * scale
        if height <= room.h:
            break
    return Setting(pieces, scale, max(piece.x + piece.width for piece in pieces), height)


def _flow(
    ui: Ui, phrases: Sequence[Phrase], room: float, scale: float, one_each: bool
) -> Iterator[_Piece]:
    x, line, space, card = 0.0, 0, 5 * scale, _TAG_WIDTH * scale

    def width(part: str | Cards | Spent | int) -> float:
        if isinstance(part, str):
            return min(room, ui.measure(part, _WORDS * scale, "bold")[0])
        if isinstance(part, int):
            return _TAG_HEIGHT * scale
        return card * (1 if isinstance(part, Spent) else len(part))

    for phrase in phrases:
        if x and (one_each or x + sum(width(part) + space for part in phrase.parts) > room + space):
            x, line = 0, line + 1
        if x:
            yield _Piece(None, theme.FAINT, x - 1.5 * space - 0.5, line, 1)
        for before, part in pairwise(("", *phrase.parts)):
            if type(before) is tuple and type(part) is tuple and len(part) > 1:
                x += space  # Two melds must not read as one.
            chunks = [part]
            if type(part) is tuple and width(part) > room:
                most = int(room // card)
                chunks = [part[start : start + most] for start in range(0, len(part), most)]
            for chunk in chunks:
                if x and x + width(chunk) > room:
                    x, line = 0, line + 1
                yield _Piece(chunk, phrase.colour, x, line, width(chunk))
                x += width(chunk) + space
        x += 2 * space


def draw(ui: Ui, setting: Setting, corner: Point, four_colour: bool) -> None:
    scale = setting.scale
    size, card = (ui.px((_TAG_WIDTH - 1) * scale), ui.px(_TAG_HEIGHT * scale)), _TAG_WIDTH * scale
    for part, colour, x, line, width in setting.pieces:
        rect = FRect(corner[0] + x, corner[1] + line * _LINE * scale, width, _LINE * scale)
        if part is None:
            ui.box(rect.inflate(0, -10 * scale), colour, radius=0)
        elif isinstance(part, str):
            ui.text(part, rect, _WORDS * scale, colour, "bold", smallest=6)
        elif isinstance(part, int):
            draw_number(ui, centred(*rect.center, width, width), part)
        elif isinstance(part, Spent):
            ui.art(rect.center, _card_tag, part.card, size, four_colour, True)
        else:
            for index, each in enumerate(part):
                centre = (rect.x + card * (index + 0.5), rect.centery)
                ui.art(centre, _card_tag, each, size, four_colour, False)


def draw_number(ui: Ui, rect: FRect, number: int) -> None:
    ui.box(rect, theme.COBALT, theme.CREAM, rect.w / 2, 1.5)
    letters = typeset.fit(str(number), "bold", ui.px(rect.w * 0.72), 1, 1000, 1000)
    ui.art(rect.center, typeset.render, letters, theme.CREAM, "centre")


def _card_tag(card: Card, size: tuple[int, int], four_colour: bool, faint: bool) -> Surface:
    width, height = size
    image = shapes.box(size, max(2, height // 6), (251, 245, 228), None, 1).copy()
    if card == JOKER:
        star = art.icon("star", round(height * 0.8), (118, 44, 150))
        image.blit(star, star.get_rect(center=(width // 2, height // 2)))
    else:
        red, green, blue, _ = pygame.Color(suit_colour(suit_of(card), four_colour))
        rank = RANKS[rank_of(card) - 2].replace("T", "10")
        letters = font("bold", round(height * 0.74)).render(rank, True, (red, green, blue))
        letters = letters.subsurface(letters.get_bounding_rect())
        if letters.width > width * 0.46:
            letters = pygame.transform.smoothscale(letters, (width * 0.46, letters.height))
        pip = art.suit(suit_of(card), round(height * 0.6), (red, green, blue))
        image.blit(letters, letters.get_rect(center=(width * 0.29, height / 2)))
        image.blit(pip, pip.get_rect(center=(width * 0.74, height / 2)))
    if faint:
        image.fill((255, 255, 255, 120), special_flags=pygame.BLEND_RGBA_MULT)
        ends = (1, height - 3), (width - 2, 2)
        pygame.draw.aaline(image, theme.CREAM, *ends, max(2, height // 12))
    return image
