"""The viewer's buttons: the five words of betting, the size of a raise, and the draw."""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.cards import Cards
from game.errors import Refusal
from game.poker import actions as act
from game.poker import amounts, ranking
from game.poker.checks import parse_amount
from game.poker.narration import category_name
from game.poker.odds import draw_odds
from game.poker.view import View
from game.text import explain, percent, tr
from scenes.poker_table.base import PokerBoardBase
from scenes.table.seats import MARGIN
from scenes.ui import theme
from scenes.ui.dialogs import confirm
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows
from scenes.ui.skin import Style
from scenes.ui.widgets import Press, Ui

WIDTH = 384
# The slider is finest among the small raises, which are the usual ones.
_SLIDER_CURVE = 2
_PRESET_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)


@lru_cache(maxsize=32)
def _odds(view: View, thrown: Cards) -> list[tuple[ranking.Category, Fraction]]:
    chances = draw_odds(view, thrown)
    table = ranking.ranking_table(view.rules.ranking)
    return [(kind, chances[kind]) for kind, _ in table if chances.get(kind)]


class Moves:
    def __init__(self, board: PokerBoardBase) -> None:
        self.board = board
        self.typed: str | None = None  # None: the least raise

    def prompt(self) -> str:
        view = self.board.view
        if view.phase == "open":
            can = ranking.can_open(view.hand, view.rules.ranking)
            return tr("poker.prompt.may_open" if can else "poker.prompt.cannot_open")
        if view.phase == "draw":
            return tr("poker.prompt.draw")
        if not any(view.bets):
            return tr("poker.prompt.no_bet")
        return tr(
            "poker.prompt.rest" if view.rested else "poker.prompt.bet", cost=amounts.call_cost(view)
        )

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
        self._draw_words(ui, area)
        if board.my_turn and board.check(act.Raise(amounts.raise_range(view)[0])) is None:
            self._draw_sizing(ui, area)

    def _draw_words(self, ui: Ui, area: FRect) -> None:
        board, view = self.board, self.board.view
        fold, bob, call = columns(cut_bottom(area, 62, 7), 3, 7)
        rest, more = columns(cut_bottom(area, 62, 7), 2, 7)
        least = amounts.raise_range(view)[0]

        def word(
            name: str,
            rect: FRect,
            action: act.Action,
            note: str,
            style: Style,
            key: int,
            press: Press,
        ) -> None:
            refusal = board.check(action)
            if not board.my_turn:
                note = ""
            elif refusal:
                note = tr(f"poker.short.{refusal.code.rpartition('.')[2]}")
            label, why = tr(f"poker.button.{name}"), board.why_not(action)
            ui.button(name, rect, label, press, style, note=note, refusal=why, key=key, size=20)

        note = tr("poker.note.not_opening" if view.phase == "open" else "poker.note.fold")
        word("pass", fold, act.PASS, note, "normal", pygame.K_p, partial(board.act, act.PASS))
        note = tr("poker.note.bob")
        word("bob", bob, act.BOB, note, "primary", pygame.K_b, partial(board.act, act.BOB))
        cost = str(amounts.call_cost(view))
        word("call", call, act.CALL, cost, "primary", pygame.K_g, partial(self._stake, act.CALL))
        points = str(view.points[view.seat or 0])
        word("rest", rest, act.REST, points, "danger", pygame.K_r, partial(self._stake, act.REST))
        total = self._total()
        note = "?" if total is None else str(total)
        word(
            "raise", more, act.Raise(least), note, "chosen", pygame.K_a, partial(self._raise, more)
        )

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
            ui.button(f"preset.{name}", cell, label, press, style, key=key, size=15)
        box = cut_right(area, 104, 6)
        share = (((total or least) - least) / max(1, most - least)) ** (1 / _SLIDER_CURVE)

        def slide(to: float) -> None:
            amount = least + round((most - least) * to**_SLIDER_CURVE)
            if amount == total and ui.controls.keyboard:
                amount = min(most, max(least, amount + (1 if to > share else -1)))
            self._type(amount)

        ui.slider("size", area, share, slide, 0.05)
        ui.entry("amount", box, self._text(), self._type, partial(self._raise, box), limit=9)

    def _raise(self, near: FRect) -> None:
        try:
            action = parse_amount(self.board.view, self._text())
        except Refusal as refusal:
            self.board.app.ui.refuse(explain(refusal), near)
        else:
            self.board.act(action)

    def _stake(self, action: act.Call | act.Rest) -> None:
        """Call or say REST, asking first if that stakes everything or answers a REST."""
        board, view = self.board, self.board.view
        points, risk = view.points[view.seat or 0], amounts.at_risk(view)
        cost = points if action == act.REST else amounts.call_cost(view)
        if cost < points and not amounts.faces_rest(view):
            board.act(action)
            return
        risk = min(risk, cost)
        body = tr(
            "poker.warn.all" if cost == points else "poker.warn.part", points=points, cost=cost
        )
        body += " " + tr("poker.warn.out" if risk == points else "poker.warn.risk", risk=risk)
        name = "rest" if action == act.REST else "call"
        title, yes = tr(f"poker.warn.{name}_title"), tr(f"poker.button.{name}")
        confirm(board.app, title, body, yes, partial(board.act, action), warning=True)

    def _draw_exchange(self, ui: Ui, area: FRect) -> None:
        board = self.board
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
