"""What opens over a night: a keepsake or a drink in the hand, a score explained, and the pause."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.core.text import explain, tr
from game.night.night import Night, Word
from game.night.plays import Part
from game.night.state import Count
from game.night.things import Thing, effect_text
from scenes.screens.night.counting import draw_count
from scenes.screens.night.pictures import INKS, describe, draw_thing
from scenes.shell import routes
from scenes.shell.dialogs import confirm
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.widgets import Ui

Choose = Callable[..., None]  # takes the arguments of `Night.choose`


def refusal(night: Night, word: Word, *numbers: int) -> str | None:
    problem = night.check(word, *numbers)
    return explain(problem) if problem else None


class _HeldScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, night: Night, slot: int, choose: Choose) -> None:
        super().__init__(app)
        self.night, self.slot, self.choose = night, slot, choose

    def draw_card(self, ui: Ui, thing: Thing, text: str) -> FRect:
        """Returns the room for its buttons."""
        frame = centred(ui.width / 2, ui.height - 170, 680, 290)
        ui.add(Control("outside", ui.window_area, self.close, focusable=False))
        ui.add(Control("inside", frame, focusable=False))
        ui.panel(frame)
        area = frame.inflate(-48, -44)
        buttons = cut_bottom(area, 52, 14)
        draw_thing(ui, thing, cut_left(area, 170, 22).center, 170)
        head = cut_top(area, 46, 4)
        ui.button(
            "back", cut_right(head, 46), "", self.close, "quiet", icon="close", tip=tr("ui.back")
        )
        ui.text(thing.name(), head, 30, theme.BRASS, "serif", smallest=18)
        ui.text(text, area, 19, smallest=13)
        return buttons

    def finish(self, word: Word) -> None:
        self.close()
        self.choose(word, self.slot)


class KeepsakeScene(_HeldScene):
    def draw(self, ui: Ui) -> None:
        night, held = self.night, self.night.state.keepsakes[self.slot]
        keepsake = night.content.keepsakes[held.id]
        buttons = self.draw_card(ui, keepsake, describe(keepsake, held.grown))
        label = tr("night.sell", price=keepsake.sale_price)
        why = night.check("sell", self.slot) and tr("night.sell.later")
        press = partial(self.finish, "sell")
        ui.button("sell", cut_right(buttons, 220, 14), label, press, "danger", refusal=why or None)
        ui.controls.all[-1].aside = True  # One more press after opening must not sell it.
        for name, place in (("left", self.slot - 1), ("right", self.slot + 1)):
            why_not = None if 0 <= place < len(night.state.keepsakes) else ""
            rect, tip = cut_left(buttons, 56, 8), tr(f"night.move.{name}")
            ui.button(
                name, rect, "", partial(self._move, place), icon=name, tip=tip, refusal=why_not
            )
        order = tr("night.move.order", place=self.slot + 1)
        ui.text(order, buttons, 15, theme.MUTED, smallest=11)

    def _move(self, place: int) -> None:
        self.choose("move", self.slot, place)
        self.slot = place


class DrinkScene(_HeldScene):
    def draw(self, ui: Ui) -> None:
        drink = self.night.content.drinks[self.night.state.drinks[self.slot]]
        buttons = self.draw_card(ui, drink, drink.about())
        rect = cut_right(buttons, 220)
        if self.night.check("send_back", self.slot) is None:
            label, press = tr("night.send_back"), partial(self.finish, "send_back")
            ui.button("send_back", cut_left(buttons, 220), label, press, "quiet")
            ui.controls.all[-1].aside = True
        press, why = partial(self.finish, "drink"), refusal(self.night, "drink", self.slot)
        ui.button("drink", rect, tr("night.drink"), press, "primary", refusal=why, default=True)


class WhyScene(Scene):
    """This table's scores, the latest first, beside what scores in this game."""

    overlay = True

    def __init__(
        self, app: AppProtocol, night: Night, counts: Sequence[Count], preview: Count | None
    ) -> None:
        super().__init__(app)
        self.night, self._preview = night, preview
        self._counts = [*counts, *([preview] if preview else [])]
        self._index = len(self._counts) - 1

    def draw(self, ui: Ui) -> None:
        area, game = (
            ui.page(tr("night.why.title"), self.close, 1120, 700),
            self.night.state.terms.game,
        )
        ui.add(Control("why.key", FRect(), self.close, key=pygame.K_w, focusable=False))
        guide = cut_right(area, 440, 24)
        ui.glass(guide)
        guide.inflate_ip(-32, -24)
        ui.text(tr("night.why.guide"), cut_top(guide, 38, 4), 22, theme.BRASS, "serif")
        lines = f"{tr(f'night.guide.{game}')}\n\n{tr('night.why.keepsakes')}"
        if tariff := self.night.content.rules.tariff:
            _draw_tariff(ui, cut_bottom(guide, 25 * len(tariff), 8), game, tariff)
            lines = lines.replace("\n\n", " ")
        ui.text(lines, guide, 19, top=True, smallest=12)
        if not self._counts:
            ui.text(tr("night.why.nothing"), area, 20, theme.MUTED, align="centre")
            return
        head, count = cut_top(area, 44, 8), self._counts[self._index]
        for name, rect, way in (
            ("left", cut_left(head, 46), -1),
            ("right", cut_right(head, 46), 1),
        ):
            why = None if 0 <= self._index + way < len(self._counts) else ""
            ui.button(name, rect, "", partial(self.scroll, way), "quiet", icon=name, refusal=why)
        title = tr("night.why.number", number=self._index + 1)
        ui.text(
            tr(f"night.preview.{game}") if count is self._preview else title,
            head,
            20,
            face="bold",
            align="centre",
        )
        draw_count(ui, area, self.night, count, self.app.settings)

    def scroll(self, steps: int) -> None:
        self._index = max(0, min(len(self._counts) - 1, self._index + steps))


