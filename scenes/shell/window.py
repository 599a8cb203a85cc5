"""The operating system's window: its size, its events, and sleeping between frames."""

import os
import sys
import time
from collections.abc import Callable

import pygame

from game.commands.arguments import SMALLEST
from game.core.errors import Problem
from scenes import art

TITLE = "Kıraathane"
_USUAL = (1440, 900)
_BORDERS = (60, 100)  # room for the title bar and the desktop's panels
_FRAME = 1 / 60
# pygame's own event.wait() polls every millisecond, which costs more than the idle budget.
_ALERT_NAP, _IDLE_NAP = 0.004, 0.03
_LONGEST_CHORE = 0.006
_RESIZE_REST = 0.15


def _resizes(events: list[pygame.Event]) -> bool:
    return any(event.type == pygame.WINDOWSIZECHANGED for event in events)


class Window:
    def __init__(
        self,
        size: tuple[int, int] | None,
        full_screen: bool,
        saved_size: tuple[int, int] | None = None,
    ) -> None:
        """`size` is obeyed, while `saved_size` is cut to fit the screen. Raises a Problem if there
        is no display."""
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "kiraathane"  # Matches the .desktop entry.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # SDL's defaults suit an action game: no screensaver, and no compositing on the desktop.
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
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
            width, height = saved_size or (round(_USUAL[0] * zoom), round(_USUAL[1] * zoom))
            # SDL centres a window without fitting it, which could put the title bar out of reach.
            size = (min(width, desktop[0] - _BORDERS[0]), min(height, desktop[1] - _BORDERS[1]))
        size = (max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1]))
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.native.get_surface()  # Converting images needs a window surface to exist.
        # On macOS this is the icon in the Dock, which is drawn far larger than a title bar's.
        self.native.set_icon(art.app_icon(512 if sys.platform == "darwin" else 64))
        self.full_screen = False
        self.set_full_screen(full_screen)
        pygame.key.set_repeat(350, 60)
        pygame.key.stop_text_input()
        pygame.event.set_blocked(pygame.DROPTEXT)  # Unused, and pygame raises if it is not UTF-8.
        self._frame_began = self._last_input = self._polled = time.perf_counter()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each of the points that the mouse is measured in."""
        return self.surface.width / self.native.size[0]

    def in_front(self) -> bool:
        return self.native.focused

    def show(self, areas: list[pygame.Rect]) -> None:
        """Put what has been painted in these areas on the screen."""
        if pygame.display.get_driver() == "x11" and areas != [self.surface.get_rect()]:
            from scenes.shell import x11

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
        sift: Callable[[list[pygame.Event]], list[pygame.Event]] = list,
    ) -> tuple[list[pygame.Event], float]:
        """Sleep until there is input or `seconds` have passed since the last frame began, and
        for at least one frame. Returns the input and the time that has passed.

        What is left of the frame goes to `chore`, until it has nothing to do. `picture` gives the
        last frame, which stands in while the window's edge is dragged. Only the events that `sift`
        returns count as input."""
        began = self._frame_began
        while time.perf_counter() < began + _FRAME - _LONGEST_CHORE and chore():
            pass
        time.sleep(max(0, began + _FRAME - time.perf_counter()))
        until = began + seconds
        while not (events := sift(self._poll())) and (now := time.perf_counter()) < until:
            nap = _ALERT_NAP if now - self._last_input < 0.5 else _IDLE_NAP
            time.sleep(min(nap, until - now))
        if _resizes(events) and (last := picture()):
            events += sift(self._stretch(last.convert(self.surface)))
        self._frame_began = time.perf_counter()
        if events:
            self._last_input = self._frame_began
        return events, self._frame_began - began

    def _poll(self) -> list[pygame.Event]:
        """The new events. Each is told the longest that it may have `waited` in the queue."""
        pygame.event.pump()
        dropped = []
        if sys.platform == "linux" and pygame.event.peek(pygame.DROPFILE, pump=False):
            from scenes.shell import x11

            dropped = [pygame.Event(pygame.DROPFILE, file=name) for name in x11.dropped_files()]
        events = pygame.event.get(pump=False) + dropped
        before, self._polled = self._polled, time.perf_counter()
        for event in events:
            event.waited = self._polled - before
        return events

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
            fresh = self._poll()
            events += fresh
            changed = _resizes(fresh)
        return events

    def close(self) -> None:
        self.native.destroy()
