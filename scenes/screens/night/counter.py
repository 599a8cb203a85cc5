"""The tea counter, where marka buy keepsakes and drinks."""

from functools import partial

import pygame
import pytweening
from pygame import FRect

from game.core.text import tr
from game.night.night import Night, Word
from game.night.numbers import short
from game.night.road import MOST_INTEREST, SAVED_PER_MARKA
from game.night.state import Good, State
from game.night.things import SLOTS, Keepsake
from scenes import art
from scenes.art.night import scenery
from scenes.art.portraits.moods import Mood
from scenes.screens.night.base import NightScene, avatar_of
from scenes.screens.night.pictures import CARD, draw_described, draw_saying, draw_thing
from scenes.shell.dialogs import confirm
from scenes.shell.stack import AppProtocol
from scenes.table.motion import bursts
from scenes.ui import theme
from scenes.ui.layout import Point, centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.widgets import Ui

_KEEPER, _GREETINGS = "riza", 5


class CounterScene(NightScene):
    def __init__(self, app: AppProtocol, night: Night) -> None:
        super().__init__(app, night)
        self._seen = night.state
        self._line, self._mood = _greeting(night.state)
        self._cards: dict[int, FRect] = {}  # by each good's place

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, state = self._seen, self.night.state
        self._seen = state
        if state.rerolls > before.rerolls:
            self._line, self._mood = "reroll", "thinking"
        elif state.goods != before.goods:
            place = next(n for n, good in enumerate(state.goods) if good != before.goods[n])
            self._hand_over(state.goods[place], self._cards[place].center)
            self._line, self._mood = state.goods[place].kind, "happy"
            if self._line == Keepsake.kind and len(state.keepsakes) in (2, SLOTS):
                self._line = "full" if len(state.keepsakes) == SLOTS else "order"
        elif len(state.keepsakes) < len(before.keepsakes):
            self._line, self._mood = "sold", "smug"

    def _choose(self, word: Word, *numbers: int) -> None:
        """Whoever would leave a reward behind is asked first."""
        choose = partial(super()._choose, word, *numbers)
        goods = self.night.after(word).goods if word == "next" else ()
        if left := next((good for good in goods if good.is_reward), None):
            name = self.night.content.ware(left.kind, left.id).name()
            body = tr(f"night.no_room.{left.kind}", name=name)
            confirm(self.app, tr("night.no_room"), body, tr("night.no_room.leave"), choose)
        else:
            choose()

    def _hand_over(self, good: Good, start: Point) -> None:
        ware, end = (
            self.night.content.ware(good.kind, good.id),
            self.shelf.rack.newest_place(good.kind),
        )

        def fly(ui: Ui, through: float) -> None:
            x, y = pygame.Vector2(start).lerp(end, pytweening.easeInOutQuad(min(1, through)))
            draw_thing(ui, ware, (x, y), 108)

        self.effect(fly, 0.35)
        self.effect(bursts.sparks(start, "gold", 12, 150), 0.7)

    def draw_stage(self, ui: Ui) -> None:
        state = self.night.state
        ui.items.append((ui.cache.get(scenery.awning, (ui.size[0], ui.px(60))), 0, 0))
        area = centred(ui.width / 2, ui.height / 2 + 34, min(ui.width - 40, 1400), 700)
        self._draw_keeper(ui, cut_left(area, 270, 16))
        buttons = cut_bottom(area, 60, 14)
        goods = list(enumerate(state.goods))
        keepsakes = [it for it in goods if it[1].kind == Keepsake.kind]
        drinks = [it for it in goods if it[1].kind != Keepsake.kind]
        for shown, row in ((drinks, cut_bottom(area, 190, 14)), (keepsakes, area)):
            for (place, good), cell in zip(
                shown, columns(row, max(1, len(shown)), 12), strict=False
            ):
                self._cards[place] = cell
                self._draw_good(ui, cell, place, good)
        label = tr("night.reroll", price=state.reroll_price)
        self.draw_choice(
            ui, cut_left(buttons, 340), label, "reroll", style="normal", key=pygame.K_y
        )
        self.draw_choice(ui, cut_right(buttons, 340), tr("night.to_road"), "next", default=True)

    def _draw_keeper(self, ui: Ui, area: FRect) -> None:
        night, state = self.night, self.night.state
        line = tr(f"night.keeper.{self._line}", every=SAVED_PER_MARKA, most=MOST_INTEREST)
        draw_saying(ui, cut_top(area, 132, 8), line)
        face = cut_top(area, 190, 10)
        ui.art(face.center, art.avatar, avatar_of(_KEEPER), ui.px(176), self._mood)
        sign = centred(face.centerx, face.bottom - 12, 220, 40)
        ui.box(sign, theme.PANEL, theme.BRASS, 20, 1.5)
        ui.text(
            tr("night.counter"),
            sign.inflate(-20, 0),
            22,
            theme.BRASS,
            "serif",
            "centre",
            smallest=14,
        )
        area.y += 8
        area.h -= 8
        ui.box(area, CARD, theme.GLASS_EDGE, 14)
        area.inflate_ip(-22, -16)
        ahead = tr("night.ahead", house=night.house.name())
        ui.text(ahead, cut_top(area, 32, 2), 18, theme.MUTED, "bold", smallest=12)
        for table, row in zip(state.tables, rows(area, len(state.tables), 8), strict=True):
            bill = tr("night.bill.of", bill=short(table.bill))
            ui.box(row, theme.STRIPE, radius=8)
            row.inflate_ip(-12, -4)
            ui.text(bill, cut_top(row, 26, 2), 17, theme.TURQUOISE, "bold", smallest=12)
            if table.twist:
                draw_described(ui, row, night.content.twists[table.twist], 15, 44)

    def _draw_good(self, ui: Ui, rect: FRect, place: int, good: Good) -> None:
        ware = self.night.content.ware(good.kind, good.id)
        if good.sold:
            ui.box(rect, (24, 17, 13, 120), theme.GLASS_EDGE, 14)
            ui.icon("check", rect.center, 48, theme.MUTED)
            return
        ui.box(
            rect,
            CARD,
            theme.TURQUOISE if ware.rare or not good.price else theme.PANEL_EDGE,
            14,
            1.5,
        )
        area = rect.inflate(-22, -22)
        label = tr("night.buy", price=good.price) if good.price else tr("night.take")
        self.draw_choice(ui, cut_bottom(area, 46, 6), label, "buy", place, style="chosen")
        if not isinstance(ware, Keepsake):
            draw_described(ui, area, ware, 19, 108)
            return
        draw_thing(ui, ware, cut_top(area, 164, 2).center, 156)
        ui.text(ware.name(), cut_top(area, 36), 22, theme.BRASS, "serif", "centre", smallest=13)
        ui.text(ware.about(), area, 19, align="centre", top=True, smallest=12)


def _greeting(state: State) -> tuple[str, Mood]:
    if not state.keepsakes:
        prices = (good.price for good in state.goods if good.kind == Keepsake.kind)
        can_buy = any(price <= state.marka for price in prices)
        return ("first", "happy") if can_buy else ("too_dear", "worried")
    if len(state.keepsakes) == SLOTS:
        return "full", "calm"
    if state.receipt and not state.receipt.paid:
        return "unpaid", "worried"
    return f"hello.{state.visits % _GREETINGS}", "calm"
