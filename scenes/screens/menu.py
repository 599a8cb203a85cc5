"""The first screen."""

from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.club.ledger import WEEKLY
from game.club.matches.seating import Member
from game.club.members import Members
from game.club.store.errors import StoreFailure
from game.core.cards import JOKER, parse_cards
from game.core.engine import LEVELS
from game.core.text import LANGUAGE_NAMES, language, tr
from game.present.terms import describe_terms
from scenes import art, registry
from scenes.art.night.sky import window as sky_window
from scenes.screens.loading import load_match
from scenes.shell import routes
from scenes.shell.stack import AppProtocol, Route, Scene
from scenes.table.cards import draw_card, look_of
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, columns, cut_left, cut_right, cut_top
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui

_FAN = (*parse_cards("As Kh Qc Jd"), JOKER)
_NEWCOMER = Member(0, "", 0, False, WEEKLY)  # stands in until the first match makes a profile
_DOORS: dict[str, Route] = {
    "table": routes.Lobby(),
    "resume": routes.Unfinished(),
    "night": routes.Night(),
    "night_hall": routes.NightHall(),
    "career": routes.Career(),
    "together": routes.Together(),
    "learn": routes.Lessons(),
    "history": routes.History(),
    "statistics": routes.Statistics(),
    "settings": routes.Settings(),
    "profiles": routes.Profiles(),
}


