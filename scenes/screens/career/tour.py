"""The tour: the map, the chosen house with its regulars and feats, and what stars open."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.club.career.rules.regulars import REGULARS
from game.club.career.rules.rewards import REWARDS
from game.club.career.rules.tour import all_feats
from game.club.career.stars import Stop
from game.core.text import catalogue, language, tr
from game.present.terms import describe_rules
from scenes.art import city_map, houses
from scenes.screens.career.base import CareerScene
from scenes.screens.career.rewards import draw_reward
from scenes.screens.loading import load_match
from scenes.shell import routes
from scenes.shell.stack import AppProtocol
from scenes.table.feats import draw_feat, draw_stars
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import (
    DESIGN_HEIGHT,
    DESIGN_WIDTH,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from scenes.ui.widgets import Ui

_SIGN, _CHOSEN_SIGN = 80, 96


def next_stop(stops: Sequence[Stop]) -> Stop:
    """The first house that is not won, or else the first with a star still to earn."""
    unwon = (stop for stop in stops if not stop.earned[0])
    return next(unwon, None) or next((stop for stop in stops if not all(stop.earned)), stops[-1])


class TourScene(CareerScene):
    def __init__(self, app: AppProtocol, house: str | None = None) -> None:
        super().__init__(app)
        self._house = house

    def read(self) -> None:
        career, profile = self.career, self.profile
        self.stops, self._stars = career.tour(profile.id, self.game), career.stars(profile.id)
        self._house = self._house or next_stop(self.stops).house.id
        self._cast = {each.regular.id: each for each in career.regulars(profile.id, self.game)}
        self._unfinished = {
            match.house: match.id
            for match in reversed(self.app.club.unfinished())
            if match.game == self.game and any(it.member_id == profile.id for it in match.occupants)
        }

    def choose_game(self, game: str) -> None:
        self._house = None
        super().choose_game(game)

    @property
    def chosen(self) -> Stop:
        return next(stop for stop in self.stops if stop.house.id == self._house)

    def draw(self, ui: Ui) -> None:
        sheet = centred(*ui.area.center, DESIGN_WIDTH, DESIGN_HEIGHT)
        places = tuple(city_map.place(it.house.latitude, it.house.longitude) for it in self.stops)
        ui.ground(city_map.city_map, ui.size, places, sum(stop.open for stop in self.stops))
        back = FRect(sheet.x + 18, sheet.y + 18, 46, 46)
        ui.button("back", back, "", self.close, icon="back", tip=tr("ui.back"))
        title = FRect(sheet.x + 290, sheet.y + 18, 300, 56)
        ui.panel(title)
        ui.text(tr("hub.tour"), title.inflate(-20, -4), 28, theme.BRASS, "serif", "centre")
        for number, (stop, (x, y)) in enumerate(zip(self.stops, places, strict=True), 1):
            self._draw_pin(ui, number, stop, sheet.x + x, sheet.y + y)
        self._draw_rewards(ui, FRect(sheet.x + 18, sheet.bottom - 110, 566, 92))
        self._draw_house(ui, FRect(sheet.right - 438, sheet.y + 18, 420, sheet.h - 36))

    def _draw_pin(self, ui: Ui, number: int, stop: Stop, x: float, y: float) -> None:
        house, chosen = stop.house, stop is self.chosen
        name = f"house.{house.id}"
        size = _CHOSEN_SIGN if chosen else _SIGN + 8 * ui.hovered(name)
        sign = centred(x, y, size, size)
        ui.glow(sign.inflate(6, 6), (255, 240, 170) if chosen else (20, 12, 4, 170), 12, size / 2)
        ui.art(sign.center, houses.sign, house.id, ui.px(size), stop.open)
        if not stop.open:
            ui.icon("lock", sign.center, 28)
        label = f"{number}. {house.district()}"
        tag = centred(x, y + 52, min(144, ui.measure(label, 14, "bold")[0] + 20), 24)
        ui.box(tag, theme.BRASS if chosen else theme.PANEL, theme.PANEL_EDGE, 12)
        ink = theme.INK if chosen else theme.CREAM if stop.open else theme.MUTED
        ui.text(label, tag.inflate(-10, 0), 14, ink, "bold", "centre", smallest=10)
        if stop.open:
            draw_stars(ui, (x, y + 77), stop.earned, 24)
        place = centred(x, y + 10, 92, 108)
        ui.add(Control(name, place, partial(self._choose, house.id), ring=place.union(tag)))

    def _choose(self, house: str) -> None:
        self.app.ui.play("click")
        self._house = house

    def _draw_rewards(self, ui: Ui, frame: FRect) -> None:
        ui.panel(frame)
        area = frame.inflate(-28, -16)
        total = cut_left(area, 84, 8)
        draw_stars(ui, cut_top(total, 34).center, [True], 32)
        ui.text(tr("stars.all_games"), cut_bottom(total, 18), 12, theme.MUTED, align="centre")
        count = tr("stars.of", stars=self._stars, all=len(all_feats()))
        ui.text(count, total, 17, face="bold", align="centre")
        coming = [reward for reward in REWARDS if reward.stars > self._stars][:4]
        for reward, cell in zip(
            coming, columns(cut_right(area, 70 * len(coming), 8), len(coming) or 1, 4), strict=False
        ):
            draw_reward(ui, reward, cut_top(cell, 54).center, 50)
            draw_stars(ui, (cell.centerx - 13, cell.centery), [True], 15)
            cut_left(cell, cell.w / 2 - 2)
            ui.text(str(reward.stars), cell, 14, theme.MUTED, "bold")
        if coming:
            text = tr(f"reward.next.{coming[0].kind}", count=coming[0].stars - self._stars)
        else:
            text = tr("reward.all")
        ui.text(text, area, 16, smallest=12)

    def _draw_house(self, ui: Ui, frame: FRect) -> None:
        stop, house = self.chosen, self.chosen.house
        ui.panel(frame)
        area = frame.inflate(-40, -36)
        self.draw_games(ui, cut_top(area, 44, 14))
        head = cut_top(area, 100, 6)
        ui.art(cut_left(head, 100, 14).center, houses.sign, house.id, ui.px(100), True)
        ui.text(house.name(), cut_top(head, 62).move(0, 6), 28, theme.BRASS, "serif", smallest=16)
        ui.text(house.district(), head, 18, theme.MUTED, top=True)
        ui.text(house.about(), cut_top(area, 56, 8), 16, smallest=12)
        for who, cell in zip(house.regulars, columns(cut_top(area, 138, 6), 3, 6), strict=True):
            known = self._cast[who]
            press = partial(self.app.open, routes.Regulars(REGULARS.index(known.regular)))
            tip = known.regular.style_about(self.game)
            ui.plate(Control(f"regular.{who}", cell.copy(), press, tip=tip), "quiet")
            cell.inflate_ip(-4, -12)
            ui.avatar(known.member.avatar, cut_top(cell, 62).center, 60)
            ui.name(known.member.name, cut_top(cell, 22), 14, align="centre")
            level = tr(f"level.{known.regular.level}")
            ui.text(level, cut_top(cell, 21), 13, theme.BRASS, align="centre")
            ui.text(known.regular.style_name(self.game), cell, 13, theme.MUTED, align="centre")
        self._draw_rules(ui, cut_top(area, 70, 12))
        self._draw_door(ui, cut_bottom(area, 58, 4))
        note = tr("tour.no_cost" if stop.open else "career.locked")
        ui.text(note, cut_bottom(area, 28, 4), 14, theme.MUTED, align="centre", smallest=11)
        for feat, earned in zip(stop.feats, stop.earned, strict=True):
            draw_feat(ui, cut_top(area, 54, 5), feat, earned)

    def _draw_rules(self, ui: Ui, rect: FRect) -> None:
        rules = self.chosen.house.visit(self.game).rules
        keys = (f"house.{name}.{value}.about" for name, value in rules.items())
        tip = " ".join(tr(key) for key in keys if key in catalogue(language()))
        press = partial(self.app.open, routes.Rules(self.game, rules))
        ui.plate(Control("rules", rect, press, tip=tip or None), "quiet")
        area = rect.inflate(-24, -6)
        ui.icon("rules", cut_left(area, 30, 12).center, 24, theme.MUTED)
        ui.text(tr("lobby.rules"), cut_top(area, 24), 14, theme.BRASS, "bold")
        named = describe_rules(rules)
        ui.text(named[:1].upper() + named[1:], area, 14, smallest=10)

    def _draw_door(self, ui: Ui, rect: FRect) -> None:
        refusal = None if self.chosen.open else tr("career.locked")
        label = tr("menu.resume" if self._house in self._unfinished else "tour.sit")
        icon = "lock" if refusal else "play"
        ui.button(
            "sit",
            rect,
            label,
            self._sit,
            "primary",
            icon=icon,
            refusal=refusal,
            default=True,
            size=22,
        )

    def _sit(self) -> None:
        app, house = self.app, self.chosen.house.id
        if house in self._unfinished:
            load_match(app, app.club.resuming(self._unfinished[house]), app.sit)
        else:
            app.start(self.career.visit(self.profile.id, self.game, house), by_lot=True)
