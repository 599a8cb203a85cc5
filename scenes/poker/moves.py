"""The viewer's buttons: the five words of betting, the size of a raise, and the draw."""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.core.cards import Cards
from game.core.errors import Refusal
from game.core.text import explain, percent, tr
from game.poker.presenter import prompts
from game.poker.presenter.narration import category_name
from game.poker.rules import actions as act
from game.poker.rules import amounts, ranking
from game.poker.rules.checks import parse_amount
from game.poker.rules.odds import draw_odds
from game.poker.rules.view import View
from scenes.poker import cautions
from scenes.poker.ahead import Ahead
from scenes.poker.base import PokerBoardBase
from scenes.table.seats import MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows
from scenes.ui.skin import Style
from scenes.ui.widgets import Press, Ui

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
_STYLES: tuple[Style, ...] = ("normal", "primary", "primary", "danger", "chosen")


@lru_cache(maxsize=32)
def _odds(view: View, thrown: Cards) -> list[tuple[ranking.Category, Fraction]]:
    chances = draw_odds(view, thrown)
    table = ranking.ranking_table(view.rules.ranking)
    return [(kind, chances[kind]) for kind, _ in table if chances.get(kind)]


def _raise_note(view: View, total: int) -> str:
    """ARTIR is also the word for a round's first bet, so the note says which it is."""
    if any(view.bets):
        return str(total)
    return tr("poker.note.open" if view.phase == "open" else "poker.note.bet", total=total)


