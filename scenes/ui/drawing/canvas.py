"""What a scene draws on: layout units in, a list of cached images out."""

import math
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

import pygame
from pygame import FRect, Rect, Surface

from game.core.text import language
from scenes import art
from scenes.ui import theme
from scenes.ui.drawing import shapes, typeset
from scenes.ui.drawing.cache import SurfaceCache
from scenes.ui.drawing.compositor import Compositor, Item
from scenes.ui.drawing.fonts import Face
from scenes.ui.drawing.typeset import Align
from scenes.ui.layout import DESIGN_HEIGHT, DESIGN_WIDTH, Point
from scenes.ui.theme import Colour

LARGE_TEXT = 1.2
_SHRINK = 0.8
# In a small window, small print keeps this many pixels wherever its box has the room. A size
# below the same number of units is asked for only to squeeze a text in, and is left alone.
_LEGIBLE = 12
T = TypeVar("T")


class Label(NamedTuple):
    """A text as it was drawn, in pixels."""

    text: str
    rect: Rect
    clipped: bool


_Parts = dict[Hashable, tuple[list[Item], list[Label]]]


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.large_text = False
        self.items: list[Item] = []
        self.labels: list[Label] = []
        self.before_new_ground: Callable[[], None] = lambda: None  # to let go of the old one
        self.resize(size)

    def resize(self, size: tuple[int, int], footer: float = 0) -> None:
        """A `footer` is a strip below `area`, for which everything is drawn a little smaller."""
        self.size, self.footer = size, footer
        self.scale = min(size[0] / DESIGN_WIDTH, size[1] / (DESIGN_HEIGHT + footer))
        self.width, self.height = size[0] / self.scale, size[1] / self.scale - footer
        self.cache = SurfaceCache(8_000_000 + 5 * size[0] * size[1])
        self._ground: tuple[object, Surface] | None = None
        self._parts: _Parts = {}
        self._last_parts: _Parts = {}
        self._retained: dict[Hashable, Any] = {}
        self._last_retained: dict[Hashable, Any] = {}
        self._put_off: set[Hashable] = set()
        self._put_off_before: set[Hashable] = set()

    def clear(self) -> None:
        """Begin a new picture."""
        self.items, self.labels = [], []
        self._parts, self._last_parts = {}, self._parts
        self._retained, self._last_retained = {}, self._retained
        self._put_off, self._put_off_before = set(), self._put_off

    def retained(self, make: Callable[..., T], *arguments: Hashable) -> T:
        """`make(*arguments)`, which lives until a picture does without it or the size changes."""
        key = (make, arguments)
        if key not in self._retained:
            last = self._last_retained
            self._retained[key] = last[key] if key in last else make(*arguments)
        found: T = self._retained[key]
        return found

    def cached(self, draw: Callable[..., object], rect: FRect, *details: Hashable) -> None:
        """`draw(self, rect, *details)`, repeated from the last picture if it was there too. It
        must only draw, and depend on nothing else but the language."""
        key = (draw, *rect, details, self.large_text, language())
        if not self.repeat(key):
            items, labels = len(self.items), len(self.labels)
            draw(self, rect, *details)
            self.keep(key, self.items[items:], self.labels[labels:])

    def keep(self, key: Hashable, items: list[Item], labels: list[Label]) -> None:
        """Offer a part of this picture to the next one."""
        self._parts[key] = items, labels

    def repeat(self, key: Hashable) -> bool:
        """Draw a part that the last picture kept; whether there was one."""
        if drawn := self._last_parts.get(key):
            self.items += drawn[0]
            self.labels += drawn[1]
            self._parts[key] = drawn
        return drawn is not None

    @property
    def area(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    @property
    def window_area(self) -> FRect:
        return FRect(0, 0, self.width, self.height + self.footer)

    def px(self, length: float) -> int:
        pixels = round(length * self.scale)
        return pixels if pixels > 1 else 1

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        return Rect(round(rect.x * scale), round(rect.y * scale), self.px(rect.w), self.px(rect.h))

    def ground(self, make: Callable[..., Surface], *arguments: Any) -> None:
        """The window-sized background. Only the latest is kept: each is megabytes."""
        if self._ground is None or self._ground[0] != (make, arguments):
            self._ground = None
            self.before_new_ground()
            self._ground = ((make, arguments), make(*arguments))
        self.items.append((self._ground[1], 0, 0))

    def use_backdrop(self, drawn: Surface) -> None:
        """Let `backdrop` show a picture that was drawn elsewhere."""
        self._ground = ((art.backdrop, (self.size,)), drawn)

    def backdrop(self) -> None:
        self.ground(art.backdrop, self.size)

    def dim(self) -> None:
        self.items.append((None, 0, 0))

    def flatten(self) -> None:
        """Make one image of all that has been drawn so far, for as long as that stays the same."""
        sheet = self.retained(Surface, self.size, 0, 32)
        self.items[:] = [(self.retained(_flattened, sheet, *self.items), 0, 0)]

    def make_room(self, rect: FRect) -> None:
        """Something opaque is about to lie over `rect` on purpose, hiding the labels there."""
        covered = self.pixels(rect)
        self.labels = [label for label in self.labels if not label.rect.colliderect(covered)]

    def image(self, surface: Surface, centre: Point, opacity: float = 1) -> None:
        if opacity < 1:
            surface = surface.copy()
            surface.set_alpha(round(255 * max(0, opacity)))
        x, y = self.corner(surface, centre)
        self.items.append((surface, x, y))

    def corner(self, surface: Surface, centre: Point) -> tuple[int, int]:
        """The top left pixel of an image with that centre."""
        return (
            math.floor(centre[0] * self.scale - surface.width / 2 + 0.5),
            math.floor(centre[1] * self.scale - surface.height / 2 + 0.5),
        )

    def art(self, centre: Point, make: Callable[..., Surface], *arguments: Any) -> None:
        """Draw `make(*arguments)`, cached. Sizes among the arguments are pixels: see `px`."""
        self.image(self.cache.get(make, *arguments), centre)

    def ornament(self, make: Callable[..., Surface], *arguments: Any) -> Surface | None:
        """Art that nobody misses for one frame. If it is new, this picture does without it, and
        it is made in the time left before the next."""
        order = (make, arguments)
        if self.cache.has(make, *arguments) or order in self._put_off_before:
            return self.cache.get(make, *arguments)
        self.cache.soon(make, *arguments)
        self._put_off.add(order)
        return None

    def icon(self, name: str, centre: Point, size: float, colour: Colour = theme.CREAM) -> None:
        self.art(centre, art.icon, name, self.px(size), colour[:3])

    def avatar(self, index: int, centre: Point, size: float) -> None:
        self.art(centre, art.avatar, index, self.px(size))

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        edge: Colour | None = None,
        radius: float = 10,
        line: float = 1,
    ) -> None:
        place = self.pixels(rect)
        shape = self.cache.get(shapes.box, place.size, self.px(radius), fill, edge, self.px(line))
        self.items.append((shape, place.x, place.y))

    def glow(
        self,
        rect: FRect,
        colour: Colour,
        blur: float = 12,
        radius: float = 10,
        *,
        hollow: bool = False,
    ) -> None:
        place, spread = self.pixels(rect), self.px(blur)
        shape = self.cache.get(shapes.halo, place.size, self.px(radius), spread, colour, hollow)
        self.items.append((shape, place.x - spread, place.y - spread))

    def rim(self, rect: FRect, colour: Colour, blur: float) -> None:
        """A hollow glow, for cards that may still be on their way and so would not cover it."""
        self.glow(rect, colour, blur, hollow=True)

    def panel(self, rect: FRect) -> None:
        self.box(rect, theme.PANEL, theme.PANEL_EDGE, 16, 1.5)

    def glass(self, rect: FRect, radius: float = 12) -> None:
        self.box(rect, theme.GLASS, theme.GLASS_EDGE, radius)

    def _points(self, size: float) -> int:
        if size >= _LEGIBLE:
            size = max(size, _LEGIBLE / self.scale)
        return self.px(size * LARGE_TEXT if self.large_text else size)

    def measure(
        self, text: str, size: float = 18, face: Face = "regular", width: float = 10_000
    ) -> Point:
        """The room that a text wants when wrapped to `width`."""
        points = self._points(size)
        setting = typeset.fit(text, face, points, points, self.px(width), 100_000)
        height = len(setting.lines) * points * typeset.LEADING
        return (setting.width + 2) / self.scale, (height + 2) / self.scale

    def text(
        self,
        text: str,
        rect: FRect,
        size: float = 18,
        colour: Colour = theme.CREAM,
        face: Face = "regular",
        align: Align = "left",
        *,
        top: bool = False,
        smallest: float | None = None,
    ) -> FRect:
        """Draw text within `rect`, and return the room it took. It wraps where `rect` is tall
        enough, and shrinks as far as `smallest` (by default a fifth) where it must."""
        if not text:
            return FRect(rect.topleft, (0, 0))
        place = self.pixels(rect)
        floor = self.px(smallest or size * _SHRINK)
        setting = typeset.fit(text, face, self._points(size), floor, place.w, place.h)
        block = self.cache.get(typeset.render, setting, colour, align)
        x = place.x + round((place.w - block.width) * typeset.ANCHORS[align])
        y = place.y if top else place.y + (place.h - block.height) // 2
        self.items.append((block, x, y))
        # Fonts leave air above and below their letters.
        ink = block.get_rect(x=x, y=y).inflate(0, -setting.size // 3)
        self.labels.append(Label(text, ink, setting.clipped))
        return FRect(*(value / self.scale for value in (x, y, *block.size)))

    def name(
        self,
        name: str,
        rect: FRect,
        size: float = 18,
        colour: Colour = theme.CREAM,
        align: Align = "left",
    ) -> FRect:
        """A player's name, which shrinks as far as it must to stay whole."""
        return self.text(name, rect, size, colour, "bold", align, smallest=7)

    def upright_text(self, text: str, rect: FRect, size: float, colour: Colour) -> None:
        """Text that reads from bottom to top."""
        place = self.pixels(rect)
        setting = typeset.fit(text, "bold", self._points(size), self.px(8), place.h, place.w)
        self.art(rect.center, _turned, setting, colour)


def _flattened(sheet: Surface, *items: Item) -> Surface:
    Compositor().paint(sheet, list(items))
    return sheet.subsurface(sheet.get_rect())  # The compositor tells images apart by identity.


def _turned(setting: typeset.Setting, colour: Colour) -> Surface:
    return pygame.transform.rotate(typeset.render(setting, colour, "centre"), 90)