def _draw_tariff(ui: Ui, area: FRect, game: str, tariff: Sequence[Part]) -> None:
    for index, (part, row) in enumerate(zip(tariff, rows(area, len(tariff), 0), strict=True)):
        if index % 2 == 0:
            ui.box(row, theme.STRIPE, radius=6)
        row.inflate_ip(-16, 0)
        for effect, amount, width in (("mult", part.mult, 120), ("points", part.points, 64)):
            text = effect_text(effect, amount) if amount else ""
            ui.text(text, cut_right(row, width), 16, INKS[effect], "bold", "right", smallest=11)
        ui.text(tr(f"night.cause.{game}.{part.kind}"), row, 16, smallest=11)


class NightPause(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, night: Night) -> None:
        super().__init__(app)
        self.night = night

    def draw(self, ui: Ui) -> None:
        app, frame = self.app, centred(*ui.area.center, 700, 356)
        ui.panel(frame)
        area = frame.inflate(-64, -48)
        ui.text(tr("pause.title"), cut_top(area, 48, 14), 32, theme.BRASS, "serif", "centre")
        rect = cut_top(area, 56, 10)
        ui.button("resume", rect, tr("pause.resume"), self.close, "primary", default=True, size=20)
        rules = routes.Rules(self.night.state.terms.game, self.night.content.plan.house_rules)
        doors = (
            ("rules", "rules", rules),
            ("keys", "keyboard", routes.Keys()),
            ("settings", "settings", routes.Settings()),
        )
        for (name, icon, route), cell in zip(doors, columns(cut_top(area, 50, 10), 3), strict=True):
            ui.button(name, cell, tr(f"menu.{name}"), partial(app.open, route), icon=icon)
        ui.button("menu", cut_top(area, 50, 10), tr("pause.to_menu"), app.stack.home)
        label = tr("night.give_up")
        body = tr("night.give_up.daily" if self.night.state.terms.day else "night.give_up.body")
        press = partial(confirm, app, tr("night.give_up.title"), body, label, self._give_up)
        ui.button("give_up", cut_top(area, 50), label, press, "quiet")

    def _give_up(self) -> None:
        self.night.choose("give_up")
        self.app.open(routes.Night(self.night))
