"""Usta's review of a match: each person's costliest decisions."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ai.review import Decision, review_point
from game.ai.worker import Job
from game.club.seating import Occupant
from game.text import decimal, tr
from game.timeline import Timeline
from scenes import registry
from scenes.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.controls import Control
from scenes.ui.layout import centred, columns, cut_left, cut_right, cut_top
from scenes.ui.rows import member_button
from scenes.ui.widgets import Ui

WORST = 6
_AT_ONCE = 6


class Review:
    """Judges decisions in the worker, a few at a time, for as long as it is watched."""

    def __init__(self, app: AppProtocol, timeline: Timeline, seats: Sequence[int]) -> None:
        self.app, self.timeline, self.seats = app, timeline, seats
        self._points = timeline.decisions(seats)
        self._total = self._waiting = timeline.count_decisions(seats)
        self.judged: Counter[int] = Counter()  # by seat
        self.flawless: Counter[int] = Counter()
        self._jobs: deque[Job[Decision | None]] = deque()
        self.decisions: list[Decision] = []
        self.marked: list[Decision] = []  # the worst first

    @property
    def progress(self) -> float:
        return 1 - (self._waiting + len(self._jobs)) / max(1, self._total)

    def work(self) -> None:
        game, known = self.timeline.game.name, len(self.decisions)
        while self._jobs and self._jobs[0].done():
            if decision := self._jobs.popleft().result():
                self.decisions.append(decision)
                self.judged[decision.seat] += 1
                self.flawless[decision.seat] += decision.loss == 0
        while self._waiting and len(self._jobs) < _AT_ONCE:
            self._jobs.append(self.app.worker.submit(review_point, game, *next(self._points)))
            self._waiting -= 1
        least = registry.screens(game).least_marked_loss
        costly = self.marked + [each for each in self.decisions[known:] if each.loss >= least]
        costly.sort(key=lambda each: -each.loss)
        self.marked = [
            each for seat in self.seats for each in [d for d in costly if d.seat == seat][:WORST]
        ]


def _words(timeline: Timeline, decision: Decision) -> dict[str, str]:
    parse = timeline.game.parse_action
    return {
        "played": timeline.game.phrase(parse(decision.played)),
        "best": timeline.game.phrase(parse(decision.best)),
        "cost": tr(f"review.cost.{timeline.game.name}", loss=decimal(decision.loss, 1)),
    }


def verdict(timeline: Timeline, decision: Decision) -> str:
    return tr("review.verdict", **_words(timeline, decision))


class ReviewScene(Scene):
    overlay = True

    def __init__(
        self,
        app: AppProtocol,
        review: Review,
        occupants: Sequence[Occupant],
        show: Callable[[Decision], None],
    ) -> None:
        super().__init__(app)
        self.review, self.occupants, self.show = review, occupants, show
        self.seat = next(iter(review.seats), 0)

    def update(self, seconds: float) -> None:
        if self.review.progress < 1:
            self.review.work()
            self.app.ui.wake(0.02)

    def draw(self, ui: Ui) -> None:
        review = self.review
        area = ui.page(tr("review.title"), self.close, 1080, 728)
        if review.progress < 1:
            ui.text(
                tr("review.working"),
                centred(area.centerx, area.centery - 40, 800, 40),
                20,
                align="centre",
            )
            ui.bar(centred(*area.center, 600, 16), review.progress, theme.TURQUOISE)
            return
        for seat, cell in zip(review.seats, columns(cut_top(area, 62, 8), 4), strict=False):
            detail = tr("review.tally", best=review.flawless[seat], count=review.judged[seat])
            control = Control(f"seat.{seat}", cell, partial(setattr, self, "seat", seat))
            occupant = self.occupants[seat]
            member_button(ui, control, occupant.avatar, occupant.name, detail, seat == self.seat)
        ui.text(tr("review.basis"), cut_top(area, 36, 6), 15, theme.MUTED)
        marked = [each for each in review.marked if each.seat == self.seat]
        for place, decision in enumerate(marked):
            self._draw_decision(ui, cut_top(area, 75, 8), place, decision)
        if not marked:
            ui.text(tr("review.clean"), area, 22, theme.TURQUOISE, "bold", "centre")

    def _draw_decision(self, ui: Ui, row: FRect, place: int, decision: Decision) -> None:
        def show() -> None:
            self.close()
            self.show(decision)

        timeline = self.review.timeline
        words = _words(timeline, decision)
        ui.plate(Control(f"decision.{place}", row.copy(), show, default=place == 0), "quiet")
        row.inflate_ip(-32, -12)
        hand = tr("sheet.hand", number=timeline.deal_number(decision.index))
        ui.text(hand, cut_left(row, 100, 8), 18, theme.BRASS, "serif")
        ui.icon("right", cut_right(row, 24, 12).center, 20, theme.MUTED)
        ui.text(words["cost"], cut_right(row, 330, 8), 17, theme.CORAL, "bold", "right")
        ui.text(tr("review.played", **words), cut_top(row, row.h / 2), 17, smallest=11)
        ui.text(tr("review.better", **words), row, 17, theme.TURQUOISE, smallest=11)
