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

WIDTH, CARRIED_WIDTH = 112, 76
LIFT, HOVER, GAP = 26, 7, 10


class HandRow:
    def __init__(
        self,
        ui: Ui,
        on_drop: Callable[[Cards, Point], None],
        on_right_click: Callable[[Held, FRect], None],
    ) -> None:
        """`on_drop` hears of cards that were dragged out of the row and let go."""
        self._ui, self._on_drop, self._on_right_click = ui, on_drop, on_right_click
        self._dragged: Held | None = None
        self._grip = (0.0, 0.0)  # from the pointer to the middle of the dragged card
        self._area = FRect()
        self._places: list[float] = []

    @property
    def _outside(self) -> bool:
        return self._ui.controls.pointer[1] < self._area.top - LIFT

    @property
    def _landing(self) -> int:
        """The place in the row that the dragged card is over."""
        x = self._ui.controls.pointer[0] + self._grip[0]
        return min(range(len(self._places)), key=lambda index: abs(self._places[index] - x))

    def carried(self, hand: Hand) -> list[Held]:
        """The cards under the pointer: above the row, a lifted card brings the others along."""
        if self._dragged is None or self._dragged not in hand.cards:
            return []
        return hand.lifted if self._dragged in hand.lifted and self._outside else [self._dragged]

    def lay_out(
        self, hand: Hand, zone: str, area: FRect, marks: Mapping[Card, Mark], live: bool
    ) -> list[Slot]:
        """The cards' slots; a `live` row also takes clicks."""
        controls = self._ui.controls
        if not controls.dragging:
            self._dragged = None
        self._area, self._places = area, _places(hand, area)
        carried, order = self.carried(hand), list(hand.cards)
        if carried and not self._outside:  # The others make way.
            order.remove(carried[0])
            order.insert(self._landing, carried[0])
        slots = []
        for index, (held, x) in enumerate(zip(order, self._places, strict=True)):
            if live:
                self._add_control(hand, index)
            rise = LIFT if held in hand.lifted else HOVER * (controls.hover_id == f"card.{index}")
            slot = Slot(zone, held.card, x, area.centery - rise, WIDTH, 0, marks.get(held.card, ""))
            slots.append(self._in_the_air(slot, held, carried) if held in carried else slot)
        return slots

    def _in_the_air(self, slot: Slot, held: Held, carried: list[Held]) -> Slot:
        x, y = self._ui.controls.pointer
        if not self._outside:
            return slot._replace(x=x + self._grip[0], y=y + self._grip[1], mark="dragged")
        x += 30 * (carried.index(held) - (len(carried) - 1) / 2)
        return slot._replace(x=x, y=y, width=CARRIED_WIDTH, mark="dragged")

    def _add_control(self, hand: Hand, index: int) -> None:
        held, x = hand.cards[index], self._places[index]
        resting = card_rect((x, self._area.centery), WIDTH)
        centre = resting.center
        if index + 1 < len(self._places):
            resting.w = min(WIDTH, self._places[index + 1] - x)
        ring = resting.move(0, -LIFT * (held in hand.lifted))

        def shift(way: int) -> None:
            hand.move(held, index + way)
            self._ui.controls.focus_id = f"card.{hand.cards.index(held)}"

        def drag(point: Point) -> None:
            if self._dragged is None:
                grabbed = self._ui.controls.pressed_at
                self._dragged = held
                self._grip = (centre[0] - grabbed[0], ring.centery - grabbed[1])

        # A lifted card is still hit where it lay, so that a second click puts it back.
        control = Control(f"card.{index}", ring.union(resting), partial(self._toggle, hand, held))
        control.label, control.ring = str(held.card), ring
        control.on_step, control.on_drag, control.on_drop = shift, drag, partial(self._drop, hand)
        control.on_right_click = partial(self._on_right_click, held, ring)
        self._ui.add(control)

    def _toggle(self, hand: Hand, held: Held) -> None:
        self._ui.play("lift")
        hand.toggle(held)

    def _drop(self, hand: Hand, point: Point) -> None:
        carried, self._dragged = self.carried(hand), None
        if not carried:
            return
        if self._outside:
            self._on_drop(tuple(held.card for held in carried), point)
        elif hand.cards[self._landing] is carried[0]:  # A click with a shaky hand.
            self._toggle(hand, carried[0])
        else:
            hand.move(carried[0], self._landing)


def _places(hand: Hand, area: FRect) -> list[float]:
    breaks = sum(held.apart for held in hand.cards)
    overlaps, whole = len(hand.cards) - 1 - breaks, breaks * (WIDTH + GAP)
    step = min(WIDTH * 0.68, (area.w - WIDTH - whole) / max(1, overlaps))
    x, places = area.centerx - (step * overlaps + whole) / 2 - step, []
    for held in hand.cards:
        x += WIDTH + GAP if held.apart else step
        places.append(x)
    return places
