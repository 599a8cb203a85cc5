"""The viewer's clicks, drags and keys as Yanık actions."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.core.cards import JOKER, Card, Cards, rank_of
from game.core.text import rank_name, tr
from game.yanik.ai.solver import best_melds
from game.yanik.presenter import prompts
from game.yanik.rules import actions as act
from game.yanik.rules import checks
from game.yanik.rules.melds import arrangements, openings
from scenes.shell.dialogs import Answer, Dialog, confirm
from scenes.table.cards import card_rect, draw_card, look_of
from scenes.table.hand import Held
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point, centred, columns, rows
from scenes.ui.skin import Style
from scenes.ui.widgets import Ui
from scenes.yanik.base import YanikBoardBase
from scenes.yanik.melds import MeldPlace

_SIDES: tuple[act.Side, ...] = ("left", "right")
_SORT_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)
_GREYED = (150, 176, 160)


class Moves:
    def __init__(self, board: YanikBoardBase) -> None:
        self.board = board

    @property
    def may_draw(self) -> bool:
        return self.board.my_turn and self.board.view.phase == "draw"

    @property
    def pile_is_wanted(self) -> bool:
        if self.may_draw:
            return bool(self.board.view.discards)
        return self._card is not None

    @property
    def _ready(self) -> Cards:
        """The cards that are dragged, or else lifted."""
        hand = self.board.hand
        return tuple(held.card for held in self.board.row.carried(hand) or hand.lifted)

    @property
    def _card(self) -> Card | None:
        """The one card that is ready to be played."""
        board, ready = self.board, self._ready
        playing = board.my_turn and board.view.phase == "play"
        return ready[0] if playing and len(ready) == 1 else None

    def prompt(self) -> str:
        return prompts.prompt(self.board.view, self._ready, self.board.aids)

    def draw(self, ui: Ui) -> None:
        self._draw_piles(ui)
        self._draw_buttons(ui)
        if not self.board.plan.steps:
            self._draw_sorts(ui)
        if (card := self._card) is not None:
            for number, place in enumerate(self.board.meld_places):
                self._draw_meld_buttons(ui, card, number, place)
        if self.board.my_turn and self.board.view.phase == "play":
            self._explain_misses(ui)

    def _explain_misses(self, ui: Ui) -> None:
        """A key goes to the first control that has it, so these answer only when no place does."""
        board = self.board
        why = tr("yanik.table.fits_nowhere" if board.aids else "yanik.table.choose_place")
        if not self._ready:
            why = tr("yanik.table.lift_to_play")
        elif len(self._ready) > 1:
            why = tr("yanik.table.lay_off_singly")
            for number, place in enumerate(board.meld_places):
                ui.add(Control(f"miss.{number}", place.rect, refusal=why, focusable=False))
        near = centred(ui.width / 2, ui.height - 240, 0, 0)
        for key in (pygame.K_e, pygame.K_j):
            ui.add(Control(f"miss.key.{key}", near, refusal=why, key=key, focusable=False))

    def _draw_piles(self, ui: Ui) -> None:
        board = self.board

        def source(name: str, rect: FRect, action: act.Action, key: int) -> Control:
            def drop(point: Point) -> None:
                if point[1] > rect.bottom or rect.collidepoint(point):
                    board.act(action)

            press, refusal = partial(board.act, action), board.why_not(action)
            control = Control(name, rect, press, "", refusal, key=key, focusable=self.may_draw)
            control.on_drag, control.on_drop = (lambda point: None), drop
            return control

        if ui.controls.dragging and (held := ui.controls.held) and held.id in ("stock", "pile"):
            top = board.view.discards[0] if held.id == "pile" and board.view.discards else None
            draw_card(ui, look_of(top, board.settings), ui.controls.pointer, board.stock.width)
        stock = source("stock", board.stock_rect, act.Draw(), pygame.K_d)
        stock.default = self.may_draw
        ui.add(stock)
        if (card := self._card) is not None:
            press = partial(self._discard_lifted, card, board.pile_rect)
            ui.add(Control("pile", board.pile_rect, press, str(card), focusable=False))
        else:
            ui.add(source("pile", board.pile_rect, act.Take(), pygame.K_y))

    def _draw_buttons(self, ui: Ui) -> None:
        board, card = self.board, self._card
        lifted = board.hand.lifted_cards
        column = FRect(ui.width - MARGIN - COLUMN, ui.height - 232, COLUMN, 204)
        meld, discard, undo = rows(column, 3, 9)
        # Any card of the hand shows whether this is a moment for playing at all.
        not_now = (
            None if board.my_turn and board.view.phase == "play" else board.why_not(act.Undo())
        )
        refusal = not_now
        if not_now is None and lifted:
            refusal = board.why_not(act.Meld((arrangements(lifted) or [lifted])[0]))
        elif not_now is None and not prompts.may_meld(board.view):
            refusal = tr("yanik.table.too_few_to_meld")
        style: Style = "primary" if lifted else "normal"
        press = partial(self._meld, lifted, meld) if lifted else partial(self._lift_a_meld, meld)
        label = tr("yanik.button.meld")
        ui.button("meld", meld, label, press, style, refusal=refusal, key=pygame.K_a, size=20)
        note, style = "", "primary"
        if not_now is None and len(board.view.hand) == 1:  # There is no other to choose from.
            card = board.view.hand[0]
        focused = board.row.focused(board.hand) if not_now is None and not lifted else None
        card = focused.card if focused else card
        if card is None:
            advice = tr("yanik.table.lift_only_one" if lifted else "yanik.table.lift_one")
            refusal = advice if not_now is None else not_now
        else:
            refusal, result = board.why_not(act.Discard(card)), checks.outcome(board.view, card)
            if board.aids and not refusal and (result.take_back or result.fined):
                note = tr("yanik.button.takes_back" if result.take_back else "yanik.button.fined")
                style = "danger"
        press = partial(self._discard_lifted, card or 0, discard, focused)
        label = tr("yanik.button.discard")
        ui.button(
            "discard",
            discard,
            label,
            press,
            style,
            note=note,
            refusal=refusal,
            tip=tr("yanik.button.discard_tip"),
            key=pygame.K_x,
            size=20,
        )
        press, refusal = partial(board.act, act.Undo()), board.why_not(act.Undo())
        label = tr("yanik.button.undo")
        ui.button("undo", undo, label, press, icon="undo", refusal=refusal, key=pygame.K_z)
        ui.controls.all[-1].harmless = True  # Two quick presses take back two plays.

    def _draw_sorts(self, ui: Ui) -> None:
        hand, sorters = self.board.hand, self.board.sorters()
        *cells, last = columns(centred(ui.width / 2, ui.height - 43, 600, 34), len(sorters) + 1, 8)
        for (name, sorter), cell, key in zip(sorters.items(), cells, _SORT_KEYS, strict=False):
            style: Style = "chosen" if hand.sorter is sorter else "quiet"
            label, press = tr(f"yanik.sort.{name}"), partial(hand.sort, sorter)
            ui.button(f"sort.{name}", cell, label, press, style, key=key, size=15)
        label = tr("yanik.button.ungroup" if hand.group_is_lifted else "yanik.button.group")
        refusal = None if hand.lifted else tr("yanik.table.lift_a_group")
        group, key = hand.group_lifted, pygame.K_g
        ui.button("group", last, label, group, "quiet", refusal=refusal, key=key, size=15)

    def _answers_key(self, action: act.LayOff | act.Swap) -> bool:
        """A key plays at the first place that fits, unless a hint has named this card's place."""
        board = self.board
        hinted = board.plan.steps[0].action if board.plan.steps else None
        if isinstance(hinted, type(action)) and hinted.card == action.card:
            return hinted == action
        return board.aids

    def _draw_meld_buttons(self, ui: Ui, card: Card, number: int, place: MeldPlace) -> None:
        """With no aids every place looks alike, and a wrong one is refused when it is pressed."""
        board, meld = self.board, self.board.view.melds[number]
        for side in _SIDES:
            action, rect = act.LayOff(card, number, side), place.button(side)
            refusal = board.why_not(action) if board.aids else None
            control = Control(f"layoff.{number}.{side}", rect, partial(self._try, action, rect))
            control.label, control.refusal, control.focusable = str(card), refusal, refusal is None
            if refusal is None:
                control.key = pygame.K_e if self._answers_key(action) else None
                ui.plate(control, "primary" if board.aids else "normal")
            else:
                ui.add(control)
            ink = _GREYED if refusal is not None else theme.INK if board.aids else theme.CREAM
            ui.cached(_letter_lay_off, rect, ink)
        swap = act.Swap(card, number)

        def press() -> None:
            self._play_on(card, number, ui.controls.pointer, place.rect, on_cards=True)

        if board.why_not(swap) is None if board.aids else JOKER in meld:
            joker = openings(meld).swaps[card] if board.aids else meld.index(JOKER)
            face = card_rect(place.card(joker), place.width)
            tip = tr("yanik.button.swap")
            key = pygame.K_j if self._answers_key(swap) else None
            ui.add(Control(f"swap.{number}", place.rect, press, str(card), tip=tip, key=key))
            badge = centred(face.x + place.width * 0.17, face.bottom - 18, 30, 30)
            ui.box(badge, theme.BRASS, theme.INK, 15)
            ui.icon("swap", badge.center, 20, theme.INK)
        else:
            ui.add(Control(f"onto.{number}", place.rect, press, str(card), focusable=False))

    def drop(self, cards: Cards, point: Point) -> None:
        board, near = self.board, centred(*point, 2, 90)
        if board.pile_rect.inflate(90, 50).collidepoint(point) and len(cards) == 1:
            self._discard(cards[0], near)
            return
        if len(cards) > 1:
            self._meld(cards, near)
            return
        for number, place in enumerate(board.meld_places):
            if place.reach.collidepoint(point):
                self._play_on(cards[0], number, point, near, place.rect.collidepoint(point))
                return
        board.app.ui.refuse(tr("yanik.table.drop_where"), near)

    def _play_on(self, card: Card, number: int, point: Point, near: FRect, on_cards: bool) -> None:
        """On a meld's cards a swap comes first; beside them, a lay-off at the nearer end."""
        board = self.board
        sides = _SIDES if point[0] < board.meld_places[number].rect.centerx else _SIDES[::-1]
        options: list[act.Action] = [act.LayOff(card, number, side) for side in sides]
        options.insert(0 if on_cards else 2, act.Swap(card, number))
        allowed = [option for option in options if board.check(option) is None]
        self._try(allowed[0] if allowed else options[1], near)

    def play_at_once(self, held: Held, near: FRect) -> None:
        """Win a joker, lay off or discard. A card with several places is only lifted. With no
        aids it always discards, since finding a card's place is then the player's task."""
        board, card = self.board, held.card
        if len(board.hand.lifted) > 1:  # A meld is being put together, so this is a slip.
            board.app.ui.refuse(tr("yanik.table.others_lifted"), near)
            return
        melds = range(len(board.view.melds) if board.aids else 0)
        swaps = [swap for n in melds if board.check(swap := act.Swap(card, n)) is None]
        ends = (act.LayOff(card, number, side) for number in melds for side in _SIDES)
        # Both ends of a set are one place.
        lay_offs = {end.meld: end for end in ends if board.check(end) is None}
        places: Sequence[act.Action] = swaps or list(lay_offs.values())
        if len(places) > 1 or (card == JOKER and len(board.view.hand) > 1):
            board.hand.lifted = [held]
        elif places:
            self._try(places[0], near)
        else:
            self._discard(card, near)

    def _try(self, action: act.Action, near: FRect) -> None:
        if self._allowed(action, near):
            self.board.act(action)

    def _allowed(self, action: act.Action, near: FRect) -> bool:
        reason = self.board.why_not(action)
        self.board.app.ui.refuse(reason or "", near)
        return reason is None

    def _lift_a_meld(self, near: FRect) -> None:
        """One of the player's own groups. Only with aids is the rest of the hand searched."""
        board, hand = self.board, self.board.hand
        grouped = (group for group in hand.groups if arrangements(tuple(h.card for h in group)))
        if group := next(grouped, None):
            hand.lifted, hand.played = group, []
        elif not (board.aids and board.finds_melds):
            board.app.ui.refuse(tr("yanik.table.lift_a_meld"), near)
        elif found := best_melds(board.view.hand):
            hand.lift(found[0])
        else:
            board.app.ui.refuse(tr("yanik.table.no_meld_held"), near)

    def _meld(self, cards: Cards, near: FRect) -> None:
        orders = arrangements(cards) or [cards]
        if len(orders) == 1:
            self._try(act.Meld(orders[0]), near)
        elif self._allowed(act.Meld(orders[0]), near):
            answers = [Answer("cancel", tr("ui.cancel"))]
            for number, order in enumerate(orders):
                ranks = ", ".join(rank_name(rank_of(card)) for card in openings(order).swaps)
                label = tr("yanik.joker.as", ranks=ranks)
                answers.append(
                    Answer(f"order.{number}", label, partial(self.board.act, act.Meld(order)))
                )
            title = tr("yanik.joker.title", count=cards.count(JOKER))
            self.board.app.open(Dialog, title, tr("yanik.joker.body"), answers)

    def _discard_lifted(self, card: Card, near: FRect, unlifted: Held | None = None) -> None:
        self.board.hand.played = [unlifted] if unlifted else []
        self._discard(card, near)

    def _discard(self, card: Card, near: FRect) -> None:
        board = self.board
        if not self._allowed(act.Discard(card), near):
            return
        result, throw = checks.outcome(board.view, card), partial(board.act, act.Discard(card))
        costs = [tr(f"yanik.warn.{result.take_back}")] if result.take_back else []
        costs += [tr("yanik.warn.fined", card=card)] if result.fined else []
        if costs and board.aids:
            title = tr(
                "yanik.warn.take_back_title" if result.take_back else "yanik.warn.fine_title"
            )
            confirm(
                board.app, title, "\n".join(costs), tr("yanik.warn.anyway"), throw, warning=True
            )
        else:
            throw()


def _letter_lay_off(ui: Ui, rect: FRect, ink: theme.Colour) -> None:
    if ink == _GREYED:
        ui.box(rect, (0, 0, 0, 50), None, 9)
    ui.upright_text(tr("yanik.button.lay_off"), rect.inflate(-2, -8), 14, ink)
