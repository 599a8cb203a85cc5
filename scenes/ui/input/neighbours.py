"""Which place an arrow key leads to, judged only by where things lie."""

from collections.abc import Mapping

import pygame
from pygame import FRect, Vector2

DIRECTIONS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_OTHER_COLUMN = 80  # how much nearer a place must be for up or down to leave the column
_NEXT_ROW = 40  # how far above or below its row a place may lie, and still count as beside it


def neighbour(origin: FRect, places: Mapping[str, FRect], key: int) -> str | None:
    dx, dy = DIRECTIONS[key]

    def is_that_way(rect: FRect) -> bool:
        gap_x, gap_y = _gaps(origin, rect)
        # What lies wholly beside a tall control is not below it, however low; nor the reverse.
        if dy:
            is_beside = gap_x > 0 and origin.top <= rect.top and rect.bottom <= origin.bottom
            is_past = (rect.centery - origin.centery) * dy > min(rect.h, origin.h) / 2
            return is_past and not is_beside
        if gap_y > 0 and origin.left <= rect.left and rect.right <= origin.right:
            return False
        is_past = (rect.centerx - origin.centerx) * dx > min(rect.w, origin.w) / 2
        # Or one press too many at a row's end would throw the focus across the screen.
        return is_past and gap_y <= gap_x + _NEXT_ROW

    def cost(name: str) -> tuple[bool, float]:
        rect = places[name]
        gap_x, gap_y = _gaps(origin, rect)
        distance = Vector2(rect.center).distance_to(origin.center) / 4
        if dy:
            return False, distance + gap_y + gap_x / 2 + _OTHER_COLUMN * bool(gap_x)
        # Left and right keep to their row while it lasts, however near the next row is.
        leaves_row = rect.top >= origin.bottom or rect.bottom <= origin.top
        return leaves_row, distance + gap_x + 4 * gap_y

    return min((name for name, rect in places.items() if is_that_way(rect)), key=cost, default=None)


def _gaps(one: FRect, other: FRect) -> tuple[float, float]:
    return (
        max(0, other.left - one.right, one.left - other.right),
        max(0, other.top - one.bottom, one.top - other.bottom),
    )
