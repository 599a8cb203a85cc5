"""What a Yanık board remembers and where its things lie, for the parts that act on it."""

from collections.abc import Sequence

from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.cards import Card, Cards
from game.core.errors import Refusal
from game.core.text import explain, tr
from game.present.shapes import Choices, Look, Offer
from game.yanik.presenter import offers
from game.yanik.rules import actions as act
from game.yanik.rules import checks
from game.yanik.rules.events import Event
from game.yanik.rules.view import View
from scenes.shell.stack import AppProtocol
from scenes.table.board import Board
from scenes.table.cards import card_rect
from scenes.table.motion.sprites import Slot
from scenes.table.seats import COLUMN, MARGIN
from scenes.yanik import melds
from scenes.yanik.panels import recaps
from scenes.yanik.plan import Plan

PILE_WIDTH = 80


class YanikBoardBase(Board[View, act.Action, Event]):
    finds_melds = True  # whether, with aids, the meld button searches the hand

    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app, view, occupants)
        self.fresh: Card | None = None  # the card that the viewer has just drawn
        self.missed: Card | None = None  # a fined card, while its places are lit
        self.plan = Plan()
        self.unburned: set[int] = set()  # over the limit, but their burn has yet to be shown
        self.last_hands: Sequence[Cards | None] = ()  # face up before their turn in the count

    @property
    def stock(self) -> Slot:
        ui = self.app.ui
        return Slot("stock", None, ui.width / 2 - 58, ui.height - 364, PILE_WIDTH)

    @property
    def stock_rect(self) -> FRect:
        return card_rect(self.stock[2:4], PILE_WIDTH)

    @property
    def pile_rect(self) -> FRect:
        return self.stock_rect.move(116, 0)

    @property
    def pot_rect(self) -> FRect:
        return FRect(self.stock_rect.x - 288, self.stock_rect.y + 2, 190, self.stock_rect.h)

    @property
    def meld_places(self) -> list[melds.MeldPlace]:
        ui, side = self.app.ui, COLUMN + MARGIN + 4
        top = 118 if len(self.occupants) % 2 else recaps.STRIP_TOP + recaps.STRIP_HEIGHT + 1
        area = (side, top, ui.width - 2 * side, ui.height - 421 - top)
        return melds.lay_out(tuple(map(len, self.view.melds)), area)

    def show(self, view: View) -> None:
        super().show(view)
        self.fresh = None
        self.plan.clear()

    def lift_next_step(self) -> None:
        if self.plan.steps:
            self.hand.sync(self.view.hand)
            self.hand.lift(self.plan.steps[0].cards)

    def focus_on_fresh_card(self) -> None:
        """With keys or a pad, the ring shows which card came, and one press throws it."""
        self.hand.sync(self.view.hand)
        if self.on_action and self.app.ui.controls.keyboard and self.hand.newest:
            self.row.focus(self.hand, self.hand.newest)

    def look_of(self, offer: Offer) -> Look:
        """A hint to discard is for its own card, and must not gild the throw of a costly one."""
        return "danger" if offer.look == "danger" else super().look_of(offer)

    def parse(self, action: str) -> act.Action:
        return act.parse_action(action)

    def choose(self, view: View, lifted: Cards) -> Choices:
        aids = self.aids and (self.finds_melds or bool(lifted))
        return offers.choices(view, lifted, aids, self.check)

    def check(self, action: act.Action) -> Refusal | None:
        return checks.check(self.view, action)

    def why_not(self, action: act.Action) -> str | None:
        """The reason to grey a place on the felt; empty while the table is still moving."""
        if self.director.busy:
            return ""
        if self.view.turn not in (None, self.viewer):
            return tr("table.refused.not_your_turn")
        refusal = self.check(action)
        return explain(refusal) if refusal else None
