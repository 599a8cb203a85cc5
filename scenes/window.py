"""The operating system's window: its size, its events, and sleeping between frames."""

import os
import sys
import time
from collections.abc import Callable

import pygame

from game.commands.arguments import SMALLEST
from game.errors import Problem
from scenes import art

TITLE = "Kıraathane"
_USUAL = (1440, 900)
_FRAME = 1 / 60
# pygame's own event.wait() polls every millisecond, which costs more than the idle budget.
_ALERT_NAP, _IDLE_NAP = 0.004, 0.03
_LONGEST_CHORE = 0.006
_RESIZE_REST = 0.15


def _resizes(events: list[pygame.Event]) -> bool:
    return any(event.type == pygame.WINDOWSIZECHANGED for event in events)


class Window:
    def __init__(self, size: tuple[int, int] | None, full_screen: bool) -> None:
        """Raises a Problem if there is no display."""
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "kiraathane"  # Matches the .desktop entry.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        if sys.platform == "linux" and not {"WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"} & {*os.environ}:
            # Wayland cannot work, and its library would print a complaint of its own.
            os.environ.setdefault("SDL_VIDEODRIVER", "x11")
        try:
            pygame.display.init()
        except pygame.error:
            raise Problem("app.no_display") from None
        # With no screen, SDL quietly picks a driver that shows nothing.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and pygame.display.get_driver() != os.environ.get("SDL_VIDEODRIVER"):
            raise Problem("app.no_display")
        if pygame.display.get_driver() == "x11":
            # Shared memory shows a frame with no OpenGL driver to load. Wayland has no such way.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        if size is None:
            desktop = pygame.display.get_desktop_sizes()[0]
            zoom = max(1, desktop[1] / 1080)
            size = (
                min(round(_USUAL[0] * zoom), desktop[0] - 60),
                min(round(_USUAL[1] * zoom), desktop[1] - 100),
            )
        size = (max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1]))
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.native.get_surface()  # Converting images needs a window surface to exist.
        self.native.set_icon(art.app_icon(64))
        self.full_screen = False
        self.set_full_screen(full_screen)
        pygame.key.set_repeat(350, 60)
        pygame.key.stop_text_input()
        self._frame_began = self._last_input = time.perf_counter()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each of the points that the mouse is measured in."""
        return self.surface.width / self.native.size[0]

    def show(self, areas: list[pygame.Rect]) -> None:
        """Put what has been painted in these areas on the screen."""
        if pygame.display.get_driver() == "x11" and areas != [self.surface.get_rect()]:
            from scenes import x11

            x11.show(self.native, areas)
        else:
            self.native.flip()

    def set_full_screen(self, on: bool) -> None:
        if on and not self.full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self.full_screen and not on:
            self.native.set_windowed()
        self.full_screen = on

    def resize(self, size: tuple[int, int]) -> None:
        self.native.restore()
        self.native.size = size

    def wait(
        self,
        seconds: float,
        chore: Callable[[], bool] = lambda: False,
        picture: Callable[[], pygame.Surface | None] = lambda: None,
    ) -> tuple[list[pygame.Event], float]:
        """Sleep until there is input or `seconds` have passed since the last frame began, and
        for at least one frame. Returns the input and the time that has passed.

        What is left of the frame goes to `chore`, until it has nothing to do. `picture` gives the
        last frame, which stands in while the window's edge is dragged."""
        began = self._frame_began
        while time.perf_counter() < began + _FRAME - _LONGEST_CHORE and chore():
            pass
        time.sleep(max(0, began + _FRAME - time.perf_counter()))
        while not (events := pygame.event.get()) and (now := time.perf_counter()) < began + seconds:
            nap = _ALERT_NAP if now - self._last_input < 0.5 else _IDLE_NAP
            time.sleep(min(nap, began + seconds - now))
        if _resizes(events) and (last := picture()):
            events += self._stretch(last.convert(self.surface))
        self._frame_began = time.perf_counter()
        if events:
            self._last_input = self._frame_began
        return events, self._frame_began - began

    def _stretch(self, picture: pygame.Surface) -> list[pygame.Event]:
        """Drawing everything at a new size takes many frames, so wait until the size rests."""
        events: list[pygame.Event] = []
        changed, until = self.surface.size != picture.size, 0.0
        while changed or time.perf_counter() < until:
            began = time.perf_counter()
            if changed:
                surface = self.surface
                pygame.transform.scale(picture, surface.size, surface)
                self.native.flip()
                until = time.perf_counter() + _RESIZE_REST
            time.sleep(max(0, began + _FRAME - time.perf_counter()))
            fresh = pygame.event.get()
            events += fresh
            changed = _resizes(fresh)
        return events

    def close(self) -> None:
        self.native.destroy()
