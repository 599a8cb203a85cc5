"""The viewer's buttons: the five words of betting, the size of a raise, and the draw."""

from contextlib import suppress
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.core.errors import Refusal
from game.core.text import explain, tr
from game.poker.presenter import offers
from game.poker.presenter.ahead import WORDS
from game.poker.presenter.ahead import offer as offer_ahead
from game.poker.rules import actions as act
from game.poker.rules import amounts, ranking
from game.poker.rules.checks import parse_amount
from game.poker.rules.view import View
from game.present.shapes import Offer
from scenes.poker.ahead import Ahead
from scenes.poker.base import PokerBoardBase
from scenes.table.seats import MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui

WIDTH = 384
# The slider is finest among the small raises, which are the usual ones.
_SLIDER_CURVE = 2
_PRESET_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)
# Layouts put the plus in different places; a Turkish one has a star beside the minus.
_NUDGE_KEYS = {
    -1: (pygame.K_MINUS, pygame.K_KP_MINUS),
    1: (pygame.K_PLUS, pygame.K_KP_PLUS, pygame.K_EQUALS, pygame.K_ASTERISK),
}
_FINE_STEPS = 20  # antes, above which a nudge is five of them


def _raise_as_typed(view: View, text: str, aids: bool) -> Offer:
    try:
        return offers.word(view, parse_amount(view, text), aids)
    except Refusal as refusal:
        least = offers.word(view, act.Raise(amounts.raise_range(view)[0]), aids=False)
        return replace(least, action="", note="?", reply=explain(refusal))


