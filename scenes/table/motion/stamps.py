"""A title slammed onto the table, as heavily as the moment deserves."""

from typing import Literal, NamedTuple

import pygame
import pytweening
from pygame import FRect, Surface

from scenes.art import fanfare
from scenes.ui import theme
from scenes.ui.drawing import typeset
from scenes.ui.drawing.canvas import Label
from scenes.ui.layout import Point, centred
from scenes.ui.widgets import Ui

Weight = Literal["small", "medium", "big", "huge"]
Tone = Literal["gold", "fire", "cool"]
SLAM, _REBOUND = 0.11, 0.16  # seconds until it lands, and then until it lies still
_LETTERS: dict[Weight, float] = {"small": 22, "medium": 32, "big": 46, "huge": 62}
_TILES: dict[Tone, str] = {"gold": "#17307a", "fire": "#a3241a", "cool": "#0f6468"}
_WIDEST = 740
_ENDS = 1.3  # how much wider a plaque is than its letters, in heights


class Stamp(NamedTuple):
    title: str
    detail: str
    weight: Weight
    tone: Tone
    centre: Point | None  # None: just above the prompt


def centre_of(ui: Ui, stamp: Stamp) -> Point:
    return stamp.centre or (ui.width / 2, ui.height - 410)


def draw_stamp(ui: Ui, stamp: Stamp, age: float) -> None:
    letters, centre = _LETTERS[stamp.weight], centre_of(ui, stamp)
    height = letters * 1.9
    room = (ui.px(_WIDEST - 1.2 * height), ui.px(letters * 1.5))
    setting = typeset.fit(stamp.title, "serif", ui.px(letters), ui.px(13), *room)
    plaque = ui.ornament if age < SLAM else ui.cache.get
    image = plaque(_titled, setting, ui.px(height), _TILES[stamp.tone])
    rect = centred(*centre, setting.width / ui.scale + _ENDS * height, height)
    if image and age < SLAM + _REBOUND:
        image = pygame.transform.scale_by(image, _zoom(age))
        image.set_alpha(round(255 * min(1, 0.3 + age / SLAM)))
    ui.make_room(rect)
    if stamp.detail and age >= SLAM:
        _draw_detail(ui, stamp.detail, rect)
    if image:
        ui.image(image, centre)
    ui.labels.append(Label(stamp.title, ui.pixels(rect.inflate(0, -height / 2)), setting.clipped))


def _zoom(age: float) -> float:
    if age < SLAM:
        return 1.55 - 0.61 * (age / SLAM) ** 2
    eased: float = pytweening.easeOutBack((age - SLAM) / _REBOUND, 4)
    return 0.94 + 0.06 * eased


def _draw_detail(ui: Ui, detail: str, plaque: FRect) -> None:
    width, height = ui.measure(detail, 18, "bold", 600)
    rect = FRect(0, 0, width + 44, height + 16)
    rect.midtop = (plaque.centerx, plaque.bottom - 3)
    ui.make_room(rect)
    ui.box(rect, theme.PANEL, theme.PANEL_EDGE, 14)
    ui.text(detail, rect.inflate(-36, -10), 18, face="bold", align="centre")


def _titled(setting: typeset.Setting, height: int, tile: str) -> Surface:
    letters = typeset.render(setting, (255, 255, 255), "centre")
    shadow = typeset.render(setting, (20, 10, 6), "centre")
    gilding = Surface((1, 4))
    for row, colour in enumerate(("#ffffff", "#fff8dc", "#ffd873", "#e09a2c")):
        gilding.set_at((0, row), colour)
    gilding = pygame.transform.smoothscale(gilding, letters.size)
    letters.blit(gilding, special_flags=pygame.BLEND_RGB_MULT)
    image = fanfare.plaque((letters.width + round(_ENDS * height), height), tile)
    place = letters.get_rect(center=image.get_rect().center)
    image.blit(shadow, place.move(0, max(1, height // 30)))
    image.blit(letters, place)
    return image
