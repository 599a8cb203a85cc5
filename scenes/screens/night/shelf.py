"""The ledge below a night's screens: the bill, the last score, the keepsakes and the purse."""

import math
from collections.abc import Iterable
from functools import partial
from typing import Protocol

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.core.text import tr
from game.night.counting import night_facts
from game.night.night import Night, Word
from game.night.numbers import short
from game.night.plays import Facts
from game.night.road import next_bonus_at
from game.night.state import Count, State, Step
from game.night.things import DRINK_SLOTS, SLOTS, Keepsake, effect_text
from scenes.art.night import scenery, sky, things
from scenes.screens.night import counting
from scenes.screens.night.counting import Beat, draw_sum, is_a_play
from scenes.screens.night.panels import DrinkScene, KeepsakeScene, WhyScene
from scenes.screens.night.pictures import (
    MULT,
    POINTS,
    describe,
    draw_marka,
    draw_thing,
    ink_of,
    life_text,
)
from scenes.shell import routes
from scenes.shell.stack import AppProtocol
from scenes.table.cards import turned
from scenes.table.motion import bursts
from scenes.table.motion.director import Director, Script
from scenes.table.motion.effects import Painter
from scenes.table.motion.moments import Moments
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point, centred, columns, cut_left, cut_right, cut_top
from scenes.ui.sound import NOTES
from scenes.ui.widgets import Ui

HEIGHT = 100
_TILE, _CUP = 76, 58
_FIRST_BEAT, _SHORTEST_BEAT, _QUICKENING = 0.5, 0.2, 0.9
_WIGGLE_SECONDS, _FILL_STEPS = 0.36, 14
_PAID = (30, 130, 84)


class Stage(Protocol):
    """What plays the shelf's animations: a table's board, or a screen between tables."""

    app: AppProtocol
    director: Director
    moments: Moments

    def sound(self, name: str) -> None: ...
    def effect(self, paint: Painter, duration: float) -> None: ...


def hour_of(state: State) -> int:
    """How pale the sky is. A daily night has only the last hours."""
    return sky.DAWN if state.dawn else min(sky.DAWN, state.house + sky.DAWN - state.houses)


