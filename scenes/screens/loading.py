"""Long work done a little in each frame, under a progress bar."""

import time
from collections.abc import Callable, Generator
from typing import Generic, TypeVar

from game.core.text import percent, tr
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import centred, cut_bottom, cut_top
from scenes.ui.widgets import Ui

T = TypeVar("T")
Steps = Generator[float, None, T]  # gives the share done, and returns the result
_STEPS_AT_ONCE = 40  # A match of ordinary length opens with no bar at all.
_SECONDS_A_FRAME = 0.025


class LoadingScene(Scene, Generic[T]):
    overlay = True

    def __init__(
        self,
        app: AppProtocol,
        title: str,
        steps: Steps[T],
        then: Callable[[T], object],
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.share = title, 0.0
        self._steps, self._then, self._cancelled = steps, then, cancelled

    def update(self, seconds: float) -> None:
        self.app.ui.wake()
        until = time.perf_counter() + _SECONDS_A_FRAME
        try:
            while time.perf_counter() < until:
                self.share = next(self._steps)
        except StopIteration as end:
            self.close()
            self._then(end.value)
        except Exception:
            self.close()
            raise

    def escape(self) -> None:
        self._steps.close()
        self.close()
        if self._cancelled:
            self._cancelled()

    def draw(self, ui: Ui) -> None:
        frame = centred(*ui.area.center, 600, 256)
        ui.panel(frame)
        area = frame.inflate(-64, -52)
        ui.text(self.title, cut_top(area, 44, 20), 28, theme.BRASS, "serif", "centre", smallest=16)
        ui.bar(cut_top(area, 16, 8), self.share, theme.TURQUOISE)
        ui.text(percent(self.share), cut_top(area, 28), 17, theme.MUTED, align="centre")
        ui.button("cancel", cut_bottom(area, 52).inflate(-300, 0), tr("ui.cancel"), self.escape)


def _end_soon(steps: Steps[T]) -> StopIteration | None:
    """Take the first few steps, and give their end if that was all."""
    try:
        for _ in range(_STEPS_AT_ONCE):
            next(steps)
    except StopIteration as end:
        return end
    return None


def scene_when_loaded(app: AppProtocol, steps: Steps[Scene]) -> Scene:
    """The scene that the steps end in or, if they are many, a bar that gives way to it."""
    if end := _end_soon(steps):
        scene: Scene = end.value
        return scene
    return LoadingScene(app, tr("loading.match"), steps, app.stack.push)


def load_match(app: AppProtocol, steps: Steps[T], then: Callable[[T], object]) -> None:
    """Call `then` with the steps' result: at once or, if they are many, after a bar."""
    if end := _end_soon(steps):
        then(end.value)
    else:
        app.stack.push(LoadingScene(app, tr("loading.match"), steps, then))
