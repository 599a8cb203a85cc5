"""A table that is awake: its seats, its start, and what those at it are told of each other."""

from collections import deque
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.club.hosting import TablePlan
from game.club.matches.seating import Member, SeatChoice, Setup
from game.club.matches.sitting import Sitting
from game.club.store.errors import StoreProblem
from game.core.engine import put
from game.core.errors import Problem
from game.net.protocol import incoming, outgoing
from game.net.server import chat
from game.net.server.broadcast import Rematch
from game.net.server.context import ServerContext, Timer
from game.net.server.hosted_match import HostedMatch
from game.net.server.peer import Peer
from game.net.server.presence import Attendee, Presence
from game.net.server.roll_call import RollCall
from game.table.dealer import POLL

FREE = SeatChoice()
_LATELY = 1  # seconds for which a sign of life is enough to start on
_TIME_TO_LOOK = 5  # the least that a turn's clock shows when its table wakes


class HostedTable:
    def __init__(self, context: ServerContext, table_id: int, plan: TablePlan) -> None:
        self.id, self.plan = table_id, plan
        self.match: HostedMatch | None = None
        self.rematch_of: int | None = None  # the table whose players are invited here
        self.opened_at = context.time()
        self.presence = Presence(context, table_id, plan)
        self.lines: deque[outgoing.Said] = deque(maxlen=chat.REMEMBERED_LINES)
        self._context, self._roll_call = context, RollCall(context, table_id, self.presence)
        self._start_timer: Timer | None = None
        self._listed = False

    def restore(self, sitting: Sitting | None) -> None:
        """Take a stored table up again, with nobody there yet."""
        for member in self._context.club.members(self.plan.expected):
            self.presence.attendees[member.id] = Attendee(member)
        if sitting:
            sitting.give_time(max(0, _TIME_TO_LOOK - (sitting.turn_time_left or 0)))
            match = self._host(sitting)
            match.rematch = Rematch(self.plan.rematch, False) if self.plan.rematch else None
            for member_id in self.plan.newcomers:
                match.accept_vacancy(member_id)
        self._follow()

    def _host(self, sitting: Sitting) -> HostedMatch:
        self.match = HostedMatch(
            self._context, self.id, sitting, self.presence, self._match_changed
        )
        self._follow()
        return self.match

    def close(self) -> None:
        """Nothing more happens here, until the table is taken up again from the store."""
        if self._start_timer:
            self._start_timer.cancel()
        if self.match:
            self.match.close()

    @property
    def peers(self) -> Iterator[Peer]:
        return self.presence.peers

    @property
    def over(self) -> bool:
        return bool(self.match and self.match.sitting.over)

    @property
    def listed(self) -> bool:
        """A founder may be in another app, sending the link, so an unstarted table stays open."""
        return not self.match or (self.presence.attended and not self.over)

    @property
    def has_room(self) -> bool:
        return self.match.empty_seat() is not None if self.match else FREE in self.plan.setup.seats

    @property
    def awaits_players(self) -> bool:
        return not self.match and self.has_room and bool(self.plan.players)

    def seat_of(self, member_id: int) -> int | None:
        if self.match:
            return self.match.seat_of(member_id)
        seats = enumerate(self.plan.setup.seats)
        return next((seat for seat, choice in seats if choice.member_id == member_id), None)

    def holds(self, member_id: int) -> bool:
        """Whether the member would lose a seat by going."""
        return self.match.plays(member_id) if self.match else member_id in self.plan.players

    # Coming and going

    def arrive(self, peer: Peer) -> None:
        """A member comes to watch, or returns on a new connection."""
        self.presence.arrive(peer)
        if self.match:
            self.match.connect(peer)
        else:
            peer.send(self._waiting_message(peer.who.id))
        self._greet(peer)
        self._wake_for(peer.who.id)

    def _greet(self, peer: Peer) -> None:
        chat.remind(self.lines, peer)
        self._tell_presence(peer, watchers_changed=True)

    def lose(self, member_id: int) -> None:
        self.presence.lose(member_id)
        if self.match:
            self.match.disconnect(member_id)
        self._tell_presence(watchers_changed=True)
        self._wake_for(member_id)

    def notice_silences(self) -> None:
        if self.presence.notice_silences():
            self._tell_presence()
            self.wake()

    def _wake_for(self, member_id: int) -> None:
        if self.presence.is_expected(member_id):
            self.wake()

    def wake(self) -> None:
        if self.match:
            self.match.wake()

    def pass_time(self) -> None:
        self.presence.count()
        self.notice_silences()
        if self._context.trouble:
            return
        if self.presence.send_away_the_overdue():
            self.wake()
        if self.presence.awaited:
            self._tell_presence()
        if self.plan.idle_since is not None and self.presence.attended:
            self.save(replace(self.plan, idle_since=None))

    def check_sitting(self, member: Member) -> None:
        if self.match:
            self.match.check_newcomer(member)
        elif FREE not in self.plan.setup.seats:
            raise Problem("net.table_full")
        elif problem := member.check_price(self.plan.setup.room):
            raise problem

    def sit(self, peer: Peer) -> None:
        """After `check_sitting`."""
        member, plan, seats = peer.who, self.plan, self.plan.setup.seats
        if self.match:
            if member.id not in plan.newcomers:
                self.save(replace(plan, newcomers=(*plan.newcomers, member.id)))
            if member.id not in self.presence.attendees:
                self.arrive(peer)
            self.match.accept_vacancy(member.id)
            return
        setup = replace(plan.setup, seats=put(seats, seats.index(FREE), SeatChoice(member.id)))
        self.save(TablePlan(setup, (*plan.players, member.id)))
        self.presence.arrive(peer)
        self._tell_waiting()
        self._greet(peer)

    def leave(self, member_id: int) -> None:
        if self.match and self.match.plays(member_id):
            self.match.forfeit(member_id)
        expected = member_id in self.plan.expected
        if expected:
            self.save(self.plan.without(member_id))
        self.presence.forget(member_id)
        if self.match:
            self.match.disconnect(member_id)
            self.match.give_up_vacancy(member_id)
        elif expected:
            self._tell_waiting()
        self._tell_presence(watchers_changed=True)

    def save(self, plan: TablePlan) -> None:
        self._context.club.save_table(self.id, plan)
        self.plan = plan
        self._follow()
        self._context.on_change()

    def _follow(self) -> None:
        self.presence.follow(self.plan, self.match.host if self.match else None)

    # Starting

    def start(self, peer: Peer, asked_at: float | None = None) -> None:
        """A player who has been quiet is pinged first, and the start waits for the answer."""
        presence, context = self.presence, self._context
        if self.match:
            raise Problem("net.started_already")
        if self.plan.players[:1] != (peer.who.id,):
            raise Problem("net.not_founder")
        if FREE in self.plan.setup.seats:
            raise Problem("net.not_full")
        if missing := [each.member.name for each in presence.awaited.values()]:
            raise Problem("net.not_all_here", names=", ".join(missing), count=len(missing))
        self.close()
        asked_at = context.time() if asked_at is None else asked_at
        if not all(presence.heard_since(asked_at - _LATELY, presence.seated.values())):
            again = partial(context.guard, partial(self._try_to_start, peer, asked_at))
            self._start_timer = context.scheduler.call_later(POLL, again)
            return
        presence.count()
        match = self._host(context.club.start_table(self.id, self.plan.setup))
        for each in self.peers:
            match.connect(each)
        self._match_changed()
        match.wake()

    def _try_to_start(self, peer: Peer, asked_at: float) -> None:
        try:
            if not (peer.closed or self._context.trouble):
                self.start(peer, asked_at)
        except StoreProblem:
            raise
        except Problem as problem:
            peer.refuse(problem, "start")

    # Playing

    def play(self, peer: Peer, message: incoming.Play) -> None:
        if self.match is None:
            raise Problem("net.not_started")
        self.match.handle(peer, message)

    def rematch_setup(self, member_id: int) -> Setup:
        if not (self.match and self.over):
            raise Problem("net.not_over")
        if self.seat_of(member_id) is None:
            raise Problem("table.refused.not_your_seat")
        occupants = self.match.sitting.occupants
        seats = (
            SeatChoice(each.member_id, each.level) if each.level else FREE for each in occupants
        )
        return replace(self.plan.setup, seats=tuple(seats))

    def follow_rematch(self, again: "HostedTable") -> None:
        """Tell those who are still here whether a seat waits for them there."""
        again.rematch_of, rematch = self.id, Rematch(again.id, again.awaits_players)
        if self.match and self.plan.rematch == again.id and self.match.rematch != rematch:
            self.match.rematch = rematch
            self.match.retell()

    def _match_changed(self) -> None:
        """A stake has moved, or a seat has been emptied, filled, stepped away from or retaken."""
        assert self.match
        sitting, presence, playing = self.match.sitting, self.presence, self.match.players()
        ended = [at for at, each in presence.seated.items() if each.member.id not in playing]
        self._follow()
        for seat in ended:
            left = str(sitting.match.actions[-1]) == f"leave {seat}"
            if not (left or presence.is_there(sitting.occupants[seat].member_id)):
                code = "absence.won" if seat == sitting.match.state.winner else "absence.out"
                self._context.reports.note_end(sitting, seat, code)
        if any(each not in self.plan.players for each in playing):
            self.save(self.plan.seating(playing))
        for member in self._context.club.members(self.plan.players):
            if (attendee := presence.attendees.get(member.id)) and attendee.peer:
                attendee.peer.send(outgoing.You(member))
        self._tell_presence(watchers_changed=True)
        self._context.on_change()

    # Telling

    def listing(self) -> outgoing.Listing:
        setup, match = self.plan.setup, self.match
        players = match.seated_players() if match else self._waiting_players()
        return outgoing.Listing(
            *(self.id, setup.game, setup.room, setup.rules, setup.clock),
            *(match is not None, self._founder(), players, self.has_room),
        )

    def _founder(self) -> int | None:
        return self.seat_of(self.plan.players[0]) if self.plan.players and not self.match else None

    def _waiting_players(self) -> tuple[outgoing.Player | None, ...]:
        def player(choice: SeatChoice) -> outgoing.Player | None:
            if attendee := self.presence.attendees.get(choice.member_id or 0):
                return outgoing.Player(attendee.member.name, attendee.member.avatar, None)
            if choice.member_id and choice.level:
                opponent = self._context.club.member(choice.member_id)
                return outgoing.Player(opponent.name, opponent.avatar, choice.level)
            return outgoing.Player(None, None, choice.level) if choice.level else None

        return tuple(map(player, self.plan.setup.seats))

    def _waiting_message(self, member_id: int) -> outgoing.Table:
        setup = self.plan.setup
        return outgoing.Table(
            table=self.id,
            seat=self.seat_of(member_id),
            game=setup.game,
            room=setup.room,
            rules=setup.rules,
            clock=setup.clock,
            players=self._waiting_players(),
            founder=self._founder(),
        )

    def _tell_waiting(self) -> None:
        for peer in self.peers:
            peer.send(self._waiting_message(peer.who.id))

    def _tell_presence(
        self, newly_come: Peer | None = None, *, watchers_changed: bool = False
    ) -> None:
        sitting = self.match.sitting if self.match else None
        self._roll_call.tell(self.plan.setup, sitting, newly_come, watchers_changed)
        for peer in self.presence.attentive():
            self._context.guard(partial(self._context.reports.tell, peer))
        if self._listed != self.listed:
            self._listed = self.listed
            self._context.on_change()
