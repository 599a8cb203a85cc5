"""What gives a moment its weight: a stamped title, a spotlight, a shake, and faces that react."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from scenes.art import fanfare
from scenes.art.portraits.moods import Mood
from scenes.shell.stack import AppProtocol
from scenes.table.motion import bursts, faces, stamps
from scenes.table.motion.director import Script
from scenes.table.motion.effects import Painter
from scenes.table.motion.stamps import Stamp, Tone, Weight
from scenes.table.seats import portrait_on
from scenes.ui.layout import Point
from scenes.ui.widgets import Ui


class _Impact(NamedTuple):
    seconds: float
    sound: str
    sparks: int
    shake: float


_IMPACTS: dict[Weight, _Impact] = {
    "small": _Impact(0.7, "", 0, 0),
    "medium": _Impact(1.0, "stamp", 10, 0),
    "big": _Impact(1.4, "boom", 18, 5),
    "huge": _Impact(2.0, "boom", 30, 10),
}
_SHAKE_SECONDS, _POP_SECONDS = 0.28, 1.1
_POOL = (820, 560)
_FACE_SIZES = (54, 62, 70, faces.LARGEST)


class Moments:
    """With reduced motion, titles and moods remain and nothing moves or darkens."""

    def __init__(
        self,
        app: AppProtocol,
        sound: Callable[[str], None],
        effect: Callable[[Painter, float], None],
    ) -> None:
        self._app, self._sound, self._effect = app, sound, effect
        self.title: Stamp | None = None
        self._now = 0.0
        self._stamped_at = self._shaken_at = -math.inf
        self._force = 0.0
        self._light: tuple[Point, bool, float] | None = None  # and when it comes on
        self._moods: dict[int, tuple[Mood, float, float]] = {}  # with its beginning and its end

    def stamp(
        self,
        title: str,
        detail: str = "",
        weight: Weight = "medium",
        tone: Tone = "gold",
        *,
        at: Point | None = None,
        seconds: float | None = None,
    ) -> Script:
        """Show a title and wait. Its weight brings its sound, sparks, shake and light."""
        impact, light = _IMPACTS[weight], self._light
        self.title, self._stamped_at = Stamp(title, detail, weight, tone, at), self._now
        centre = stamps.centre_of(self._app.ui, self.title)
        if weight == "huge":
            self._prepare_light(rays=True)
        yield stamps.SLAM
        if weight == "huge":
            self._light = (centre, True, -math.inf)
        if impact.sound:
            self._sound(impact.sound)
            self._effect(bursts.sparks(centre, tone, impact.sparks, 150 + 10 * impact.sparks), 0.9)
        self.shake(impact.shake)
        yield max(0.01, (seconds or impact.seconds) - stamps.SLAM)
        self.title, self._light = None, light

    def spotlight(self, centre: Point, *, rays: bool = False) -> None:
        """Darken the felt, but no card or text, except around a point; until `lights_up`."""
        self._prepare_light(rays=rays)
        self._light = (centre, rays, self._light[2] if self._light else self._now + stamps.SLAM)

    def _prepare_light(self, *, rays: bool) -> None:
        ui = self._app.ui
        if not self._app.settings.reduced_motion:
            ui.cache.soon(fanfare.light_pool, (ui.px(_POOL[0]), ui.px(_POOL[1])), rays)

    @property
    def is_dark(self) -> bool:
        return self._light is not None

    def lights_up(self) -> None:
        self._light = None

    def shake(self, force: float = 5) -> None:
        """Jolt the cards and the plates, by `force` units at most."""
        if force:
            self._force, self._shaken_at = force, self._now

    def react(self, seat: int, mood: Mood, seconds: float = math.inf) -> None:
        """Show a mood, by default until the next deal. Base it only on what everyone has seen."""
        self._moods[seat] = (mood, self._now, self._now + seconds)

    def mood(self, seat: int) -> Mood | None:
        mood, _, end = self._moods.get(seat, (None, 0, 0))
        return mood if self._now < end else None

    def calm_down(self) -> None:
        self._moods.clear()

    def update(self, seconds: float) -> None:
        self._now += seconds

    def settle(self) -> None:
        """Whatever moves or passes is over."""
        self._now += 3600

    def draw_light(self, ui: Ui) -> None:
        if not self._light or self._app.settings.reduced_motion:
            return
        centre, rays, comes_on = self._light
        if self._now < comes_on:
            ui.wake()
        else:
            ui.dim()
            ui.art(centre, fanfare.light_pool, (ui.px(_POOL[0]), ui.px(_POOL[1])), rays)
            ui.flatten()  # Each frame of a shake would paint all three again.

    def jolt(self, ui: Ui, first: int) -> None:
        """Shake what has been drawn since item `first`."""
        age = self._now - self._shaken_at
        if age < _SHAKE_SECONDS and not self._app.settings.reduced_motion:
            reach = self._force * ui.scale * (1 - age / _SHAKE_SECONDS) ** 2
            dx, dy = round(reach * math.sin(71 * age)), round(reach * math.cos(53 * age))
            ui.items[first:] = [(image, x + dx, y + dy) for image, x, y in ui.items[first:]]
            ui.wake()

    def draw_reaction(self, ui: Ui, seat: int, avatar: int, plate: FRect) -> None:
        """A face whose mood has just changed leans out of its plate."""
        settings = self._app.settings
        if (mood := self.mood(seat)) is None:
            return
        _, began, end = self._moods[seat]
        ui.wake((end - self._now) / settings.animation_speed)
        left = min(began + _POP_SECONDS, end) - self._now
        if left > 0 and not settings.reduced_motion:
            step = int(min(self._now - began, left) / 0.03)
            size = _FACE_SIZES[min(step, len(_FACE_SIZES) - 1)]
            grown = (size - _FACE_SIZES[0]) / 2
            centre = portrait_on(plate).move(-0.6 * grown, -0.5 * grown).center
            faces.draw_face(ui, avatar, mood, centre, size)
            ui.wake()

    def draw_title(self, ui: Ui) -> None:
        if self.title:
            age = math.inf if self._app.settings.reduced_motion else self._now - self._stamped_at
            stamps.draw_stamp(ui, self.title, age)
            if age < 0.3:
                ui.wake()
