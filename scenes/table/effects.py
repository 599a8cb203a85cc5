"""Passing sights: banners, rising numbers, sliding chips, flames and confetti."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import pytweening
from pygame import FRect

from scenes import art
from scenes.ui import theme
from scenes.ui.layout import Point, centred
from scenes.ui.widgets import Ui

# Draws one moment of an effect, given how far through it is, from 0 to 1.
Painter = Callable[[Ui, float], None]


@dataclass
class _Running:
    paint: Painter
    duration: float
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._running: list[_Running] = []

    @property
    def active(self) -> bool:
        return bool(self._running)

    def add(self, paint: Painter, duration: float) -> None:
        self._running.append(_Running(paint, duration))

    def clear(self) -> None:
        self._running.clear()

    def update(self, seconds: float) -> None:
        for effect in self._running:
            effect.age += seconds
        self._running = [effect for effect in self._running if effect.age < effect.duration]

    def draw(self, ui: Ui) -> None:
        for effect in self._running:
            effect.paint(ui, effect.age / effect.duration)


def rising(text: str, start: Point, colour: theme.Colour) -> Painter:
    def paint(ui: Ui, through: float) -> None:
        rect = centred(start[0], start[1] - 26 * pytweening.easeOutCubic(through), 104, 44)
        ui.make_room(rect)
        ui.box(rect, theme.WELL, colour, 22, 2)
        ui.text(text, rect.inflate(-14, 0), 26, colour, "bold", "centre", smallest=12)

    return paint


def chip_stacks(ui: Ui, amount: int, centre: Point, width: float = 34) -> None:
    """Up to three stacks, of the largest chips that make the amount."""
    stacks = []
    for value in reversed(art.CHIP_VALUES):
        count, amount = divmod(amount, value)
        if count:
            stacks.append((value, min(count, 6)))
    stacks = stacks[:3]
    for index, (value, count) in enumerate(stacks):
        x = centre[0] + (index - (len(stacks) - 1) / 2) * width * 0.86
        for level in range(count):
            y = centre[1] + 4 * (index % 2) - level * width * 0.12
            ui.art((x, y), art.chip, value, ui.px(width))


def sliding_chips(amount: int, start: Point, end: Point) -> Painter:
    def paint(ui: Ui, through: float) -> None:
        eased = pytweening.easeInOutCubic(through)
        x, y = (a + (b - a) * eased for a, b in zip(start, end, strict=True))
        chip_stacks(ui, amount, (x, y))

    return paint


def flames(plate: FRect) -> Painter:
    chance = Random(1)
    tongues = [(chance.random(), chance.random(), chance.choice((34, 46, 60))) for _ in range(30)]

    def paint(ui: Ui, through: float) -> None:
        strength = min(1, 6 * through, 4 * (1 - through))
        for index, (across, phase, size) in enumerate(tongues):
            life = (phase + 3.2 * through) % 1
            x = plate.x + 8 + across * (plate.w - 16) + 6 * math.sin(7 * life + index)
            flame = ui.cache.get(art.flame, ui.px(size), index % 4)
            opacity = strength * math.sin(math.pi * life)
            ui.image(flame, (x, plate.bottom - 18 - life * 74), opacity)

    return paint


def confetti() -> Painter:
    chance = Random(2)
    pieces = [[chance.random() for _ in range(3)] for _ in range(70)]

    def paint(ui: Ui, through: float) -> None:
        for index, (across, delay, sway) in enumerate(pieces):
            fall = (through - 0.4 * delay) / 0.6
            if 0 < fall < 1:
                x = across * ui.width + 30 * math.sin(9 * fall + 6 * sway)
                place = (x, (ui.height + 60) * fall**1.4 - 30)
                colour = theme.SEAT_COLOURS[index % 4]
                ui.art(place, art.suit, index // 4 % 4, ui.px(14 + 4 * (index % 3)), colour)

    return paint
