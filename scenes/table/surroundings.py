"""The house that a table stands in, and what passes its windows now and then."""

from msgspec.structs import replace

from game.club.career.rules.tour import House
from game.club.settings import Settings
from scenes.art.places import PLACES, painting, passers
from scenes.ui.widgets import Ui

_FIRST_WAIT, _WAIT = 12.0, 60.0
_CROSSING = 7.0
_FRAME = 1 / 15  # It is slow and far away, and an idle table must stay cheap.
_POSES_A_SECOND = 5


class Surroundings:
    def __init__(self, house: House, sky: painting.Sky | None = None) -> None:
        self.house, self._sky = house, sky
        self._due: float | None = None
        self._age: float | None = None  # of a crossing that is under way

    def in_force(self, settings: Settings) -> Settings:
        return replace(settings, felt=self.house.felt, card_back=self.house.back)

    def update(self, ui: Ui, seconds: float) -> None:
        """While this is not called, whatever is passing stands still and asks for no frame."""
        if self._due is None:
            self._due = ui.now + _FIRST_WAIT
        if self._age is not None:
            self._age += min(seconds, 2 * _FRAME)
            if self._age >= _CROSSING:
                self._age, self._due = None, ui.now + _WAIT
        elif ui.now >= self._due:
            self._age = 0
        ui.wake(self._due - ui.now if self._age is None else _FRAME)

    def draw(self, ui: Ui) -> None:
        ui.ground(painting.room, self.house.id, self.house.felt, ui.size, ui.scale, self._sky)
        if self._age is None:
            return
        house, share = self.house.id, self._age / _CROSSING
        pose = int(self._age * _POSES_A_SECOND) % PLACES[house].passer.poses
        figure = ui.ornament(passers.passer, house, pose, ui.scale)
        mask = ui.ornament(passers.panes, house, ui.size[0], ui.scale)
        if figure and mask:
            seen = ui.retained(passers.passing, house, share, figure, mask, ui.size[0], ui.scale)
            ui.items += [seen] if seen else []
