"""The pot, as a chip for every stake in it."""

from pygame import FRect

from game.core.text import tr
from scenes import art
from scenes.ui import theme
from scenes.ui.layout import cut_bottom
from scenes.ui.widgets import Ui

_CHIP, _RISE, _STACK = 46, 5.5, 4
# Each stack's place from the middle, and its chips' value, which gives their colour.
_STACKS = ((0, 0, 1), (41, -7, 2), (-41, -7, 3), (21, -25, 4), (-21, -25, 0))
_TALLEST = 9


def draw_pot(ui: Ui, rect: FRect, pots: int) -> None:
    area = rect.copy()
    label = tr("yanik.table.pot", count=pots)
    ui.text(label, cut_bottom(area, 24), 15, theme.BRASS, "bold", "centre", smallest=9)
    tallest = min(_TALLEST, max(_STACK, -(-pots // len(_STACKS))))
    stacks = [
        (y, x, value, min(tallest, pots - tallest * index))
        for index, (x, y, value) in enumerate(_STACKS)
    ]
    for y, x, value, count in sorted(stacks):
        for level in range(count):
            centre = (area.centerx + x, area.bottom - 20 + y - _RISE * level)
            ui.art(centre, art.chip, art.CHIP_VALUES[value], ui.px(_CHIP))
