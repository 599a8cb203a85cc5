"""The career's front page: a door to each part, with how the profile stands there."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.text import tr
from game.night.nights import Nights
from game.registry import with_nights
from scenes import art, registry
from scenes.art import houses
from scenes.art.night import sky
from scenes.screens.career.base import CareerScene
from scenes.screens.career.daily import describe_try, draw_streak
from scenes.screens.career.league import LeagueScene
from scenes.screens.career.ratings import rating_text
from scenes.screens.career.tour import next_stop
from scenes.shell import routes
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.cards import draw_card
from scenes.table.door import Door
from scenes.table.feats import draw_stars
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point, centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui

_FACES = (21, 22, 16)


class HubScene(CareerScene):
    def read(self) -> None:
        career, profile, game = self.career, self.profile, self.game
        self._stops = career.tour(profile.id, game)
        self._has_night = game in with_nights()
        hall = [self._read_nights()] if self._has_night else []
        of_games = [door(self.app, profile.id) for door in registry.doors()]
        league = [self._league_door()] if career.has_league(game) else []
        self._doors = [*hall, *of_games, self._regulars_door(), *league]

    def _read_nights(self) -> Door:
        nights = Nights(self.app.club, self.profile.id, self.game)
        self._today = today = nights.today()
        self._tried, self._streak = nights.calendar(today, today).get(today), nights.streaks()[0]
        return Door("night_hall", routes.NightHall(), partial(tr, "night.name"), _draw_window)

    def _regulars_door(self) -> Door:
        records = [each.record for each in self.career.regulars(self.profile.id, self.game)]
        met = sum(record.ahead + record.behind > 0 for record in records)
        standing = partial(tr, "hub.regulars.met", met=met, all=len(records))
        return Door("regulars", routes.Regulars(), standing, _draw_faces)

    def _league_door(self) -> Door:
        rating = self.career.rating(self.profile, self.game)
        members = [line.member.id for line in self.career.league(self.game).lines]
        place = members.index(self.profile.id) + 1 if self.profile.id in members else 0

        def standing() -> str:
            key = "hub.league.placed" if place else "hub.league.unplaced"
            return tr(key, place=place, rating=rating_text(rating))

        return Door("league", LeagueScene, standing, _draw_trophy)

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("menu.career"))
        who = FRect(area.right - 620, area.y - 70, 320, 44)
        ui.avatar(self.profile.avatar, cut_right(who, 44, 10).center, 44)
        ui.name(self.profile.name, who, 18, align="right")
        upper = cut_top(area, 360, 16)
        self._draw_tour(ui, cut_left(upper, 700, 16) if self._has_night else upper)
        if self._has_night:
            self._draw_daily(ui, upper)
        for door, cell in zip(self._doors, columns(area, len(self._doors), 16), strict=True):
            inner = self._card(ui, door.id, cell, door.opens)
            door.draw_picture(ui, cut_top(inner, 104, 4).center)
            title = cut_top(inner, 38)
            ui.text(tr(f"hub.{door.id}"), title, 24, theme.BRASS, "serif", "centre", smallest=16)
            ui.text(door.standing(), inner, 16, theme.MUTED, align="centre", smallest=12)

    def _card(self, ui: Ui, name: str, rect: FRect, opens: Callable[[AppProtocol], Scene]) -> FRect:
        def press() -> None:
            ui.play("click")
            self.app.open(opens)

        ui.plate(Control(name, rect, press, default=name == "tour"), "normal")
        return rect.inflate(-44, -36)

    def _draw_tour(self, ui: Ui, rect: FRect) -> None:
        area, ahead = self._card(ui, "tour", rect, routes.Tour()), next_stop(self._stops)
        head = cut_top(area, 46)
        stars = [earned for stop in self._stops for earned in stop.earned]
        total = tr("stars.of", stars=sum(stars), all=len(stars))
        ui.text(total, cut_right(head, 92, 8), 20, face="bold", smallest=14)
        draw_stars(ui, cut_right(head, 30).center, [True], 30)
        ui.text(tr("hub.tour"), head, 32, theme.BRASS, "serif")
        ui.text(tr("hub.tour.about"), cut_top(area, 30, 22), 17, theme.MUTED, smallest=12)
        won = all(stop.earned[0] for stop in self._stops)
        house = f"{ahead.house.name()}, {ahead.house.district()}"  # the pictures name the districts
        line = tr("hub.tour.won" if won else "hub.tour.next", house=house)
        ui.text(line, cut_bottom(area, 44), 20, face="bold", align="centre", smallest=14)
        for stop, cell in zip(self._stops, columns(area, len(self._stops), 6), strict=True):
            sign = centred(*cut_top(cell, 104, 4).center, 94, 94)
            if stop is ahead:
                ui.glow(sign, (255, 205, 90), 12, 47)
            ui.art(sign.center, houses.sign, stop.house.id, ui.px(sign.w), stop.open)
            ink = theme.CREAM if stop.open else theme.FAINT
            ui.text(stop.house.district(), cut_top(cell, 26, 2), 14, ink, align="centre")
            draw_stars(ui, cut_top(cell, 26).center, stop.earned, 24)

    def _draw_daily(self, ui: Ui, rect: FRect) -> None:
        area = self._card(ui, "daily", rect, routes.Daily())
        ui.text(tr("hub.daily"), cut_top(area, 46), 32, theme.BRASS, "serif", smallest=20)
        ui.text(tr("hub.daily.about"), cut_top(area, 30, 8), 17, theme.MUTED, smallest=12)
        if self._streak:
            draw_streak(ui, cut_bottom(area, 30), self._streak)
        tried, line = self._tried, cut_bottom(area, 44)
        text = describe_try(tried)
        if tried and tried.mark is not None:
            text = tr(f"daily.verdict.{tried.mark}")
        ui.text(text, line, 20, face="bold", align="centre", smallest=14)
        for way in (-1, 1):
            centre = (area.centerx + 70 * way, area.centery + 4)
            draw_card(ui, self.app.settings.card_back, centre, 84, -14 * way)
        leaf = centred(*area.center, 116, 136)
        ui.box(leaf, theme.CREAM, theme.PANEL_EDGE, 10, 1.5)
        month = cut_top(leaf, 40).inflate(-10, -10)
        ui.box(month, theme.EMBER, radius=7)
        name = tr(f"month.{self._today.month}")
        ui.text(name, month.inflate(-6, 0), 16, face="bold", align="centre", smallest=11)
        ui.text(str(self._today.day), leaf, 56, theme.INK, "serif", "centre")


def _draw_faces(ui: Ui, centre: Point) -> None:
    for avatar, offset, size in zip(_FACES, (-66, 66, 0), (76, 76, 96), strict=True):
        ui.avatar(avatar, (centre[0] + offset, centre[1]), size)


def _draw_window(ui: Ui, centre: Point) -> None:
    ui.art(centre, sky.window, ui.px(88), 0)


def _draw_trophy(ui: Ui, centre: Point) -> None:
    ui.art(centre, art.trophy, ui.px(96))
