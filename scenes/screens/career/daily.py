"""The daily night: the calendar, what the day has in store, and the result beside Usta's."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game import registry
from game.core.text import tr
from game.night import road
from game.night.content import content_of
from game.night.nights import DailyTry, Nights
from game.night.numbers import short
from game.night.players import masters_night
from game.night.state import Summary
from scenes import art
from scenes.screens.career.base import CareerScene
from scenes.screens.career.calendar import MARKS, draw_calendar
from scenes.screens.night.pictures import draw_build, draw_described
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


def describe_try(tried: DailyTry | None) -> str:
    return tr("daily.waiting" if tried is None else "daily.over" if tried.over else "daily.begun")


def draw_streak(ui: Ui, rect: FRect, days: int) -> None:
    text = tr("daily.streak", count=days)
    line = centred(*rect.center, min(rect.w, ui.measure(text, 17, "bold")[0] + 36), rect.h)
    ui.art(cut_left(line, 24, 8).center, art.flame, ui.px(22), 1)
    ui.text(text, line, 17, theme.BRASS, "bold", smallest=11)


class DailyScene(CareerScene):
    games = staticmethod(registry.with_nights)

    def __init__(self, app: AppProtocol, played: date | None = None) -> None:
        """The night of `played` has just ended. It may have begun before midnight."""
        super().__init__(app)
        self._to_cheer = played is not None
        self.day = played or app.club.store.now().date()
        self._month = self.day.replace(day=1)
        self._job: tuple[Nights, date, Job[Summary]] | None = None
        self._effects, self._copied = Effects(), False

    def read(self) -> None:
        self._nights = nights = Nights(self.app.club, self.profile.id, self.game)
        self._today, self._copied = nights.today(), False
        self.tries = nights.calendar(date.min, date.max)
        self.day = self.day if self.day in self.tries else self._today
        self._streaks, self._masters = nights.streaks(), nights.masters(self.day)
        self._start = road.begin(road.daily_terms(self.game, self.day))
        self.app.ui.wake()

    def _choose_day(self, day: date) -> None:
        self.day = day
        self.read()

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)
        if self._job and self._job[2].done():
            (nights, day, job), self._job = self._job, None
            nights.keep_masters(day, job.result())
            self.read()
        if self._today != self._nights.today():
            self.read()
        tried = self.tries.get(self.day)
        if tried and tried.over and tried.masters is None and not (tried.was_deal or self._job):
            job = self.app.worker.submit(masters_night, self.game, self.day)
            self._job = self._nights, self.day, job
        elif tried and tried.mark is not None and self._to_cheer:
            self._to_cheer = False
            if tried.mark > 0:
                self.app.ui.play("win")
                if not self.app.settings.reduced_motion:
                    self._effects.add(confetti(), 3.2)
        if self._job:
            self.app.ui.wake(_POLL_SECONDS)

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("hub.daily"))
        left = cut_left(area, 470, 32)
        streak, best = columns(cut_bottom(left, 40, 4), 2)
        days, longest = self._streaks
        if days:
            draw_streak(ui, streak, days)
        if longest:
            text = tr("daily.best", count=longest)
            ui.text(text, best, 16, theme.MUTED, align="centre", smallest=11)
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

    def _draw_table(self, ui: Ui, area: FRect, tried: DailyTry | None) -> None:
        ui.text(tr("daily.terms"), cut_top(area, 60, 12), 18, align="centre", smallest=13)
        label, rect = tr("menu.resume" if tried else "daily.play"), cut_bottom(area, 58, 8)
        ui.button("play", rect, label, self._play, "primary", icon="play", default=True, size=22)
        rect = cut_bottom(area, 72, 10)
        ui.text(tr("daily.one_try"), rect, 16, theme.MUTED, align="centre", smallest=12)
        ui.glass(area)
        area.inflate_ip(-36, -24)
        ui.text(tr("daily.keepsakes"), cut_top(area, 40, 10), 22, theme.BRASS, "serif", "centre")
        for held in self._start.keepsakes:
            keepsake = content_of(self.game).keepsakes[held.id]
            draw_described(ui, cut_top(area, 112, 14), keepsake, 19, 108)

    def _draw_result(self, ui: Ui, area: FRect, tried: DailyTry) -> None:
        sign, waiting = tried.mark, tr("daily.over" if tried.was_deal else "daily.thinking")
        verdict = waiting if sign is None else tr(f"daily.verdict.{sign}")
        colour = theme.MUTED if sign is None else MARKS[sign][1]
        ui.text(verdict, cut_top(area, 48, 14), 26, colour, "bold", "centre", smallest=16)
        label = tr("results.copied" if self._copied else "daily.copy")
        rect, tip = cut_bottom(area, 52, 10), tr("daily.copy.tip")
        refusal = waiting if sign is None else None
        ui.button("copy", rect, label, self._copy, icon="export", refusal=refusal, tip=tip)
        foot = cut_bottom(area, 110, 10)
        if tried.was_deal:
            ui.text(tr(f"daily.score.{self.game}"), foot, 17, theme.MUTED, align="centre")
        elif self._masters:
            ui.text(tr("daily.masters_build"), cut_top(foot, 32), 16, theme.MUTED, align="centre")
            owned = content_of(self.game).keepsakes
            build = [owned[name] for name in self._masters.keepsakes if name in owned]
            draw_build(ui, centred(*foot.center, 420, 76), build)
        mine, theirs = columns(area, 2, 14)
        score = tr("daily.gave_up") if tried.score is None else short(tried.score)
        _draw_outcome(ui, mine, self.profile.name, self.profile.avatar, score, sign)
        score = "…" if tried.masters is None else short(tried.masters)
        _draw_outcome(ui, theirs, tr("level.master"), _MASTERS_FACE, score, sign and -sign)

    def _play(self) -> None:
        self.app.open(routes.Night(self._nights.daily(self.day)))

    def _copy(self) -> None:
        if line := self._nights.line_to_copy(self.day):
            pygame.scrap.put_text(line)
            self._copied = True


def _draw_outcome(
    ui: Ui, card: FRect, name: str, avatar: int, score: str, lead: int | None
) -> None:
    ui.box(card, theme.STRIPE, theme.BRASS if lead == 1 else None, 14, 2)
    area = card.inflate(-24, -28)
    mood = "happy" if lead == 1 else "sad" if lead == -1 else "thinking" if lead is None else "calm"
    ui.art(cut_top(area, 124, 4).center, art.avatar, avatar, ui.px(120), mood)
    ui.name(name, cut_top(area, 32), 20, align="centre")
    ui.text(score, area, 54, theme.BRASS, "serif", "centre", smallest=24)
