"""Who is at a table, and what an absence costs. docs/club.md states the rules.

Time runs against an absent player only while another is there and waiting. Everything else in the
server asks here, and onlookers are kept only so that they can be told.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.club.hosting import TablePlan
from game.club.matches.seating import Member
from game.core.errors import Problem
from game.net.server.context import ServerContext
from game.net.server.peer import Peer
from game.net.server.suspense import Suspense
from game.table.host import TableHost


@dataclass(slots=True, eq=False)
class Attendee:
    member: Member
    peer: Peer | None = None  # the open connection
    there: bool = False  # connected, and answering
    absent: float = 0  # seconds for which others have waited since the last sign of life
    lost_at: float = 0


class Presence:
    def __init__(self, context: ServerContext, table_id: int, plan: TablePlan) -> None:
        self.attendees: dict[int, Attendee] = {}  # players and onlookers, by member
        self.seated: dict[int, Attendee] = {}  # by seat, the people who have one to lose
        self.awaited: dict[int, Attendee] = {}  # those of them who are missing, but not yet away
        self.waiting: list[Attendee] = []  # Without one of these the table stands still.
        self.unattended = 0.0  # seconds since a player last had a connection
        self._context, self._limits, self._plan = context, context.limits, plan
        self._host: TableHost | None = None
        self._suspense = Suspense(context, table_id)
        self._expected: list[Attendee] = []  # who have sat here, or have accepted a seat
        self._players: list[Attendee] = []  # the seated or, once nobody is, the expected
        self._counted_at = context.time()
        self._held = (-1, 0.0)  # an action's number, and how long its clock has stood
        self._asked = (-1, -math.inf)  # an action's number, and when a sign of life was asked for

    @property
    def peers(self) -> Iterator[Peer]:
        return (each.peer for each in self.attendees.values() if each.peer)

    @property
    def attended(self) -> bool:
        return any(each.there for each in self._players)

    @property
    def watcher_count(self) -> int:
        """With those whose connection was lost, for as long as their place is kept."""
        return len(self.attendees) - len(self._expected)

    def is_there(self, member_id: int | None) -> bool:
        attendee = self.attendees.get(member_id or 0)
        return bool(attendee and attendee.there)

    def is_expected(self, member_id: int) -> bool:
        return self.attendees.get(member_id) in self._expected

    def attentive(self) -> list[Peer]:
        """The players who are there and have not stepped away, and those who have played here."""
        away = [each for each in self.seated.values() if each not in self.waiting]
        return [it.peer for it in self._expected if it.peer and it.there and it not in away]

    # Coming and going

    def follow(self, plan: TablePlan, host: TableHost | None) -> None:
        """To be called after any change of seats, and when one steps away or comes back."""
        self._plan, self._host = plan, host
        self._sort()

    def _sort(self) -> None:
        plan, known = self._plan, self.attendees
        if self._host:
            sitting = self._host.sitting
            people, away = () if sitting.over else sitting.people, sitting.away
            members = {seat: sitting.occupants[seat].member_id for seat in people}
        else:
            members, away = dict(enumerate(each.member_id or 0 for each in plan.setup.seats)), {}
        self.seated = {seat: known[each] for seat, each in members.items() if each in known}
        self._expected = [known[each] for each in plan.expected if each in known]
        self._players = list(self.seated.values()) or self._expected
        playing = {seat: each for seat, each in self.seated.items() if seat not in away}
        self.awaited = {seat: each for seat, each in playing.items() if not each.there}
        self.waiting = [it for it in (playing.values() if away else self._players) if it.there]

    def arrive(self, peer: Peer) -> None:
        attendee = self.attendees.setdefault(peer.who.id, Attendee(peer.who))
        attendee.peer = peer
        self._regain(attendee)

    def lose(self, member_id: int) -> None:
        attendee = self.attendees[member_id]
        self._miss(attendee)
        attendee.peer, attendee.lost_at = None, self._context.time()

    def forget(self, member_id: int) -> None:
        self.attendees.pop(member_id, None)
        self._sort()

    def notice_silences(self) -> bool:
        """A phone often loses its network and keeps its socket. Returns whether any has changed."""
        now = self._context.time()
        changed = [it for it in self._expected if it.peer and it.there == it.peer.is_silent(now)]
        for attendee in changed:
            (self._miss if attendee.there else self._regain)(attendee)
        return bool(changed)

    def _regain(self, attendee: Attendee) -> None:
        if attendee in self._expected:
            self.count()
        attendee.there, attendee.absent = True, 0
        for seat in self._host.sitting.away if self._host else ():
            if self._host and self.seated.get(seat) is attendee:
                self._context.guard(partial(self._host.sitting.come_back, seat))
        self._sort()

    def _miss(self, attendee: Attendee) -> None:
        """The absence began at the last sign of life, so the time since then is counted again."""
        if attendee not in self._expected or not (attendee.peer and attendee.there):
            attendee.there = False
            return
        self.count()
        waited = attendee in self.waiting
        silence, attendee.there = self._context.time() - attendee.peer.heard_at, False
        self._sort()
        if self.waiting:
            attendee.absent = 0 if self._context.trouble else silence
        elif waited:
            for other in self.awaited.values():
                other.absent = max(0, other.absent - silence)
        if self._host and self.awaited.get(self._host.sitting.match.state.turn) is attendee:
            self._host.sitting.give_time(self._hold(silence) if self.waiting else silence)

    # Time

    def count(self) -> None:
        """Charge the time since the last count to things as they stand, before they change."""
        now, host = self._context.time(), self._host
        seconds, self._counted_at = 0 if self._context.trouble else now - self._counted_at, now
        if not self.waiting:
            connected = any(each.peer for each in self._players)
            self.unattended = 0 if connected else self.unattended + seconds
            return
        self.unattended = 0
        for attendee in self._expected:
            attendee.absent += 0 if attendee.there else seconds
        if host and not self._suspense.holds(host.sitting, seconds):
            missing = host.sitting.match.state.turn in self.awaited
            held = missing and self._hold(seconds) > 0
            self._context.guard(partial(host.count, seconds, turn_held=held))

    def _hold(self, seconds: float) -> float:
        """How many of these seconds the turn is spared. One grace is all that a move gets, or
        reconnecting again and again would stop its clock for ever."""
        assert self._host
        number = len(self._host.sitting.match.actions)
        held = self._held[1] if self._held[0] == number else 0
        self._held = number, held + seconds
        return max(0, min(seconds, self._limits.grace - held))

    def send_away_the_overdue(self) -> bool:
        """Returns whether there were any."""
        limits = self._limits
        return self._step_away(limits.grace if self._plan.setup.clock else limits.patience)

    def may_proceed(self, member_id: int) -> bool:
        return self.attendees.get(member_id) in self.waiting and bool(self.past_grace)

    @property
    def past_grace(self) -> list[int]:
        """The seats that the others may go on without."""
        return [] if self._plan.setup.clock else self._absent_for(self._limits.grace)

    def proceed(self, member_id: int) -> None:
        if self.attendees.get(member_id) not in self.waiting:
            raise Problem("table.refused.not_your_seat")
        self.count()
        if self.awaited and not self._step_away(self._limits.grace):
            raise Problem("net.too_soon", seconds=round(self._limits.grace))

    def _absent_for(self, seconds: float) -> list[int]:
        seats = self.awaited.items() if self._host and self.waiting else ()
        return [seat for seat, attendee in seats if attendee.absent >= seconds]

    def _step_away(self, after: float) -> bool:
        seats = self._absent_for(after)
        for seat in seats:
            assert self._host
            self._host.sitting.step_away(seat)
            self._sort()
        return bool(seats)

    def lapsed(self) -> list[int]:
        """The members whose place is no longer kept. None of them has anything at stake."""
        plan, limits, now = self._plan, self._limits, self._context.time()
        unstaked = plan.newcomers if self._host else plan.players
        return [
            member_id
            for member_id, each in self.attendees.items()
            if not each.peer
            and (
                member_id in unstaked and each.absent > limits.waiting_seat
                if each in self._expected
                else now - each.lost_at > limits.grace
            )
        ]

    # Nothing is done to a player on the strength of an old sign of life.

    def heard_since(self, moment: float, attendees: Iterable[Attendee]) -> list[bool]:
        """For each, whether anything has come since then. The others are pinged."""
        now, peers = self._context.time(), [each.peer for each in attendees if each.peer]
        for peer in peers:
            if peer.heard_at <= moment and peer.unanswered_since == math.inf:
                peer.ping(now)
        return [peer.heard_at > moment for peer in peers]

    def may_play_for(self, seat: int) -> bool:
        """Whether someone still waits for the seat, or its own player has let the clock run out."""
        assert self._host
        number, now = len(self._host.sitting.match.actions), self._context.time()
        if seat in self.awaited and self._held < (number, self._limits.grace):
            return False
        if self._asked[0] != number or now - self._asked[1] > self._limits.answer_wait:
            self._asked = number, now
        own = self.seated.get(seat)
        witnesses = [own] if own in self.waiting else self.waiting
        return any(self.heard_since(self._asked[1], witnesses))

    def played_for(self, seat: int, action: object, events: Sequence[Any]) -> None:
        assert self._host
        if self.seated.get(seat) not in self.waiting:
            self._context.reports.note_move(self._host.sitting, seat, action, events)
