"""A `TableHost` on the server's clock, with its connections and its newcomers."""

import math
from collections.abc import Callable, Collection
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from game import registry
from game.club.matches.seating import Member
from game.club.matches.sitting import Sitting
from game.core.errors import Problem
from game.net.protocol import incoming, outgoing
from game.net.server.broadcast import Broadcaster, Rematch, players_of
from game.net.server.context import ServerContext, Timer
from game.net.server.peer import Peer
from game.table import messages
from game.table import requests as ask
from game.table.connection import Connection
from game.table.host import TableHost
from game.table.pacing import SHARED

_SHORTEST_READY_WAIT = 5  # It waits for people, so no pace removes it.
_UNATTENDED_PAUSE = 1  # With no pause, timeouts for the absent would fill the processor and disk.


class HostedMatch:
    def __init__(
        self, context: ServerContext, table_id: int, sitting: Sitting, on_change: Callable[[], None]
    ) -> None:
        """`on_change` is called when a stake has moved, or a seat has been emptied or filled."""
        self.sitting = sitting
        self.rematch: Rematch | None = None
        self._context, self._table_id, self._on_change = context, table_id, on_change
        self._game = registry.entry(sitting.setup.game)
        wait = max(_SHORTEST_READY_WAIT, SHARED.ready_wait * context.pace)
        pacing, thinker = SHARED._replace(ready_wait=wait), context.thinkers(self.wake)
        self._host = TableHost(sitting, thinker, pacing, pace=context.pace)
        self._connections: dict[int, Connection] = {}  # by member
        self._accepted: dict[int, outgoing.Vacancy] = {}  # by the newcomer who waits for it
        self._past_members = context.club.past_members(sitting.id)
        self._standing = self._read_standing()
        self._timer: Timer | None = None
        self._paused, self._counted_at = False, context.scheduler.time()
        self._excused: list[int] = []
        self._held = (0, 0.0)  # an action's number, and how long its clock has stood

    def seat_of(self, member_id: int) -> int | None:
        for seat, occupant in enumerate(self.sitting.occupants):
            if occupant.member_id == member_id:
                return seat
        return None

    def players(self) -> list[int]:
        """The persons who are still playing."""
        sitting = self.sitting
        return [] if sitting.over else [sitting.occupants[at].member_id for at in sitting.people]

    def plays(self, member_id: int) -> bool:
        return member_id in self.players()

    def seated_players(self) -> tuple[outgoing.Player | None, ...]:
        seats = zip(
            players_of(self.sitting.occupants), self.sitting.match.state.seated, strict=True
        )
        return tuple(player if seated else None for player, seated in seats)

    # Connections

    def connect(self, peer: Peer) -> None:
        member_id = peer.who.id
        self.disconnect(member_id)
        self._context.guard(self._catch_up)
        if (seat := self.seat_of(member_id)) is not None and self.sitting.away.get(seat):
            self._context.guard(partial(self.sitting.come_back, seat))
        broadcaster = Broadcaster(
            peer, self._table_id, self.sitting, self._invitations, self._context.club.store
        )
        self._connections[member_id] = self._host.connect((member_id,), broadcaster.tell)
        self._paused = False
        self.wake()

    def disconnect(self, member_id: int) -> None:
        if connection := self._connections.pop(member_id, None):
            self._host.disconnect(connection)

    def excuse(self, member_ids: Collection[int]) -> None:
        """These members' connections are lost. Until they step away, their clocks stand."""
        away = self.sitting.away
        seats = [at for at in map(self.seat_of, member_ids) if at is not None and at not in away]
        if seats != self._excused or self._paused:
            self._context.guard(self._catch_up)
            self._excused, self._paused = seats, False
            self._host.excuse(seats)
            self.wake()

    def step_away(self, member_id: int) -> None:
        if (seat := self.seat_of(member_id)) is not None and seat not in self.sitting.away:
            self._catch_up()
            if self.plays(member_id):
                self.sitting.step_away(seat)
                self._settle()

    def forfeit(self, member_id: int) -> None:
        if (seat := self.seat_of(member_id)) is not None:
            self._host.announce(self.sitting.forfeit(seat))
            self._counted_at = self._context.scheduler.time()
            self.wake()

    def wind_up(self) -> None:
        self.pause()
        self.sitting.wind_up()

    # Time

    def pause(self) -> None:
        """No clock runs until somebody connects, or `excuse` is called."""
        self._paused = True
        self._set_timer(math.inf)

    def wake(self) -> None:
        self._context.guard(self._settle)

    def _catch_up(self) -> None:
        """Charge the time so far to the turn as it stands, before anything changes it."""
        if self._timer:
            self._settle()
        self._counted_at = self._context.scheduler.time()

    def _settle(self) -> None:
        """Let the host have the time that has passed, and make its move if one is due."""
        now = self._context.scheduler.time()
        seconds, self._counted_at = now - self._counted_at if self._timer else 0, now
        self._set_timer(math.inf)
        if self._paused or self._context.trouble:
            return
        if self._excused:
            self._limit_holding(seconds)
        if self._accepted:
            self._seat_newcomers()
        wait = self._host.advance(seconds)
        if (away := self.sitting.away) and len(away) == len(self.sitting.people):
            wait = max(wait, _UNATTENDED_PAUSE)
        self._set_timer(wait)
        if (standing := self._read_standing()) != self._standing:
            self._past_members.update(each.member_id for each in self.sitting.occupants)
            self._on_change()
            self._standing = standing

    def _set_timer(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        due = seconds < math.inf
        self._timer = self._context.scheduler.call_later(seconds, self.wake) if due else None

    def _limit_holding(self, seconds: float) -> None:
        """Reconnecting again and again must not stop a turn's clock for ever."""
        match = self.sitting.match
        number, held = self._held if self._held[0] == len(match.actions) else (0, 0.0)
        if self.sitting.setup.clock and match.state.turn in self._excused:
            number, held = len(match.actions), held + seconds
        self._held = number, held
        self._host.excuse(() if held > self._context.limits.grace else self._excused)

    def _read_standing(self) -> object:
        sitting = self.sitting
        return sitting.pot, sitting.over, sitting.match.state.seated, sitting.occupants

    # Requests

    def handle(self, peer: Peer, message: incoming.Play) -> None:
        self._catch_up()
        connection = self._connections[peer.who.id]
        request = self._request_for(connection, message)
        if isinstance(request, ask.Ready) and self._is_needless(request, peer.who.id):
            return
        if isinstance(request, ask.AskHint) and not peer.hints.spend(self._counted_at):
            raise Problem("net.too_fast")
        self._host.handle(connection, request)
        self.wake()

    def _request_for(self, connection: Connection, message: incoming.Play) -> ask.Request:
        if isinstance(message, incoming.Request):
            return message.request
        if isinstance(message, incoming.Ready):
            now = len(self.sitting.match.actions)
            return ask.Ready(now if message.number is None else message.number)
        if not (seats := connection.seats):
            raise Problem("table.refused.not_your_seat")
        match message:
            case incoming.Act(number, action):
                return ask.Act(seats[0], number, action)
            case incoming.Hint(number):
                return ask.AskHint(seats[0], number)
            case incoming.Away():
                return ask.StepAway(seats[0])
            case incoming.Back():
                return ask.ComeBack(seats[0])
        assert_never(message)

    def _is_needless(self, ready: ask.Ready, member_id: int) -> bool:
        """A `ready` that crossed with the deal, or with its sender's going out, is no mistake."""
        match = self.sitting.match
        out = self.seat_of(member_id) is not None and not self.plays(member_id)
        return out or match.state.turn is not None or ready.number != len(match.actions)

    # Newcomers

    def empty_seat(self) -> int | None:
        seated = self.sitting.match.state.seated
        if self._game.entering is None or self.sitting.over or all(seated):
            return None
        taken = [vacancy.seat for vacancy in self._accepted.values()]
        return next((at for at, used in enumerate(seated) if not used and at not in taken), None)

    def _vacancy_for(self, member_id: int) -> outgoing.Vacancy | None:
        if member_id in self._past_members or self.sitting.over:
            return None
        if member_id in self._accepted:
            return self._accepted[member_id]
        if (seat := self.empty_seat()) is None:
            return None
        return outgoing.Vacancy(seat, self.sitting.joining_price(seat), False)

    def check_newcomer(self, member: Member) -> None:
        if self.sitting.over:
            raise Problem("net.table_over")
        if member.id in self._past_members:
            raise Problem("club.not_a_newcomer", name=member.name)
        if (vacancy := self._vacancy_for(member.id)) is None:
            raise Problem("net.table_full" if self._game.entering else "club.no_newcomers")
        if problem := member.check_price(vacancy.price):
            raise problem

    def accept_vacancy(self, member_id: int) -> None:
        """The seat is taken once no hand is running and the member is connected."""
        self._catch_up()
        if vacancy := self._vacancy_for(member_id):
            self._accepted[member_id] = replace(vacancy, accepted=True)
            self.retell()
            self.wake()

    def give_up_vacancy(self, member_id: int) -> None:
        if self._accepted.pop(member_id, None):
            self.retell()

    def _seat_newcomers(self) -> None:
        match = self.sitting.match
        for member_id in [each for each in self._accepted if each in self._connections]:
            if match.state.turn is not None or self.sitting.over:
                return
            join = ask.Join(self._accepted.pop(member_id).seat, len(match.actions), member_id)
            self._host.handle(self._connections[member_id], join)

    # Telling

    def retell(self) -> None:
        """Send the table again, for a change that the host does not know of."""
        for connection in self._connections.values():
            connection.deliver(messages.Update((), self._host.snapshot(connection)))

    def _invitations(self, watcher: int | None) -> tuple[outgoing.Vacancy | None, Rematch | None]:
        return None if watcher is None else self._vacancy_for(watcher), self.rematch
