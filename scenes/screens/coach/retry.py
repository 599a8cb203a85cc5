"""Trying a mistake again at the table, with the coach judging each attempt."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.ai.review import Decision, review_point
from game.ai.worker import Job
from game.club.matches.seating import Occupant
from game.core.entry import first_word
from game.core.text import tr
from game.core.timeline import Timeline
from game.present.study import review as words
from scenes import registry
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.corner_buttons import draw_way_out
from scenes.ui.layout import cut_right
from scenes.ui.widgets import Ui

_POLL = 0.03


class RetryScene(Scene):
    def __init__(
        self,
        app: AppProtocol,
        timeline: Timeline,
        occupants: Sequence[Occupant],
        mistakes: Sequence[Decision],
    ) -> None:
        """The first of `mistakes` is tried now, and the others are offered in turn."""
        super().__init__(app)
        self._timeline, self._occupants, self._mistakes = timeline, occupants, mistakes
        self._attempt: tuple[Any, Job[Decision | None]] | None = None
        self._begin()

    def _begin(self) -> None:
        screens, mistake = registry.screens(self._timeline.game.name), self._mistakes[0]
        self.retry, invitation = words.begin_retry(self._timeline, mistake.index)
        self.board = screens.board(self.app, self.retry.view, self._occupants)
        self.board.show(self.retry.view)
        self.board.bottom_seat, self.board.on_action = mistake.seat, self._try
        self.board.message = invitation

    def _try(self, action: Any) -> None:
        self.app.ui.controls.repeats.spend()
        retry = self.retry
        if refusal := retry.check(action):
            raise refusal
        if first_word(action) == "undo":
            self._attempt = None
            self._play(action)
        elif self._attempt is None:
            levels = [each.level for each in self._occupants]
            point = (self._mistakes[0].index, retry.seat, retry.view, action, levels)
            self._attempt = action, self.app.worker.submit(review_point, retry.game.name, *point)
            self.board.message = tr("table.thinking")

    def _play(self, action: Any) -> None:
        self.board.play(self.retry.play(action), self.retry.view)
        if self.retry.solved:
            self.board.on_action = None
            self.board.message = tr("retry.solved")
            self.app.ui.play("sparkle")
        elif first_word(action) != "undo":
            self.board.message = tr("retry.go_on")

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if self._attempt and self._attempt[1].done():
            (action, job), self._attempt = self._attempt, None
            verdict = job.result()
            if verdict is None or self.retry.accepts(verdict):
                self._play(action)
            else:
                self.app.ui.play("refuse")
                cost = words.cost(self.retry.game.name, verdict)
                self.board.message = tr("retry.again", cost=cost, why=words.why(verdict))
        if self._attempt:
            self.app.ui.wake(_POLL)

    def _show_answer(self) -> None:
        self._attempt = None
        self._begin()
        mistake = self._mistakes[0]
        self.board.message = words.better_at_the_table(self._timeline, mistake)
        self.board.advise(words.better_actions(self._timeline, mistake))

    def _go_on(self) -> None:
        if len(self._mistakes) == 1:
            self.close()
        else:
            self._mistakes, self._attempt = self._mistakes[1:], None
            self._begin()

    def draw(self, ui: Ui) -> None:
        self.board.draw(ui)
        rect = cut_right(draw_way_out(ui, self.close), 200)
        if self.retry.solved:
            label = tr("retry.next" if len(self._mistakes) > 1 else "retry.finish")
            ui.button("next", rect, label, self._go_on, "primary", default=True, size=16)
        else:
            label, key = tr("retry.answer"), pygame.K_h
            ui.button("answer", rect, label, self._show_answer, icon="hint", key=key, size=16)
