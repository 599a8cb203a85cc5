"""Cutting rectangles up. Scenes lay out in units in which the window is at least 1280 × 800."""

from pygame import FRect

Point = tuple[float, float]
DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 800


def centred(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


def columns(area: FRect, count: int, gap: float = 10) -> list[FRect]:
    width = (area.w - gap * (count - 1)) / count
    return [FRect(area.x + index * (width + gap), area.y, width, area.h) for index in range(count)]


def rows(area: FRect, count: int, gap: float = 10) -> list[FRect]:
    height = (area.h - gap * (count - 1)) / count
    return [FRect(area.x, area.y + i * (height + gap), area.w, height) for i in range(count)]


def cut_top(area: FRect, height: float, gap: float = 0) -> FRect:
    """Take a strip off the top of `area`, which shrinks."""
    strip = FRect(area.x, area.y, area.w, height)
    area.y += height + gap
    area.h -= height + gap
    return strip


def cut_bottom(area: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(area.x, area.bottom - height, area.w, height)
    area.h -= height + gap
    return strip


def cut_left(area: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(area.x, area.y, width, area.h)
    area.x += width + gap
    area.w -= width + gap
    return strip


def cut_right(area: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(area.right - width, area.y, width, area.h)
    area.w -= width + gap
    return strip
