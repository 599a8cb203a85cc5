"""A table's two ways to its host: what the host says goes to the board, and what people do goes
to the host."""

from collections.abc import Sequence
from typing import Any

from game import registry
from game.club.career.rules import tour
from game.club.matches.seating import Occupant
from game.core.record import Record
from game.core.text import explain, tr
from game.present.hints import hint_question
from game.table import requests as ask
from game.table.client import TableClient
from game.table.early_review import EarlyReview
from game.table.messages import Advice, AnySnapshot, Gestured, Refused, Update
from scenes.registry import screens
from scenes.shell.dialogs import confirm
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.board import AnyBoard
from scenes.table.hot_seat import HotSeat
from scenes.table.kept_hands import KeptHands
from scenes.table.motion.speech import Remarks
from scenes.table.overlays.occasion import Occasion
from scenes.table.overlays.tour_visit import TourVisit
from scenes.table.table_talk import TableTalk
from scenes.ui.layout import centred

_LONGEST_BACKLOG = 4  # moves that a shared table's picture may lag behind


class HostLink(Scene):
    occasion: Occasion | None = None
    _early_review: EarlyReview | None = None

    def __init__(self, app: AppProtocol, client: TableClient) -> None:
        super().__init__(app)
        self.client, self._hot_seat = client, HotSeat()
        snapshot = self._shown = self.client.snapshot
        self.settled = snapshot  # as of the board's last rest, so it gives no result away
        self.game = registry.entry(snapshot.setup.game).rules
        self.pad_layout = screens(self.game.name).pad
        self.board = self.make_board(app, snapshot)
        self.board.bottom_seat = next(iter(snapshot.seats), 0)
        self.board.on_action, self.board.aids = self.submit, snapshot.setup.aids
        self.board.help = snapshot.setup.help and snapshot.setup.aids
        self.board.staked = bool(snapshot.setup.room)
        self.remarks, house = Remarks(self.board), tour.BY_ID.get(snapshot.setup.house or "")
        self._talk = TableTalk(self.board, self.remarks, self.send)
        self.tour_visit = TourVisit(self.board, snapshot, house) if house else None
        self.receive()
        self._kept_hands = KeptHands(app.club.habits, self.board, snapshot)

    @property
    def snapshot(self) -> AnySnapshot:
        return self._shown if self.withholding else self.client.snapshot

    @property
    def withholding(self) -> bool:
        """Whether the match has gone on to a result that the screen does not show yet."""
        return self._hot_seat.withheld is not None

    @property
    def viewer(self) -> int | None:
        return self._hot_seat.viewer(self.snapshot)

    @property
    def occupants(self) -> Sequence[Occupant]:
        """Whom the board shows in each seat."""
        return self.snapshot.occupants

    def prepare_review(self) -> None:
        """For a match that may be reviewed, unlike a lesson, a puzzle or a night."""
        self._early_review = self.app.early_review
        self._early_review.begin(self.snapshot, self.record)

    def record(self) -> Record | None:
        return self.client.record_so_far()

    # What each game decides

    def make_board(self, app: AppProtocol, snapshot: AnySnapshot) -> AnyBoard:
        return screens(self.game.name).board(app, snapshot.view, snapshot.occupants)

    def needs_an_answer(self, snapshot: AnySnapshot) -> bool:
        """Whether the turn that has come is worth a bell."""
        return True

    # To the host

    def send(self, request: ask.Request) -> None:
        """Raises the Problem of a refusal that comes back at once."""
        self.client.send(request)
        self.receive()
        self.app.ui.wake()

    def submit(self, action: Any) -> None:
        self.app.ui.controls.repeats.spend()
        snapshot = self.snapshot
        if self._early_review and not self.game.check(self._shown.view, action):
            self._early_review.note(self._shown, action)
        if self.client.shared:
            # The table may have moved on under a dialog. The host then refuses the number shown.
            for seat in snapshot.seats:
                self.send(ask.Act(seat, self._shown.number, str(action)))
        else:
            self.send(ask.Act(snapshot.view.turn, snapshot.number, str(action)))

    def deal(self) -> None:
        self.app.ui.controls.repeats.spend()
        if self.snapshot.seats or not self.client.shared:
            self.send(ask.Ready(self.snapshot.number))

    def pass_time(self, seconds: float, *, busy: bool = False) -> None:
        speed = self.app.settings.animation_speed
        self.app.ui.wake(self.client.tick(seconds, busy=busy, speed=speed))
        self.receive()

    def ask_for_hint(self) -> None:
        seat, number = self.snapshot.view.turn, self.snapshot.number

        def send() -> None:
            self.send(ask.AskHint(seat, number))
            self.board.message = tr("table.thinking")

        if question := hint_question(self.snapshot, seat):
            confirm(self.app, *question, send)
        else:
            send()

    # From the host

    def receive(self) -> None:
        for message in self.client.receive():
            if isinstance(message, Update):
                self.show_update(message)
            elif isinstance(message, Advice):
                self.board.message = tr(message.code, **message.details)
                self.board.advise([self.game.parse_action(text) for text in message.actions])
            elif isinstance(message, Gestured):
                self._talk.hear(message)
                self._hot_seat.overhear(message)
            elif isinstance(message, Refused):
                self.refused(message)

    def refused(self, refusal: Refused) -> None:
        if not self.client.shared:
            raise refusal.problem()
        if refusal.code != "table.refused.stale":  # The table itself shows what came first.
            ui = self.app.ui
            ui.refuse(explain(refusal.problem()), centred(ui.width / 2, ui.height - 240, 2, 2))

    def show_update(self, update: Update[Any, Any]) -> None:
        board, before, after = self.board, self._shown, update.snapshot
        if self._hot_seat.withholds(before, update):
            board.on_action = None
            self.app.ui.wake()
            return
        self._shown = after
        self._talk.follow(after)
        if self.occupants != board.occupants:
            board.seat(self.occupants)
        if update.events or after.number != before.number:
            if self.client.shared and board.director.backlog >= _LONGEST_BACKLOG:
                board.skip()
            if self._hot_seat.ends_in_public(before, update):
                board.hand.sync(after.view.hand)  # While it is known which of two twins left.
                self._hide_hand(before)
                events = [self.game.redact(event, None) for event in update.events]
                board.play(events, self.game.veiled(after.view))
            else:
                board.play(update.events, after.view)
            if self.occasion:
                self.occasion.follow(update)
            self.remarks.hear(update.remark, linger=after.view.turn is None)
            self._ring_for_turn(before, after)
        elif after.view.seat != before.view.seat:
            board.show(after.view)
            self.app.ui.controls.reset()
        self.app.ui.wake()

    def _hide_hand(self, shown: AnySnapshot) -> None:
        self._hot_seat.unveiled = None
        self.board.show(self.game.veiled(shown.view))

    def _ring_for_turn(self, before: AnySnapshot, after: AnySnapshot) -> None:
        from_another = before.view.turn not in (None, *before.seats)
        is_ours = after.view.turn == self.viewer is not None and not before.skipping
        if from_another and is_ours and self.needs_an_answer(after):
            self.app.ui.play("turn")
