"""Cards in motion. A table says where every card belongs; the sprites find their way there."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame
import pytweening

from game.club.settings import Settings
from game.core.cards import Card, Cards
from scenes.table.cards import Look, card_rect, look_of, shadowed, turned
from scenes.table.motion.card_images import CardImages
from scenes.ui import theme
from scenes.ui.drawing.compositor import Item
from scenes.ui.drawing.layers import CanvasSprite, Layers
from scenes.ui.widgets import Ui

Mark = Literal["", "playable", "glow", "dim", "dragged", "buried"]
FLIGHT, SHIFT = 0.36, 0.14
DEAL_ROUND = 0.065
_TURN = 1.5  # degrees
_LANDED = 0.8  # of a flight, after which a card only settles


class Slot(NamedTuple):
    """Where a card belongs. A hidden card is None: it has no identity here."""

    zone: str
    card: Card | None
    x: float
    y: float
    width: float
    angle: float = 0
    mark: Mark = ""
    faint: bool = False  # dimmed, whatever its mark


@dataclass(eq=False)
class Sprite(CanvasSprite):
    """A card. Its layer is its place in the arrangement."""

    start: Slot
    goal: Slot
    duration: float = 0
    age: float = 0  # negative while it waits to be dealt
    flying: bool = False
    leaving: bool = False  # on its way off the table

    def __post_init__(self) -> None:
        super().__init__()
        self._art: CardImages | None = None  # what drew `_items`, as long as the card rests
        self._items: list[Item] = []

    @property
    def progress(self) -> float:
        return 1.0 if self.age >= self.duration else max(0, self.age) / self.duration

    def now(self) -> Slot:
        if self.progress == 1:
            return self.goal
        eased: float = pytweening.easeOutCubic(self.progress)
        x, y, width, angle = (
            a + (b - a) * eased for a, b in zip(self.start[2:6], self.goal[2:6], strict=True)
        )
        if self.flying:
            rise = math.sin(math.pi * eased)
            y -= rise * min(46, math.dist(self.start[2:4], self.goal[2:4]) / 7)
            width *= 1 + 0.08 * rise
        card = self.goal.card if self.progress > 0.4 else self.start.card
        return Slot(self.goal.zone, card, x, y, width, angle, self.goal.mark)

    def send(self, goal: Slot) -> None:
        if goal == self.goal:
            return
        travels = goal.zone != self.goal.zone or goal.card != self.goal.card
        if travels or self.progress == 1 or not self.flying:
            self.start, self.flying, self.age = self.now(), travels, 0
            far = math.dist(self.start[2:4], goal[2:4]) > 60
            self.duration = FLIGHT if travels else SHIFT * (1 + far)
        self.goal, self._art = goal, None
        if goal.mark == "dragged":
            self.duration = self.age = 0

    def update(self, seconds: float) -> None:
        self.age += seconds
        if self.leaving and self.progress == 1:
            self.kill()

    def draw(self, ui: Ui, art: CardImages) -> None:
        if self._art is art:
            ui.items += self._items
            return
        first = len(ui.items)
        slot = self.now()
        ready = self._pose(ui, art, slot)
        settled = not self.flying or self.progress == 1
        if slot.mark == "glow" and settled:
            ui.glow(card_rect(slot[2:4], self.goal.width).inflate(7, 7), (255, 214, 110), 7)
        self.paint(ui)
        if slot.mark == "playable" and settled:
            rect = card_rect(slot[2:4], slot.width)
            badge = pygame.FRect(rect.x + 3, rect.bottom - 34, 26, 26)
            ui.box(badge, (214, 48, 30), theme.CREAM, 13, 2.5)
            ui.icon("plus", badge.center, 17, (255, 255, 255))
        if ready and self.age >= self.duration:
            self._art, self._items = art, ui.items[first:]

    def _pose(self, ui: Ui, art: CardImages, slot: Slot) -> bool:
        """Set `image` and `rect`; whether the card's art was ready at its size."""
        centre, goal, progress = (slot.x, slot.y), self.goal, self.progress
        width = ui.px(goal.width)
        image, drawn_width = art.image(ui, slot.card, width, progress < 1 or slot.mark == "dragged")
        zoom = ui.px(slot.width) / drawn_width
        squeeze = 1.0
        if self.start.card != goal.card:
            squeeze = min(1, abs(progress - 0.4) / 0.3)
        # Turning is slow, so a card turns in steps, whose images all cards of its look share.
        angle = goal.angle + _TURN * round((slot.angle - goal.angle) / _TURN)
        scaled = abs(zoom - 1) > 0.02 or squeeze < 1
        is_faint = goal.faint and slot.card is not None
        shade = 172 if (slot.mark == "dim" or is_faint) and not scaled else 255
        if angle or shade < 255:
            image = ui.cache.get(turned, image, angle, shade)
        if scaled:
            size = (max(2, image.width * zoom * squeeze), image.height * zoom)
            # Far from its goal, a card moves too fast for smoothing to show.
            fast = math.dist(centre, goal[2:4]) > 30
            image = (pygame.transform.scale if fast else pygame.transform.smoothscale)(image, size)
        self.show(ui, image, centre)
        return drawn_width == width


