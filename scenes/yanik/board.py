"""A Yanık table as one seat sees it."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.cards import Card, Cards
from game.core.engine import put
from game.core.text import tr
from game.present.shapes import Plate, Tone
from game.yanik.ai import sorting
from game.yanik.presenter import plates
from game.yanik.rules import actions as act
from game.yanik.rules import checks
from game.yanik.rules.events import Event
from game.yanik.rules.melds import openings
from game.yanik.rules.state import BURN
from game.yanik.rules.view import View
from scenes.shell.stack import AppProtocol
from scenes.table import seats
from scenes.table.cards import card_rect, draw_card, look_of
from scenes.table.hand import Held, Sorter
from scenes.table.hand_row import TWIN
from scenes.table.motion.director import Script
from scenes.table.motion.sprites import Mark, Slot
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.layout import Point, cut_top, rows
from scenes.ui.widgets import Ui
from scenes.yanik import plan_marks, staging
from scenes.yanik.base import PILE_WIDTH, YanikBoardBase
from scenes.yanik.moves import Moves
from scenes.yanik.panels import recaps
from scenes.yanik.panels.discards import DiscardsScene
from scenes.yanik.panels.log import LogScene
from scenes.yanik.panels.pot import draw_pot

_GLOW = (255, 214, 110)


class YanikBoard(YanikBoardBase):
    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app, view, occupants)
        self.moves = Moves(self)
        self._hand_slots: list[Slot] = []

    def stage(self, events: Sequence[Event], after: View) -> Script:
        return staging.stage(self, events, after)

    def advise(self, actions: Sequence[act.Action]) -> None:
        super().advise(actions)
        self.plan.lay_out(self.view, actions)
        self.lift_next_step()

    def dropped(self, cards: Cards, point: Point) -> None:
        self.moves.drop(cards, point)

    def right_clicked(self, held: Held, near: FRect) -> None:
        self.moves.play_at_once(held, near)

    def first_sorter(self) -> Sorter:
        return sorting.by_melds if self.aids else sorting.by_suit

    def sorters(self) -> Mapping[str, Sorter]:
        return sorting.SORTERS

    def heading(self) -> tuple[str, str]:
        unsaid = "reentries" if self.venue else ""
        return plates.title(self.view), self.worded(plates.house_rules, unsaid)

    def plate(self, seat: int) -> Plate:
        view, penalty = self.view, self.counted(seat, self.view.penalties[seat])
        if seat in self.unburned:
            view = replace(view, penalties=put(view.penalties, seat, BURN - 1))
        plate = plates.plate(view, seat, self.aids, penalty)
        is_nights_player = self.venue and self.occupants[seat].level is None
        if is_nights_player and plates.standing(view, seat) == "burned_out":
            return replace(plate, tag=tr("yanik.tag.burned"))  # A night may yet let them back in.
        return plate

    def draw_felt(self, ui: Ui) -> list[Slot]:
        view = self.view
        self._draw_piles(ui)
        self._draw_recaps(ui)
        new = recaps.just_played(self.worded(recaps.last_turns), view.seat)
        for number, (meld, place) in enumerate(zip(view.melds, self.meld_places, strict=True)):
            if len(new.get(number, ())) >= len(meld):
                ui.rim(place.rect.inflate(7, 7), _GLOW, 7)
                del new[number]
        if self.staked and view.pot:
            ui.cached(draw_pot, self.pot_rect, view.pot)
        if self.plan.steps:
            plan_marks.draw_glows(ui, self)
        if self.missed is not None:
            self._light_places_of(ui, self.missed)
        slots = []
        for depth, card in reversed(list(enumerate(view.discards[:6]))):
            tilt = (len(view.discards) - depth) * 7 % 15 - 7 if depth else 0
            mark: Mark = "buried" if depth > 3 else ""
            slots.append(Slot("pile", card, *self.pile_rect.center, PILE_WIDTH, tilt, mark))
        for number, (meld, place) in enumerate(zip(view.melds, self.meld_places, strict=True)):
            for at, card in enumerate(meld):
                slot = Slot(f"meld{number}", card, *place.card(at), place.width)
                if card in new.get(number, ()):
                    slot = slot._replace(y=slot.y - 4, mark="glow")
                slots.append(slot)
        shown = self.open_hands or self.last_hands or view.shown
        for seat, count in enumerate(view.counts):
            if seat == view.seat:
                self._hand_slots = self._own_slots(ui)
                slots += self._hand_slots
            elif shown and count and (cards := shown[seat]):
                slots += seats.spread(f"hand{seat}", self.place(seat), sorting.by_suit(cards)[0])
            else:
                slots += seats.fan(f"hand{seat}", self.place(seat), count or 0)
        return slots

    def _light_places_of(self, ui: Ui, card: Card) -> None:
        for meld, place in zip(self.view.melds, self.meld_places, strict=True):
            if card in openings(meld).playable:
                ui.rim(place.rect.inflate(10, 10), theme.CORAL, 10)

    def _own_slots(self, ui: Ui) -> list[Slot]:
        slots = self.hand_slots(ui, {card: self._mark(card) for card in self.view.hand})
        if self.aids:
            self._underline_melds(ui, slots)
        twin = bool(self.hand.newest and self.hand.newest.twin)
        # Of two equal cards, only the one that was drawn glows.
        return [
            slot._replace(mark="") if slot.mark == "glow" and (TWIN in slot.zone) != twin else slot
            for slot in slots
        ]

    def _underline_melds(self, ui: Ui, slots: list[Slot]) -> None:
        """A gold tray lies under each group that is a meld, and none under a hope."""
        if any(slot.mark == "dragged" for slot in slots) or len(self.landed) < len(slots):
            return
        first, middle = 0, self.row.middle
        for group in self.hand.groups:
            if plates.is_real_meld(tuple(held.card for held in group)):
                ends = slots[first], slots[first + len(group) - 1]
                left, right = (card_rect((slot.x, middle), slot.width) for slot in ends)
                tray = FRect(left.x - 4, left.bottom - 34, right.right - left.x + 8, 43)
                ui.box(tray, theme.BRASS, None, 10)
            first += len(group)

    def _mark(self, card: Card) -> Mark:
        playing = self.view.phase in ("draw", "play")
        if self.aids and playing and checks.is_playable(self.view, card):
            return "playable"
        return "glow" if card == self.fresh else ""

    def _draw_recaps(self, ui: Ui) -> None:
        view = self.view
        for seat, turn in self.worded(recaps.last_turns).items():
            if seat != view.seat and view.seated[seat] and seat not in plates.newcomers(view):
                recaps.draw_recap(ui, self.place(seat), turn, self.app.settings.four_colour)

    def _draw_piles(self, ui: Ui) -> None:
        view, stock = self.view, self.stock_rect
        draw_pile_place(ui, stock, lit=self.moves.may_draw)
        draw_pile_place(ui, self.pile_rect, lit=self.moves.pile_is_wanted)
        for layer in range(min(4, (view.stock_size + 11) // 12)):
            centre = (stock.centerx - layer, stock.centery - 1.5 * layer)
            draw_card(ui, look_of(None, self.settings), centre, PILE_WIDTH)
        ui.cached(_draw_stock_size, stock, view.stock_size)

    def draw_controls(self, ui: Ui) -> None:
        view = self.view
        self._draw_owners(ui)
        self._draw_ways_to_look_back(ui)
        if view.seat is None or not view.seated[view.seat]:
            return
        if view.phase in ("draw", "play"):
            meter = FRect(MARGIN, ui.height - 138, COLUMN, 58)
            ui.cached(_draw_meter, meter, self.worded(plates.readout, self.landed, self.aids))
            if self.on_action:
                self.moves.draw(ui)
        if self.plan.steps:
            plan_marks.draw_marks(ui, self, self._hand_slots)
            plan_marks.draw_steps(ui, self)

    def _draw_owners(self, ui: Ui) -> None:
        for owner, place in zip(self.view.owners, self.meld_places, strict=False):
            if owner is not None and owner not in plates.newcomers(self.view):
                size = max(26, place.width * 0.46)
                centre = (place.rect.right - size * 0.42, place.rect.bottom - size * 0.38)
                ui.avatar(self.occupants[owner].avatar, centre, size)

    def _draw_ways_to_look_back(self, ui: Ui) -> None:
        view, pile = self.view, self.pile_rect
        discards, log = rows(FRect(pile.right + 22, pile.centery - 43, 44, 86), 2, 6)
        press = partial(self.app.open, DiscardsScene, view, self.occupants)
        tip, why, key = tr("yanik.discards.tip"), None if view.discards else "", pygame.K_v
        ui.button(
            "discards", discards, "", press, "quiet", icon="eye", tip=tip, key=key, refusal=why
        )
        press, tip = partial(self.app.open, LogScene, view, self.occupants), tr("yanik.log.tip")
        ui.button("log", log, "", press, "quiet", icon="clock", tip=tip, key=pygame.K_l)


def draw_pile_place(ui: Ui, rect: FRect, *, lit: bool) -> None:
    if lit:
        ui.rim(rect.inflate(12, 12), (*_GLOW, 230), 10)
    ui.box(rect, (6, 26, 20, 110), theme.GLASS_EDGE, 6)


def _draw_stock_size(ui: Ui, stock: FRect, size: int) -> None:
    label = FRect(stock.x - 88, stock.centery - 27, 70, 54)
    ui.text(tr("yanik.table.stock"), cut_top(label, 22), 14, theme.MUTED, align="right")
    ui.text(str(size), label, 20, theme.CREAM, "bold", "right")


def _draw_meter(ui: Ui, rect: FRect, readout: tuple[tuple[str, Tone], ...]) -> None:
    (value, _), *outlook = readout
    area = rect.inflate(-12, 0)
    ui.text(value, cut_top(area, 28), 17, face="bold", align="centre")
    for text, tone in outlook:
        if tone == "alarm":
            ui.box(area.inflate(8, 0), theme.EMBER, None, 15)
        ink = theme.CREAM if tone == "alarm" else recaps.COLOURS[tone]
        ui.text(text, area, 15, ink, "bold", "centre", smallest=11)
