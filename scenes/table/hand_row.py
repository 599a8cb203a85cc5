"""The viewer's hand on screen: lifting, dragging and reordering."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.cards import Card, Cards
from scenes.table.cards import card_rect
from scenes.table.hand import Hand, Held
from scenes.table.sprites import Mark, Slot
from scenes.ui.controls import Control
from scenes.ui.layout import Point
from scenes.ui.widgets import Ui

WIDTH = 112
LIFT, HOVER, GAP = 26, 7, 22


class HandRow:
    def __init__(self, on_drop: Callable[[Cards, Point], None]) -> None:
        """`on_drop` hears of cards that were dragged out of the row and let go."""
        self._on_drop = on_drop
        self._dragged: Held | None = None
        self._area = FRect()
        self._places: list[float] = []

    def carried(self, ui: Ui, hand: Hand) -> list[Held]:
        """The cards under the pointer: above the row, a lifted card brings the others along."""
        if self._dragged not in hand.cards or self._dragged is None:
            return []
        if self._dragged in hand.lifted and self._outside(ui.controls.pointer):
            return hand.lifted
        return [self._dragged]

    def lay_out(
        self, ui: Ui, hand: Hand, zone: str, area: FRect, marks: Mapping[Card, Mark], live: bool
    ) -> list[Slot]:
        """The cards' slots; a `live` row also takes clicks."""
        if not (ui.controls.dragging and (ui.controls.focus_id or "").startswith("card.")):
            self._dragged = None
        gaps = GAP * sum(held.apart for held in hand.cards)
        step = min(WIDTH * 0.72, (area.w - WIDTH - gaps) / max(1, len(hand.cards) - 1))
        x = area.centerx - (step * (len(hand.cards) - 1) + gaps) / 2 - step
        self._area, self._places = area, []
        carried, slots = self.carried(ui, hand), []
        for index, held in enumerate(hand.cards):
            x += step + GAP * held.apart
            self._places.append(x)
            y = area.centery - LIFT * (held in hand.lifted)
            if live:
                self._add_control(ui, hand, index, card_rect((x, y), WIDTH), step)
                y -= HOVER * (held not in hand.lifted and ui.controls.hover_id == f"card.{index}")
            if held in carried:
                px, py = ui.controls.pointer
                px += 30 * (carried.index(held) - (len(carried) - 1) / 2)
                width = 76 if self._outside((px, py)) else WIDTH
                slots.append(Slot(zone, held.card, px, py, width, 0, "dragged"))
            else:
                slots.append(Slot(zone, held.card, x, y, WIDTH, 0, marks.get(held.card, "")))
        return slots

    def _add_control(self, ui: Ui, hand: Hand, index: int, face: FRect, step: float) -> None:
        held = hand.cards[index]
        ring = face.copy()
        if index + 1 < len(hand.cards):
            ring.w = min(WIDTH, step + GAP * hand.cards[index + 1].apart)
        # A lifted card is still hit where it lay, so that a second click puts it back.
        reach = ring.union(ring.move(0, LIFT * (held in hand.lifted)))

        def toggle() -> None:
            ui.play("lift")
            hand.toggle(held)

        def shift(way: int) -> None:
            hand.move(held, index + way)
            ui.controls.focus_id = f"card.{hand.cards.index(held)}"

        control = Control(f"card.{index}", reach, toggle, str(held.card), ring=ring, on_step=shift)
        control.on_drag, control.on_drop = partial(self._drag, held), partial(self._drop, ui, hand)
        ui.add(control)

    def _outside(self, point: Point) -> bool:
        return point[1] < self._area.top - LIFT

    def _drag(self, held: Held, point: Point) -> None:
        self._dragged = self._dragged or held

    def _drop(self, ui: Ui, hand: Hand, point: Point) -> None:
        carried, self._dragged = self.carried(ui, hand), None
        if carried and self._outside(point):
            self._on_drop(tuple(held.card for held in carried), point)
        elif carried:
            distances = [abs(x - point[0]) for x in self._places]
            hand.move(carried[0], distances.index(min(distances)))
