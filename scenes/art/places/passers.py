"""What goes by a house now and then, as far as its windows show it."""

import pygame
from pygame import Rect, Surface

from scenes.art.places import PLACES
from scenes.art.places.place import SILL
from scenes.art.places.windows import BEST_VIEW, SPAN, half_width, window_group
from scenes.art.svg import Box, fill, render


def _pixels(box: Box, unit: float) -> Rect:
    return Rect(*(round(side * unit) for side in box))


def passer(house: str, pose: int, unit: float) -> Surface:
    it = PLACES[house].passer
    return render(it.draw(pose), it.box, _pixels(it.box, unit).size, 2)


def panes(house: str, width: int, unit: float) -> Surface:
    """White where a passer shows: in the best windows, from x = `BEST_VIEW`, behind all else."""
    place, box = PLACES[house], (BEST_VIEW, 0, SPAN, SILL)
    windows = [(place.opening(*it), *it) for it in window_group(place, BEST_VIEW, SPAN)]
    size = _pixels(box, unit).size
    mask = render(fill("".join(it[0] for it in windows), "#ffffff"), box, size)
    frames = "".join(place.frame(*it) for it in windows)
    front = render(frames + place.fittings(half_width(width, unit)), box, size)
    front.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    mask.blit(front, special_flags=pygame.BLEND_RGBA_SUB)
    return mask


def passing(
    house: str, share: float, figure: Surface, mask: Surface, width: int, unit: float
) -> tuple[Surface, int, int] | None:
    """As much of the `figure` as the `mask` shows at this share of its way, and its top left."""
    it = PLACES[house].passer
    (x, y), (left, top, *_) = it.route(share), it.box
    place = _pixels((x + left - BEST_VIEW, y + top, 0, 0), unit)
    seen = figure.get_rect(topleft=place.topleft).clip(mask.get_rect())
    if not seen:
        return None
    image = mask.subsurface(seen).copy()
    image.blit(figure, (place.x - seen.x, place.y - seen.y), special_flags=pygame.BLEND_RGBA_MULT)
    return image, round(width / 2 + BEST_VIEW * unit) + seen.x, seen.y
