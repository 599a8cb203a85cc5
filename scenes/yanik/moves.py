"""The viewer's clicks, drags and keys as Yanık actions."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.core.cards import JOKER, Card, Cards
from game.core.text import tr
from game.present.shapes import Offer
from game.yanik.rules import actions as act
from game.yanik.rules.melds import arrangements, is_set, openings
from scenes.table.cards import card_rect, draw_card, look_of
from scenes.table.hand import Held
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point, centred, rows
from scenes.ui.widgets import Ui
from scenes.yanik.base import YanikBoardBase
from scenes.yanik.melds import MeldPlace

_SIDES: tuple[act.Side, ...] = ("left", "right")
_SORT_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)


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
    def _card(self) -> Card | None:
        """The one card that is ready to be played."""
        board, ready = self.board, self.board.ready
        playing = board.my_turn and board.view.phase == "play"
        return ready[0] if playing and len(ready) == 1 else None

    def draw(self, ui: Ui) -> None:
        self._draw_piles(ui)
        self._draw_buttons(ui)
        if not self.board.plan.steps:
            self._draw_sorts(ui)
        if (card := self._card) is not None:
            first = len(ui.controls.all)
            for number, place in enumerate(self.board.meld_places):
                self._draw_meld_buttons(ui, card, number, place)
            # Left and right go through the card's places, whichever rows they lie in.
            places = [it for it in ui.controls.all[first:] if it.focusable]
            for one, following in pairwise(places):
                one.right_goes_to, following.left_goes_to = following.id, one.id
            # The key for laying off also wins a joker, with a card that can do nothing else.
            for swap in (it for it in places if it.key == pygame.K_j):
                key = pygame.K_e
                ui.add(replace(swap, id=f"{swap.id}.key", rect=FRect(), key=key, focusable=False))
        if self.board.my_turn and self.board.view.phase == "play":
            self._lay_off_focused(ui)
            self._explain_misses(ui)

    def _lay_off_focused(self, ui: Ui) -> None:
        """Like the key for discarding, that for laying off needs no card to be lifted."""
        board = self.board
        held = None if board.ready else board.row.focused(board.hand)
        if held and not board.choices((held.card,)).offer("layoff").refusal:
            near = centred(ui.width / 2, board.row.middle, 0, 0)
            press = partial(self.play_at_once, held, near)
            ui.add(Control("layoff.focused", near, press, key=pygame.K_e, focusable=False))

    def _explain_misses(self, ui: Ui) -> None:
        """A key goes to the first control that has it, so these answer only when no place does."""
        board = self.board
        why = board.choices().offer("layoff").refusal or tr("yanik.table.fits_nowhere")
        for number, place in enumerate(board.meld_places if len(board.ready) > 1 else ()):
            ui.add(Control(f"miss.{number}", place.rect, refusal=why, focusable=False))
        near = centred(ui.width / 2, ui.height - 304, 0, 0)  # above the prompt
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
            press = partial(self._discard, board.choices().offer("discard"), board.pile_rect)
            ui.add(Control("pile", board.pile_rect, press, str(card), focusable=False))
        else:
            ui.add(source("pile", board.pile_rect, act.Take(), pygame.K_y))

    def _draw_buttons(self, ui: Ui) -> None:
        board, ready, choices = self.board, self.board.ready, self.board.choices()
        column = FRect(ui.width - MARGIN - COLUMN, ui.height - 232, COLUMN, 204)
        undo, meld, discard = rows(column, 3, 9)
        press = partial(self._meld, ready, meld) if ready else partial(self._lift_a_meld, meld)
        board.draw_offer(ui, choices.offer("meld"), meld, press)
        focused = None if ready else board.row.focused(board.hand)
        offer = board.choices((focused.card,) if focused else ready).offer("discard")
        press = partial(self._discard, offer, discard, focused)
        tip = None if ui.controls.pad else tr("yanik.button.discard_tip")
        board.draw_offer(ui, offer, discard, press, tip=tip)
        if choices.offer("undo").refusal:
            board.answer_key(ui, choices.offer("undo"), meld)
            return
        board.draw_offer(ui, choices.offer("undo"), undo, icon="undo", size=18)
        ui.controls.all[-1].harmless = True  # Two quick presses take back two plays.

    def _draw_sorts(self, ui: Ui) -> None:
        """One button goes round the sorts, and each has a key. A lifted card can be grouped."""
        hand, sorters = self.board.hand, self.board.sorters()
        rect, names = centred(ui.width / 2, ui.height - 40, 150, 32), list(sorters)
        last = hand.arrangement(sorters).sort or names[0]
        following = names[(names.index(last) + 1) % len(names)] if hand.sorter else last
        label, tip = tr(f"yanik.sort.{last if hand.sorter else 'by_hand'}"), tr("yanik.sort.tip")
        press = partial(hand.sort, sorters[following])
        ui.button("sort", rect, label, press, "quiet", icon="swap", tip=tip, size=15)
        ui.controls.all[-1].harmless = True
        for (name, sorter), key in zip(sorters.items(), _SORT_KEYS, strict=False):
            press = partial(hand.sort, sorter)
            ui.add(Control(f"sort.{name}", FRect(), press, key=key, focusable=False))
        beside, key = rect.move(rect.w + 8, 0), pygame.K_g
        if hand.lifted:
            label = tr("yanik.button.ungroup" if hand.group_is_lifted else "yanik.button.group")
            ui.button("group", beside, label, hand.group_lifted, "quiet", key=key, size=15)
        else:
            spot, why = centred(*rect.midtop, 0, 0), tr("yanik.table.lift_a_group")
            ui.add(Control("group", spot, refusal=why, key=key, focusable=False))

    def _answers_key(self, action: act.LayOff | act.Swap) -> bool:
        """A key plays at the first place that fits, unless a hint has named this card's place."""
        board = self.board
        hinted = board.plan.steps[0].action if board.plan.steps else None
        if isinstance(hinted, type(action)) and hinted.card == action.card:
            return hinted == action
        is_left = isinstance(action, act.LayOff) and action.side == "left"
        is_spare = is_left and is_set(board.view.melds[action.meld])  # Its two ends are one place.
        return board.aids and not is_spare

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
                ui.cached(_letter_lay_off, rect, theme.INK if board.aids else theme.CREAM)
            else:
                ui.add(control)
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
            board.take(board.choices(cards).offer("discard"), near)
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
        choices = board.choices((card,))
        lay_off = choices.offer("layoff")
        places = lay_off.question.answers if lay_off.question and not lay_off.refusal else ()
        places = tuple(it for it in places if it.name.startswith("swap")) or places
        if len({it.meld for it in places}) > 1 or (card == JOKER and len(board.view.hand) > 1):
            board.hand.lifted = [held]
        else:
            board.take(places[-1] if places else choices.offer("discard"), near)

    def _try(self, action: act.Action, near: FRect) -> None:
        reason = self.board.why_not(action)
        self.board.app.ui.refuse(reason or "", near)
        if reason is None:
            self.board.act(action)

    def _lift_a_meld(self, near: FRect) -> None:
        """The player's own groups come before the presenter's search."""
        board, hand = self.board, self.board.hand
        grouped = (group for group in hand.groups if arrangements(tuple(h.card for h in group)))
        if group := next(grouped, None):
            hand.lifted, hand.played = group, []
        else:
            board.take(board.choices(()).offer("meld"), near)

    def _meld(self, cards: Cards, near: FRect) -> None:
        """Cards that were lifted in a run's order have said where its jokers go."""
        offer = self.board.choices(cards).offer("meld")
        ways = offer.question.answers if offer.question else ()
        self.board.take(next((way for way in ways if way.cards == cards), offer), near)

    def _discard(self, offer: Offer, near: FRect, unlifted: Held | None = None) -> None:
        self.board.hand.played = [unlifted] if unlifted else []
        self.board.take(offer, near)


def _letter_lay_off(ui: Ui, rect: FRect, ink: theme.Colour) -> None:
    ui.upright_text(tr("yanik.button.layoff"), rect.inflate(-2, -8), 14, ink)
