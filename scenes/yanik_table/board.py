"""A Yanık table as one seat sees it."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.cards import Card, Cards
from game.club.seating import Occupant
from game.text import tr
from game.yanik import actions as act
from game.yanik import checks
from game.yanik.events import Event
from game.yanik.state import BURN
from game.yanik.view import View
from scenes.stack import AppProtocol
from scenes.table import seats
from scenes.table.cards import draw_card, look_of
from scenes.table.director import Script
from scenes.table.hand import Held, Sorter
from scenes.table.seats import COLUMN, MARGIN, Plate
from scenes.table.sprites import Mark, Slot
from scenes.ui import theme
from scenes.ui.layout import Point, cut_top
from scenes.ui.widgets import Ui
from scenes.yanik_table import sorting, staging
from scenes.yanik_table.base import PILE_WIDTH as PILE_WIDTH
from scenes.yanik_table.base import YanikBoardBase
from scenes.yanik_table.moves import Moves


class YanikBoard(YanikBoardBase):
    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app, view, occupants)
        self.moves = Moves(self)

    def stage(self, events: Sequence[Event], after: View) -> Script:
        return staging.stage(self, events, after)

    def advise(self, actions: Sequence[act.Action]) -> None:
        match actions[0]:
            case act.Meld(cards):
                self.hand.lift(cards)
            case act.LayOff(card) | act.Swap(card) | act.Discard(card):
                self.hand.lift((card,))

    def dropped(self, cards: Cards, point: Point) -> None:
        self.moves.drop(cards, point)

    def right_clicked(self, held: Held, near: FRect) -> None:
        self.moves.play_at_once(held, near)

    def first_sorter(self) -> Sorter:
        return sorting.by_melds

    def sorters(self) -> Mapping[str, Sorter]:
        return sorting.SORTERS

    def heading(self) -> tuple[str, str]:
        view = self.view
        title = tr("table.heading", game=tr("game.yanik"), number=view.hand_number)
        return title, tr("yanik.table.pot", count=view.pot or view.prize)

    def prompt(self) -> str:
        return self.moves.prompt() if self.my_turn else self.waiting_prompt()

    def plate(self, seat: int) -> Plate:
        view = self.view
        penalty = self.counted(seat, view.penalties[seat])
        key, details = self.tags.get(seat, ("", {}))
        if not view.seated[seat]:
            key = "empty"
        elif view.shown and view.penalties[seat] >= BURN and seat != view.winner:
            key = "burned"
        tag = tr(f"yanik.tag.{key}", **details) if key else ""
        alarm = key in ("burned", "fined", "taken_back", "timed_out")
        score = tr("yanik.table.penalty", penalty=penalty)
        return Plate(score, tag, alarm, penalty / BURN, not view.seated[seat])

    def draw_felt(self, ui: Ui) -> list[Slot]:
        view = self.view
        self._draw_piles(ui)
        slots = []
        for depth, card in reversed(list(enumerate(view.discards[:6]))):
            tilt = (len(view.discards) - depth) * 7 % 15 - 7 if depth else 0
            mark: Mark = "buried" if depth > 3 else ""
            slots.append(Slot("pile", card, *self.pile_rect.center, PILE_WIDTH, tilt, mark))
        for number, (meld, place) in enumerate(zip(view.melds, self.meld_places, strict=True)):
            zone = f"meld{number}"
            slots += [
                Slot(zone, card, *place.card(at), place.width) for at, card in enumerate(meld)
            ]
        shown = self.open_hands or view.shown
        for seat, count in enumerate(view.counts):
            if seat == view.seat:
                slots += self.hand_slots(ui, {card: self._mark(card) for card in view.hand})
            elif shown:
                cards = sorting.by_suit(shown[seat] or ())[0]
                slots += seats.spread(f"hand{seat}", self.place(seat), cards)
            else:
                slots += seats.fan(f"hand{seat}", self.place(seat), count or 0)
        return slots

    def _mark(self, card: Card) -> Mark:
        if self.view.phase in ("draw", "play") and checks.is_playable(self.view, card):
            return "playable"
        return "glow" if card == self.fresh else ""

    def _draw_piles(self, ui: Ui) -> None:
        view, stock, pile = self.view, self.stock_rect, self.pile_rect
        for rect, wanted in ((stock, self.moves.may_draw), (pile, self.moves.pile_is_wanted)):
            if wanted:
                ui.glow(rect.inflate(12, 12), (255, 214, 110, 230), 10)
            ui.box(rect, (6, 26, 20, 255 if wanted else 110), theme.GLASS_EDGE, 6)
        for layer in range(min(4, (view.stock_size + 11) // 12)):
            centre = (stock.centerx - layer, stock.centery - 1.5 * layer)
            draw_card(ui, look_of(None, self.app.settings), centre, PILE_WIDTH)
        ui.still(_draw_counts, stock.union(pile), view.stock_size, len(view.discards))

    def draw_controls(self, ui: Ui) -> None:
        view = self.view
        if view.seat is None or not view.seated[view.seat]:
            return
        if view.phase in ("draw", "play"):
            meter = FRect(MARGIN, ui.height - 130, COLUMN, 102)
            ui.still(_draw_meter, meter, view.hand, view.penalties[view.seat])
            if self.on_action:
                self.moves.draw(ui)


def _draw_counts(ui: Ui, piles: FRect, stock: int, discards: int) -> None:
    label = FRect(piles.x - 138, piles.centery - 27, 120, 54)
    ui.text(tr("yanik.table.stock"), cut_top(label, 22), 14, theme.MUTED, align="right")
    ui.text(str(stock), label, 20, theme.CREAM, "bold", "right")
    label = FRect(piles.right + 20, piles.centery - 27, 120, 54)
    ui.text(tr("yanik.table.pile"), cut_top(label, 22), 14, theme.MUTED)
    ui.text(str(discards), label, 20, theme.CREAM, "bold")


def _draw_meter(ui: Ui, rect: FRect, hand: Cards, penalty: int) -> None:
    ui.glass(rect)
    area = rect.inflate(-24, -14)
    value = checks.hand_value(hand, penalty)
    total = penalty + value
    ui.text(tr("yanik.table.value", value=value), cut_top(area, 28), 18, face="bold")
    ui.text(tr("yanik.table.total", total=total), cut_top(area, 26), 15, theme.MUTED)
    if total < BURN:
        text, colour = tr("yanik.table.to_burn", left=BURN - total), theme.TURQUOISE
    else:
        text, colour = tr("yanik.table.would_burn", over=total - BURN + 1), theme.CORAL
    ui.text(text, cut_top(area, 30), 15, colour, "bold", smallest=11)
