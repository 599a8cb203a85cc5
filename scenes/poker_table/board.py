"""A poker table as one seat sees it."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.cards import Cards
from game.club.seating import Occupant
from game.poker import actions as act
from game.poker import events as ev
from game.poker import ranking
from game.poker.narration import hand_name
from game.poker.view import View
from game.text import tr
from scenes.poker_table import middle, staging
from scenes.poker_table.base import PokerBoardBase
from scenes.poker_table.log import draw_log
from scenes.poker_table.moves import Moves
from scenes.poker_table.ranking import RankingScene
from scenes.stack import AppProtocol
from scenes.table import seats
from scenes.table.director import Script
from scenes.table.hand import Sorter
from scenes.table.seats import COLUMN, MARGIN, Plate
from scenes.table.sprites import Mark, Slot
from scenes.ui import theme
from scenes.ui.layout import Point, centred
from scenes.ui.widgets import Ui


class PokerBoard(PokerBoardBase):
    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app, view, occupants)
        self.moves = Moves(self)

    def show(self, view: View) -> None:
        super().show(view)
        self.moves.typed = None

    def stage(self, events: Sequence[ev.Event], after: View) -> Script:
        self.moves.typed = None
        return staging.stage(self, events, after)

    def advise(self, actions: Sequence[act.Action]) -> None:
        match actions[0]:
            case act.Draw(thrown):
                self.hand.lift(thrown)
            case act.Raise(total):
                self.moves.typed = str(total)

    def dropped(self, cards: Cards, point: Point) -> None:
        if self.view.phase == "draw":
            self.hand.lift(tuple({*self.hand.lifted_cards, *cards}))

    def first_sorter(self) -> Sorter:
        def arrange(cards: Cards) -> list[Cards]:
            whole = len(cards) == ranking.HAND_SIZE
            return [ranking.arranged(cards, self.view.rules.ranking) if whole else cards[::-1]]

        return arrange

    def heading(self) -> tuple[str, str]:
        view = self.view
        title = tr("table.heading", game=tr("game.poker"), number=view.deal_number)
        if view.doubles_in is None:
            return title, tr("poker.table.ante", ante=view.ante)
        return title, tr("poker.table.ante_doubles", ante=view.ante, count=max(1, view.doubles_in))

    def prompt(self) -> str:
        return self.moves.prompt() if self.my_turn else self.waiting_prompt()

    def _shown(self, seat: int) -> Cards | None:
        showed = (event for event in self.told if isinstance(event, ev.Showed))
        return next((event.cards for event in showed if event.seat == seat), None)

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
            return Plate(score, tr("poker.tag.out"), alarm=True, gone=True)
        if cards := self._shown(seat):
            return Plate(score, hand_name(cards, view.rules))
        match next((deed for deed in reversed(view.history) if deed.seat == seat), None):
            case ev.Spoke(_, word, _, paid, total):
                # A call is named by its cost, as on its button and in the log.
                tag = tr(f"poker.tag.{word}", total=paid if word == "call" else total)
                return Plate(score, tag, alarm=word == "rest", gone=word == "fold")
        return Plate(score, tr("poker.tag.all_in") if view.all_in[seat] else "", alarm=True)

    def draw_felt(self, ui: Ui) -> list[Slot]:
        view, slots = self.view, []
        middle.draw(ui, self)
        paid = [event for event in self.told if isinstance(event, ev.Paid) and event.cards]
        winners = {seat for event in paid for seat in event.winners}
        for seat, live in enumerate(view.live):
            zone, place = f"hand{seat}", self.place(seat)
            cards = self.open_hands[seat] if self.open_hands else self._shown(seat)
            marks: dict[int, Mark] = {}
            if paid and cards and live:
                made = ranking.combination(cards, view.rules.ranking) if seat in winners else ()
                marks = {card: "glow" if card in made else "dim" for card in cards}
            if seat == view.seat:
                slots += self.hand_slots(ui, marks)
            elif cards and live:
                spread = seats.spread(zone, place, ranking.arranged(cards, view.rules.ranking))
                slots += [slot._replace(mark=marks.get(slot.card or 0, "")) for slot in spread]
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
            key = "poker.badge.changed" if changed else "poker.badge.stood"
            badges.append((tr(key, count=changed), theme.TURQUOISE))
        x, y = place.cards[0], place.cards[1] + 58
        if place.side == "bottom":
            x, y = place.plate.centerx, place.plate.bottom + 36
        widths = [ui.measure(text, 13, "bold")[0] + 16 for text, _ in badges]
        squeeze = min(1, (COLUMN + 8) / max(1, sum(widths)))
        x -= sum(widths) * squeeze / 2
        for (text, colour), width in zip(badges, widths, strict=True):
            pill = FRect(x + 1, y - 11, width * squeeze - 2, 22)
            ui.box(pill, theme.GLASS, colour, 11)
            ui.text(text, pill.inflate(-8, 0), 13, colour, "bold", "centre", smallest=9)
            x += width * squeeze

    def draw_controls(self, ui: Ui) -> None:
        view = self.view
        draw_log(ui, self)
        rect, label = FRect(MARGIN, ui.height - 72, COLUMN, 44), tr("poker.button.ranking")
        press = partial(self.app.open, RankingScene, view.rules.ranking)
        ui.button("ranking", rect, label, press, "quiet", key=pygame.K_s, size=16)
        if len(view.hand) == ranking.HAND_SIZE:
            name = centred(ui.width / 2, ui.height - 46, 420, 36)
            ui.text(hand_name(view.hand, view.rules), name, 22, theme.BRASS, "serif", "centre")
        if self.on_action:
            self.moves.draw(ui)
