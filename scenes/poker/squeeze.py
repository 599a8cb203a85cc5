"""Squeezing the drawn cards: each back creeps down until the index shows, then slips away."""

from collections.abc import Sequence

import pytweening

from scenes.table.cards import shadowed
from scenes.table.motion.effects import Painter
from scenes.table.motion.sprites import Slot
from scenes.ui.widgets import Ui

_CREEP, _CREEPING = 58, 0.72  # how far a back creeps, and for what share of its time


def prepare(ui: Ui, held: Sequence[Slot], back: str) -> None:
    for slot in held:
        ui.cache.soon(shadowed, back, ui.px(slot.width))


def backs_sliding_off(slots: Sequence[Slot], back: str) -> Painter:
    def paint(ui: Ui, through: float) -> None:
        for index, slot in enumerate(slots):
            own = max(0, through * len(slots) - index)
            if own >= 1:
                continue
            gone = max(0, own - _CREEPING) / (1 - _CREEPING)
            down = _CREEP * pytweening.easeInQuad(min(1, own / _CREEPING)) + 70 * gone
            image = ui.cache.get(shadowed, back, ui.px(slot.width))
            ui.image(image, (slot.x + down / 8, slot.y + down), 1 - gone)

    return paint