class Moves:
    def __init__(self, board: PokerBoardBase) -> None:
        self.board = board
        self.typed: str | None = None  # None: the least raise
        self.ahead = Ahead(board)

    def nudge(self, steps: int) -> None:
        """Move the raise up or down, to a round number of antes."""
        if not self._may_raise:
            return
        view = self.board.view
        least, most = amounts.raise_range(view)
        total = self._total() or least
        for _ in range(abs(steps)):
            unit = view.ante * (5 if total - (steps < 0) >= _FINE_STEPS * view.ante else 1)
            total = unit * (total // unit + 1 if steps > 0 else (total - 1) // unit)
        self._type(max(least, min(most, total)))

    @property
    def flashes_by(self) -> bool:
        """Whether the deal may be gone in a moment, so that nothing should come and go in it."""
        return self.ahead.is_alone and self.ahead.passes_by_itself

    @property
    def _may_raise(self) -> bool:
        offered = self.board.choices().offers if self.board.my_turn else ()
        return any(offer.name == "raise" and not offer.refusal for offer in offered)

    def draw(self, ui: Ui) -> None:
        board, view = self.board, self.board.view
        if not offers.has_yet_to_draw(view):
            board.hand.lifted.clear()
            self._say_why_cards_stay(ui)
        if view.seat is None or not view.live[view.seat] or view.outcome or view.turn is None:
            return
        area = FRect(ui.width - MARGIN - WIDTH, ui.height - 246, WIDTH, 218)
        if view.phase == "draw":
            if view.changed[view.seat] is None:
                self._draw_exchange(ui, area)
            return
        if view.all_in[view.seat]:
            return
        if self.flashes_by:
            self._draw_passing(ui, cut_bottom(area, 62))
            return
        if self.ahead.open:
            self._draw_ahead(ui, area)
        else:
            self._draw_words(ui, area)
        if self._may_raise:
            self._draw_sizing(ui, area)
        elif self.ahead.offered and view.phase == "open" and not self.ahead.is_alone:
            self._draw_auto_pass(ui, cut_bottom(area, 44))

    def _say_why_cards_stay(self, ui: Ui) -> None:
        """Only to a press: a card's own refusal would also show whenever it is pointed at."""
        why, over_the_prompt = tr("poker.refused.not_drawing"), ui.height - 298
        for card in ui.controls.all:
            if card.is_held_card:
                card.on_press = partial(ui.refuse, why, card.rect.move_to(top=over_the_prompt))

    @property
    def _raise(self) -> Offer:
        return self.board.worded(_raise_as_typed, self._text(), self.board.aids)

    def _draw_words(self, ui: Ui, area: FRect) -> None:
        """BOB and GÖR are never both allowed, so they share a button."""
        choices = self.board.choices()
        stay, other = ("call", "bob") if choices.offer("bob").refusal else ("bob", "call")
        cells = columns(cut_bottom(area, 62, 7), 2, 7) + columns(cut_bottom(area, 62, 7), 2, 7)
        for name, rect in zip(("pass", stay, "rest", "raise"), cells, strict=True):
            offer = choices.offer(name)
            sized = name == "raise" and not offer.refusal
            self.board.draw_offer(ui, self._raise if sized else offer, rect)
        self.board.answer_key(ui, choices.offer(other), cells[1])

    def _draw_passing(self, ui: Ui, row: FRect) -> None:
        def hurry() -> None:
            if self.board.my_turn:
                self.board.act(act.PASS)

        rect, label, note = (
            columns(row, 2, 7)[0],
            tr("poker.button.pass"),
            tr("poker.note.by_itself"),
        )
        ui.button("pass", rect, label, hurry, "quiet", note=note, key=pygame.K_p, size=20)

    def _draw_ahead(self, ui: Ui, area: FRect) -> None:
        ahead, cells = self.ahead, columns(cut_bottom(area, 62, 7), 3, 7)
        for action, rect in zip(WORDS, cells, strict=True):
            offer = self.board.worded(offer_ahead, action)
            ui.button(
                f"ahead.{offer.name}",
                rect,
                offer.label,
                partial(ahead.toggle, action),
                "chosen" if action == ahead.chosen else "quiet",
                note=offer.note,
                refusal=offer.refusal or None,
                key=ord(offer.key.lower()),
                size=20,
            )
        hint = tr("poker.ahead.chosen" if ahead.chosen else "poker.ahead.choose")
        ui.text(hint, cut_bottom(area, 62, 7).inflate(0, -22).move(0, 14), 15, align="centre")

    def _draw_auto_pass(self, ui: Ui, rect: FRect) -> None:
        app = self.board.app
        ui.glass(rect)
        label, on = tr("poker.ahead.auto_pass"), app.settings.auto_pass
        ui.toggle(
            "auto_pass",
            rect.inflate(-24, 0),
            label,
            on,
            lambda on: app.change_settings(auto_pass=on),
        )
        ui.controls.all[-1].aside = True

    def _text(self) -> str:
        return str(amounts.raise_range(self.board.view)[0]) if self.typed is None else self.typed

    def _total(self) -> int | None:
        with suppress(Refusal):
            return parse_amount(self.board.view, self._text()).total
        return None

    def _type(self, text: object) -> None:
        self.typed = str(text)

    def _draw_sizing(self, ui: Ui, area: FRect) -> None:
        view = self.board.view
        least, most = amounts.raise_range(view)
        total = self._total()
        presets = self.board.worded(offers.presets).items()
        cells = columns(cut_top(area, 34, 6), len(presets), 7)
        for (name, (label, amount)), cell, key in zip(presets, cells, _PRESET_KEYS, strict=True):
            style: Style = "chosen" if amount == total else "quiet"
            press = partial(self._type, amount)
            ui.button(f"preset.{name}", cell, label, press, style, key=key, size=14)
        box = cut_right(area, 104, 6)
        share = (((total or least) - least) / max(1, most - least)) ** (1 / _SLIDER_CURVE)

        def slide(to: float) -> None:
            amount = least + round((most - least) * to**_SLIDER_CURVE)
            if amount == total and ui.controls.keyboard:
                amount = min(most, max(least, amount + (1 if to > share else -1)))
            self._type(amount)

        for way, keys in _NUDGE_KEYS.items():
            # A pad's triggers are shown at the slider's ends, which takes a control with a size.
            end = FRect(area.centerx + way * (area.w / 2 - 18) + 4, area.centery - 1, 0, 0)
            end.w = 1 if ui.controls.pad else 0
            for key in keys:
                nudge = partial(self.nudge, way)
                ui.add(Control(f"nudge.{key}", end, nudge, key=key, focusable=False))
        ui.slider("size", area.inflate(-72 * ui.controls.pad, 0), share, slide, 0.05)
        ui.entry(
            "amount",
            box,
            self._text(),
            self._type,
            lambda: self.board.take(self._raise, box),
            limit=9,
            digits=True,
        )
        ui.controls.all[-1].aside = True  # It would swallow the table's keys.
        ui.controls.all[-1].tip = None if ui.controls.pad else tr("poker.amount.tip")

    def _draw_exchange(self, ui: Ui, area: FRect) -> None:
        board = self.board
        for index in range(ranking.HAND_SIZE):
            if card := ui.controls.find(f"card.{index}"):
                card.key = pygame.K_1 + index
        choices = board.choices(board.hand.lifted_cards)
        board.draw_offer(ui, choices.offer("draw"), cut_bottom(area, 62, 7))
        if not (board.my_turn and choices.odds):
            return
        ui.glass(area)
        inner = area.inflate(-24, -12)
        ui.text(tr("poker.odds.title"), cut_top(inner, 22), 14, theme.BRASS, "bold")
        cells = [cell for column in columns(inner, 2, 18) for cell in rows(column, 5, 0)]
        for (hand, chance), cell in zip(choices.odds, cells, strict=False):
            ui.text(chance, cut_right(cell, 58), 14, face="bold", align="right")
            ui.text(hand, cell, 14, theme.MUTED, smallest=10)