class Moves:
    def __init__(self, board: PokerBoardBase) -> None:
        self.board = board
        self.typed: str | None = None  # None: the least raise
        self.advised: act.Action | None = None  # by a hint or a lesson
        self.ahead = Ahead(board)

    def prompt(self) -> str:
        if self.ahead.passes_by_itself:
            return tr("poker.ahead.passing")
        text = prompts.prompt(self.board.view, len(self.board.hand.lifted))
        return f"{tr('poker.ahead.called_off')} {text}" if self.ahead.called_off else text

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
    def _may_raise(self) -> bool:
        board = self.board
        return board.my_turn and board.check(act.Raise(amounts.raise_range(board.view)[0])) is None

    def draw(self, ui: Ui) -> None:
        board, view = self.board, self.board.view
        if view.phase != "draw" or view.changed[view.seat or 0] is not None:
            board.hand.lifted.clear()
        if view.seat is None or not view.live[view.seat] or view.outcome or view.turn is None:
            return
        area = FRect(ui.width - MARGIN - WIDTH, ui.height - 246, WIDTH, 218)
        if view.phase == "draw":
            if view.changed[view.seat] is None:
                self._draw_exchange(ui, area)
            return
        if view.all_in[view.seat]:
            return
        if self.ahead.open:
            self._draw_ahead(ui, area)
        else:
            self._draw_words(ui, area)
        if self._may_raise:
            self._draw_sizing(ui, area)
        elif self.ahead.offered and view.phase == "open":
            self._draw_auto_pass(ui, cut_bottom(area, 44))

    def _simple_words(self) -> list[tuple[str, act.Action, str, int]]:
        """PAS, BOB and GÖR: the name, the action, its note and its key."""
        view = self.board.view
        giving_up = tr("poker.note.not_opening" if view.phase == "open" else "poker.note.fold")
        return [
            ("pass", act.PASS, giving_up, pygame.K_p),
            ("bob", act.BOB, tr("poker.note.bob"), pygame.K_b),
            ("call", act.CALL, str(amounts.call_cost(view)), pygame.K_g),
        ]

    def _draw_words(self, ui: Ui, area: FRect) -> None:
        board, view = self.board, self.board.view
        cells = columns(cut_bottom(area, 62, 7), 3, 7) + columns(cut_bottom(area, 62, 7), 2, 7)
        total = self._total()
        least = act.Raise(amounts.raise_range(view)[0])
        words = [
            *self._simple_words(),
            ("rest", act.REST, str(view.points[view.seat or 0]), pygame.K_r),
            ("raise", least, "?" if total is None else _raise_note(view, total), pygame.K_a),
        ]
        for (name, action, note, key), rect, style in zip(words, cells, _STYLES, strict=True):
            if self.advised and type(action) is type(self.advised):
                style = "primary"
            elif self.advised and style == "primary":
                style = "normal"
            refusal = board.check(action)
            if not board.my_turn:
                note = ""
            elif refusal:
                note = tr(f"poker.short.{refusal.code.rpartition('.')[2]}")
            press: Press = partial(cautions.say, board, action)
            if action is least:
                press = partial(self._raise, rect)
            label, why = tr(f"poker.button.{name}"), board.why_not(action)
            ui.button(name, rect, label, press, style, note=note, refusal=why, key=key, size=20)

    def _draw_ahead(self, ui: Ui, area: FRect) -> None:
        ahead, cells = self.ahead, columns(cut_bottom(area, 62, 7), 3, 7)
        for (name, action, note, key), rect in zip(self._simple_words(), cells, strict=True):
            why = ahead.why_not(action)
            ui.button(
                f"ahead.{name}",
                rect,
                tr(f"poker.button.{name}"),
                partial(ahead.toggle, action),
                "chosen" if action == ahead.chosen else "quiet",
                note=note if why is None else "",
                refusal=why,
                key=key,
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
        presets = amounts.presets(view).items()
        cells = columns(cut_top(area, 34, 6), len(presets), 7)
        for (name, amount), cell, key in zip(presets, cells, _PRESET_KEYS, strict=True):
            style: Style = "chosen" if amount == total else "quiet"
            label, press = tr(f"poker.preset.{name}"), partial(self._type, amount)
            ui.button(f"preset.{name}", cell, label, press, style, key=key, size=14)
        box = cut_right(area, 104, 6)
        share = (((total or least) - least) / max(1, most - least)) ** (1 / _SLIDER_CURVE)

        def slide(to: float) -> None:
            amount = least + round((most - least) * to**_SLIDER_CURVE)
            if amount == total and ui.controls.keyboard:
                amount = min(most, max(least, amount + (1 if to > share else -1)))
            self._type(amount)

        for way, keys in _NUDGE_KEYS.items():
            for key in keys:
                nudge = partial(self.nudge, way)
                ui.add(Control(f"nudge.{key}", FRect(), nudge, key=key, focusable=False))
        ui.slider("size", area, share, slide, 0.05)
        ui.entry("amount", box, self._text(), self._type, partial(self._raise, box), limit=9)
        ui.controls.all[-1].aside = True  # It would swallow the table's keys.
        ui.controls.all[-1].tip = tr("poker.amount.tip")

    def _raise(self, near: FRect) -> None:
        try:
            action = parse_amount(self.board.view, self._text())
        except Refusal as refusal:
            self.board.app.ui.refuse(explain(refusal), near)
        else:
            cautions.say(self.board, action)

    def _draw_exchange(self, ui: Ui, area: FRect) -> None:
        board = self.board
        for index in range(ranking.HAND_SIZE):
            if card := ui.controls.find(f"card.{index}"):
                card.key = pygame.K_1 + index
        action = act.Draw(board.hand.lifted_cards)
        count = len(action.thrown)
        label = tr("poker.button.draw", count=count) if count else tr("poker.button.stand")
        press, why = partial(board.act, action), board.why_not(action)
        rect = cut_bottom(area, 62, 7)
        ui.button("draw", rect, label, press, "primary", refusal=why, key=pygame.K_d, size=20)
        if not (board.help and board.my_turn and count and why is None):
            return
        ui.glass(area)
        inner = area.inflate(-24, -12)
        ui.text(tr("poker.odds.title"), cut_top(inner, 22), 14, theme.BRASS, "bold")
        cells = [cell for column in columns(inner, 2, 18) for cell in rows(column, 5, 0)]
        chances = _odds(board.view, tuple(sorted(action.thrown)))
        for (kind, chance), cell in zip(chances, cells, strict=False):
            ui.text(percent(float(chance)), cut_right(cell, 58), 14, face="bold", align="right")
            ui.text(category_name(kind), cell, 14, theme.MUTED, smallest=10)
