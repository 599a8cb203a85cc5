"""The ledge below a night's screens: the bill, the last score, the keepsakes and the purse."""

from collections.abc import Iterable
from functools import partial
from typing import Protocol

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.core.text import tr
from game.night import words
from game.night.night import Night, Word
from game.night.numbers import short
from game.night.road import next_bonus_at
from game.night.state import Count, State
from scenes.art.night import scenery, sky
from scenes.screens.night import counting
from scenes.screens.night.counting import Beat, is_a_play
from scenes.screens.night.rack import Rack
from scenes.screens.night.readouts import Life, draw_purse, draw_slip, draw_tally
from scenes.screens.night.why import WhyScene
from scenes.shell import routes
from scenes.shell.stack import AppProtocol
from scenes.table.motion import bursts
from scenes.table.motion.director import Director, Script
from scenes.table.motion.effects import Painter
from scenes.table.motion.moments import Moments
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, cut_left, cut_right
from scenes.ui.sound import NOTES
from scenes.ui.widgets import Ui

HEIGHT = 100
_FIRST_BEAT, _SHORTEST_BEAT, _QUICKENING = 0.5, 0.2, 0.9
_FILL_STEPS = 14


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
    def __init__(self, stage: Stage, night: Night, *, shows_life: bool = True) -> None:
        self._stage, self._app, self.night = stage, stage.app, night
        self._shows_life = shows_life
        self.state = night.state  # as far as it has been told
        self.counts: list[Count] = []  # the plays of this table
        self.preview: Count | None = None
        self.is_trying = False  # whether the preview counts cards that are only lifted
        self.hand = 0  # the number of the one that lies on the table
        self.rack = Rack(stage.app, stage.director, night, self.choose)
        self._beat: Beat | None = None
        self._slip = FRect()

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
            if step.effect == "times":
                stage.sound("stamp")
            elif step.effect == "mute" and not count.score:
                stage.sound("fine")
            yield seconds if count.score else 0.9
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
            above_hand = (ui.width / 2, ui.height - 246)  # and below a showdown's cards
            yield from stage.moments.stamp(tr("night.paid"), at=above_hand, seconds=1.1)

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
        self._draw_purse(ui, cut_right(area, 156, gap))
        self.rack.draw(ui, area, gap, state, self.preview, self._beat)
        if self._beat and is_a_play(self._beat.tally):
            counting.draw_beat(ui, self.night, self._beat, self._app.settings)
        if self._beat:
            self.rack.draw_effect(ui, self._beat)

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
            ui.cached(draw_slip, rect, tr("night.next_bill"), "", bills, None)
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
        is_owed = hands and not is_paid and not (state == night.state and night.is_broken_up)
        stake = words.stake(night, state, hand) if is_owed else ""
        ui.cached(draw_slip, rect, tr(title), hands, figures, *shares, is_paid, stake)
        if bonus_at:
            ui.add(Control("bill", rect, tip=tr("night.tip.bonus"), aside=True))
        elif is_owed:
            tip = tr("night.tip.bill", charge=words.life_change_in_words(night, -night.charge))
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
        ui.cached(draw_tally, rect, title if count else tr("night.why.guide"), count)

    def _draw_purse(self, ui: Ui, rect: FRect) -> None:
        state, content, life = self.state, self.night.content, None
        if self._shows_life:
            full = content.plan.full_health
            share = content.rules.life_of(max(0, state.health)) / full
            life = Life(words.life(self.night, state.health), share, 3 * state.health < full)
        ui.cached(draw_purse, rect, state.marka, life, state.score)
        tip = f"{tr('night.tip.marka')}\n{tr(f'night.tip.life.{state.terms.game}')}"
        ui.add(Control("purse", rect, tip=tip, aside=True))
