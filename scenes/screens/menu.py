"""The first screen."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game import registry
from game.club.ledger import WEEKLY
from game.club.matches.seating import Member
from game.club.matches.starting import FIRST_AVATAR
from game.club.members import Members
from game.club.names import is_unnamed
from game.club.store.errors import StoreFailure
from game.core.cards import JOKER, parse_cards
from game.core.engine import LEVELS
from game.core.text import LANGUAGE_NAMES, language, tr
from game.present.terms import describe_terms
from scenes import art
from scenes.screens.loading import load_match
from scenes.shell import routes
from scenes.shell.stack import AppProtocol, Route, Scene
from scenes.table.cards import draw_card, look_of
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.widgets import Ui

_FAN = (*parse_cards("As Kh Qc Jd"), JOKER)
_NEWCOMER = Member(0, "", FIRST_AVATAR, False, WEEKLY)  # until the first match makes a profile
_TILES: dict[str, tuple[Route, str, str]] = {  # where it leads, its title and its icon
    "night": (routes.Night(), "night.name", "moon"),
    "together": (routes.Together(), "menu.together", "people"),
    "career": (routes.Career(), "menu.career", "star"),
    "learn": (routes.Lessons(), "menu.learn", "learn"),
}
_SHADE = (14, 10, 8, 228)
_LIT = (230, 192, 106, 34)


class MenuScene(Scene):
    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self.notes: dict[str, str] = {}
        self._name = self._name_error = ""
        with suppress(StoreFailure):  # Only portraits wait for it.
            Members(app.club.store).adopt_old_opponents()

    def enter(self) -> None:
        self._read(self.app.club.habits.game)

    def _read(self, game: str) -> None:
        club, self.game = self.app.club, game
        self.profile = club.known_profile()
        self.unfinished = club.unfinished()
        self._friends_wait = bool(club.unfinished_hosted())
        self._is_new = not (club.settings.lessons_offered or club.finished(limit=1))
        self.levels = club.habits.levels(game)
        self._quick = club.habits.quick_setup(game, self.profile or _NEWCOMER)
        has_night = game in registry.with_nights()
        self._tiles = {name: tile for name, tile in _TILES.items() if has_night or name != "night"}
        self._noted_in: str | None = None

    def update(self, seconds: float) -> None:
        if self._noted_in == language():
            return
        if not self.app.ui.now:  # The first frame waits for nothing that it can do without.
            self.app.ui.wake(0.02)
            return
        from scenes.screens.menu_notes import notes_for

        self._noted_in = language()
        self.notes = notes_for(self.app.club, self.profile, self.game)

    def escape(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        for index, card in enumerate(_FAN):
            step = index - 2
            centre = (ui.width * 0.72 + 54 * step, ui.height - 216 + 7 * step * step)
            draw_card(ui, look_of(card, self.app.settings), centre, 136, -10 * step)
        area = FRect(max(48, ui.width * 0.21 - 220), ui.height / 2 - 380, 440, 756)
        ui.art(cut_top(area, 130, 16).center, art.logo, ui.px(440))
        games = [(game, tr(f"game.{game}")) for game in registry.names()]
        _draw_track(ui, "game", cut_top(area, 50, 8), games, self.game, self._choose_game, 21)
        levels = [(level, tr(f"level.{level}")) for level in LEVELS]
        level = self.levels[0] if len(set(self.levels)) == 1 else None
        _draw_track(ui, "level", cut_top(area, 40, 14), levels, level, self._choose_level, 16)
        self._draw_play(ui, area)
        foot = cut_bottom(area, 58, 14)
        self._draw_tiles(ui, area)
        self._draw_foot(ui, foot)
        rules = partial(self.app.open, routes.Rules(self.game, self._quick.rules))
        ui.add(Control("rules.key", FRect(), rules, key=pygame.K_F1, focusable=False))
        settings, note = self.app.settings, centred(ui.width * 0.72, ui.height - 78, 436, 116)
        if self._is_new and not settings.lessons_offered:
            self._draw_welcome(ui, note)
        elif self.profile and is_unnamed(self.profile.name) and not settings.name_asked:
            self._draw_name_question(ui, note, self.profile)

    def _draw_play(self, ui: Ui, area: FRect) -> None:
        rect = cut_top(area, 76, 4)
        waits = bool(self.unfinished)  # Then Enter must not stake a second match.
        resume = cut_right(rect, 150, 8) if waits else None
        label = tr("menu.play")
        ui.button(
            "play", rect, label, self._play, "primary", icon="play", default=not waits, size=27
        )
        if resume:
            ui.button(
                "resume", resume, tr("menu.resume"), self._resume, "chosen", default=True, size=19
            )
        row = cut_top(area, 44, 14)
        link = cut_right(row, 150, 8).inflate(0, -6)
        _add_plain(ui, Control("table", link, partial(self._open, routes.Lobby())))
        ui.icon("right", (link.right - 18, link.centery), 16, theme.BRASS)
        link = FRect(link.topleft, (link.w - 30, link.h))
        ui.text(tr("menu.table"), link, 17, theme.BRASS, "bold", "right", smallest=12)
        mixed = [tr("menu.terms.mixed")] * (len(set(self.levels)) > 1)
        terms = " · ".join([describe_terms(self._quick), *mixed])
        terms = terms.replace(" · ", "\N{NO-BREAK SPACE}· ")  # No line begins with a dot.
        ui.text(terms, row.inflate(-12, 0), 15, theme.MUTED, smallest=10)

    def _draw_tiles(self, ui: Ui, area: FRect) -> None:
        ui.box(area, _SHADE, theme.GLASS_EDGE, 14)
        cells = rows(area.inflate(-12, -12), len(self._tiles), 0)
        for (name, (route, title, icon)), row in zip(self._tiles.items(), cells, strict=True):
            if name == "together" and self._friends_wait:
                rect = cut_right(row, 156).inflate(-8, 48 - row.h)
                ui.button("reopen", rect, tr("together.host"), self._reopen, "chosen", size=16)
            _add_plain(ui, Control(name, row.copy(), partial(self._open, route)))
            row.inflate_ip(-24, 52 - row.h)
            ui.icon(icon, cut_left(row, 36, 14).center, 32, theme.BRASS)
            ui.text(tr(title), cut_top(row, 30), 22, face="serif")
            ui.text(self.notes.get(name, ""), row, 15, theme.MUTED, smallest=11)

    def _draw_foot(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, _SHADE, theme.GLASS_EDGE, 14)
        rect.inflate_ip(-12, -10)
        leave, settings = cut_right(rect, 48), cut_right(rect, 48)
        press: Callable[[], object] = partial(self.app.open, routes.Profiles())
        _add_plain(ui, Control("profiles", rect.copy(), press, tip=tr("menu.points_tip")))
        profile = self.profile or _NEWCOMER
        ui.avatar(profile.avatar, cut_left(rect, 56, 10).center, 44)
        ui.name(profile.name or tr("menu.profile"), cut_top(rect, 26), 17)
        ui.text(tr("menu.points", balance=profile.balance), rect, 14, theme.BRASS, smallest=10)
        for name, cell, press in (
            ("settings", settings, partial(self.app.open, routes.Settings())),
            ("quit", leave, self.app.quit),
        ):
            _add_plain(ui, Control(name, cell, press, tip=tr(f"menu.{name}")))
            ui.icon(name, cell.center, 26, theme.MUTED)

    def _draw_welcome(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, theme.NOTE, theme.TURQUOISE, 12)
        rect.inflate_ip(-24, -20)
        ui.text(tr("menu.offer"), cut_top(rect, 48, 6), 16, align="centre", smallest=12)
        yes, no, *others = columns(rect, 1 + len(LANGUAGE_NAMES), 8)
        learn = partial(self._open, routes.Lessons())
        ui.button("offer.yes", yes, tr("menu.offer_yes"), learn, "primary", size=15)
        decline = partial(self.app.change_settings, lessons_offered=True)
        ui.button("offer.no", no, tr("menu.offer_no"), decline, "quiet", size=15)
        tongues = (each for each in LANGUAGE_NAMES if each[0] != language())
        for (code, name), cell in zip(tongues, others, strict=True):
            press = partial(self.app.change_settings, language=code)
            ui.button(f"language.{code}", cell, name, press, "quiet", icon="chat", size=15)

    def _draw_name_question(self, ui: Ui, rect: FRect, profile: Member) -> None:
        ui.box(rect, theme.NOTE, theme.TURQUOISE, 12)
        rect.inflate_ip(-24, -20)
        question = self._name_error or tr("menu.name_question")
        ink = theme.CORAL if self._name_error else theme.CREAM
        head = cut_top(rect, 44, 8)
        no, yes = cut_right(head, 44, 8).inflate(0, -6), cut_right(rect, 110, 8)
        ui.text(question, head, 17, ink, smallest=11)
        save = partial(self._sign, profile)
        ui.entry("name", rect, self._name, self._type, save, is_name=True)
        ui.button("name.save", yes, tr("profile.save"), save, "primary", size=15)
        decline = partial(self.app.change_settings, name_asked=True)
        ui.button("name.no", no, "", decline, "quiet", icon="close", tip=tr("menu.offer_no"))

    def _type(self, text: str) -> None:
        self._name, self._name_error = text, ""

    def _sign(self, profile: Member) -> None:
        from scenes.screens.naming import save_profile

        saved = save_profile(self.app.club, profile, self._name, profile.avatar)
        if isinstance(saved, str):
            self._name_error = saved
        else:
            self.app.change_settings(name_asked=True)
            self.enter()

    def _open(self, route: Route) -> None:
        self.app.change_settings(lessons_offered=True)
        self.app.open(route)

    def _choose_game(self, game: str) -> None:
        self._read(game)
        self.app.club.habits.use_game(game)

    def _choose_level(self, level: str) -> None:
        self.app.club.habits.use_level(self.game, level)
        self._read(self.game)

    def _play(self) -> None:
        self.app.change_settings(lessons_offered=True)
        self.app.start(self.app.club.quick_setup(self.game), by_lot=True)

    def _resume(self) -> None:
        if len(self.unfinished) == 1:
            load_match(self.app, self.app.club.resuming(self.unfinished[0].id), self.app.sit)
        else:
            self.app.open(routes.Unfinished())

    def _reopen(self) -> None:
        from scenes.screens.together.door import reopen_club

        reopen_club(self.app)


def _add_plain(ui: Ui, control: Control) -> None:
    """A control with no plate until it is pointed at."""
    act = control.on_press
    assert act

    def press() -> None:
        ui.play("click")
        act()

    control.on_press = press
    if ui.hovered(control.id):
        ui.box(control.rect, _LIT, radius=10)
    ui.add(control)


def _draw_track(
    ui: Ui,
    name: str,
    rect: FRect,
    options: Sequence[tuple[str, str]],
    value: str | None,
    choose: Callable[[str], object],
    size: float,
) -> None:
    """As `Ui.choice`, but only the chosen one has a plate."""
    ui.box(rect, _SHADE, theme.GLASS_EDGE, 12)
    cells = columns(rect.inflate(-6, -6), len(options), 2)
    for (option, label), cell in zip(options, cells, strict=True):
        control_id, press = f"{name}.{option}", partial(choose, option)
        tip = tr(f"level.{option}.about") if name == "level" else None
        if option == value:
            ui.button(control_id, cell, label, press, "chosen", tip=tip, size=size)
        else:
            _add_plain(ui, Control(control_id, cell, press, label, tip=tip))
            ui.text(label, cell, size, theme.MUTED, "bold", "centre", smallest=12)
