"""A poker table as one seat sees it."""

from collections.abc import Sequence
from functools import partial

import pygame
from msgspec.structs import asdict
from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.cards import Cards
from game.core.text import tr
from game.poker.presenter import prompts
from game.poker.presenter.narration import category_name, hand_name
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from game.poker.rules import ranking
from game.poker.rules.state import Deed
from game.poker.rules.view import View
from scenes.art.portraits.moods import Mood
from scenes.poker import middle, showdown, staging, weights
from scenes.poker.base import PokerBoardBase
from scenes.poker.moves import Moves
from scenes.poker.panels.log import draw_log
from scenes.shell import routes
from scenes.shell.stack import AppProtocol
from scenes.table import seats
from scenes.table.cards import card_rect
from scenes.table.hand import Sorter
from scenes.table.motion.director import Script
from scenes.table.motion.sprites import Slot
from scenes.table.seats import COLUMN, MARGIN, Plate
from scenes.ui import theme
from scenes.ui.layout import Point, centred, columns
from scenes.ui.widgets import Press, Ui

_LONGEST_TAG = 22  # letters that a plate has room for; the showdown names a hand in full


class PokerBoard(PokerBoardBase):
    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app, view, occupants)
        self.moves = Moves(self)
        self.on_history: Press | None = None  # opens the earlier deals, at a live table

    def show(self, view: View) -> None:
        number = self.view.deal_number
        super().show(view)
        if view.deal_number != number:
            self.last_paid, self.carried = (), 0
        self.moves.typed = self.moves.advised = None

    def stage(self, events: Sequence[ev.Event], after: View) -> Script:
        self.moves.typed = self.moves.advised = None
        return staging.stage(self, events, after)

    def advise(self, actions: Sequence[act.Action]) -> None:
        self.moves.advised = actions[0]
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
        order = (*ranking.arranged(dealt, view.rules.ranking), *drawn)
        return [tuple(card for card in order if card in cards)]

    def heading(self) -> tuple[str, str]:
        view = self.untold_view
        title = prompts.heading(view)
        left = view.deals_left
        if view.doubles_in is None or (left is not None and view.doubles_in >= left):
            return title, tr("poker.table.ante", ante=view.ante)
        if view.doubles_in == 0:
            return title, tr("poker.table.ante_doubles_next", ante=view.ante)
        if view.doubles_in == 1 and view.turn is None and view is self.view:
            return title, tr("poker.table.ante_doubles_after_next", ante=view.ante)
        return title, tr("poker.table.ante_doubles", ante=view.ante, count=view.doubles_in)

    def prompt(self) -> str:
        return self.moves.prompt() if self.my_turn else self.waiting_prompt()

    def tea_place(self, seat: int) -> Point | None:
        side, plate, _ = self.place(seat)
        return (plate.right + 36, plate.centery) if side == "bottom" else super().tea_place(seat)

    def _shown(self, seat: int) -> Cards | None:
        showed = (event for event in self.told if isinstance(event, ev.Showed))
        return next((event.cards for event in showed if event.seat == seat), None)

    def _last_deed(self, seat: int) -> Deed | None:
        return next((deed for deed in reversed(self.view.history) if deed.seat == seat), None)

    def _mood(self, seat: int) -> Mood:
        view = self.view
        if view.all_in[seat] or (self.pending and view.live[seat] and self.showing):
            return "calm" if weights.of_pot(view) == "small" else "worried"
        return "thinking" if seat == view.turn and max(view.bets) > view.bets[seat] else "calm"

    def plate(self, seat: int) -> Plate:
        view = self.view
        owed = sum(
            share
            for event in self.pending
            for winner, share in middle.shares(event)
            if winner == seat
        )
        score = tr("poker.table.points", count=self.counted(seat, view.points[seat] - owed))
        if not view.seated[seat] and ev.Out(seat) not in self.pending:
            return Plate(score, tr("poker.tag.out"), alarm=True, gone=True, mood="sad")
        plate = Plate(score, mood=self._mood(seat))
        if cards := self._shown(seat):
            if len(name := hand_name(cards, view.rules)) > _LONGEST_TAG:
                name = category_name(ranking.category(cards, view.rules.ranking))
            return plate._replace(tag=name)
        if isinstance(deed := self._last_deed(seat), ev.Spoke):  # A draw has its badge.
            word = deed.word
            said = "open" if (word, deed.phase) == ("bet", "open") else word
            # A call is named by its cost, as on its button and in the log.
            tag = tr(f"poker.tag.{said}", total=deed.paid if word == "call" else deed.total)
            return plate._replace(tag=tag, alarm=deed.all_in, gone=word == "fold")
        return plate._replace(tag=tr("poker.tag.all_in") if view.all_in[seat] else "", alarm=True)

    def _prepare_art(self, ui: Ui) -> None:
        middle.prepare_heaps(ui)
        super()._prepare_art(ui)

    def draw_felt(self, ui: Ui) -> list[Slot]:
        view, slots = self.view, []
        middle.draw(ui, self)
        self.hand.sync(view.hand)
        self.held = []
        showing = {event.seat: event for event in self.showing}
        for seat, live in enumerate(view.live):
            zone, place = f"hand{seat}", self.place(seat)
            if seat in showing:
                mood = self.moments.mood(seat) or self._mood(seat)
                slots += showdown.draw_row(ui, self, showing[seat], mood)
            elif seat == view.seat:
                self.held = self.hand_slots(ui, {})
                slots += [s._replace(card=None) if s.card in self.unseen else s for s in self.held]
            elif live and self.open_hands and (cards := self.open_hands[seat]):
                slots += seats.spread(zone, place, ranking.arranged(cards, view.rules.ranking))
            elif live:
                slots += seats.fan(zone, place, ranking.HAND_SIZE - self.short.get(seat, 0))
            self._draw_badges(ui, seat)
        return slots

    def _draw_badges(self, ui: Ui, seat: int) -> None:
        view, place = self.view, self.place(seat)
        badges: list[tuple[str, theme.Colour]] = []
        if seat == view.dealer:
            badges.append((tr("poker.badge.dealer"), theme.CREAM))
        if seat == view.opener:
            badges.append((tr("poker.badge.opener"), theme.BRASS))
        if (changed := view.changed[seat]) is not None:
            badges.append((_changed(changed), theme.TURQUOISE))
        x, y = place.cards[0], place.cards[1] + 58
        if place.side == "bottom":
            x, y = place.plate.centerx, place.plate.bottom + 36
        elif self.showing or not view.live[seat]:  # No cards lie before the seat.
            y = place.plate.centery if place.side == "top" else place.plate.bottom + 36
        widths = [ui.measure(text, 13, "bold")[0] + 16 for text, _ in badges]
        squeeze = min(1, (COLUMN + 8) / max(1, sum(widths)))
        x -= sum(widths) * squeeze / 2
        for (text, colour), width in zip(badges, widths, strict=True):
            pill = FRect(x + 1, y - 11, width * squeeze - 2, 22)
            ui.box(pill, theme.GLASS, colour, 11)
            ui.text(text, pill.inflate(-8, 0), 13, colour, "bold", "centre", smallest=9)
            x += width * squeeze

    def draw_controls(self, ui: Ui) -> None:
        draw_log(ui, self)
        self._draw_side_buttons(ui)
        if self.held and len(self.landed) == ranking.HAND_SIZE and not self.squeezing:
            name, view = centred(ui.width / 2, ui.height - 46, 420, 36), self.view
            ui.text(hand_name(view.hand, view.rules), name, 22, theme.BRASS, "serif", "centre")
            for slot in self.held:
                if slot.card in self.drawn and slot.mark != "dragged":
                    tab = card_rect((slot.x, slot.y), slot.width).move(8, -18)
                    ui.cached(_draw_new_mark, FRect(tab.topleft, (58, 22)))
        if self.on_action:
            self.moves.draw(ui)

    def _draw_side_buttons(self, ui: Ui) -> None:
        rect, label = FRect(MARGIN, ui.height - 72, COLUMN, 44), tr("poker.button.ranking")
        if self.on_history:
            rect, beside = columns(rect, 2, 6)
            label, earlier = tr("poker.button.ranking_short"), tr("poker.button.history")
            why = None if self.finished_deals else tr("poker.history.none")
            press = self.on_history
            ui.button(
                "history", beside, earlier, press, "quiet", refusal=why, key=pygame.K_o, size=15
            )
        press = partial(self.app.open, routes.Rules("poker", asdict(self.view.rules), "ranking"))
        ui.button("ranking", rect, label, press, "quiet", key=pygame.K_s, size=15)


def _changed(count: int) -> str:
    return tr("poker.badge.changed" if count else "poker.badge.stood", count=count)


def _draw_new_mark(ui: Ui, tab: FRect) -> None:
    ui.box(tab, theme.TURQUOISE, theme.INK, 11)
    ui.text(tr("poker.badge.new"), tab.inflate(-8, 0), 13, theme.INK, "bold", "centre")
