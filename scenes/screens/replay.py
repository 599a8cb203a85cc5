"""Stepping through a recorded match, with every card shown or as one seat saw it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.ai.review import Decision
from game.club.matches.seating import Occupant
from game.core.errors import InvalidRecord
from game.core.record import Record, read_record
from game.core.text import explain, tr
from game.core.timeline import Timeline
from game.present.study.review import better_actions, verdict
from scenes import registry
from scenes.screens.loading import Steps, scene_when_loaded
from scenes.screens.review import Review, ReviewScene
from scenes.shell.dialogs import Dialog
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.corner_buttons import draw_way_out
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, columns, cut_right, cut_top
from scenes.ui.widgets import Ui

_BEAT = 0.7


def stored_replay(app: AppProtocol, match_id: int, *, reviewing: bool = False) -> Scene:
    record, occupants = app.club.record_of(match_id), app.club.occupants(match_id)
    staked = app.club.is_staked(match_id)
    return scene_when_loaded(app, _opening(app, lambda: record, occupants, reviewing, None, staked))


def record_review(
    app: AppProtocol,
    record: Record,
    occupants: tuple[Occupant, ...],
    seat: int | None,
    staked: bool,
) -> Scene:
    return scene_when_loaded(app, _opening(app, lambda: record, occupants, True, seat, staked))


def record_replay(app: AppProtocol, record: Record, occupants: tuple[Occupant, ...]) -> Scene:
    """It plays by itself."""

    def opening() -> Steps[Scene]:
        scene = yield from _opening(app, lambda: record, occupants, False)
        if isinstance(scene, ReplayScene):
            scene.playing = True
        return scene

    return scene_when_loaded(app, opening())


def file_replay(app: AppProtocol, path: Path) -> Scene:
    """The file's replay, or a notice of what is wrong with it."""

    def read() -> Record:
        record = read_record(path)
        if problem := app.club.check_seed(record.seed):
            raise problem
        return record

    return scene_when_loaded(app, _opening(app, read, None, False))


def _opening(
    app: AppProtocol,
    read: Callable[[], Record],
    occupants: tuple[Occupant, ...] | None,
    reviewing: bool,
    own_seat: int | None = None,
    staked: bool = True,
) -> Steps[Scene]:
    try:
        timeline = Timeline(read(), later=True)
        yield from timeline.load()
    except InvalidRecord as problem:
        return Dialog(app, tr("replay.bad_file"), explain(problem))
    replay = ReplayScene(app, timeline.record, occupants, timeline, own_seat, staked)
    replay.serves_review = reviewing and bool(replay.review.seats)
    return replay