class Shelf:
    def __init__(self, stage: Stage, night: Night) -> None:
        self._stage, self._app, self.night = stage, stage.app, night
        self.state = night.state  # as far as it has been told
        self.counts: list[Count] = []  # the plays of this table
        self.preview: Count | None = None
        self.is_trying = False  # whether the preview counts cards that are only lifted
        self.hand = 0  # the number of the one that lies on the table
        self.standing: Facts = {}  # what the table holds for the next play
        self.advice = ""  # shown in place of an empty rack
        self._beat: Beat | None = None
        self._dragged: tuple[int, Point] | None = None
        self._slip = FRect()
        self._rack = self._cups = FRect()

    def choose(self, word: Word, *numbers: int) -> None:
        """A choice that leads to another part of the night opens its screen."""
        phase, counts = self.night.state.phase, self.night.choose(word, *numbers)
        self._app.ui.controls.repeats.spend()
        if self.night.state.phase != phase:
            self._app.open(routes.Night(self.night, counts))
            return
        if word in ("buy", "sell", "reroll"):
            self._app.ui.play("chips")
        self.tell(counts)

    # Counting

    def tell(self, counts: Iterable[Count]) -> None:
        """Once the stage has played all that it has, count these and catch up with the night."""
        self._stage.director.add(self._told(counts, self.night.state))

    def _told(self, counts: Iterable[Count], after: State) -> Script:
        for count in counts:
            yield from self._counted(count)
        self.state = after

    def _counted(self, count: Count) -> Script:
        stage, ui, seconds = self._stage, self._app.ui, _FIRST_BEAT
        for told, step in enumerate(count.steps, 1):
            self._beat = Beat(count, told, ui.now)
            stage.sound(NOTES[min(told, len(NOTES)) - 1] if is_a_play(count) else "sparkle")
            if step.effect in ("times", "mute"):
                stage.sound("stamp" if step.effect == "times" else "fine")
            yield seconds if is_a_play(count) and step.effect != "mute" else 0.9
            seconds = max(_SHORTEST_BEAT, seconds * _QUICKENING)
        if is_a_play(count):
            yield from self._scored(count)
        self._beat = None

    def _scored(self, count: Count) -> Script:
        """A score that would pay the whole bill by itself stops the room."""
        stage, ui, before = self._stage, self._app.ui, self.state
        self._beat = Beat(count, len(count.steps) + 1, ui.now)
        self.counts.append(count)
        self.preview = None
        is_big, frame = count.score >= before.bill, counting.frame_of_beat(ui)
        stage.sound("boom" if is_big else "chips")
        stage.moments.shake(8 * is_big)
        if count.score * 4 >= before.bill:
            centre = (frame.right - 190, frame.y + 66)
            stage.effect(
                bursts.sparks(centre, "gold", 26 if is_big else 10, 300 if is_big else 190), 0.8
            )
        yield 0.7 if is_big else 0.3
        for filled in range(1, _FILL_STEPS + 1):
            gained = count.score * filled // _FILL_STEPS
            self.state = replace(
                before, table_score=before.table_score + gained, score=before.score + gained
            )
            yield 0.03
        yield 0.2
        self._beat = None
        if before.table_score < before.bill <= count.table_score:
            stage.sound("sparkle")
            stage.effect(bursts.sparks(self._slip.center, "cool", 14, 190), 0.9)
            yield from stage.moments.stamp(tr("night.paid"), seconds=1.1)

    # Drawing

    def draw(self, ui: Ui) -> None:
        state, ledge = self.state, FRect(0, ui.height, ui.width, HEIGHT)
        top = ui.pixels(ledge).y
        ui.items.append((ui.cache.get(scenery.shelf, (ui.size[0], ui.size[1] - top)), 0, top))
        area = centred(ledge.centerx, ledge.centery + 4, min(ledge.w - 24, 1400), 84)
        gap = 8 + (area.w - 1256) / 8
        self._draw_hour(ui, cut_left(area, 68, gap))
        self._slip = cut_left(area, 236 + gap, gap)
        self._draw_bill(ui, self._slip)
        self._draw_tally(ui, cut_left(area, 216, gap))
        purse = cut_right(area, 156, gap)
        cups = cut_right(area, DRINK_SLOTS * _CUP, gap)
        self._rack, self._cups = area, cups
        self._draw_rack(ui, area)
        self._draw_drinks(ui, cups)
        life, full = life_text(self.night, state.health), self.night.content.plan.full_health
        share, is_low = self.night.life_of(max(0, state.health)) / full, 3 * state.health < full
        ui.cached(_draw_purse, purse, state.marka, life, share, is_low, state.score)
        tip = f"{tr('night.tip.marka')}\n{tr(f'night.tip.life.{state.terms.game}')}"
        ui.add(Control("purse", purse, tip=tip, aside=True))
        if beat := self._beat:
            if is_a_play(beat.tally):
                counting.draw_beat(ui, self.night, beat, self._app.settings)
            if beat.step and (beat.step.slot is not None or not is_a_play(beat.tally)):
                self._draw_deed(ui, beat, beat.step)

    def newest_place(self, kind: str) -> Point:
        """Where the latest keepsake, or drink, stands."""
        state = self.night.state
        if kind == Keepsake.kind:
            return _cells(self._rack)[len(state.keepsakes) - 1].center
        return columns(self._cups, DRINK_SLOTS, 0)[len(state.drinks) - 1].center

    def _draw_hour(self, ui: Ui, rect: FRect) -> None:
        state = self.state
        ui.art(rect.center, sky.window, ui.px(rect.w), hour_of(state))
        number = (
            f"{state.house + 1}/{state.houses}"
            if state.house < state.houses
            else str(state.house + 1)
        )
        plaque = centred(rect.centerx, rect.bottom - 13, 44, 22)
        ui.box(plaque, theme.WELL, radius=8)
        ui.text(number, plaque, 15, face="bold", align="centre")
        house = self.night.house
        ui.add(Control("house.tip", rect, tip=f"{house.name()}, {house.district()}", aside=True))

    def _draw_bill(self, ui: Ui, rect: FRect) -> None:
        state, night = self.state, self.night
        if state.tables:
            bills = tr("night.or").join(map(short, sorted({table.bill for table in state.tables})))
            ui.cached(_draw_slip, rect, tr("night.next_bill"), "", bills, None)
            return
        hand = min(state.deals, self.hand or state.deals_played + 1)
        hands = tr("night.hands", hand=hand, hands=state.deals) if state.phase == "table" else ""
        if hands and hand == state.deals:
            hands = tr("night.last_hand")
        foreseen = state.table_score + (self.preview.score if self.preview else 0)
        is_paid, bonus_at = state.table_score >= state.bill, hands and next_bonus_at(state)
        goal = bonus_at or state.bill
        title = "night.bonus" if bonus_at else "night.paid" if is_paid else "night.bill"
        figures = f"{short(state.table_score)} / {short(goal)}"
        shares = (min(100, 100 * score // goal) for score in (state.table_score, foreseen))
        ui.cached(_draw_slip, rect, tr(title), hands, figures, *shares, is_paid)
        if bonus_at:
            ui.add(Control("bill", rect, tip=tr("night.tip.bonus"), aside=True))
        elif hands and not is_paid:
            tip = tr("night.tip.bill", charge=night.health_text(-night.charge))
            ui.add(Control("bill", rect, tip=tip, aside=True))

    def _draw_tally(self, ui: Ui, rect: FRect) -> None:
        state, count = self.state, self.preview
        title = tr("night.if_played" if self.is_trying else f"night.preview.{state.terms.game}")
        if state.phase != "table":
            count, title = state.best, tr("night.best")
        elif count is None:
            count, title = next(reversed(self.counts), None), tr("night.last")
        counts = self.counts if state.phase == "table" else [*filter(None, [state.best])]
        press = partial(self._app.open, WhyScene, self.night, counts, self.preview)
        ui.plate(Control("why", rect, press, tip=tr("night.why.title"), key=pygame.K_w), "quiet")
        ui.cached(_draw_tally, rect, title if count else tr("night.why.guide"), count)

    def _draw_rack(self, ui: Ui, rect: FRect) -> None:
        state = self.state
        if self.advice and not state.keepsakes:
            ui.box(rect, theme.NOTE, theme.TURQUOISE, 12)
            ui.text(self.advice, rect.inflate(-20, -6), 17, align="centre", smallest=11)
            return
        cells = _cells(rect)
        for cell in cells:
            ui.box(
                centred(*cell.center, _TILE - 6, _TILE - 6), (0, 0, 0, 110), theme.GLASS_EDGE, 10
            )
        if self._dragged and not ui.controls.dragging:
            self._dragged = None
        foreseen = self.preview.steps if self.preview and not self._beat else ()
        for acting in {step.slot for step in foreseen if step.slot is not None}:
            ui.glow(centred(*cells[acting].center, _TILE, _TILE), (255, 214, 110), 6)
        facts = {**night_facts(self.night.content, state), **self.standing}
        for slot, (held, cell) in enumerate(zip(state.keepsakes, cells, strict=False)):
            keepsake = self.night.content.keepsakes[held.id]
            press = partial(self._open, KeepsakeScene, slot)
            tip = f"{keepsake.name()}\n{describe(keepsake, held.grown, facts)}"
            control = Control(f"keepsake.{slot}", cell, press, held.id, tip=tip, aside=True)
            if not self._stage.director.busy:
                control.on_drag, control.on_drop = (
                    partial(self._drag, slot),
                    partial(self._drop, slot, cells),
                )
            ui.add(control)
            image = ui.cache.get(things.keepsake, held.id, ui.px(_TILE), keepsake.rare)
            angle, rise = self._wiggle(ui, slot)
            if angle or held.id == state.asleep:
                image = ui.cache.get(turned, image, angle, 80 if held.id == state.asleep else 255)
            if self._dragged and self._dragged[0] == slot:
                ui.image(image, (self._dragged[1][0], cell.centery - 14))
                continue
            ui.image(image, (cell.centerx, cell.centery - rise - 3 * ui.hovered(control.id)))
            if held.id == state.asleep:
                ui.icon("lock", cell.center, 34)
            elif charge := keepsake.charge(held.grown, facts):
                tag = centred(cell.centerx, cell.centery + _TILE / 2 - 8, 58, 22)
                ui.cached(_draw_charge, tag, *charge)

    def _wiggle(self, ui: Ui, slot: int) -> tuple[int, float]:
        """Its angle, in few steps so that there are few images, and how far it has risen."""
        beat = self._beat
        if not (beat and beat.step and beat.step.slot == slot):
            return 0, 0
        left = 1 - (ui.now - beat.since) / _WIGGLE_SECONDS
        if left <= 0 or self._app.settings.reduced_motion:
            return 0, 8
        ui.wake()
        return 5 * round(3 * left * math.cos(14 * (1 - left))), 8

    def _draw_deed(self, ui: Ui, beat: Beat, step: Step) -> None:
        text = self.night.effect(step)
        if not is_a_play(beat.tally):
            text = f"{self.night.cause(step)}: {text}"
        x = (self._cups if step.slot is None else _cells(self._rack)[step.slot]).centerx
        pill = centred(x, ui.height - 18, ui.measure(text, 22, "bold")[0] + 28, 40)
        pill.clamp_ip(ui.area)
        ui.make_room(pill)
        ui.box(pill, theme.WELL, ink_of(step), 20, 2)
        ui.text(text, pill, 22, ink_of(step), "bold", "centre")

    def _draw_drinks(self, ui: Ui, rect: FRect) -> None:
        for slot, cell in enumerate(columns(rect, DRINK_SLOTS, 0)):
            ui.box(
                centred(cell.centerx, cell.bottom - 14, _CUP - 8, 14),
                (0, 0, 0, 130),
                theme.GLASS_EDGE,
                7,
            )
            if slot < len(self.state.drinks):
                drink, name = self.night.content.drinks[self.state.drinks[slot]], f"drink.{slot}"
                press, tip = (
                    partial(self._open, DrinkScene, slot),
                    f"{drink.name()}\n{drink.about()}",
                )
                ui.add(Control(name, cell, press, drink.id, tip=tip, aside=True))
                draw_thing(ui, drink, (cell.centerx, cell.centery - 2 - 3 * ui.hovered(name)), 72)

    def _open(self, panel: type[KeepsakeScene | DrinkScene], slot: int) -> None:
        """A press during a count hurries it, since the night may have changed beneath it."""
        shown, state = self.state, self.night.state
        self._stage.director.skip()
        if len(shown.keepsakes) == len(state.keepsakes) and shown.drinks == state.drinks:
            self._app.open(panel, self.night, slot, self.choose)

    def _drag(self, slot: int, point: Point) -> None:
        self._dragged = slot, point

    def _drop(self, slot: int, cells: list[FRect], point: Point) -> None:
        places = range(len(self.state.keepsakes))
        self._dragged = None
        self._app.ui.play("card")
        self.choose("move", slot, min(places, key=lambda it: abs(cells[it].centerx - point[0])))


def _cells(rack: FRect) -> list[FRect]:
    return columns(rack, SLOTS, 0)


def _draw_charge(ui: Ui, rect: FRect, effect: str, amount: float) -> None:
    """In the colour of the number that it changes."""
    ui.box(rect, POINTS if effect == "points" else MULT, theme.WELL, 11)
    text = effect_text("times" if effect == "times" else "points", amount)
    ui.text(text, rect.inflate(-6, 0), 14, face="bold", align="centre", smallest=9)


def _draw_slip(
    ui: Ui,
    rect: FRect,
    title: str,
    hands: str,
    figures: str,
    share: int | None,
    foreseen: int = 0,
    is_paid: bool = False,
) -> None:
    """Of the goal, `share` percent is reached, and `foreseen` would be by the play in hand."""
    ui.art(rect.center, scenery.paper, ui.pixels(rect).size)
    area, ink = rect.inflate(-22, -12), _PAID if is_paid else theme.EMBER
    head = cut_top(area, 23)
    if hands:
        ui.text(hands, cut_right(head, 76), 16, theme.INK, "bold", "right", smallest=10)
    ui.text(title, head, 16, ink, "bold", smallest=10)
    figures_room = area if share is None else cut_top(area, 38)
    ui.text(figures, figures_room, 28, theme.INK, "bold", "centre", smallest=14)
    if share is not None:
        bar = cut_top(area, 9)
        ui.bar(bar, foreseen / 100, (150, 226, 176) if foreseen == 100 else (255, 222, 150))
        if share:
            bar.w = max(bar.h, bar.w * share / 100)
            ui.box(bar, _PAID if is_paid else (240, 130, 20), radius=bar.h / 2)


def _draw_tally(ui: Ui, rect: FRect, title: str, count: Count | None) -> None:
    area = rect.inflate(-20, -12)
    head = cut_top(area, 30, 2)
    if count:
        score = short(count.score)
        room = cut_right(head, min(100, ui.measure(score, 22, "bold")[0]), 4)
        ui.text(score, room, 22, theme.BRASS, "bold", "right", smallest=12)
        draw_sum(ui, area.inflate(0, -2), count.points, count.mult)
    else:
        for name, cell, colour in zip(
            ("points", "mult"), columns(area.inflate(0, -2), 2, 22), (POINTS, MULT), strict=True
        ):
            ui.box(cell, colour, radius=8)
            ui.text(tr(f"night.{name}"), cell, 16, face="bold", align="centre", smallest=11)
        ui.text("×", centred(*area.center, 22, area.h), 20, face="bold", align="centre")
    ui.text(title, head, 15, theme.MUTED, smallest=9)


def _draw_purse(
    ui: Ui, rect: FRect, marka: int, life: str, share: float, is_low: bool, score: int
) -> None:
    area, colour = rect.copy(), theme.CORAL if is_low else theme.TURQUOISE
    draw_marka(ui, cut_top(area, 28), tr("night.marka", count=marka))
    ui.text(life, cut_top(area, 24), 17, colour, "bold", smallest=11)
    ui.bar(cut_top(area, 7, 1), share, colour)
    ui.text(tr("night.total", score=short(score)), area, 16, theme.BRASS, "bold", smallest=10)
