"""Passing sights: banners, rising numbers, sliding chips, flames and confetti."""

import math
from collections.abc import Callable, Iterable
from random import Random

import pytweening
from pygame import FRect, Surface

from scenes import art
from scenes.ui import theme
from scenes.ui.drawing.layers import CanvasSprite, Layers
from scenes.ui.layout import Point, centred
from scenes.ui.widgets import Ui

# Draws one moment of an effect, given how far through it is, from 0 to 1.
Painter = Callable[[Ui, float], None]


class _Effect(CanvasSprite):
    def __init__(self, painter: Painter, duration: float) -> None:
        super().__init__()
        self._painter, self._duration, self._age = painter, duration, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= self._duration:
            self.kill()

    def paint(self, ui: Ui) -> None:
        self._painter(ui, self._age / self._duration)


class Effects:
    """The effects in progress, the latest on top."""

    def __init__(self) -> None:
        self._running = Layers[_Effect]()

    @property
    def active(self) -> bool:
        return bool(self._running)

    def add(self, paint: Painter, duration: float) -> None:
        self._running.add(_Effect(paint, duration))

    def clear(self) -> None:
        self._running.empty()

    def update(self, seconds: float) -> None:
        self._running.update(seconds)

    def draw(self, ui: Ui) -> None:
        self._running.paint(ui)


def rising(text: str, start: Point, colour: theme.Colour) -> Painter:
    def paint(ui: Ui, through: float) -> None:
        rect = centred(start[0], start[1] - 18 * pytweening.easeOutCubic(through), 66, 32)
        ui.make_room(rect)
        ui.box(rect, theme.WELL, colour, 16, 2)
        ui.text(text, rect.inflate(-12, 0), 23, colour, "bold", "centre", smallest=12)

    return paint


def rising_on(plate: FRect, text: str, colour: theme.Colour) -> Painter:
    """It rises from the portrait, the one place by a plate where nothing is written."""
    return rising(text, (plate.x + 32, plate.y + 22), colour)


class _Chip(CanvasSprite):
    def __init__(self, value: int, width: float, across: float, back: int, level: int) -> None:
        super().__init__()
        self._value, self._width = value, width
        self._across, self._back, self._rise = across * width * 0.86, back, level * width * 0.12
        self._scale = 0.0

    def update(self, ui: Ui, centre: Point) -> None:
        image = self.image
        if image is None or self._scale != ui.scale:
            image, self._scale = ui.cache.get(art.chip, self._value, ui.px(self._width)), ui.scale
        self.show(ui, image, (centre[0] + self._across, centre[1] + self._back - self._rise))


def _chips(amount: int, width: float = 34) -> Layers[_Chip]:
    """A layer for each stack, in which each chip lies on the one before."""
    stacks = []
    for value in reversed(art.CHIP_VALUES):
        count, amount = divmod(amount, value)
        if count:
            stacks.append((value, min(count, 6)))
    stacks, chips = stacks[:3], Layers[_Chip]()
    for index, (value, count) in enumerate(stacks):
        across = index - (len(stacks) - 1) / 2
        for level in range(count):
            chips.add(_Chip(value, width, across, 4 * (index % 2), level), layer=index)
    return chips


def _resting_chips(ui: Ui, amount: int, centre: Point, width: float) -> Layers[_Chip]:
    chips = _chips(amount, width)
    chips.update(ui, centre)
    return chips


def chip_stacks(ui: Ui, amount: int, centre: Point, width: float = 34) -> None:
    """Up to three stacks, of the largest chips that make the amount."""
    ui.retained(_resting_chips, ui, amount, (centre[0], centre[1]), width).paint(ui)


def sliding_chips(amount: int, start: Point, end: Point) -> Painter:
    chips = _chips(amount)

    def paint(ui: Ui, through: float) -> None:
        eased = pytweening.easeInOutCubic(through)
        x, y = (a + (b - a) * eased for a, b in zip(start, end, strict=True))
        chips.update(ui, (x, y))
        chips.paint(ui)

    return paint


def _particles(sprites: Iterable[CanvasSprite]) -> Painter:
    """Sprites whose `update` takes a painter's arguments."""
    group = Layers[CanvasSprite](*sprites)

    def paint(ui: Ui, through: float) -> None:
        group.update(ui, through)
        group.paint(ui)

    return paint


class _Flame(CanvasSprite):
    def __init__(self, plate: FRect, index: int, chance: Random) -> None:
        super().__init__()
        self._index, self._foot = index, plate.bottom - 18
        self._x = plate.x + 8 + chance.random() * (plate.w - 16)
        self._phase, self._size = chance.random(), chance.choice((34, 46, 60))
        self._art: Surface | None = None
        self._scale = 0.0

    def update(self, ui: Ui, through: float) -> None:
        if self._art is None or self._scale != ui.scale:
            self._art = ui.ornament(art.flame, ui.px(self._size), self._index % 4)
            self._scale = ui.scale
        if self._art is None:
            return
        life = (self._phase + 3.2 * through) % 1
        opacity = min(1, 6 * through, 4 * (1 - through)) * math.sin(math.pi * life)
        # The compositor tells images apart by identity; a subsurface is a new one, not a copy.
        image = self._art.subsurface(self._art.get_rect())
        image.set_alpha(round(255 * max(0, opacity)))
        x = self._x + 6 * math.sin(7 * life + self._index)
        self.show(ui, image, (x, self._foot - life * 74))


def flames(plate: FRect) -> Painter:
    chance = Random(1)
    return _particles(_Flame(plate, index, chance) for index in range(30))


class _Confetto(CanvasSprite):
    def __init__(self, index: int, chance: Random) -> None:
        super().__init__()
        self._across, self._delay, self._sway = (chance.random() for _ in range(3))
        self._suit, self._size = index // 4 % 4, 14 + 4 * (index % 3)
        self._colour = theme.SEAT_COLOURS[index % 4]
        self._scale = 0.0

    def update(self, ui: Ui, through: float) -> None:
        fall = (through - 0.4 * self._delay) / 0.6
        if not 0 < fall < 1:
            self.image = None
            return
        image = self.image
        if image is None or self._scale != ui.scale:
            image = ui.ornament(art.suit, self._suit, ui.px(self._size), self._colour)
            self._scale = ui.scale
        if image is None:
            return
        x = self._across * ui.width + 30 * math.sin(9 * fall + 6 * self._sway)
        self.show(ui, image, (x, (ui.height + 60) * fall**1.4 - 30))


def confetti() -> Painter:
    chance = Random(2)
    return _particles(_Confetto(index, chance) for index in range(70))
