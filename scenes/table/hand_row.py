"""The viewer's hand on screen: lifting, dragging and reordering."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import chain

from pygame import FRect

from game.core.cards import Card, Cards
from scenes.table.cards import card_rect
from scenes.table.hand import Groups, Hand, Held
from scenes.table.motion.sprites import Mark, Slot
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point
from scenes.ui.widgets import Ui

WIDTH, CARRIED_WIDTH = 112, 76
LIFT, HOVER, GAP = 26, 7, 10
TWIN = "+"
_WIDTHS = (WIDTH, 102, 92, 82, 70, 58)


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
        self._area, self._width = FRect(), float(WIDTH)
        self._places: list[float] = []

    @property
    def middle(self) -> float:
        """The height at which a card rests."""
        return self._area.centery

    @property
    def _outside(self) -> bool:
        return self._ui.controls.pointer[1] < self._area.top - LIFT

    def _landing(self, hand: Hand, held: Held) -> Groups:
        """The groups, if the dragged card were let go here. Well past an end, it stands alone."""
        x, places = self._ui.controls.pointer[0] + self._grip[0], self._places
        if x < places[0] - self._width * 0.8:
            return [[held], *hand.without([held])]
        if x > places[-1] + self._width * 0.8:
            return [*hand.without([held]), [held]]
        index = min(range(len(hand.cards)), key=lambda index: abs(places[index] - x))
        other, off = hand.cards[index], x - places[index]
        if other is held:
            return hand.groups
        after = index > hand.cards.index(held)
        group = next(group for group in hand.groups if other in group)
        if (other is group[0] and off < -GAP) or (other is group[-1] and off > GAP):
            after = off > 0
        return hand.beside(held, other, after=after)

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
        groups = hand.groups
        self._area, self._width = area, _width(groups, area)
        places = self._places = _places(groups, area, self._width)
        carried, width = self.carried(hand), self._width
        if carried and not self._outside:  # The others make way.
            groups = self._landing(hand, carried[0])
            places = _places(groups, area, width)
        slots = []
        for index, (held, x) in enumerate(zip(chain(*groups), places, strict=True)):
            rise = LIFT if held in hand.lifted else HOVER * self._ui.hovered(f"card.{index}")
            if live:
                self._add_control(hand, index, rise)
            # A twin has a zone of its own, so that the two never change sprites.
            own = zone + TWIN * held.twin
            slot = Slot(own, held.card, x, area.centery - rise, width, 0, marks.get(held.card, ""))
            slots.append(self._in_the_air(slot, held, carried) if held in carried else slot)
        return slots

    def _in_the_air(self, slot: Slot, held: Held, carried: list[Held]) -> Slot:
        x, y = self._ui.controls.pointer
        if not self._outside:
            return slot._replace(x=x + self._grip[0], y=y + self._grip[1], mark="dragged")
        x += 30 * (carried.index(held) - (len(carried) - 1) / 2)
        return slot._replace(x=x, y=y, width=CARRIED_WIDTH, mark="dragged")

    def _add_control(self, hand: Hand, index: int, rise: float) -> None:
        held, x = hand.cards[index], self._places[index]
        resting = card_rect((x, self._area.centery), self._width)
        centre = resting.center
        if index + 1 < len(self._places):
            resting.w = min(self._width, self._places[index + 1] - x)
        ring = resting.move(0, -rise)

        def shift(way: int) -> None:
            hand.step(held, way)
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
        control.on_right_click = partial(self._right_click, hand, held, ring)
        control.left_goes_to = None if index else f"card.{len(hand.cards) - 1}"
        self._ui.add(control)

    def focused(self, hand: Hand) -> Held | None:
        """The card that the player has moved the focus to."""
        chosen = self._ui.controls.chosen_id
        return next((held for at, held in enumerate(hand.cards) if chosen == f"card.{at}"), None)

    def focus(self, hand: Hand, held: Held) -> None:
        self._ui.controls.focus_on(f"card.{hand.cards.index(held)}")

    def _toggle(self, hand: Hand, held: Held) -> None:
        self._ui.play("lift")
        hand.toggle(held)

    def _right_click(self, hand: Hand, held: Held, near: FRect) -> None:
        hand.played = [held]
        self._on_right_click(held, near)

    def _drop(self, hand: Hand, point: Point) -> None:
        carried, self._dragged = self.carried(hand), None
        if not carried:
            return
        if self._outside:
            hand.played = list(carried)
            self._on_drop(tuple(held.card for held in carried), point)
        elif (groups := self._landing(hand, carried[0])) != hand.groups:
            hand.regroup(groups)
        else:  # A click with a shaky hand.
            self._toggle(hand, carried[0])


def _step(groups: Groups, area: FRect, width: float) -> float:
    """From one card of a group to the next."""
    overlaps = sum(map(len, groups)) - len(groups)
    spare = area.w + GAP - len(groups) * (width + GAP)
    return min(width * 0.68, spare / max(1, overlaps))


def _width(groups: Groups, area: FRect) -> float:
    """With many gaps the cards get smaller, so that every index can still be read."""
    return next((w for w in _WIDTHS if _step(groups, area, w) >= w * 0.32), _WIDTHS[-1])


def _places(groups: Groups, area: FRect, width: float) -> list[float]:
    step, x, places = max(width * 0.25, _step(groups, area, width)), 0.0, list[float]()
    for group in groups:
        places += [x + step * index for index in range(len(group))]
        x = places[-1] + width + GAP
    return [area.centerx + place - places[-1] / 2 for place in places]
