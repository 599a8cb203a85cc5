"""Cards in motion. A table says where every card belongs; the sprites find their way there."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame
import pytweening

from game.cards import Card
from game.club.settings import Settings
from scenes.table.cards import Look, card_rect, look_of, shadowed, turned
from scenes.ui import theme
from scenes.ui.widgets import Ui

Mark = Literal["", "playable", "glow", "dim", "dragged", "buried"]
FLIGHT, SHIFT = 0.36, 0.14
DEAL_ROUND = 0.065
_TURN = 1.5  # degrees


class Slot(NamedTuple):
    """Where a card belongs. A hidden card is None: it has no identity here."""

    zone: str
    card: Card | None
    x: float
    y: float
    width: float
    angle: float = 0
    mark: Mark = ""


@dataclass(slots=True, eq=False)
class Sprite:
    start: Slot
    goal: Slot
    duration: float = 0
    age: float = 0  # negative while it waits to be dealt
    flying: bool = False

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
        self.goal = goal
        if goal.mark == "dragged":
            self.duration = self.age = 0


class Sprites:
    def __init__(self) -> None:
        self.source = self.sink = Slot("stock", None, 0, 0, 1)
        self._slots: list[Slot] = []
        self._sprites: list[Sprite] = []
        self._leaving: list[Sprite] = []
        self._snap = True
        self._widths: dict[Look, int] = {}
        self._may_draw_art = True

    @property
    def moving(self) -> bool:
        return bool(self._leaving) or any(sprite.progress < 1 for sprite in self._sprites)

    def snap(self) -> None:
        """Show the next arrangement at once."""
        self._snap = True

    def update(self, seconds: float) -> None:
        for sprite in (*self._sprites, *self._leaving):
            sprite.age += seconds
        self._leaving = [sprite for sprite in self._leaving if sprite.progress < 1]

    def arrange(self, slots: list[Slot]) -> None:
        """New cards come from `source`, and cards with no slot go to `sink`."""
        if self._snap:
            self._sprites, self._leaving = [Sprite(slot, slot) for slot in slots], []
        elif [slot[:2] for slot in slots] != [slot[:2] for slot in self._slots]:
            self._reassign(slots)
        elif slots != self._slots:
            for sprite, slot in zip(self._sprites, slots, strict=True):
                sprite.send(slot)
        self._slots, self._snap = slots, False

    def _reassign(self, slots: list[Slot]) -> None:
        spare, found = list(self._sprites), dict[int, Sprite]()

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
        for sprite in spare:
            if sprite.goal.mark != "buried":
                sprite.send(self.sink)
                self._leaving.append(sprite)
        self._sprites = [found[index] for index in range(len(slots))]

    def draw(self, ui: Ui, settings: Settings, *, airborne: bool) -> None:
        """Either the cards on the felt or those above everything else."""
        self._may_draw_art |= not airborne
        for sprite in (*self._leaving, *self._sprites):
            goal, resting = sprite.goal, sprite.age >= sprite.duration
            if not (airborne or resting):
                ui.cache.soon(shadowed, look_of(goal.card, settings), ui.px(goal.width))
            in_air = goal.mark == "dragged" or (
                not resting and sprite.flying and sprite.progress < 0.8
            )
            if in_air != airborne or sprite.age < 0 or goal.mark == "buried":
                continue
            key, first = (goal, settings.card_back, settings.four_colour), len(ui.items)
            if resting and ui.repeat(key):
                continue
            if self._draw(ui, settings, sprite) and resting:
                ui.keep(key, ui.items[first:], [])

    def _draw(self, ui: Ui, settings: Settings, sprite: Sprite) -> bool:
        """Whether the card's art was ready at its size."""
        slot = sprite.now()
        centre = (slot.x, slot.y)
        moving = sprite.progress < 1 or slot.mark == "dragged"
        look = look_of(slot.card, settings)
        image, drawn_width = self._image(ui, look, ui.px(sprite.goal.width), moving)
        zoom = ui.px(slot.width) / drawn_width
        squeeze = 1.0
        if sprite.start.card != sprite.goal.card:
            squeeze = min(1, abs(sprite.progress - 0.4) / 0.3)
        # Turning is slow, so a card turns in steps, whose images all cards of its look share.
        angle = sprite.goal.angle + _TURN * round((slot.angle - sprite.goal.angle) / _TURN)
        scaled = abs(zoom - 1) > 0.02 or squeeze < 1
        shade = 172 if slot.mark == "dim" and not scaled else 255
        if angle or shade < 255:
            image = ui.cache.get(turned, image, angle, shade)
        if scaled:
            size = (max(2, image.width * zoom * squeeze), image.height * zoom)
            # Far from its goal, a card moves too fast for smoothing to show.
            fast = math.dist(centre, sprite.goal[2:4]) > 30
            image = (pygame.transform.scale if fast else pygame.transform.smoothscale)(image, size)
        settled = not sprite.flying or sprite.progress == 1
        if slot.mark == "glow" and settled:
            ui.glow(card_rect(centre, sprite.goal.width).inflate(7, 7), (255, 214, 110), 7)
        ui.image(image, centre)
        if slot.mark == "playable" and settled:
            rect = card_rect(centre, slot.width)
            badge = pygame.FRect(rect.x + 3, rect.bottom - 34, 26, 26)
            ui.box(badge, (214, 48, 30), theme.CREAM, 13, 2.5)
            ui.icon("plus", badge.center, 17, (255, 255, 255))
        return drawn_width == ui.px(sprite.goal.width)

    def _image(self, ui: Ui, look: Look, width: int, moving: bool) -> tuple[pygame.Surface, int]:
        """A card's image and width. Drawing art is slow, so a card that is moving, or is not the
        frame's first to need it, makes do with its last size."""
        if not ui.cache.has(shadowed, look, width):
            last = self._widths.get(look, ui.px(self.source.width))
            if (moving or not self._may_draw_art) and ui.cache.has(shadowed, look, last):
                ui.cache.soon(shadowed, look, width)
                ui.wake()
                width = last
            else:
                self._may_draw_art = False
        self._widths[look] = width
        return ui.cache.get(shadowed, look, width), width
