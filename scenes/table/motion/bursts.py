"""Things thrown into the air: sparks, and chips by the handful. Pass one to `Board.effect`."""

import math
from random import Random

import pytweening

from scenes import art
from scenes.art import fanfare
from scenes.table.motion.effects import Painter
from scenes.table.motion.stamps import Tone
from scenes.ui.layout import Point
from scenes.ui.widgets import Ui

_SPARKS: dict[Tone, str] = {"gold": "#ffd76a", "fire": "#ff8a3c", "cool": "#7fe9e2"}
_CHIP = 34


def prepare(ui: Ui) -> None:
    for value in art.CHIP_VALUES:
        ui.cache.later(art.chip, value, ui.px(_CHIP))
    for colour in _SPARKS.values():
        for steps in range(1, 6):
            ui.cache.later(fanfare.spark, ui.px(8 * steps), colour)


def sparks(centre: Point, tone: Tone = "gold", count: int = 16, reach: float = 130) -> Painter:
    """A burst, twice as wide as it is tall. About 0.8 s suits it."""
    chance = Random(count)
    rays = [
        (math.tau * (index + chance.random()) / count, chance.uniform(0.55, 1), chance.random())
        for index in range(count)
    ]

    def paint(ui: Ui, through: float) -> None:
        for angle, force, luck in rays:
            life = through / (0.6 + 0.4 * luck)
            if life >= 1:
                continue
            far = reach * force * (0.3 + 0.7 * pytweening.easeOutQuart(life))
            x = centre[0] + far * math.cos(angle)
            y = centre[1] + far * math.sin(angle) / 2 + 36 * life * life
            size = 8 * math.ceil((2 + 3 * luck) * (1 - life * life))  # few sizes, so few images
            ui.art((x, y), fanfare.spark, ui.px(size), _SPARKS[tone])

    return paint


def chip_shower(start: Point, end: Point, count: int = 16) -> Painter:
    """Chips that leap from `start` one after another and pour into `end`. About 1.2 s suits it."""
    chance = Random(count)
    chips = [
        (chance.choice(art.CHIP_VALUES[:5]), chance.uniform(-70, 70), chance.uniform(50, 150))
        for _ in range(count)
    ]

    def paint(ui: Ui, through: float) -> None:
        for index, (value, wide, high) in enumerate(chips):
            life = (through - 0.5 * index / count) / 0.5
            if 0 < life < 1:
                arc, along = 4 * life * (1 - life), pytweening.easeInOutSine(life)
                x = start[0] + (end[0] - start[0]) * along + wide * arc
                y = start[1] + (end[1] - start[1]) * along - high * arc
                ui.art((x, y), art.chip, value, ui.px(_CHIP))

    return paint
