"""Short lessons at the real table. Each is a record, in which the learner plays seat 0."""

from collections.abc import Sequence
from functools import partial
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from pygame import FRect

from game.club.club import Club
from game.club.seating import Occupant
from game.match import Match
from game.record import decode_record
from game.text import catalogue, language, tr
from scenes.rules import RulesScene
from scenes.stack import Scene
from scenes.table.scene import TableScene
from scenes.table.seats import MARGIN
from scenes.ui import theme
from scenes.ui.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Press, Ui

if TYPE_CHECKING:
    from scenes.app import App

LESSONS = {
    "yanik": ("drawing", "opening", "jokers", "fine", "burning"),
    "poker": ("hands", "openers", "betting", "exchange"),
}


class LessonsScene(Scene):
    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        done = self.app.settings.lessons_done
        area = ui.page(tr("menu.learn"), self.close)
        upcoming = next((n for names in LESSONS.values() for n in names if n not in done), None)
        for (game, names), column in zip(LESSONS.items(), columns(area, 2, 36), strict=True):
            ui.text(tr(f"game.{game}"), cut_top(column, 44, 8), 28, face="serif")
            label, press = (
                tr("rules.title", game=tr(f"game.{game}")),
                partial(self.app.open, RulesScene, game, {}),
            )
            ui.button(f"rules.{game}", cut_bottom(column, 52), label, press, icon="rules")
            for number, name in enumerate(names, 1):
                row = cut_top(column, 88, 10)
                press = partial(self.app.open, LessonScene, name)
                control = Control(f"lesson.{name}", row.copy(), press, default=name == upcoming)
                ui.plate(control, "chosen" if name == upcoming else "quiet")
                row.inflate_ip(-32, -16)
                ui.text(str(number), cut_left(row, 40), 32, theme.BRASS, "serif")
                icon, colour = (
                    ("check", theme.TURQUOISE) if name in done else ("right", theme.MUTED)
                )
                ui.icon(icon, cut_right(row, 30, 8).center, 26, colour)
                ui.text(tr(f"lesson.{name}"), cut_top(row, 36), 20, face="bold")
                ui.text(tr(f"lesson.{name}.about"), row, 15, theme.MUTED, top=True)


class LessonScene(TableScene):
    def __init__(self, app: "App", name: str) -> None:
        record = decode_record(files("assets").joinpath(f"lessons/{name}.json").read_bytes())
        self.name, self.script = name, Match.begin(record)[1]
        # A lesson is nobody's match, so it has a club of its own that is never saved.
        super().__init__(app, Club.in_memory().practice(replace(record, actions=()), 0))
        me = app.club.ensure_profile()
        learner, *others = self.sitting.occupants
        self._faces = (replace(learner, name=me.name, avatar=me.avatar), *others)
        self._teacher = self._faces[len(self._faces) // 2]
        self.board.occupants = self._faces
        self.board.plateless = [n for n, there in enumerate(self.match.state.seated) if not there]

    @property
    def occupants(self) -> Sequence[Occupant]:
        return self._faces

    @property
    def expected(self) -> Any | None:
        return next(iter(self.script[len(self.match.actions) :]), None)

    @property
    def _speech(self) -> str:
        """What the teacher last said: `lesson.<name>.<n>` comes once n actions have been seen."""
        seen = len(self.match.actions) - self.board.director.busy
        keys = (f"lesson.{self.name}.{step}" for step in range(seen, -1, -1))
        return tr(next(key for key in keys if key in catalogue(language())))

    def submit(self, action: Any) -> None:
        if _gist(action) == _gist(self.expected):
            super().submit(action)
        else:
            self.app.ui.play("refuse")
            self._point_the_way()

    def _point_the_way(self) -> None:
        if self.expected is not None and self.board.my_turn:
            self.board.message = tr("lesson.do_this", move=self.game.phrase(self.expected))
            self.board.advise([self.expected])

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        self.pause -= seconds * self.app.settings.animation_speed
        if self.board.director.busy:
            return
        done = self.app.settings.lessons_done
        if self.expected is None or str(self.expected) == "reenter":
            self.board.on_action = None  # The teacher's button is all that is left to press.
            self.board.message = tr(
                "yanik.prompt.reentry" if self.expected is not None else "lesson.done"
            )
        if self.expected is None:
            if self.name not in done:
                self.app.change_settings(lessons_done=(*done, self.name))
        elif self.match.state.turn not in (0, None) and self.rested():
            self.submit(self.expected)

    def escape(self) -> None:
        self.close()

    def may_rush(self) -> bool:
        return False

    def tools(self) -> list[tuple[str, str, int | None, Press]]:
        ours = {"pause": ("leave", "close", None, self.close)}
        hint = {"hint": self._point_the_way}
        return [
            ours.get(name, (name, icon, key, hint.get(name, press)))
            for name, icon, key, press in super().tools()
        ]

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        frame = FRect(ui.width - MARGIN - 290, 84, 290, ui.height - 396)
        text = self._speech
        frame.h = min(frame.h, 92 + ui.measure(text, 17, width=frame.w - 36)[1])
        ui.make_room(frame)
        ui.box(frame, theme.NOTE, theme.TURQUOISE, 14, 1.5)
        area = frame.inflate(-36, -24)
        head = cut_top(area, 52, 8)
        ui.avatar(self._teacher.avatar, cut_left(head, 48, 10).center, 48)
        ui.text(tr(f"lesson.{self.name}"), head, 19, theme.BRASS, "serif")
        ui.text(text, area, 17, top=True)
        if self.board.director.busy:
            return
        rect = FRect(frame.x, frame.bottom + 10, frame.w, 54)
        if self.expected is None:
            label = tr("lesson.next" if self._following else "lesson.finish")
            ui.button("next", rect, label, self._go_on, "primary", default=True)
        elif str(self.expected) == "reenter":
            press = partial(self.submit, self.expected)
            ui.button("reenter", rect, tr("lesson.reenter"), press, "primary", default=True)

    @property
    def _following(self) -> str | None:
        names = LESSONS[self.game.name]
        return next(iter(names[names.index(self.name) + 1 :]), None)

    def _go_on(self) -> None:
        if self._following:
            self.app.stack.replace(LessonScene(self.app, self._following))
        else:
            self.close()


def _gist(action: object) -> list[str]:
    """An action's words in any order: a set or a draw is the same however it was lifted."""
    return sorted(str(action).split())
