"""A Yanık table with only what a puzzle needs: the hand, the melds and two cards to choose from."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.cards import Card
from game.core.errors import Refusal
from game.core.text import tr
from game.present.shapes import Plate
from game.yanik.ai import sorting
from game.yanik.puzzles.solving import check_throw, is_stuck
from game.yanik.rules import actions as act
from game.yanik.rules import events as ev
from game.yanik.rules.view import View
from scenes.shell.stack import AppProtocol
from scenes.table.hand import Sorter
from scenes.table.motion.director import Script
from scenes.table.motion.sprites import Slot
from scenes.ui import theme
from scenes.ui.widgets import Ui
from scenes.yanik import plan_marks
from scenes.yanik.base import PILE_WIDTH
from scenes.yanik.board import YanikBoard, draw_pile_place

# The sort by melds would solve half of the puzzles.
_SORTERS = {name: sorting.SORTERS[name] for name in ("suit", "rank")}


class PuzzleBoard(YanikBoard):
    finds_melds = False

    def __init__(
        self, app: AppProtocol, view: View, occupants: Sequence[Occupant], stock_card: Card
    ) -> None:
        super().__init__(app, view, occupants)
        self.plateless = range(1, len(occupants))
        self.title = ("", "")
        self._stock_card: Card | None = stock_card

    def first_sorter(self) -> Sorter:
        return sorting.by_suit

    def sorters(self) -> Mapping[str, Sorter]:
        return _SORTERS

    def check(self, action: act.Action) -> Refusal | None:
        return super().check(action) or check_throw(self.view, action)

    def heading(self) -> tuple[str, str]:
        return self.title

    def plate(self, seat: int) -> Plate:
        count = len(self.view.hand)
        return Plate(tr("yanik.tag.holds", count=count) if count else tr("puzzles.solved"))

    def prompt(self) -> str:
        view = self.view
        if not self.my_turn:
            return ""
        if view.phase == "draw":
            return tr("puzzles.prompt.draw")
        if len(view.hand) == 1 or len(self.hand.lifted) >= 3:
            return super().prompt()
        step = "play" if not view.checkpoints else "stuck" if is_stuck(view) else "go_on"
        return tr(f"puzzles.prompt.{step}")

    def stage(self, events: Sequence[ev.Event], after: View) -> Script:
        """No move is waited for, and the hand is never counted."""
        self.plan.follow(after)
        match events[0]:
            case ev.Drew(_, card) | ev.Took(_, card) as event:
                self._stock_card = None if isinstance(event, ev.Drew) else self._stock_card
                self.fresh = card
                self.sound("deal")
            case _:
                self.sound("sparkle" if isinstance(events[0], ev.Swapped) else "card")
        self.view = after
        self.hand.sync(after.hand)
        if len(after.hand) == 1:
            self.hand.lift(after.hand)
        self.lift_next_step()
        yield from ()

    def draw_felt(self, ui: Ui) -> list[Slot]:
        view, stock, pile = self.view, self.stock_rect, self.pile_rect
        last_card = self.moves.pile_is_wanted and len(view.hand) == 1
        draw_pile_place(ui, stock, lit=self.moves.may_draw)
        draw_pile_place(ui, pile, lit=self.moves.may_draw or last_card)
        label = FRect(stock.x - 138, stock.centery - 14, 120, 28)
        ui.text(tr("yanik.table.stock"), label, 16, theme.MUTED, align="right")
        label.x = pile.right + 18
        ui.text(tr("yanik.table.pile"), label, 16, theme.MUTED)
        if self.plan.steps:
            plan_marks.draw_glows(ui, self)
        slots = [self.stock._replace(zone="under", x=stock.centerx - 3, y=stock.centery + 3)]
        if self._stock_card is not None:
            slots.append(self.stock._replace(card=self._stock_card))
        slots += [Slot("pile", card, *pile.center, PILE_WIDTH) for card in view.discards[::-1]]
        for number, (meld, place) in enumerate(zip(view.melds, self.meld_places, strict=True)):
            zone = f"meld{number}"
            slots += [Slot(zone, it, *place.card(at), place.width) for at, it in enumerate(meld)]
        self._hand_slots = self._own_slots(ui)
        return slots + self._hand_slots

    def draw_controls(self, ui: Ui) -> None:
        if self.on_action:
            self.moves.draw(ui)
        if self.plan.steps:
            plan_marks.draw_marks(ui, self, self._hand_slots)
            plan_marks.draw_steps(ui, self)