class MenuScene(Scene):
    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self.game = app.club.habits.game
        with suppress(StoreFailure):  # Only portraits wait for it.
            Members(app.club.store).adopt_old_opponents()

    def enter(self) -> None:
        club = self.app.club
        self.profile = club.known_profile()
        self.unfinished = club.unfinished()
        self._may_resume = bool(self.unfinished or club.unfinished_hosted())
        self._night_waits = club.habits.has_unfinished_night(self.game)
        self.levels = club.habits.levels(self.game)
        self._quick = club.habits.quick_setup(self.game, self.profile or _NEWCOMER)

    def escape(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        for index, card in enumerate(_FAN):
            step = index - 2
            centre = (ui.width * 0.72 + 54 * step, ui.height - 216 + 7 * step * step)
            draw_card(ui, look_of(card, self.app.settings), centre, 136, -10 * step)
        area = FRect(max(48, ui.width * 0.21 - 220), ui.height / 2 - 386, 440, 772)
        ui.art(cut_top(area, 130, 2).center, art.logo, ui.px(440))
        games = [(game, tr(f"game.{game}")) for game in registry.names()]
        ui.choice("game", cut_top(area, 50, 8), games, self.game, self._choose_game, 22)
        levels = [(level, tr(f"level.{level}")) for level in LEVELS]
        level = self.levels[0] if len(set(self.levels)) == 1 else None
        ui.choice("level", cut_top(area, 40, 2), levels, level, self._choose_level)
        about = tr(f"level.{level}.about" if level else "menu.mixed_levels")
        ui.text(about, cut_top(area, 34, 2), 15, theme.MUTED, align="centre", smallest=11)
        self._draw_play(ui, area)
        self._draw_night(ui, cut_top(area, 66, 12))
        refusal = None if self._may_resume else tr("menu.nothing_to_resume")
        resume, table = columns(cut_top(area, 44, 7), 2)
        style: Style = "chosen" if self._may_resume else "normal"
        ui.button("resume", resume, tr("menu.resume"), self._resume, style, refusal=refusal)
        self._door(ui, "table", table, None)
        for pair in (
            (("career", "star"), ("together", "people")),
            (("learn", "learn"), ("history", "sheet")),
            (("statistics", "chart"), ("settings", "settings")),
        ):
            for (name, icon), cell in zip(pair, columns(cut_top(area, 44, 7), 2), strict=True):
                self._door(ui, name, cell, icon)
        self._draw_profile(ui, cut_top(area, 64, 8))
        tongues, leave = columns(cut_top(area, 38), 2)
        ui.choice("language", tongues, LANGUAGE_NAMES, language(), self._choose_language, 15)
        ui.button("quit", leave, tr("menu.quit"), self.app.quit, "quiet", size=15)
        rules = partial(self.app.open, routes.Rules(self.game, self._quick.rules))
        ui.add(Control("rules.key", FRect(), rules, key=pygame.K_F1, focusable=False))
        if not self.app.settings.lessons_offered:
            self._draw_offer(ui, centred(ui.width * 0.72, ui.height - 72, 440, 104))

    def _draw_play(self, ui: Ui, area: FRect) -> None:
        rect = cut_top(area, 62, 2)
        short = cut_right(rect, 132, 8)
        ui.button(
            "play", rect, tr("menu.play"), self._play, "primary", icon="play", default=True, size=26
        )
        press, tip = partial(self._play, short=True), tr(f"menu.short.{self.game}")
        ui.button("short", short, tr("menu.short"), press, tip=tip, size=17)
        terms = describe_terms(self._quick)
        ui.text(terms, cut_top(area, 32, 2), 14, theme.MUTED, align="centre", smallest=10)

    def _draw_night(self, ui: Ui, rect: FRect) -> None:
        hall, press = cut_right(rect, 132, 8), partial(self._open, "night_hall")
        note = tr("night.menu.resume" if self._night_waits else "night.menu.new")
        ui.button(
            "night",
            rect,
            tr("night.name"),
            partial(self._open, "night"),
            "chosen",
            note=note,
            size=24,
        )
        ui.art((rect.x + 34, rect.centery), sky_window, ui.px(42), 0)
        ui.button("night_hall", hall, tr("night.hall"), press, size=15)

    def _door(self, ui: Ui, name: str, rect: FRect, icon: str | None) -> None:
        tip = tr("menu.career.tip") if name == "career" else None
        ui.button(name, rect, tr(f"menu.{name}"), partial(self._open, name), icon=icon, tip=tip)

    def _draw_offer(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, theme.NOTE, theme.TURQUOISE, 12)
        rect.inflate_ip(-24, -18)
        ui.text(tr("menu.offer"), cut_top(rect, 42, 6), 16, align="centre", smallest=12)
        yes, no = columns(rect, 2)
        ui.button(
            "offer.yes", yes, tr("menu.offer_yes"), partial(self._open, "learn"), "primary", size=15
        )
        decline = partial(self.app.change_settings, lessons_offered=True)
        ui.button("offer.no", no, tr("menu.offer_no"), decline, "quiet", size=15)

    def _draw_profile(self, ui: Ui, rect: FRect) -> None:
        press = partial(self._open, "profiles")
        if self.profile is None:
            ui.button("profiles", rect, tr("menu.profiles"), press, "quiet", icon="person")
            return
        ui.plate(Control("profiles", rect.copy(), press, tip=tr("menu.profiles")), "quiet")
        rect.inflate_ip(-20, -12)
        ui.avatar(self.profile.avatar, cut_left(rect, 50, 10).center, 50)
        ui.icon("right", cut_right(rect, 20).center, 18, theme.MUTED)
        ui.name(self.profile.name, cut_top(rect, 28))
        ui.art(cut_left(rect, 18, 6).center, art.coin, ui.px(18))
        ui.text(
            tr("menu.balance", balance=self.profile.balance), rect, 15, theme.BRASS, smallest=10
        )

    def _open(self, name: str) -> None:
        if name in ("learn", "career", "night"):
            self.app.change_settings(lessons_offered=True)
        self.app.open(_DOORS[name])

    def _choose_game(self, game: str) -> None:
        self.game = game
        self.enter()
        self.app.club.habits.use_game(game)

    def _choose_level(self, level: str | None) -> None:
        assert level is not None
        self.app.club.habits.use_level(self.game, level)
        self.enter()

    def _choose_language(self, code: str) -> None:
        self.app.change_settings(language=code)

    def _play(self, *, short: bool = False) -> None:
        self.app.change_settings(lessons_offered=True)
        self.app.start(self.app.club.quick_setup(self.game, short=short), by_lot=True)

    def _resume(self) -> None:
        if len(self.unfinished) == 1:
            load_match(self.app, self.app.club.resuming(self.unfinished[0].id), self.app.sit)
        else:
            self._open("resume" if self.unfinished else "together")
