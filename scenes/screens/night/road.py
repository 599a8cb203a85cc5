"""On the way to the next house: the choice of two tables, and a champion's entrance."""

from collections.abc import Callable

import pytweening
from pygame import FRect

from game.club.career.rules.regulars import BY_ID
from game.club.members import Members
from game.core.text import tr
from game.night import words
from game.night.champions import line_key
from game.night.night import Night
from game.night.numbers import short
from game.night.road import CHAMPIONS, house_at, sit
from game.night.state import Reward, TableOffer
from scenes import art
from scenes.art import fanfare, houses
from scenes.art.night import scenery, things
from scenes.screens.night.base import NightScene, avatar_of
from scenes.screens.night.pictures import CARD, draw_described, draw_saying, draw_title
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.motion import bursts
from scenes.table.motion.director import Script
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui

_RISE_SECONDS = 0.5


def _names(app: AppProtocol) -> dict[str, str]:
    cast = Members(app.club.store).cast()
    return {name: cast[regular.avatar].name for name, regular in BY_ID.items()}


class RoadScene(NightScene):
    def __init__(self, app: AppProtocol, night: Night) -> None:
        super().__init__(app, night)
        self._names = _names(app)

    def draw_stage(self, ui: Ui) -> None:
        state, house = self.night.state, self.night.house
        self._draw_way(ui)
        draw_title(ui, 182, tr("night.choose_table", house=house.name()), 28)
        area = centred(ui.width / 2, ui.height / 2 + 104, 1060, 540)
        area.h -= 150 * state.is_last_table  # It has no reward to show.
        for index, cell in enumerate(columns(area, len(state.tables), 28)):
            self._draw_table(ui, cell, index, state.tables[index])
        if self.night.check("back") is None:
            self.draw_choice(
                ui, FRect(24, 24, 190, 46), tr("night.to_counter"), "back", style="quiet"
            )

    def _draw_way(self, ui: Ui) -> None:
        state = self.night.state
        first = state.house - state.house % state.houses
        way = centred(ui.width / 2, 78, 140 * (state.houses - 1), 4)
        ui.box(way, theme.PANEL_EDGE, radius=2)
        for step, number in enumerate(range(first, first + state.houses)):
            house, is_here = house_at(number), number == state.house
            sign = centred(way.x + 140 * step, way.centery, *[104 if is_here else 68] * 2)
            if is_here:
                ui.glow(sign, (255, 205, 90), 12, 52)
            ui.art(sign.center, houses.sign, house.id, ui.px(sign.w), number >= state.house)
            if number >= state.house and (champion := CHAMPIONS.get(house.id)):
                ui.avatar(avatar_of(champion), (sign.right - 4, sign.bottom - 10), 40)

    def _draw_table(self, ui: Ui, rect: FRect, index: int, table: TableOffer) -> None:
        night = self.night
        ui.box(rect, CARD, theme.CORAL if table.champion else theme.PANEL_EDGE, 16, 1.5)
        area = rect.inflate(-40, -32)
        for name, cell in zip(
            table.regulars, columns(cut_top(area, 112, 6), len(table.regulars)), strict=True
        ):
            face, leads = cut_top(cell, 84), name == table.champion
            if leads:
                ui.art(face.center, scenery.crest, name, ui.px(104))
            ui.avatar(avatar_of(name), face.center, 64 if leads else 72)
            ui.name(
                self._names[name],
                cell.move(0, 4),
                16,
                theme.BRASS if leads else theme.CREAM,
                "centre",
            )
        slip = cut_top(area, 68, 14)
        ui.art(slip.center, scenery.paper, ui.pixels(slip).size)
        slip.inflate_ip(-36, -10)
        deals = night.content.plan.deals + (
            night.content.twists[table.twist].deals if table.twist else 0
        )
        ui.text(
            tr("night.in_hands", count=deals), cut_right(slip, 130), 20, theme.INK, align="right"
        )
        ui.text(
            tr("night.bill.of", bill=short(table.bill)), slip, 32, theme.INK, "bold", smallest=18
        )
        self.draw_choice(ui, cut_bottom(area, 56, 8), tr("night.sit"), "sit", index)
        if table.twist:
            row = cut_top(area, 96, 4)
            if asleep := sit(night.content, night.state, table)[0].asleep:
                note = tr("night.would_sleep", name=night.content.keepsakes[asleep].name())
                ui.text(note, cut_bottom(row, 20), 15, theme.CORAL, "bold", "right", smallest=11)
            draw_described(ui, row, night.content.twists[table.twist], 18, 76)
        if not night.state.is_last_table:
            self._draw_reward(ui, area, table.reward)

    def _draw_reward(self, ui: Ui, area: FRect, reward: Reward) -> None:
        night = self.night
        ui.text(tr("night.if_paid"), cut_top(area, 28, 2), 16, theme.TURQUOISE, "bold")
        if night.state.owns(reward.id):
            name = night.content.keepsakes[reward.id].name()
            ui.text(tr("night.reward.owned", name=name), area, 17, theme.MUTED, top=True)
            return
        if reward.id:
            draw_described(ui, area, night.content.ware(reward.kind, reward.id), 17, 76)
            return
        picture = cut_left(row := cut_top(area, 76), 76, 10).center
        if reward.kind == "marka":
            ui.art(picture, things.marka, ui.px(64))
        else:
            ui.art(picture, art.suit, 2, ui.px(54), theme.TURQUOISE)
            limit = words.reward_limit(night)
            ui.text(limit, cut_bottom(row, 44), 16, top=True, smallest=11)
        ui.text(words.reward_amount(night, reward), row, 22, theme.BRASS, "bold")


