"""Laying the table's melds out, as large as they can be with their İşle buttons."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from scenes.art import CARD_ASPECT

BUTTON, GAP = 24, 8
OVERLAP = 0.34
_WIDTHS = (84, 72, 62, 54, 49, 44, 38, 30, 24)


class MeldPlace(NamedTuple):
    rect: FRect  # the cards alone
    width: float

    def card(self, index: int) -> tuple[float, float]:
        return self.rect.x + self.width * (0.5 + OVERLAP * index), self.rect.centery

    def button(self, side: str) -> FRect:
        x = self.rect.x - BUTTON - 2 if side == "left" else self.rect.right + 2
        return FRect(x, self.rect.y, BUTTON, self.rect.h)

    @property
    def reach(self) -> FRect:
        return self.rect.inflate(2 * BUTTON + GAP + 4, GAP)


@lru_cache(maxsize=4)
def lay_out(lengths: tuple[int, ...], area: tuple[float, float, float, float]) -> list[MeldPlace]:
    room = FRect(area)
    for width in _WIDTHS:
        spans = [width * (1 + OVERLAP * (length - 1)) + 2 * BUTTON + 4 + GAP for length in lengths]
        rows, pitch = _rows(spans, room.w), width * CARD_ASPECT + GAP
        if len(rows) * pitch <= room.h:
            break
    # The narrowest table that needs no more rows has the most even ones.
    evener = (_rows(spans, limit) for limit in range(200, int(room.w), 20))
    rows = next((each for each in evener if len(each) == len(rows)), rows)
    places = []
    for number, row in enumerate(rows):
        x, y = room.centerx - sum(row) / 2, room.centery + (number - len(rows) / 2) * pitch
        for span in row:
            cell = FRect(x, y, span, pitch)
            places.append(MeldPlace(cell.inflate(-2 * BUTTON - 4 - GAP, -GAP), width))
            x += span
    return places


def _rows(spans: list[float], limit: float) -> list[list[float]]:
    rows: list[list[float]] = [[]]
    for span in spans:
        if rows[-1] and sum(rows[-1]) + span > limit:
            rows.append([])
        rows[-1].append(span)
    return rows