class ReplayScene(Scene):
    def __init__(
        self,
        app: AppProtocol,
        record: Record,
        occupants: tuple[Occupant, ...] | None,
        timeline: Timeline | None = None,
        own_seat: int | None = None,
        staked: bool = True,
    ) -> None:
        """A file does not say who was a person, so with no `occupants` all count as people."""
        super().__init__(app)
        self.timeline = timeline = Timeline(record) if timeline is None else timeline
        self.occupants = occupants or tuple(
            Occupant(0, name, 3 * seat, None) for seat, name in enumerate(timeline.names)
        )
        people = [seat for seat, each in enumerate(self.occupants) if each.level is None]
        if own := app.club.known_profile():
            people.sort(key=lambda seat: self.occupants[seat].member_id != own.id)
        people.sort(key=lambda seat: seat != own_seat)
        self.review = Review(app, timeline, people, [each.level for each in self.occupants], staked)
        self.seat = next(iter(people), 0)
        self.index, self.all_cards = 0, True
        self.playing, self._rest = False, 0.0
        self.board = registry.screens(record.game).board(
            app, timeline.view(0, self.seat), self.occupants
        )
        self.board.staked = staked
        self.serves_review = False  # whether the player came for the review, and returns to it
        self._review_scene: ReviewScene | None = None
        self.go(0)

    def enter(self) -> None:
        if self.serves_review and self._review_scene is None:
            self.open_review()

    def escape(self) -> None:
        if self.serves_review:
            self.open_review()
        else:
            self.close()

    def record(self) -> Record:
        return self.timeline.record

    def open_review(self) -> None:
        self._review_scene = self._review_scene or ReviewScene(
            self.app, self.review, self.occupants, self.show_decision, self._close_review
        )
        self.app.stack.push(self._review_scene)

    def _close_review(self) -> None:
        if self.serves_review:
            self.close()
        self.app.stack.top.close()

    def go(self, index: int) -> None:
        """Show the table as it stood before the action with this index."""
        self.index, self.playing = max(0, min(len(self.timeline), index)), False
        self.board.show(self.timeline.view(self.index, self.seat))
        self.board.bottom_seat = self.seat
        self._caption()

    def step(self) -> None:
        if self.index == len(self.timeline):
            self.playing = False
            return
        board, timeline = self.board, self.timeline
        if board.director.busy:
            board.skip()
        events = [timeline.game.redact(event, self.seat) for event in timeline.events[self.index]]
        self.index, self._rest = self.index + 1, _BEAT
        board.play(events, timeline.view(self.index, self.seat))
        self._caption()

    def show_decision(self, decision: Decision | None) -> None:
        self.app.stack.back_to(self)
        if decision is None:
            return
        self.seat, self.all_cards = decision.seat, False
        self.go(decision.index)
        self.board.advise(better_actions(self.timeline, decision))

    def _caption(self) -> None:
        timeline = self.timeline
        marked = next((each for each in self.review.marked if each.index == self.index), None)
        if marked:
            self.board.message = verdict(timeline, marked)
        elif self.index == len(timeline) and timeline.refusal:
            self.board.message = tr("replay.stopped", reason=explain(timeline.refusal))
        elif self.index:
            self.board.message = timeline.describe(self.index - 1, self.seat)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if self.playing and not self.board.director.busy:
            speed = self.app.settings.animation_speed
            self._rest -= seconds * speed
            if self._rest <= 0:
                self.step()
            self.app.ui.wake(self._rest / speed)

    def draw(self, ui: Ui) -> None:
        board, timeline = self.board, self.timeline
        # While a deal is acted out, the hands are not yet those of the state.
        open_now = self.all_cards and board.view.turn is not None
        board.open_hands = timeline.states[self.index].hands if open_now else None
        board.footnote = tr("replay.position", index=self.index, total=len(timeline))
        board.draw(ui)
        for seat in range(len(self.occupants)):
            press = partial(self._look_as, seat)
            ui.add(
                Control(f"seat.{seat}", board.place(seat).plate, press, tip=tr("replay.look_as"))
            )
        label = tr("replay.all_cards")
        press = partial(setattr, self, "all_cards", not self.all_cards)
        rect = cut_right(draw_way_out(ui, self.escape), 190)
        ui.button(
            "all", rect, label, press, "chosen" if self.all_cards else "quiet", icon="eye", size=15
        )
        self._draw_transport(ui, FRect(ui.width - MARGIN - COLUMN, ui.height - 232, COLUMN, 204))

    def _draw_transport(self, ui: Ui, area: FRect) -> None:
        timeline, total = self.timeline, max(1, len(self.timeline))
        buttons: list[tuple[str, str, int | None, Any]] = [
            ("earlier", "first", None, partial(self._jump, -1)),
            ("previous", "left", pygame.K_z, partial(self.go, self.index - 1)),
            ("play", "pause" if self.playing else "play", pygame.K_p, self._toggle_play),
            ("next", "right", pygame.K_x, self.step),
            ("later", "last", None, partial(self._jump, 1)),
        ]
        for (name, icon, key, press), cell in zip(
            buttons, columns(cut_top(area, 46, 4), 5, 3), strict=True
        ):
            tip = tr(f"replay.{name}")
            ui.button(name, cell, "", press, icon=icon, key=key, tip=tip, default=name == "next")
        track = cut_top(area, 40, 6)
        for decision in self.review.marked:
            x = track.x + 12 + (track.w - 24) * decision.index / total
            ui.box(centred(x, track.centery, 3, 26), theme.CORAL, radius=1)
        ui.slider(
            "timeline", track, self.index / total, lambda to: self.go(round(to * total)), 1 / total
        )
        rect = cut_top(area, 50, 8)
        ui.button("review", rect, tr("replay.review"), self.open_review, "primary", icon="chart")
        state = timeline.states[self.index]
        refusal = None if state.winner is None else tr("club.match_over")
        ui.button(
            "practise", area, tr("replay.play_from_here"), self._practise, refusal=refusal, size=17
        )

    def scroll(self, steps: int) -> None:
        self._jump(steps)

    def _jump(self, way: int) -> None:
        self.go(self.timeline.neighbouring_deal(self.index, way))

    def _toggle_play(self) -> None:
        self.playing, self._rest = not self.playing, 0

    def _look_as(self, seat: int) -> None:
        self.seat = seat
        self.go(self.index)

    def _practise(self) -> None:
        match, names = self.timeline.match_at(self.index), self.timeline.record.names
        self.app.sit(self.app.club.take_over(match, self.seat, names))