class EntranceScene(NightScene):
    """The table is laid only afterwards, since the shelf can be used here."""

    def __init__(
        self, app: AppProtocol, night: Night, champion: str, table: Callable[[], Scene]
    ) -> None:
        super().__init__(app, night)
        self._champion, self._name, self._table = champion, _names(app)[champion], table
        self._rose_at, self._has_spoken = app.ui.now, False
        self.director.add(self._enter())

    def _enter(self) -> Script:
        self.sound("roll")
        yield 0.9
        self.sound("boom")
        self.effect(bursts.sparks((self.app.ui.width / 2 - 290, 370), "fire", 26, 420), 1)
        self._has_spoken = True

    def draw_stage(self, ui: Ui) -> None:
        champion, twist = self._champion, self.night.state.twist
        through = min(1, (ui.now - self._rose_at) / _RISE_SECONDS)
        if self.app.settings.reduced_motion or self._has_spoken:
            through = 1
        elif through < 1:
            ui.wake()
        centre = (ui.width / 2 - 290, 370 + 700 * (1 - pytweening.easeOutBack(through)))
        if self._has_spoken:
            ui.art(centre, fanfare.light_pool, (ui.px(760), ui.px(760)), True)
        ui.art(centre, scenery.crest, champion, ui.px(480))
        ui.art(
            centre,
            art.avatar,
            avatar_of(champion),
            ui.px(290),
            "smug" if self._has_spoken else "calm",
        )
        frame = FRect(ui.width / 2, 140, 560, 470)
        rect = centred(frame.centerx, frame.bottom + 50, 340, 60)
        ui.button("ok", rect, tr("night.face"), self._sit, "primary", default=True, size=22)
        if not self._has_spoken:
            return
        ui.box(frame, CARD, theme.CORAL, 16, 2)
        area = frame.inflate(-56, -40)
        ui.text(self._name, cut_top(area, 66), 46, theme.BRASS, "serif", "centre", smallest=22)
        ui.text(
            tr(f"champion.{champion}.title"), cut_top(area, 32, 16), 20, theme.MUTED, align="centre"
        )
        draw_saying(ui, cut_top(area, 92, 26), tr(line_key(self.night.state, "entrance")))
        bill = tr("night.terms", bill=short(self.night.state.bill), count=self.night.state.deals)
        ui.text(bill, cut_bottom(area, 44), 22, face="bold", align="centre", smallest=14)
        if twist:
            draw_described(ui, area, self.night.content.twists[twist], 20, 100)

    def _sit(self) -> None:
        self.app.stack.replace(self._table())
