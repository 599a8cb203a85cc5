"""The keepsakes and drinks on the shelf, to be looked at, opened and put in order."""

import math
from functools import partial

from pygame import FRect

from game.night import words
from game.night.counting import night_facts
from game.night.night import Night
from game.night.plays import Facts
from game.night.state import Count, State
from game.night.things import DRINK_SLOTS, SLOTS, Keepsake, effect_text
from scenes.art.night import things
from scenes.screens.night.counting import Beat, is_a_play
from scenes.screens.night.held import Choose, DrinkScene, KeepsakeScene
from scenes.screens.night.pictures import MULT, POINTS, describe, draw_thing, ink_of
from scenes.shell.stack import AppProtocol
from scenes.table.cards import turned
from scenes.table.motion.director import Director
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point, centred, columns, cut_right
from scenes.ui.widgets import Ui

_TILE, _CUP = 76, 58
_WIGGLE_SECONDS = 0.36


class Rack:
    def __init__(self, app: AppProtocol, director: Director, night: Night, choose: Choose) -> None:
        self._app, self._director, self._night, self._choose = app, director, night, choose
        self.standing: Facts = {}  # what the table holds for the next play
        self.advice = ""  # shown while there are no keepsakes
        self._shown = night.state
        self._dragged: tuple[int, Point] | None = None
        self._cells: list[FRect] = []
        self._cups = FRect()

    def newest_place(self, kind: str) -> Point:
        """Where the latest keepsake, or drink, stands."""
        state = self._night.state
        if kind == Keepsake.kind:
            return self._cells[len(state.keepsakes) - 1].center
        return columns(self._cups, DRINK_SLOTS, 0)[len(state.drinks) - 1].center

    def draw(
        self,
        ui: Ui,
        area: FRect,
        gap: float,
        state: State,
        preview: Count | None,
        beat: Beat | None,
    ) -> None:
        self._shown, self._cups = state, cut_right(area, DRINK_SLOTS * _CUP, gap)
        self._cells = columns(area, SLOTS, 0)
        if self.advice and not state.keepsakes:
            ui.box(area, theme.NOTE, theme.TURQUOISE, 12)
            ui.text(self.advice, area.inflate(-20, -6), 17, align="centre", smallest=11)
        else:
            self._draw_keepsakes(ui, preview, beat)
        self._draw_drinks(ui)

    def draw_effect(self, ui: Ui, beat: Beat) -> None:
        """What a keepsake or a drink has just done, above it."""
        step, is_play = beat.step, is_a_play(beat.tally)
        if step is None or (is_play and step.slot is None):
            return
        text = words.effect(self._night, step)
        if not is_play:
            text = f"{words.cause(self._night, step)}: {text}"
        x = (self._cups if step.slot is None else self._cells[step.slot]).centerx
        pill = centred(x, ui.height - 18, ui.measure(text, 22, "bold")[0] + 28, 40)
        pill.clamp_ip(ui.area)
        ui.make_room(pill)
        ui.box(pill, theme.WELL, ink_of(step), 20, 2)
        ui.text(text, pill, 22, ink_of(step), "bold", "centre")

    def _draw_keepsakes(self, ui: Ui, preview: Count | None, beat: Beat | None) -> None:
        for cell in self._cells:
            place = centred(*cell.center, _TILE - 6, _TILE - 6)
            ui.box(place, (0, 0, 0, 110), theme.GLASS_EDGE, 10)
        if not ui.controls.dragging:
            self._dragged = None
        foreseen = preview.steps if preview and not beat else ()
        for acting in {step.slot for step in foreseen if step.slot is not None}:
            ui.glow(centred(*self._cells[acting].center, _TILE, _TILE), (255, 214, 110), 6)
        facts = {**night_facts(self._night.content, self._shown), **self.standing}
        for slot in range(len(self._shown.keepsakes)):
            self._draw_keepsake(ui, slot, facts, beat)

    def _draw_keepsake(self, ui: Ui, slot: int, facts: Facts, beat: Beat | None) -> None:
        held, cell = self._shown.keepsakes[slot], self._cells[slot]
        keepsake, is_asleep = self._night.content.keepsakes[held.id], held.id == self._shown.asleep
        press = partial(self._open, KeepsakeScene, slot)
        tip = f"{keepsake.name()}\n{describe(keepsake, held.grown, facts)}"
        control = Control(f"keepsake.{slot}", cell, press, held.id, tip=tip, aside=True)
        if not self._director.busy:
            control.on_drag, control.on_drop = partial(self._drag, slot), partial(self._drop, slot)
        ui.add(control)
        image = ui.cache.get(things.keepsake, held.id, ui.px(_TILE), keepsake.rare)
        angle, rise = self._wiggle(ui, slot, beat)
        if angle or is_asleep:
            image = ui.cache.get(turned, image, angle, 80 if is_asleep else 255)
        if self._dragged and self._dragged[0] == slot:
            ui.image(image, (self._dragged[1][0], cell.centery - 14))
            return
        ui.image(image, (cell.centerx, cell.centery - rise - 3 * ui.hovered(control.id)))
        if is_asleep:
            ui.icon("lock", cell.center, 34)
        elif built_up := keepsake.built_up(held.grown, facts):
            tag = centred(cell.centerx, cell.centery + _TILE / 2 - 8, 58, 22)
            ui.cached(_draw_tag, tag, *built_up)

    def _wiggle(self, ui: Ui, slot: int, beat: Beat | None) -> tuple[int, float]:
        """Its angle, in few steps so that there are few images, and how far it has risen."""
        if not (beat and beat.step and beat.step.slot == slot):
            return 0, 0
        left = 1 - (ui.now - beat.since) / _WIGGLE_SECONDS
        if left <= 0 or self._app.settings.reduced_motion:
            return 0, 8
        ui.wake()
        return 5 * round(3 * left * math.cos(14 * (1 - left))), 8

    def _draw_drinks(self, ui: Ui) -> None:
        for slot, cell in enumerate(columns(self._cups, DRINK_SLOTS, 0)):
            saucer = centred(cell.centerx, cell.bottom - 14, _CUP - 8, 14)
            ui.box(saucer, (0, 0, 0, 130), theme.GLASS_EDGE, 7)
            if slot < len(self._shown.drinks):
                drink, name = self._night.content.drinks[self._shown.drinks[slot]], f"drink.{slot}"
                press = partial(self._open, DrinkScene, slot)
                tip = f"{drink.name()}\n{drink.about()}"
                ui.add(Control(name, cell, press, drink.id, tip=tip, aside=True))
                draw_thing(ui, drink, (cell.centerx, cell.centery - 2 - 3 * ui.hovered(name)), 72)

    def _open(self, panel: type[KeepsakeScene | DrinkScene], slot: int) -> None:
        """A press during a count hurries it, since the night may have changed beneath it."""
        shown, state = self._shown, self._night.state
        self._director.skip()
        if len(shown.keepsakes) == len(state.keepsakes) and shown.drinks == state.drinks:
            self._app.open(panel, self._night, slot, self._choose)

    def _drag(self, slot: int, point: Point) -> None:
        self._dragged = slot, point

    def _drop(self, slot: int, point: Point) -> None:
        places = range(len(self._shown.keepsakes))
        nearest = min(places, key=lambda it: abs(self._cells[it].centerx - point[0]))
        self._dragged = None
        self._app.ui.play("card")
        self._choose("move", slot, nearest)


def _draw_tag(ui: Ui, rect: FRect, effect: str, amount: float) -> None:
    """In the colour of the number that it changes."""
    ui.box(rect, POINTS if effect == "points" else MULT, theme.WELL, 11)
    text = effect_text("times" if effect == "times" else "points", amount)
    ui.text(text, rect.inflate(-6, 0), 14, face="bold", align="centre", smallest=9)