class Sprites:
    """A table's cards. Each is in one of three groups, and in a fourth while it moves."""

    def __init__(self) -> None:
        self.source = self.sink = Slot("stock", None, 0, 0, 1)
        self._slots: list[Slot] = []
        self.in_slots: list[Sprite] = []  # one for each slot
        self._felt, self._air = Layers[Sprite](), Layers[Sprite]()
        self._unseen = pygame.sprite.Group[Sprite]()  # buried, or waiting to be dealt
        self._moving = pygame.sprite.Group[Sprite]()
        self._snap = True
        self._widths: dict[Look, int] = {}
        self._art: CardImages | None = None

    @property
    def moving(self) -> bool:
        return bool(self._moving)

    def on_their_way(self, zone: str) -> Cards:
        """The cards that belong in a zone and have not landed there yet."""
        goals = (each.goal for each in self._moving if each.flying and each.progress < _LANDED)
        return tuple(g.card for g in goals if g.card is not None and g.zone.startswith(zone))

    def snap(self) -> None:
        """Show the next arrangement at once."""
        self._snap = True

    def update(self, seconds: float) -> None:
        self._moving.update(seconds)
        for sprite in self._moving:
            self._regroup(sprite, sprite.layer)

    def arrange(self, slots: list[Slot]) -> None:
        """New cards come from `source`, and cards with no slot go to `sink`."""
        if self._snap:
            self._place(slots)
        elif slots == self._slots:
            pass
        elif [slot[:2] for slot in slots] != [slot[:2] for slot in self._slots]:
            self._reassign(slots)
        else:
            for sprite, slot in zip(self.in_slots, slots, strict=True):
                if slot != sprite.goal:
                    sprite.send(slot)
                    self._regroup(sprite, sprite.layer)
        self._slots, self._snap = slots, False

    def _place(self, slots: list[Slot]) -> None:
        # With reduced motion every frame snaps, so a card that already lies right is kept.
        kept = {
            layer: sprite
            for layer, (sprite, slot) in enumerate(zip(self.in_slots, slots, strict=False))
            if sprite.goal == slot and sprite.age >= sprite.duration
        }
        for sprite in {*self.in_slots, *self._moving}.difference(kept.values()):
            sprite.kill()
        self.in_slots = [kept.get(layer) or Sprite(slot, slot) for layer, slot in enumerate(slots)]
        for layer, sprite in enumerate(self.in_slots):
            if layer not in kept:
                self._regroup(sprite, layer)

    def _regroup(self, sprite: Sprite, layer: int) -> None:
        mark, progress = sprite.goal.mark, sprite.progress
        group: pygame.sprite.AbstractGroup[Sprite] = self._felt
        if sprite.age < 0 or mark == "buried":
            group = self._unseen
        elif mark == "dragged" or (sprite.flying and progress < _LANDED):
            group = self._air
        if sprite not in group.spritedict or layer != sprite.layer:
            sprite.kill()  # pygame lets a sprite's layer be set only while it is in no group.
            sprite.layer = layer
            group.add(sprite)
        if progress < 1 or sprite.leaving:
            self._moving.add(sprite)
        else:
            self._moving.remove(sprite)

    def _reassign(self, slots: list[Slot]) -> None:
        spare, found = list(self.in_slots), dict[int, Sprite]()

        def pair(old_key: Callable[[Slot], Hashable], new_key: Callable[[Slot], Hashable]) -> None:
            waiting = defaultdict(list)
            for sprite in spare:
                waiting[old_key(sprite.goal)].append(sprite)
            for index, slot in enumerate(slots):
                if index not in found and (alike := waiting.get(new_key(slot))):
                    found[index] = alike.pop(0)
                    spare.remove(found[index])

        pair(lambda old: old[:4], lambda new: new[:4] if new.card is not None else None)
        pair(lambda old: old[:2], lambda new: new[:2])
        pair(lambda old: old.card, lambda new: -1 if new.card is None else new.card)
        # What is left turns over: where it lies if it can, or else on its way.
        pair(lambda old: (old.zone, old.card is None), lambda new: (new.zone, new.card is not None))
        pair(lambda old: old.card is None, lambda new: new.card is not None)
        dealt = Counter[str]()
        for index, slot in enumerate(slots):
            if index in found:
                found[index].send(slot)
                continue
            dealt[slot.zone] += 1
            wait = DEAL_ROUND * (dealt[slot.zone] - 1 + (len(dealt) - 1) / 4)
            found[index] = Sprite(self.source, slot, FLIGHT, -wait, flying=True)
        leaving = sorted((each for each in self._moving if each.leaving), key=_layer)
        for sprite in spare:
            if sprite.goal.mark == "buried":
                sprite.kill()
            else:
                sprite.send(self.sink)
                sprite.leaving = True
                leaving.append(sprite)
        self.in_slots = [found[index] for index in range(len(slots))]
        for layer, sprite in enumerate((*leaving, *self.in_slots), -len(leaving)):
            self._regroup(sprite, layer)

    def draw(self, ui: Ui, settings: Settings, *, airborne: bool) -> None:
        """Either the cards on the felt or those above everything else."""
        art = self._art
        if art is None or art.key != (settings.card_back, settings.four_colour, ui.size):
            art = self._art = CardImages(settings, ui.size, self._widths)
        art.first_width = ui.px(self.source.width)
        if not airborne:
            art.may_draw = True
            for goal in (sprite.goal for sprite in self._moving):
                ui.cache.soon(shadowed, look_of(goal.card, settings), ui.px(goal.width))
        for sprite in self._air if airborne else self._felt:
            sprite.draw(ui, art)


def _layer(sprite: Sprite) -> int:
    return sprite.layer
