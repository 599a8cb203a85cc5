"""A poker table as one seat sees it."""

from collections.abc import Sequence
from functools import partial

import pygame
from msgspec.structs import asdict, replace
from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.cards import Cards
from game.core.text import tr
from game.poker.presenter import plates
from game.poker.presenter.narration import hand_name
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from game.poker.rules import ranking
from game.poker.rules.view import View
from game.present.shapes import Plate
from scenes.art.portraits.moods import Mood
from scenes.poker import middle, showdown, staging, weights
from scenes.poker.base import PokerBoardBase
from scenes.poker.moves import Moves
from scenes.poker.panels.log import LogScene, lines_of
from scenes.shell import routes
from scenes.shell.stack import AppProtocol
from scenes.table import seats
from scenes.table.cards import card_rect
from scenes.table.hand import Sorter
from scenes.table.motion.director import Script
from scenes.table.motion.sprites import Slot
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.layout import Point, centred, cut_right
from scenes.ui.widgets import Press, Ui

_BADGES = {"dealer": theme.CREAM, "opener": theme.BRASS, "drew": theme.TURQUOISE}


class PokerBoard(PokerBoardBase):
    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app, view, occupants)
        self.moves = Moves(self)
        self.on_history: Press | None = None  # opens the earlier deals, at a live table

    def show(self, view: View) -> None:
        number = self.view.deal_number
        super().show(view)
        if view.deal_number != number:
            self.last_outcome = ()
        self.moves.typed = None

    def stage(self, events: Sequence[ev.Event], after: View) -> Script:
        self.moves.typed = None
        return staging.stage(self, events, after)

    def advise(self, actions: Sequence[act.Action]) -> None:
        super().advise(actions)
        match actions[0]:
            case act.Draw(thrown):
                self.hand.lift(thrown)
            case act.Raise(total):
                self.moves.typed = str(total)

    def dropped(self, cards: Cards, point: Point) -> None:
        if self.view.phase == "draw":
            self.hand.lift(tuple({*self.hand.lifted_cards, *cards}))

    def first_sorter(self) -> Sorter:
        return self._arrange

    def _arrange(self, cards: Cards) -> list[Cards]:
        """The hand as it was dealt, combination first. Drawn cards come after those kept."""
        view, drawn = self.view, self.drawn
        dealt = [card for card in cards if card not in drawn] + list(view.thrown)
        if len(dealt) != ranking.HAND_SIZE:
            return [cards]
        order = (*ranking.arranged(dealt, view.ranking), *drawn)
        return [tuple(card for card in order if card in cards)]

    def heading(self) -> tuple[str, str]:
        title, ante = plates.heading(self.untold_view)
        return title, plates.small_print(self.untold_view, ante)

    def prompt(self) -> str:
        ahead, usual = self.moves.ahead, super().prompt()
        if ahead.passes_by_itself and (self.my_turn or self.moves.flashes_by):
            return tr("poker.ahead.passing")
        return (
            f"{tr('poker.ahead.called_off')} {usual}"
            if self.my_turn and ahead.called_off
            else usual
        )

    def tea_place(self, seat: int) -> Point:
        side, plate, _ = self.place(seat)
        return (plate.right + 36, plate.centery) if side == "bottom" else super().tea_place(seat)

    def mood(self, seat: int) -> Mood:
        view = self.view
        if not self.worded(_as_told, self.untold).seated[seat]:
            return "sad"
        if view.all_in[seat] or (self.pending and view.live[seat] and self.showing):
            return "calm" if weights.of_pot(view) == "small" else "worried"
        return "thinking" if seat == view.turn and max(view.bets) > view.bets[seat] else "calm"

    def plate(self, seat: int) -> Plate:
        view = self.worded(_as_told, self.untold)
        points = self.counted(seat, view.points[seat])
        plate = plates.plate(view, seat, points)
        if self.venue:  # A night has points of its own, and calls these the stack.
            return replace(plate, score=tr("poker.table.stack", count=points))
        return plate

    def _prepare_art(self, ui: Ui) -> None:
        middle.prepare_heaps(ui)
        super()._prepare_art(ui)

    def draw_felt(self, ui: Ui) -> list[Slot]:
        view, told, slots = self.view, self.worded(_as_told, self.untold), []
        middle.draw(ui, self)
        self.hand.sync(view.hand)
        self.held = []
        showing = {event.seat: event for event in self.showing}
        for seat, live in enumerate(view.live):
            zone, place = f"hand{seat}", self.place(seat)
            if seat in showing:
                mood = self.moments.mood(seat) or self.mood(seat)
                slots += showdown.draw_row(ui, self, showing[seat], mood)
                if place.side != "bottom":  # There the verdict lies, and names them.
                    slots += seats.spread(f"proof{seat}", place, plates.proof(told, seat))
            elif seat == view.seat:
                self.held = self.hand_slots(ui, {})
                slots += [s._replace(card=None) if s.card in self.unseen else s for s in self.held]
            elif live and self.open_hands and (cards := self.open_hands[seat]):
                slots += seats.spread(zone, place, ranking.arranged(cards, view.ranking))
            elif live:
                slots += seats.fan(zone, place, ranking.HAND_SIZE - self.short.get(seat, 0))
            self._draw_badges(ui, seat)
        return slots

    def _draw_badges(self, ui: Ui, seat: int) -> None:
        view, place = self.worded(_as_told, self.untold), self.place(seat)
        badges = [(text, _BADGES[kind]) for kind, text in plates.badges(view, seat).items()]
        has_cards = plates.proof(view, seat) if self.showing else view.live[seat]
        if has_cards and place.side != "bottom":
            x, y = place.cards[0], place.cards[1] + 58
        else:
            x, y = place.plate.centerx, place.plate.bottom + 30
        widths = [ui.measure(text, 13, "bold")[0] + 16 for text, _ in badges]
        squeeze = min(1, (COLUMN + 8) / max(1, sum(widths)))
        x -= sum(widths) * squeeze / 2
        for (text, colour), width in zip(badges, widths, strict=True):
            pill = FRect(x + 1, y - 11, width * squeeze - 2, 22)
            ui.box(pill, theme.GLASS, colour, 11)
            ui.text(text, pill.inflate(-8, 0), 13, colour, "bold", "centre", smallest=9)
            x += width * squeeze

    def draw_controls(self, ui: Ui) -> None:
        self._draw_side_buttons(ui)
        if self.held and len(self.landed) == ranking.HAND_SIZE and not self.squeezing:
            name, view = centred(ui.width / 2, ui.height - 46, 420, 36), self.view
            ui.text(hand_name(view.hand, view.ranking), name, 22, theme.BRASS, "serif", "centre")
            for slot in self.held:
                if slot.card in self.drawn and slot.mark != "dragged":
                    tab = card_rect((slot.x, slot.y), slot.width).move(8, -18)
                    ui.cached(_draw_new_mark, FRect(tab.topleft, (58, 22)))
        if self.on_action:
            self.moves.draw(ui)

    def _open_log(self) -> None:
        self.app.open(LogScene, lines_of(self))

    def _draw_side_buttons(self, ui: Ui) -> None:
        row = FRect(MARGIN, ui.height - 68, COLUMN, 40)
        if press := self.on_history:
            rect, label = row.move(0, -46), tr("poker.button.history")
            why = None if self.untold_view.paid_deals else tr("poker.history.none")
            ui.button("history", rect, label, press, "quiet", refusal=why, key=pygame.K_o, size=15)
        rect, tip = cut_right(row, 44, 6), tr("poker.log.all")
        ui.button("log", rect, "", self._open_log, "quiet", icon="clock", tip=tip, key=pygame.K_l)
        press = partial(self.app.open, routes.Rules("poker", asdict(self.view.rules), "ranking"))
        label = tr("poker.button.ranking_short")
        ui.button("ranking", row, label, press, "quiet", key=pygame.K_s, size=15)


def _as_told(view: View, untold: int) -> View:
    """The view without the last events of its outcome: what they show, pay and put out."""
    told = len(view.outcome) - untold
    points, seated = list(view.points), list(view.seated)
    for event in view.outcome[told:]:
        for seat, share in middle.shares(event):
            points[seat] -= share
        if isinstance(event, ev.Out):
            seated[event.seat] = True
    return replace(view, outcome=view.outcome[:told], points=tuple(points), seated=tuple(seated))


def _draw_new_mark(ui: Ui, tab: FRect) -> None:
    ui.box(tab, theme.TURQUOISE, theme.INK, 11)
    ui.text(tr("poker.badge.new"), tab.inflate(-8, 0), 13, theme.INK, "bold", "centre")
