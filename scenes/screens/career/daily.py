"""The daily deal: the calendar, the day's table, and the result beside Usta's."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.club.career.rules import daily
from game.club.career.rules.duplicate import MastersTry, masters_try
from game.club.career.tries import Try
from game.club.matches.seating import Occupant
from game.core.engine import MAX_SEATS
from game.core.text import tr
from game.table.messages import AnySnapshot
from scenes import art
from scenes.screens.career.base import CareerScene, return_to
from scenes.screens.career.calendar import MARKS, draw_calendar
from scenes.screens.loading import load_match
from scenes.shell import routes
from scenes.shell.stack import AppProtocol
from scenes.table.motion.effects import Effects, confetti
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_top
from scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ai.worker import Job

_MASTERS_FACE = 37
_POLL_SECONDS = 0.1


def describe_try(tried: Try | None) -> str:
    return tr("daily.waiting" if tried is None else "daily.over" if tried.over else "daily.begun")


def draw_streak(ui: Ui, rect: FRect, days: int) -> None:
    text = tr("daily.streak", count=days)
    line = centred(*rect.center, min(rect.w, ui.measure(text, 17, "bold")[0] + 36), rect.h)
    ui.art(cut_left(line, 24, 8).center, art.flame, ui.px(22), 1)
    ui.text(text, line, 17, theme.BRASS, "bold", smallest=11)


class DailyScene(CareerScene):
    def __init__(self, app: AppProtocol, played: AnySnapshot | None = None) -> None:
        """`played` has just ended. It may be another profile's, or have begun before midnight."""
        super().__init__(app)
        self._played, self._to_cheer = played, played is not None
        self.day = (played and played.setup.day) or self.career.today()
        self._month = self.day.replace(day=1)
        self._job: Job[MastersTry] | None = None
        self._effects, self._copied = Effects(), False

    def enter(self) -> None:
        if played := self._played:
            self._played = None
            return_to(self.app, played)
        super().enter()
        self.career.clear_finished_dailies()

    def close(self) -> None:
        """A table lies on the menu, but the way back from its result leads through the hub."""
        self.app.stack.home(self.app.scene_for(routes.Career()))
        if self.app.ui.controls.keyboard:
            self.app.ui.controls.focus_id = "daily"

    def read(self) -> None:
        career, profile = self.career, self.profile
        self._today, self._copied = career.today(), False
        self.tries = career.calendar(profile.id, self.game, date.min, date.max)
        self.day = self.day if self.day in self.tries else self._today
        self._streaks = career.streaks(profile.id, self.game)
        self._cast = {it.regular.id: it.member for it in career.regulars(profile.id, self.game)}
        self._deal = daily.deal_of(self.game, self.day)
        self.app.ui.wake()

    def _choose_day(self, day: date) -> None:
        self.day = day
        self.read()

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)
        if self._job and self._job.done():
            job, self._job = self._job, None
            self.career.keep_masters_try(job.result())
            self.read()
        if self._today != self.career.today():
            self.read()
        tried = self.tries.get(self.day)
        if tried and tried.over and tried.masters is None:
            self._job = self._job or self.app.worker.submit(masters_try, self.game, self.day)
        elif tried and tried.masters and self._to_cheer:
            self._to_cheer = False
            if daily.compare(tried.outcome, tried.masters) > 0:
                self.app.ui.play("win")
                if not self.app.settings.reduced_motion:
                    self._effects.add(confetti(), 3.2)
        if self._job:
            self.app.ui.wake(_POLL_SECONDS)

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("hub.daily"))
        left = cut_left(area, 470, 32)
        streak, best = columns(cut_bottom(left, 40, 4), 2)
        draw_streak(ui, streak, self._streaks[0])
        ui.text(
            tr("daily.best", count=self._streaks[1]),
            best,
            16,
            theme.MUTED,
            align="centre",
            smallest=11,
        )
        for (sign, (icon, colour)), cell in zip(
            MARKS.items(), columns(cut_bottom(left, 30, 8), 3, 4), strict=True
        ):
            ui.icon(icon, cut_left(cell, 22, 4).center, 20, colour)
            ui.text(tr(f"daily.key.{sign}"), cell, 14, theme.MUTED, smallest=10)
        turn_to = partial(setattr, self, "_month")
        draw_calendar(
            ui, left, self._month, (self._today, self.day), self.tries, turn_to, self._choose_day
        )
        title = tr("daily.date", day=self.day.day, month=tr(f"month.{self.day.month}"))
        ui.text(title, cut_top(area, 48, 4), 32, theme.BRASS, "serif", "centre")
        tried = self.tries.get(self.day)
        if tried and tried.over:
            self._draw_result(ui, area, tried)
        else:
            self._draw_table(ui, area, tried)
        self._effects.draw(ui)
        if self._effects.active:
            ui.wake()

    def _draw_table(self, ui: Ui, area: FRect, tried: Try | None) -> None:
        ui.text(
            tr(f"daily.terms.{self.game}"), cut_top(area, 60, 12), 18, align="centre", smallest=13
        )
        label = tr("menu.resume" if tried else "daily.play")
        ui.button(
            "play",
            cut_bottom(area, 58, 8),
            label,
            self._play,
            "primary",
            icon="play",
            default=True,
            size=22,
        )
        ui.text(
            tr("daily.one_try"),
            cut_bottom(area, 72, 10),
            16,
            theme.MUTED,
            align="centre",
            smallest=12,
        )
        ui.art(area.center, art.felt, self.app.settings.felt, ui.pixels(area).size, ui.px(10))
        # As the table will show them: the player below, and the others in the order of play.
        for turn, (across, down) in enumerate(((0, 1), (1, 0), (0, -1), (-1, 0))):
            who = self._deal.seats[(self._deal.seat + turn) % MAX_SEATS]
            member = self._cast[who.id] if who else self.profile
            seat = centred(area.centerx + 190 * across, area.centery + 82 * down, 170, 140)
            ui.avatar(member.avatar, cut_top(seat, 88).center, 84)
            ui.name(member.name, cut_top(seat, 26), 17, align="centre")
            if who:
                ui.text(tr(f"level.{who.level}"), seat, 14, theme.BRASS, align="centre")

    def _draw_result(self, ui: Ui, area: FRect, tried: Try) -> None:
        masters = tried.masters
        sign = daily.compare(tried.outcome, masters) if masters else None
        verdict = tr("daily.thinking" if sign is None else f"daily.verdict.{sign}")
        colour = theme.MUTED if sign is None else MARKS[sign][1]
        ui.text(verdict, cut_top(area, 48, 14), 26, colour, "bold", "centre", smallest=16)
        refusal = None if masters else tr("daily.thinking")
        own, copy = columns(cut_bottom(area, 48), 2)
        press = partial(self.app.open, routes.StoredReplay(tried.match_id))
        ui.button("own", own, tr("daily.watch_own"), press, icon="eye", size=16)
        label = tr("results.copied" if self._copied else "daily.copy")
        ui.button(
            "copy",
            copy,
            label,
            self._copy,
            icon="export",
            refusal=refusal,
            tip=tr("daily.copy.tip"),
            size=16,
        )
        cut_bottom(area, 10)
        ui.button(
            "watch",
            cut_bottom(area, 56, 6),
            tr("daily.watch"),
            self._watch,
            "primary",
            icon="play",
            refusal=refusal,
            default=True,
            size=20,
        )
        ui.text(
            tr(f"daily.score.{self.game}"),
            cut_bottom(area, 34, 6),
            15,
            theme.MUTED,
            align="centre",
            smallest=11,
        )
        mine, theirs = columns(area, 2, 14)
        _draw_outcome(
            ui,
            mine,
            self.profile.name,
            self.profile.avatar,
            tried.outcome,
            sign,
            tr("daily.gave_up"),
        )
        _draw_outcome(ui, theirs, tr("level.master"), _MASTERS_FACE, masters, sign and -sign, "…")

    def _play(self) -> None:
        if tried := self.tries.get(self.day):
            load_match(self.app, self.app.club.resuming(tried.match_id), self.app.sit)
        else:
            self.app.sit(self.career.play_daily(self.profile.id, self.game))

    def _copy(self) -> None:
        if line := self.career.line_to_copy(self.profile.id, self.game, self.day):
            pygame.scrap.put_text(line)
            self._copied = True

    def _watch(self) -> None:
        if (played := self.career.masters_try(self.profile.id, self.game, self.day)) is None:
            self._job = self._job or self.app.worker.submit(masters_try, self.game, self.day)
            return
        # Usta's seat has no level, so that the replay is seen from it.
        occupants = tuple(
            Occupant(0, self._cast[who.id].name, who.avatar, who.level)
            if who
            else Occupant(0, tr("level.master"), _MASTERS_FACE, None)
            for who in self._deal.seats
        )
        self.app.open(routes.RecordReplay(played.record, occupants))


def _draw_outcome(
    ui: Ui,
    card: FRect,
    name: str,
    avatar: int,
    outcome: daily.Outcome | None,
    lead: int | None,
    otherwise: str,
) -> None:
    ui.box(card, theme.STRIPE, theme.BRASS if lead == 1 else None, 14, 2)
    area = card.inflate(-24, -28)
    mood = "happy" if lead == 1 else "sad" if lead == -1 else "thinking" if lead is None else "calm"
    ui.art(cut_top(area, 124, 4).center, art.avatar, avatar, ui.px(120), mood)
    ui.name(name, cut_top(area, 32), 20, align="centre")
    if outcome is None:
        ui.text(otherwise, area, 24, theme.MUTED, align="centre")
        return
    place = tr("daily.place", place=outcome.place, seats=MAX_SEATS)
    ui.text(place, cut_bottom(area, 28), 16, theme.MUTED, align="centre")
    ui.text(str(outcome.score), area, 60, theme.BRASS, "serif", "centre", smallest=30)
