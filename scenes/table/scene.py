"""A match on screen: when it goes on, what opens over it, and the buttons round its board."""

import time
from functools import partial

import pygame

from game import registry
from game.core.text import explain, tr
from game.table import requests as ask
from scenes.shell import routes
from scenes.shell.dialogs import Answer, Dialog
from scenes.table.corner_buttons import Tool, draw_skip, draw_tools, draw_ways_back
from scenes.table.host_link import HostLink
from scenes.table.overlays.curtain import Curtain
from scenes.table.overlays.everyone_look import EveryoneLook
from scenes.table.overlays.pause import PauseScene
from scenes.ui.input.controls import Control
from scenes.ui.sound.soundscape import Ambience
from scenes.ui.widgets import Ui

_RUSH_SLICE = 0.03


class TableScene(HostLink):
    """What both games share; each adds what is shown between deals."""

    @property
    def is_private(self) -> bool:
        return self._hot_seat.unveiled is not None

    @property
    def is_in_night(self) -> bool:
        return self.occasion is not None

    @property
    def rushing(self) -> bool:
        """Skipping ahead while no person is playing."""
        return self.snapshot.skipping and not self._is_left

    @property
    def _is_left(self) -> bool:
        return self.occasion is not None and self.occasion.is_over

    def rush(self) -> None:
        if self.may_rush() and not self.rushing:
            self.send(ask.Skip())

    # What each game decides

    def between_deals(self) -> None:
        """The table is at rest, with no deal running or with a question asked in public."""

    def asks_in_public(self) -> bool:
        """Whether the turn is a question between deals, which needs no curtain."""
        return False

    def stake_text(self, room: int) -> str:
        return tr("table.worth", room=room)

    def facts(self) -> list[str]:
        """The small print under the heading."""
        room = self.snapshot.setup.room
        return [self.stake_text(room)] if room else []

    def may_rush(self) -> bool:
        is_a_show = self.app.demo and not self.snapshot.people
        return self.snapshot.may_skip and not (is_a_show or self._is_left)

    def tools(self) -> list[Tool]:
        """The corner buttons from right to left."""
        found: list[Tool] = [
            ("pause", "pause", None, self.escape),
            ("rules", "rules", pygame.K_F1, self.open_rules),
        ]
        if self.board.help and self.settled.seats:
            found.append(("hint", "hint", pygame.K_h, self.ask_for_hint))
        if self.client.shared and self.app.visit:
            found.append(("chat", "chat", pygame.K_c, self.app.visit.toggle_chat))
        return found

    # Time, and the curtain

    def update(self, seconds: float) -> None:
        self._kept_hands.keep()
        if self._early_review:
            self._early_review.step()
        self.board.update(seconds)
        self.receive()
        stop = time.perf_counter() + _RUSH_SLICE
        while self.rushing and self.app.stack.top is self and time.perf_counter() < stop:
            self.board.skip()
            self._advance(0)
        if self.board.director.busy:
            self.pass_time(seconds, busy=True)
        elif self.app.stack.top is self:
            self._advance(seconds)

    def _advance(self, seconds: float) -> None:
        if self.withholding:
            self._call_everyone()
            return
        self.settled = self.snapshot
        if self.tour_visit and self.tour_visit.catch_up(self.settled):
            self.app.ui.wake()
            return
        if self.snapshot.result and not self.occasion:
            self.finish()
            return
        if self._hot_seat.unveiled not in (None, self.snapshot.view.turn):
            # The last card of a turn is seen to land before the hand is hidden.
            if self.board.sprites.moving:
                self.pass_time(seconds, busy=True)
                return
            self._hot_seat.unveiled = None
        self._look_through(self.viewer)
        self._open_what_is_due()
        if self.app.stack.top is self:
            self.pass_time(seconds)

    def _open_what_is_due(self) -> None:
        snapshot, turn = self.snapshot, self.snapshot.view.turn
        if self.client.awaits_answer or self.occasion:
            return
        if snapshot.unready and snapshot.seats and not set(snapshot.unready) & set(snapshot.seats):
            names = ", ".join(self.occupants[seat].name for seat in snapshot.unready)
            self.board.message = tr("together.waiting_for_ready", names=names)
            if left := snapshot.clocks.deal:
                self.board.message += f" {tr('table.deal_in', count=left)}"
        elif snapshot.must_quit:
            quit_ = partial(self.submit, self.game.parse_action("quit"))
            answers = [Answer("ok", tr("ui.ok"), quit_, "primary")]
            why = explain(snapshot.must_quit.problem())
            self.app.open(Dialog, tr("sheet.no_reentry"), why, answers)
        elif turn is None or (turn in snapshot.present_seats and self.asks_in_public()):
            self.between_deals()
        elif turn in snapshot.present_seats and self.viewer != turn:
            self.app.open(lambda app: Curtain(self, turn))

    def _look_through(self, seat: int | None) -> None:
        if seat != self.snapshot.view.seat and not self.withholding:
            self.send(ask.Look(seat))
        if seat is not None:
            self.board.bottom_seat = seat

    def unveil(self, seat: int | None) -> None:
        """Show a seat's hand, or with None hide it again."""
        self._hot_seat.unveiled = seat
        if seat is not None:
            self._hot_seat.unheard.pop(seat, None)
        self._look_through(self.viewer)

    def said_to(self, seat: int) -> list[str]:
        """What a person has missed of the table's talk, for their curtain."""
        names, missed = self.board.names, self._hot_seat.unheard.get(seat, {})
        return [
            tr("curtain.said", name=names[remark.seat], words=words)
            for remark in missed.values()
            if self.app.settings.remarks and (words := remark.words(names))
        ]

    def _call_everyone(self) -> None:
        self._hide_hand(self._shown)
        self.send(ask.Look(None))
        self.app.open(EveryoneLook, self, self._reveal)

    def _reveal(self) -> None:
        events = self._hot_seat.release()
        self._shown, self.board.occupants = self.snapshot, self.occupants
        self.board.on_action = self.submit
        self.board.play(events, self.snapshot.view)

    # The scene

    def keeps_focus(self, control_id: str) -> bool:
        """Unless it would come back to other cards: the next deal's, or the next person's."""
        is_dealt = self.settled.view.turn is not None and not self.asks_in_public()
        is_own_hand = len(self.settled.seats) <= 1 or self.is_private
        return is_dealt and is_own_hand and control_id == self.app.ui.controls.chosen_id

    def ambience(self) -> Ambience:
        shown, around = self.settled, self.board.surroundings
        is_tight = registry.entry(shown.setup.game).is_tight(shown.view)
        is_tight |= self.occasion is not None and self.occasion.is_tight
        return Ambience(around.house.id if around else None, is_tight)

    def finish(self) -> None:
        self.app.open(routes.Results(self.client))

    def leave(self) -> None:
        self._kept_hands.keep()

    def uncover(self) -> None:
        """Close whatever lies over the table."""
        self.app.stack.back_to(self)

    def open_rules(self) -> None:
        self.app.open(routes.Rules(self.game.name, self.snapshot.setup.rules))

    def go_back(self) -> None:
        """Hurry what is going on, or else go back to the hand, and then put its cards down."""
        controls, hand = self.app.ui.controls, self.board.hand
        if felt := controls.find("felt") or controls.find("hurry"):
            controls.press(felt)
        elif hand.cards and not self.board.row.focused(hand):
            self.board.row.focus(hand, (hand.lifted or hand.cards)[-1])
        else:
            hand.lift(())

    def escape(self) -> None:
        if self.occasion:
            self.occasion.pause()
            return
        if self.app.stack.top is self and self._hot_seat.unveiled is not None:
            self.unveil(None)
        self.client.suspend()
        self.app.open(lambda app: PauseScene(self))

    def draw(self, ui: Ui) -> None:
        board, snapshot = self.board, self.snapshot
        clocks = snapshot.clocks
        board.footnote = "" if self.tour_visit or self.occasion else " · ".join(self.facts())
        board.clock = None if board.director.busy else clocks.turn
        board.notes = {seat: tr("table.away", seconds=left) for seat, left in clocks.away.items()}
        if self.client.shared and self.app.visit:
            board.notes = self.app.visit.seat_notes() | board.notes
        elif snapshot.view.turn not in (None, *snapshot.present_seats):
            hurry = partial(self.send, ask.Hurry())
            ui.add(Control("hurry", ui.area, hurry, key=pygame.K_f, focusable=False, harmless=True))
        board.draw(ui)
        if self.tour_visit:
            self.tour_visit.draw(ui)
        if self.occasion:
            self.occasion.draw(ui)
        free = draw_tools(ui, self.tools(), board.my_turn)
        self._talk.draw(ui, snapshot, free.right + 4)
        draw_ways_back(ui, self, snapshot)
        if self.may_rush() and self.settled.may_skip and self.app.stack.top is self:
            draw_skip(ui, self.rushing, self.rush)
