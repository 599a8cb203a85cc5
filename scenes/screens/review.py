"""Usta's review of a match: each person's costliest decisions."""

import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ai.review import Decision, Point, review_point
from game.club.matches.seating import Occupant
from game.core.text import tr
from game.core.timeline import Timeline
from game.present.study import review as words
from game.table.thinking import Pending
from scenes.screens.coach import panels
from scenes.screens.coach.retry import RetryScene
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.chart import Series
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.rows import member_button
from scenes.ui.widgets import Ui

_AT_ONCE = 6
_SECONDS_A_FRAME = 0.008


class Review(words.Findings):
    """Gathers what was judged during the match, and has the worker judge the rest, one seat after
    another and a few decisions at a time, for as long as it is watched."""

    def __init__(
        self,
        app: AppProtocol,
        timeline: Timeline,
        seats: Sequence[int],
        levels: Sequence[str | None] | None = None,
        staked: bool = True,
    ) -> None:
        super().__init__(timeline, seats, staked)
        self.app, self._levels = app, levels
        self._points = (point for seat in seats for point in timeline.decisions([seat]))
        self._totals = {seat: timeline.count_decisions([seat]) for seat in seats}
        self._left = Counter(self._totals)
        self._jobs: deque[tuple[int, Pending[Decision | None]]] = deque()  # each with its seat

    @property
    def progress(self) -> float:
        return 1 - self._left.total() / max(1, sum(self._totals.values()))

    def progress_of(self, seat: int) -> float:
        return 1 - self._left[seat] / max(1, self._totals.get(seat, 0))

    def work(self) -> None:
        judged, until = [], time.perf_counter() + _SECONDS_A_FRAME
        while time.perf_counter() < until:
            if self._jobs and self._jobs[0][1].done():
                seat, job = self._jobs.popleft()
                judged.append(job.result())
                self._left[seat] -= 1
            elif len(self._jobs) < _AT_ONCE and (point := next(self._points, None)):
                self._jobs.append((point[1], self._judge(point)))
            else:
                break
        self.add(filter(None, judged))

    def _judge(self, point: Point) -> Pending[Decision | None]:
        app, game, levels = self.app, self.timeline.game.name, self._levels
        early = app.early_review.finished(point, levels)
        return early or app.worker.submit(review_point, game, *point, levels)


class ReviewScene(Scene):
    overlay = True

    def __init__(
        self,
        app: AppProtocol,
        review: Review,
        occupants: Sequence[Occupant],
        show: Callable[[Decision | None], None],
        back: Callable[[], None],
    ) -> None:
        """`show` goes to the replay: to a decision, or with None to wherever it stands."""
        super().__init__(app)
        self.review, self.occupants, self.show = review, occupants, show
        self._back = back
        self.seat = next(iter(review.seats), 0)
        self._chosen: Decision | None = None
        self._charts: dict[int, tuple[list[Series], list[str]]] = {}
        self._played: dict[int, str] = {}

    def escape(self) -> None:
        self._back()

    def update(self, seconds: float) -> None:
        if self.review.progress < 1:
            self.review.work()
            self.app.ui.wake(0.01)

    def draw(self, ui: Ui) -> None:
        review = self.review
        area = ui.page(tr("review.title"), self.escape, 1200, 752)
        rect, watch = FRect(area.right - 220, area.y - 70, 220, 44), partial(self.show, None)
        ui.button("watch", rect, tr("review.watch"), watch, "quiet", icon="play", size=16)
        for seat, cell in zip(review.seats, columns(cut_top(area, 62, 8), 4), strict=False):
            detail = review.tally(seat)
            control = Control(f"seat.{seat}", cell, partial(self._choose_seat, seat))
            occupant = self.occupants[seat]
            member_button(ui, control, occupant.avatar, occupant.name, detail, seat == self.seat)
        marked = [each for each in review.marked if each.seat == self.seat]
        column = cut_left(area, 512, 20)
        ui.text(tr("review.basis"), cut_top(column, 44, 4), 14, theme.MUTED, smallest=11)
        for place in range(len(marked)):
            self._draw_row(ui, cut_top(column, 74, 7), marked, place)
        chart = cut_top(area, 210 if marked else area.h, 12)
        if (progress := review.progress_of(self.seat)) < 1:
            _draw_progress(ui, chart, progress)
        else:
            self._draw_chart(ui, chart, marked)
            if not marked:
                ui.text(tr("review.clean"), column, 22, theme.TURQUOISE, "bold", "centre")
        if self._chosen:
            self._draw_chosen(ui, area, self._chosen)
        elif marked:
            ui.text(tr("review.choose"), area.inflate(-120, 0), 19, theme.MUTED, align="centre")

    def _draw_chart(self, ui: Ui, area: FRect, marked: list[Decision]) -> None:
        review = self.review
        if self.seat not in self._charts:
            own = [each for each in review.decisions if each.seat == self.seat]
            self._charts[self.seat] = panels.chance_series(review.timeline, own, marked)
        panels.draw_chances(ui, area, review.timeline.game.name, *self._charts[self.seat])

    def _choose_seat(self, seat: int) -> None:
        self.seat, self._chosen = seat, None

    def _draw_row(self, ui: Ui, row: FRect, marked: list[Decision], place: int) -> None:
        timeline, decision = self.review.timeline, marked[place]
        mistakes = marked[place:]
        retry = partial(self.app.open, RetryScene, timeline, self.occupants, mistakes)
        button = cut_right(row, 84, 6)
        choose = partial(setattr, self, "_chosen", decision)
        control = Control(f"decision.{place}", row.copy(), choose, default=place == 0)
        ui.plate(control, "chosen" if decision is self._chosen else "quiet")
        ui.button(f"retry.{place}", button, tr("review.retry"), retry, size=15)
        row.inflate_ip(-24, -8)
        head, hand = cut_top(row, 26), self.review.heading(decision)
        cost = "−" + words.cost(timeline.game.name, decision)
        ink = theme.CREAM if decision is self._chosen else theme.CORAL  # coral is lost on blue
        ui.text(cost, cut_right(head, 170, 6), 15, ink, "bold", "right", smallest=10)
        ui.text(hand, head, 15, theme.BRASS, "bold", smallest=10)
        if decision.index not in self._played:  # Finding a view replays part of the match.
            self._played[decision.index] = words.played(timeline, decision.index)
        ui.text(self._played[decision.index], row, 15, smallest=9)

    def _draw_chosen(self, ui: Ui, area: FRect, decision: Decision) -> None:
        rect, show = cut_right(cut_bottom(area, 44, 6), 240), partial(self.show, decision)
        ui.button("show", rect, tr("review.on_table"), show, icon="eye", size=16)
        panels.draw_decision(ui, area, self.review.timeline, decision, self.app.settings)


def _draw_progress(ui: Ui, area: FRect, progress: float) -> None:
    ui.box(area, theme.WELL, theme.GLASS_EDGE, 12)
    line = centred(area.centerx, area.centery - 26, area.w - 40, 40)
    ui.text(tr("review.working"), line, 20, align="centre")
    ui.bar(centred(area.centerx, area.centery + 16, area.w - 160, 16), progress, theme.TURQUOISE)
