"""The night at a game's own table: its scores are counted once the board has shown their cards."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game import registry
from game.club.career.rules.talk import Remark
from game.core.cards import Cards
from game.core.text import tr
from game.night import champions, words
from game.night.night import Night
from game.night.numbers import short
from game.night.road import early_bonus, next_bonus_at
from game.night.state import Count, State
from game.night.things import Thing
from game.table.messages import Update
from scenes.art.night import sky, things
from scenes.screens.night import shelf
from scenes.screens.night.counting import is_a_play
from scenes.screens.night.pause import NightPause
from scenes.screens.night.pictures import draw_thing
from scenes.screens.night.shelf import Shelf
from scenes.table.cards import draw_row
from scenes.table.motion.director import Script
from scenes.table.scene import TableScene
from scenes.table.seats import COLUMN, MARGIN
from scenes.table.surroundings import Surroundings
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, cut_bottom, cut_left, cut_top
from scenes.ui.widgets import Ui


class NightTable:
    def __init__(self, table: TableScene, night: Night) -> None:
        self._table, self._board, self.night = table, table.board, night
        self.shelf = Shelf(table.board, night, shows_life=False)  # The name plate has it.
        self._number = table.snapshot.number
        so_far = (count for number in range(self._number + 1) for count in night.counts_at(number))
        self.shelf.counts = [*filter(is_a_play, so_far)]
        self._hand_of = registry.entry(night.state.terms.game).scoring.hand_number
        self._said: Counter[str] = Counter()  # by the champion, for each occasion
        self._previewed: tuple[State, int, Cards] | None = None
        table.occasion, table.footer = self, shelf.HEIGHT
        table.board.venue = night.house.name()
        table.board.surroundings = Surroundings(night.house, sky.HOURS[shelf.hour_of(night.state)])
        if not self.is_over:
            table.board.director.add(self._announce())

    @property
    def is_over(self) -> bool:
        return self.night.table_done

    @property
    def is_tight(self) -> bool:
        state = self.shelf.state
        return self.shelf.hand == state.deals and state.table_score < state.bill

    def _announce(self) -> Script:
        state = self.night.state
        terms = tr("night.terms", bill=short(state.bill), count=state.deals - state.deals_played)
        detail = "" if state.deals_played or state.table_score else terms
        yield from self._board.moments.stamp(self.night.house.name(), detail, seconds=1.5)

    def follow(self, update: Update[Any, Any]) -> None:
        number, state, shown = update.snapshot.number, self.night.state, self.shelf.state
        if number == self._number:
            return
        self._number = number
        self.shelf.tell(counts := self.night.counts_at(number))
        self._drop_stale_preview(counts)
        if state.health > 0 and any(2 * count.score >= state.bill for count in counts):
            self._say("shaken", "shocked")
        elif state.deals_played > shown.deals_played and state.table_score < state.bill:
            self._say("ahead", "smug")

    def _drop_stale_preview(self, counts: Sequence[Count]) -> None:
        """The next is worked out only once the board is at rest, which may be a showdown away."""
        coming = [count.cards for count in (*counts, self.night.preview()) if count]
        if self.shelf.preview and self.shelf.preview.cards not in coming:
            self.shelf.preview = self._previewed = None

    def _say(self, occasion: str, mood: str) -> None:
        """A champion who has used up their lines keeps quiet."""
        state, said = self.night.state, self._said[occasion]
        if state.table.champion and said < champions.LINES:
            self._said[occasion] += 1
            seat = 1 + state.table.regulars.index(state.table.champion)
            remark = Remark(seat, champions.line_key(state, occasion, said), mood)
            self._table.remarks.hear(remark, linger=False)

    def pause(self) -> None:
        self._table.app.open(NightPause, self.night)

    def draw(self, ui: Ui) -> None:
        night, board = self.night, self._board
        board.venue = night.house.name()
        if not board.director.busy and self._number == len(night.match.actions):
            self._foresee()
        self.shelf.hand = self._hand_of(board.view)
        self.shelf.rack.standing = board.worded(night.content.rules.standing)
        self.shelf.rack.advice = self._advice()
        board.faint = night.muted_cards(self.shelf.state.twist)
        self._draw_influences(ui)
        if board.my_turn and (cards := night.peek()):
            rect = centred(ui.width / 2 - 296, ui.height - 366, 170, 112)
            ui.glass(rect)
            rect.inflate_ip(-14, -10)
            ui.text(tr("night.peek"), cut_top(rect, 24), 15, theme.TURQUOISE, "bold", "centre")
            draw_row(ui, cards, rect, board.settings)
        if not board.director.busy and (self.is_over or self._table.snapshot.unready):
            self._draw_ways_on(ui)
        elif (
            board.my_turn and not board.director.busy and (cost := night.walk_out_cost) is not None
        ):
            rect = FRect(ui.width - MARGIN - COLUMN, ui.height - 296, COLUMN, 54)
            label, press = tr("night.walk_out"), partial(self.shelf.choose, "walk_out")
            note, tip = words.walking_out(night, cost)
            ui.button("walk_out", rect, label, press, "chosen", note=note, tip=tip, key=pygame.K_k)
        self.shelf.draw(ui)

    def _foresee(self) -> None:
        """A lifted card that would add to the play counts as played."""
        night, lifted = self.night, self._board.ready
        if self._previewed != (asked := (night.state, self._number, lifted)):
            self._previewed, tried = asked, night.preview_with(lifted)
            self.shelf.preview, self.shelf.is_trying = tried or night.preview(), bool(tried)

    def _advice(self) -> str:
        """Until there are keepsakes, their rack tells what matters next."""
        state, game = self.shelf.state, self.night.state.terms.game
        if self.is_over and not self._board.director.busy:
            needs_drink = self.night.saving_drink is not None
            return tr("night.advice.drink" if needs_drink else "night.advice.over")
        if goal := next_bonus_at(state):
            return tr("night.advice.bonus", goal=short(goal))
        if state.table_score >= state.bill:
            return tr("night.advice.last_table" if state.is_last_table else "night.advice.paid")
        if self.shelf.hand >= state.deals:
            return tr("night.advice.last")
        if self.shelf.hand > 1:
            return tr(f"night.advice.more.{game}")
        if state.table_score:
            return tr(f"night.advice.life.{game}")
        return tr(f"night.advice.first.{game}", bill=short(state.bill))

    def _draw_influences(self, ui: Ui) -> None:
        """The drinks that still act, under the tools. The twist joins them while a deal ends."""
        state, content = self.shelf.state, self.night.content
        aside: list[Thing] = [content.drinks[name] for name in state.sipped]
        if state.twist and self._board.shows_outcome:
            aside.append(content.twists[state.twist])
        elif state.twist:
            twist = content.twists[state.twist]
            rect = centred(ui.width / 2 + 326, ui.height - 380, 236, 92)
            ui.cached(_draw_twist, rect, twist.id, twist.bites, twist.about())
        for index, thing in enumerate(aside):
            rect = FRect(ui.width - MARGIN - 40 * (index + 1), 74, 40, 40)
            ui.glass(rect)
            draw_thing(ui, thing, rect.center, 38)
            tip = f"{thing.name()}\n{thing.about()}"
            ui.add(Control(f"influence.{index}", rect, tip=tip, aside=True))

    def _draw_ways_on(self, ui: Ui) -> None:
        state, area = (
            self.night.state,
            FRect(ui.width - MARGIN - COLUMN, ui.height - 228, COLUMN, 200),
        )
        lower, upper = cut_bottom(area, 62, 9), cut_bottom(area, 62)
        leave = partial(self.shelf.choose, "get_up")
        get_up = partial(ui.button, "get_up", on_press=leave, key=pygame.K_k)
        deal = partial(ui.button, "deal", lower, tr("table.next_deal"), self._table.deal)
        if (slot := self.night.saving_drink) is not None:
            name = self.night.content.drinks[state.drinks[slot]].name()
            label, drink = tr("night.drink_first"), partial(self.shelf.choose, "drink", slot)
            ui.button("drink_first", lower, label, drink, "primary", note=name, default=True)
            get_up(upper, tr("night.ask_for_bill"), note=tr("night.stake.burn"))
        elif self.is_over:
            get_up(lower, tr("night.ask_for_bill"), style="primary", default=True, size=20)
        elif self.night.check("get_up"):
            deal("primary", default=True, size=20)
        elif state.is_last_table:  # Marka are of no more use, and only the total counts.
            deal("primary", note=tr("night.stay.for_score"), default=True)
            get_up(upper, tr("night.get_up"), note=tr("night.get_up.last"))
        else:
            goal = next_bonus_at(state)
            deal(
                note=tr("night.stay.note", goal=short(goal)) if goal else tr("night.stay.for_score")
            )
            note = tr("night.get_up.note", count=early_bonus(state))
            get_up(upper, tr("night.get_up"), style="primary", note=note, default=True)


def _draw_twist(ui: Ui, rect: FRect, name: str, bites: bool, sentence: str) -> None:
    ui.box(rect, theme.GLASS, theme.CORAL if bites else theme.GLASS_EDGE, 14)
    area = rect.inflate(-16, -8)
    ui.art(cut_left(area, 44, 8).center, things.twist, name, ui.px(44), bites)
    ui.text(sentence, area, 15, face="bold", smallest=10)
