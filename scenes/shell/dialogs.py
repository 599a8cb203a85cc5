"""A question or a notice over the current scene."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.core.text import tr
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_bottom, cut_top
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui


class Answer(NamedTuple):
    id: str
    label: str
    then: Callable[[], object] | None = None
    style: Style = "normal"


class Dialog(Scene):
    """Esc gives the first answer, so that one must be the harmless one."""

    overlay = True

    def __init__(
        self,
        app: AppProtocol,
        title: str,
        body: str,
        answers: Sequence[Answer] = (),
        *,
        warning: bool = False,
    ) -> None:
        """A `warning` offers to turn such warnings off."""
        super().__init__(app)
        self.title, self.body, self.warning = title, body, warning
        self.answers = answers or [Answer("ok", tr("ui.ok"), style="primary")]

    def draw(self, ui: Ui) -> None:
        width = max(600, 230 * len(self.answers))
        height = min(480, ui.measure(self.body, 19, width=width - 64)[1])
        frame = centred(*ui.area.center, width, height + 190 + 48 * self.warning)
        ui.panel(frame)
        area = frame.inflate(-64, -52)
        ui.text(self.title, cut_top(area, 44, 12), 28, theme.BRASS, "serif", "centre", smallest=16)
        cells = columns(cut_bottom(area, 52, 18), len(self.answers), 12)
        if self.warning:
            ui.toggle(
                "warnings",
                cut_bottom(area, 36, 12).inflate(-140, 0),
                tr("ui.warn_me"),
                self.app.settings.warnings,
                lambda on: self.app.change_settings(warnings=on),
            )
        ui.text(self.body, area, 19, align="centre")
        default = next((a for a in self.answers if a.style == "primary"), self.answers[0])
        for answer, cell in zip(self.answers, cells, strict=True):
            press = partial(self._answer, answer)
            ui.button(answer.id, cell, answer.label, press, answer.style, default=answer is default)

    def _answer(self, answer: Answer) -> None:
        self.close()
        if answer.then:
            answer.then()

    def escape(self) -> None:
        self._answer(self.answers[0])


def confirm(
    app: AppProtocol,
    title: str,
    body: str,
    yes: str,
    then: Callable[[], object],
    *,
    warning: bool = False,
) -> None:
    """Ask before something costly. A `warning` is not shown to players who turned them off."""
    if warning and not app.settings.warnings:
        then()
        return
    answers = [Answer("cancel", tr("ui.cancel")), Answer("confirm", yes, then, "danger")]
    app.open(Dialog, title, body, answers, warning=warning)


class _Saving(Scene):
    """The scene beneath stays as it was, and takes no input, while the disk is waited for."""

    overlay = True

    def __init__(self, app: AppProtocol, written: int, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._written, self._then = written, then

    def update(self, seconds: float) -> None:
        disk = self.app.club.store.disk
        self.app.ui.wake()
        if disk.poll(self._written):
            self.close()
            self._then()
        elif disk.failure:
            self.close()
            raise disk.failure

    def draw(self, ui: Ui) -> None: ...

    def escape(self) -> None: ...


def when_saved(app: AppProtocol, then: Callable[[], object]) -> None:
    """Go on once all that the club has written is on the disk."""
    if (disk := app.club.store.disk).poll():
        then()
    else:
        app.open(_Saving, disk.written, then)
