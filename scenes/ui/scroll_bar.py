"""pygame-gui's scroll bar. It is given the pointer by our controls, and only while it is held, so
that it costs nothing at rest."""

import weakref

import pygame
from pygame import Rect, Surface

from scenes.ui.skin import Skin

_SETTLED = 1.0  # seconds; a resized thumb has square corners until some time has passed


class ScrollBar:
    def __init__(self, skin: Skin, place: tuple[int, int, int, int]) -> None:
        """`place` is in pixels, like every point here."""
        from pygame_gui.elements import UIVerticalScrollBar

        self._place = Rect(place)
        self._bar = UIVerticalScrollBar(self._place, 0.5, skin.manager)
        assert self._bar.sliding_button is not None
        self._thumb = self._bar.sliding_button
        self._manager = skin.manager
        self._shown: tuple[float, float, str] | None = None
        self._image = Surface((0, 0))
        weakref.finalize(self, self._bar.kill).atexit = False

    @property
    def _travel(self) -> int:
        return max(1, self._bar.scrollable_height - int(self._thumb.rect.height))

    def image(self, visible: float, position: float, state: str) -> Surface:
        """`visible` is the share of the list that shows, and `position` runs from 0 to 1."""
        if self._shown == (visible, position, state):
            return self._image
        bar, thumb, place = self._bar, self._thumb, self._place
        # However long the list, the thumb stays large enough to take hold of.
        bar.set_visible_percentage(max(visible, min(0.5, 3 * place.w / place.h)))
        if not thumb.held:
            bar.set_scroll_from_start_percentage(position * self._travel / bar.scrollable_height)
        thumb.update(_SETTLED)
        assert thumb.drawable_shape is not None
        thumb.drawable_shape.set_active_state(state)
        thumb.update(0)
        assert bar.image is not None and thumb.image is not None
        self._shown, self._image = (visible, position, state), bar.image.copy()
        corner = (thumb.rect.x - place.x, thumb.rect.y - place.y)
        self._image.blit(thumb.image, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
        return self._image

    def drag(self, y: float) -> float:
        """Pull the thumb by a pointer at this height; returns the position, from 0 to 1."""
        bar, thumb, place = self._bar, self._thumb, self._place
        point = (place.centerx, round(pygame.math.clamp(y, place.top, place.bottom - 1)))
        if not thumb.held:
            if not thumb.rect.collidepoint(point):  # A press on the track fetches the thumb.
                top = point[1] - place.y - thumb.rect.height / 2
                bar.set_scroll_from_start_percentage(top / bar.scrollable_height)
            centre = (place.centerx, thumb.rect.centery)
            thumb.process_event(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=centre, button=1))
        self._manager.mouse_position = point
        bar.update(0)
        self._shown = None
        return pygame.math.clamp(bar.scroll_position / self._travel, 0, 1)

    def let_go(self) -> None:
        if self._thumb.held:
            self._thumb.process_event(pygame.Event(pygame.MOUSEBUTTONUP, pos=(-1, -1), button=1))
            self._bar.update(0)
            self._shown = None
