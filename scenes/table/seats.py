"""Where the players sit, and the plate that stands for each."""

from typing import Literal, NamedTuple

from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.cards import Cards
from game.core.text import tr
from game.present.shapes import Plate
from scenes.art.portraits.moods import Mood
from scenes.table.motion.faces import draw_face
from scenes.table.motion.sprites import Slot
from scenes.ui import theme
from scenes.ui.layout import Point, centred
from scenes.ui.widgets import Ui

Side = Literal["bottom", "right", "top", "left"]
_SIDES: dict[int, tuple[Side, ...]] = {
    2: ("bottom", "top"),
    3: ("bottom", "right", "left"),
    4: ("bottom", "right", "top", "left"),
}
MARGIN, COLUMN, PLATE_HEIGHT = 26, 216, 72
_LEVEL_GAP = 7  # a long score must not run into the level beside it


class Place(NamedTuple):
    side: Side
    plate: FRect
    cards: Point  # the middle of the hand


def place_of(seat: int, bottom_seat: int, count: int, area: FRect) -> Place:
    side = _SIDES[count][(seat - bottom_seat) % count]
    plate = FRect(MARGIN, area.h * 0.2, COLUMN, PLATE_HEIGHT)
    if side == "bottom":
        plate.y = area.h - 232
        return Place(side, plate, (area.centerx, area.h - 150))
    if side == "top":
        plate.topright = (area.centerx - 12, 24)
        return Place(side, plate, (area.centerx + 124, 66))
    if side == "right":
        plate.right = area.w - MARGIN
    return Place(side, plate, (plate.centerx, plate.bottom + 72))


def portrait_on(plate: FRect) -> FRect:
    return centred(plate.x + 34, plate.centery - 2, 54, 54)


def fan(zone: str, place: Place, count: int) -> list[Slot]:
    """A hand face down."""
    x, y = place.cards
    width, step, turn = (
        (100, 44, 1.6) if place.side == "bottom" else (52, 13 if count > 5 else 22, 3)
    )
    offsets = [index - (count - 1) / 2 for index in range(count)]
    return [Slot(zone, None, x + step * k, y + 0.36 * k * k, width, -turn * k) for k in offsets]


def spread(zone: str, place: Place, cards: Cards) -> list[Slot]:
    """A hand face up, for all to read."""
    x, y = place.cards
    width, room = (100, 520) if place.side == "bottom" else (58, COLUMN)
    step = min(width * 0.68, (room - width) / max(1, len(cards) - 1))
    left = x - step * (len(cards) - 1) / 2
    return [Slot(zone, card, left + step * index, y, width) for index, card in enumerate(cards)]


def draw_plate(
    ui: Ui, rect: FRect, occupant: Occupant, plate: Plate, mood: Mood, in_turn: bool
) -> None:
    if in_turn:
        ui.glow(rect.inflate(10, 10), (255, 205, 90), 14, 20)
        ui.box(rect, (74, 47, 18), (255, 226, 150), 16, 2.5)
    else:
        ui.box(rect, (22, 17, 13, 235), theme.GLASS_EDGE, 16)
    face = portrait_on(rect)
    draw_face(ui, occupant.avatar, mood, face.center, face.w)
    if plate.gone:
        ui.box(face, (10, 10, 10, 170), None, 27)
    ink = theme.FAINT if plate.gone else theme.CREAM
    line = FRect(rect.x + 68, rect.y + 4, rect.w - 78, 25)
    ui.name(occupant.name, line, 17, ink)
    line.y += 24
    if occupant.level:
        width = max(46, line.w - _LEVEL_GAP - ui.measure(plate.score, 18, "bold")[0])
        level = FRect(line.right - width, line.y + 2, width, 22)
        ui.text(tr(f"level.{occupant.level}"), level, 12, theme.MUTED, align="right")
        line.w -= width + _LEVEL_GAP
    hot = plate.meter is not None and plate.meter >= 0.8
    colour = theme.FAINT if plate.gone else theme.CORAL if hot else theme.BRASS
    ui.text(plate.score, line, 18, colour, "bold", smallest=11)
    if plate.meter is not None:
        ui.bar(FRect(line.x, rect.y + 54, rect.w - 80, 5), plate.meter, colour)
    if plate.tag:
        width = min(rect.w - 8, ui.measure(plate.tag, 14, "bold")[0] + 22)
        pill = centred(rect.centerx, rect.bottom + 5, width, 23)
        ui.box(pill, theme.EMBER if plate.alarm else theme.CREAM, None, 12)
        ink = theme.CREAM if plate.alarm else theme.INK
        ui.text(plate.tag, pill.inflate(-14, 0), 14, ink, "bold", "centre", smallest=10)


def draw_clock(ui: Ui, plate: FRect, seconds: int) -> None:
    face = portrait_on(plate)
    colour = theme.CORAL if seconds <= 5 else theme.TURQUOISE
    ui.box(face, (12, 10, 8, 225), colour, 27, 3)
    ui.text(str(seconds), face.inflate(-10, -14), 24, colour, "bold", "centre")
