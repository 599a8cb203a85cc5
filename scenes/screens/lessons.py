"""Short lessons at the real table. Each is a record, in which the learner plays seat 0."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.text import tr
from game.present.study import lessons
from game.table.lessons import open_lesson
from game.table.messages import Refused
from scenes.shell import routes
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.scene import TableScene
from scenes.table.seats import MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Press, Ui


class LessonsScene(Scene):
    def keeps_focus(self, control_id: str) -> bool:
        return False  # It moves on to the next lesson.

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        done, by_game = self.app.settings.lessons_done, lessons.lessons()
        area = ui.page(tr("menu.learn"), self.close)
        upcoming = next((n for names in by_game.values() for n in names if n not in done), None)
        for (game, names), column in zip(
            by_game.items(), columns(area, len(by_game), 36), strict=True
        ):
            ui.text(tr(f"game.{game}"), cut_top(column, 44, 8), 28, face="serif")
            label, press = (
                tr("rules.title", game=tr(f"game.{game}")),
                partial(self.app.open, routes.Rules(game, {})),
            )
            ui.button(f"rules.{game}", cut_bottom(column, 52), label, press, icon="rules")
            for number, name in enumerate(names, 1):
                row = cut_top(column, 88, 10)
                press = partial(self.app.open, routes.Lesson(name))
                control = Control(f"lesson.{name}", row.copy(), press, default=name == upcoming)
                ui.plate(control, "chosen" if name == upcoming else "quiet")
                row.inflate_ip(-32, -16)
                ui.text(str(number), cut_left(row, 40), 32, theme.BRASS, "serif")
                icon, colour = (
                    ("check", theme.TURQUOISE) if name in done else ("right", theme.MUTED)
                )
                ui.icon(icon, cut_right(row, 30, 8).center, 26, colour)
                ui.text(tr(f"lesson.{name}"), cut_top(row, 36), 20, face="bold")
                ink = theme.CREAM if name == upcoming else theme.MUTED
                ui.text(tr(f"lesson.{name}.about"), row, 15, ink, top=True)


class LessonScene(TableScene):
    def __init__(self, app: AppProtocol, name: str) -> None:
        game = lessons.game_of(name)
        assert game
        client, script = open_lesson(game, name, app.club.ensure_profile(), app.worker)
        self.name, self.script = name, script.actions
        super().__init__(app, client)
        self.board.staked = "reenter" in map(str, self.script)  # That lesson teaches what a pot is.
        self._teacher = self.occupants[len(self.occupants) // 2]
        self.board.plateless = [n for n, there in enumerate(self.board.view.seated) if not there]

    @property
    def expected(self) -> Any | None:
        text = self.snapshot.expected
        return None if text is None else self.game.parse_action(text)

    @property
    def _speech(self) -> str:
        return lessons.speech(self.name, self.snapshot.number - self.board.director.busy)

    def refused(self, refusal: Refused) -> None:
        self.app.ui.play("refuse")
        self._point_the_way()

    def _point_the_way(self) -> None:
        if self.expected is not None and self.board.my_turn:
            self.board.advise([self.expected])

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        self.pass_time(seconds, busy=self.board.director.busy)
        done = self.app.settings.lessons_done
        if self.expected is None and self.name not in done:
            self.app.change_settings(lessons_done=(*done, self.name))
        if self.board.director.busy:
            return
        if self.expected is None or str(self.expected) == "reenter":
            self.board.on_action = None  # The teacher's button is all that is left to press.
            self.board.message = tr(
                f"{self.game.name}.prompt.reentry" if self.expected is not None else "lesson.done"
            )
        elif self.board.my_turn:  # The usual prompt would offer moves that the lesson refuses.
            self.board.message = lessons.reminder(self.game.name, self.expected)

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
        return lessons.following(self.game.name, self.name)

    def _go_on(self) -> None:
        self.close()
        if self._following:
            self.app.open(routes.Lesson(self._following))
