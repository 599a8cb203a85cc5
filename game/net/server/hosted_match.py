"""A `TableHost` on the server's clock, with its connections and its newcomers."""

import math
from collections.abc import Callable
from typing import assert_never

from msgspec.structs import replace

from game import registry
from game.club.matches.seating import Member
from game.club.matches.sitting import Sitting
from game.core.errors import Problem
from game.net.protocol import incoming, outgoing
from game.net.server.broadcast import Broadcaster, Rematch, players_of
from game.net.server.context import ServerContext, Timer
from game.net.server.gallery import Gallery
from game.net.server.peer import Peer
from game.net.server.presence import Presence
from game.table import requests as ask
from game.table.connection import Connection
from game.table.host import TableHost
from game.table.pacing import SHARED

_SHORTEST_READY_WAIT = 5  # It waits for people, so no pace removes it.


class HostedMatch:
    def __init__(
        self,
        context: ServerContext,
        table_id: int,
        sitting: Sitting,
        presence: Presence,
        on_change: Callable[[], None],
    ) -> None:
        """`on_change` is called when a stake has moved, or the seats have changed in any way."""
        self.sitting = sitting
        self.rematch: Rematch | None = None
        self._context, self._table_id = context, table_id
        self._presence, self._on_change = presence, on_change
        self._game = registry.entry(sitting.setup.game)
        wait = max(_SHORTEST_READY_WAIT, SHARED.ready_wait * context.pace)
        pacing, thinker = SHARED._replace(ready_wait=wait), context.thinkers(self.wake)
        self.host = TableHost(sitting, thinker, pacing, pace=context.pace, absences=presence)
        self._connections: dict[int, Connection] = {}  # by member
        self._gallery = Gallery()
        self._accepted: dict[int, outgoing.Vacancy] = {}  # by the newcomer who waits for it
        self._past_members = context.club.past_members(sitting.id)
        self._standing = self._read_standing()
        self._timer: Timer | None = None
        self._closed = False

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
        broadcaster = Broadcaster(
            peer, self._table_id, self.sitting, self._invitations, self._gallery
        )
        self._connections[member_id] = self.host.connect((member_id,), broadcaster.tell)

    def disconnect(self, member_id: int) -> None:
        if connection := self._connections.pop(member_id, None):
            self.host.disconnect(connection)

    def forfeit(self, member_id: int) -> None:
        if (seat := self.seat_of(member_id)) is not None:
            self._presence.count()
            self.host.announce(self.sitting.forfeit(seat))
            self.wake()

    def wind_up(self) -> None:
        if not self.sitting.over:
            self.host.announce(self.sitting.wind_up())
            self.wake()

    def close(self) -> None:
        self._closed = True
        self._set_timer(math.inf)
        self.sitting.save_clocks()

    # Time

    def wake(self) -> None:
        if not self._closed:
            self._context.guard(self._settle)

    def _settle(self) -> None:
        """Let the host have the time that has passed, and make its move if one is due."""
        self._presence.count()
        self._set_timer(math.inf)
        self._notice_changes()
        if self._context.trouble or not self._presence.waiting:
            return
        if self._accepted:
            self._seat_newcomers()
        self._set_timer(self.host.advance(0))
        self._notice_changes()

    def _notice_changes(self) -> None:
        if (standing := self._read_standing()) != self._standing:
            self._past_members.update(each.member_id for each in self.sitting.occupants)
            self._on_change()
            self._standing = standing

    def _set_timer(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        due = seconds < math.inf
        self._timer = self._context.scheduler.call_later(seconds, self.wake) if due else None

    def _read_standing(self) -> object:
        sitting = self.sitting
        seats = sitting.match.state.seated, sitting.occupants, sitting.away.keys()
        return sitting.pot, sitting.over, seats

    # Requests

    def handle(self, peer: Peer, message: incoming.Play) -> None:
        member_id = peer.who.id
        connection = self._connections[member_id]
        if isinstance(message, incoming.Proceed):
            self._presence.proceed(member_id)
            self.wake()
            return
        request = self._request_for(connection, message)
        if isinstance(request, ask.Ready) and self._is_needless(request, member_id):
            return
        if isinstance(request, ask.AskHint) and not peer.hints.spend(self._context.time()):
            raise Problem("net.too_fast")
        if isinstance(request, ask.Gesture):
            if not peer.chat.spend(self._context.time()):
                raise Problem("net.chat_too_fast")
            self.host.handle(connection, request)  # Like chat, it moves no clock.
            return
        if isinstance(request, ask.Join):
            self._check_joining(request.seat, member_id)
        elif not connection.seats:  # An onlooker can only ask, and that moves no clock.
            self.host.handle(connection, request)
            return
        self._presence.count()
        before = self.sitting.match.state
        self.host.handle(connection, request)
        if peer.is_page and isinstance(request, ask.Act) and self.sitting.match.state is not before:
            self._context.on_choice(self.sitting, request.seat, before)
        self.wake()

    def _request_for(self, connection: Connection, message: incoming.Move) -> ask.Request:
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

    def _check_joining(self, seat: int, member_id: int) -> None:
        if not self._presence.waiting:
            raise Problem("net.table_asleep")
        if any(it.seat == seat and each != member_id for each, it in self._accepted.items()):
            raise Problem("net.table_full")

    def accept_vacancy(self, member_id: int) -> None:
        """The seat is taken once no hand is running and the member is there."""
        if vacancy := self._vacancy_for(member_id):
            self._accepted[member_id] = replace(vacancy, accepted=True)
            self.retell()
            self.wake()

    def give_up_vacancy(self, member_id: int) -> None:
        if self._accepted.pop(member_id, None):
            self.retell()

    def _seat_newcomers(self) -> None:
        match = self.sitting.match
        for member_id in [each for each in self._accepted if self._presence.is_there(each)]:
            if match.state.turn is not None or self.sitting.over:
                return
            join = ask.Join(self._accepted.pop(member_id).seat, len(match.actions), member_id)
            self.host.handle(self._connections[member_id], join)
            self._notice_changes()

    # Telling

    def retell(self) -> None:
        """Send the table again, for a change that the host does not know of."""
        self.host.retell()

    def _invitations(self, watcher: int | None) -> tuple[outgoing.Vacancy | None, Rematch | None]:
        return None if watcher is None else self._vacancy_for(watcher), self.rematch
