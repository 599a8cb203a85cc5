"""Where a house has its windows, however wide the picture."""

import math
from collections.abc import Iterator

from scenes.art.places.place import Place

BEST_VIEW = 222  # the left edge of the group that every picture has
SPAN, _PIER = 392, 24  # of a group of windows, and of the wall between two windows


def half_width(width: int, unit: float) -> int:
    return math.ceil(width / 2 / unit)


def window_group(place: Place, left: float, span: float) -> Iterator[tuple[float, float]]:
    count = max(1, round(span / place.bay))
    width = (span + _PIER) / count - _PIER
    return ((left + n * (width + _PIER), width) for n in range(count))


def all_windows(place: Place, half: float) -> list[tuple[float, float]]:
    """Each one's left edge and width. The heading and the far player keep a plain wall."""
    found = [*window_group(place, BEST_VIEW, SPAN)]
    for left, right in ((372 - half, -340), (BEST_VIEW + SPAN + _PIER, half - 30)):
        if right - left > 80:
            found += window_group(place, left, right - left)
    return found
