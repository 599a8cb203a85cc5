"""A keepsake or a drink, taken from the shelf for a closer look."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.text import explain, tr
from game.night.night import Night, Word
from game.night.things import Thing
from scenes.screens.night.pictures import describe, draw_thing
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top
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
        rect = cut_right(buttons, 150, 14)
        if self.night.check("send_back", self.slot) is None:
            label, press = tr("night.send_back"), partial(self.finish, "send_back")
            ui.button("send_back", cut_left(buttons, 170, 14), label, press, "quiet")
            ui.controls.all[-1].aside = True
        press, why = partial(self.finish, "drink"), refusal(self.night, "drink", self.slot)
        ui.text(why or "", buttons, 16, theme.CORAL, "bold", "right", smallest=11)
        ui.button("drink", rect, tr("night.drink"), press, "primary", refusal=why, default=True)
