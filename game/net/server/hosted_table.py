"""A table of the server: who is at it, and its life from the founding to the last one's going."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from game.club.hosting import TablePlan
from game.club.matches.seating import Member, SeatChoice, Setup
from game.club.matches.sitting import Sitting
from game.core.engine import put
from game.core.errors import Problem
from game.net.protocol import incoming, outgoing
from game.net.server import chat
from game.net.server.broadcast import Rematch
from game.net.server.context import ServerContext
from game.net.server.hosted_match import HostedMatch
from game.net.server.peer import Peer

FREE = SeatChoice()
_NAMED_WATCHERS = 20


@dataclass(slots=True)
class Attendee:
    member: Member
    peer: Peer | None = None
    absent: float = 0  # seconds since the connection was lost


class HostedTable:
    def __init__(self, context: ServerContext, table_id: int, plan: TablePlan) -> None:
        self.id, self.plan = table_id, plan
        self.match: HostedMatch | None = None
        self.rematch_of: int | None = None  # the table whose players are invited here
        self.founded_at = context.scheduler.time()
        self.attendees: dict[int, Attendee] = {}  # players and watchers, by member
        self.lines: deque[outgoing.Said] = deque(maxlen=chat.REMEMBERED_LINES)
        self._context = context
        self._sleep = 0.0  # seconds that a restored table still waits for anyone to return

    def restore(self, sitting: Sitting | None) -> None:
        """Take the stored table up again, with everyone's connection lost."""
        players = list(self.plan.players)
        if sitting:
            self.match = HostedMatch(self._context, self.id, sitting, self._match_changed)
            self.match.rematch = Rematch(self.plan.rematch, False) if self.plan.rematch else None
            self.match.pause()
            players += [sitting.occupants[seat].member_id for seat in sitting.people]
            for member in self._context.club.members(self.plan.newcomers):
                self.match.accept_vacancy(member.id)
                players.append(member.id)
        self.attendees = {each.id: Attendee(each) for each in self._context.club.members(players)}
        self._sleep = self._context.limits.restored_table

    @property
    def peers(self) -> Iterator[Peer]:
        return (each.peer for each in self.attendees.values() if each.peer)

    @property
    def over(self) -> bool:
        return bool(self.match and self.match.sitting.over)

    @property
    def has_room(self) -> bool:
        return self.match.empty_seat() is not None if self.match else FREE in self.plan.setup.seats

    @property
    def awaits_players(self) -> bool:
        return not self.match and self.has_room and not self.deserted

    def seat_of(self, member_id: int) -> int | None:
        if self.match:
            return self.match.seat_of(member_id)
        seats = enumerate(self.plan.setup.seats)
        return next((seat for seat, choice in seats if choice.member_id == member_id), None)

    def holds(self, member_id: int) -> bool:
        """Whether the member would lose a seat by going."""
        return self.match.plays(member_id) if self.match else member_id in self.plan.players

    def seat_holders(self) -> list[int]:
        return self.match.players() if self.match else list(self.plan.players)

    # Coming and going

    def arrive(self, peer: Peer) -> None:
        """A member comes to watch, or returns on a new connection."""
        attendee = self.attendees.setdefault(peer.who.id, Attendee(peer.who))
        attendee.peer, attendee.absent, self._sleep = peer, 0, 0
        if self.match:
            self.match.connect(peer)
        else:
            peer.send(self._waiting_message(peer.who.id))
        self._greet(peer)

    def _greet(self, peer: Peer) -> None:
        if self.lines:
            peer.send(outgoing.Chat(tuple(chat.worded(line, peer) for line in self.lines)))
        self._tell_presence(peer)
        self._excuse_the_absent()

    def lose(self, member_id: int) -> None:
        self.attendees[member_id].peer = None
        if self.match:
            self.match.disconnect(member_id)
        self._excuse_the_absent()
        self._tell_presence(None)

    def check_sitting(self, member: Member) -> None:
        if self.match:
            self.match.check_newcomer(member)
        elif FREE not in self.plan.setup.seats:
            raise Problem("net.table_full")
        elif problem := member.check_price(self.plan.setup.room):
            raise problem

    def sit(self, peer: Peer) -> None:
        """After `check_sitting`."""
        member, seats = peer.who, self.plan.setup.seats
        if self.match:
            if member.id not in self.attendees:
                self.arrive(peer)
            if member.id not in self.plan.newcomers:
                self._save(replace(self.plan, newcomers=(*self.plan.newcomers, member.id)))
            self.match.accept_vacancy(member.id)
            return
        setup = replace(self.plan.setup, seats=put(seats, seats.index(FREE), SeatChoice(member.id)))
        self._save(TablePlan(setup, (*self.plan.players, member.id)))
        self.attendees[member.id], self._sleep = Attendee(member, peer), 0
        self._tell_waiting()
        self._greet(peer)

    def leave(self, member_id: int) -> None:
        if self.match and self.match.plays(member_id):
            self.match.forfeit(member_id)
        if member_id in self.plan.newcomers:
            waiting = tuple(each for each in self.plan.newcomers if each != member_id)
            self._save(replace(self.plan, newcomers=waiting))
        played = member_id in self.plan.players
        if played:
            setup = self.plan.setup
            seats = tuple(FREE if each.member_id == member_id else each for each in setup.seats)
            others = tuple(each for each in self.plan.players if each != member_id)
            self._save(replace(self.plan, setup=replace(setup, seats=seats), players=others))
        self.attendees.pop(member_id, None)
        if self.match:
            self.match.disconnect(member_id)
            self.match.give_up_vacancy(member_id)
        elif played:
            self._tell_waiting()
        self._tell_presence(None)

    def _save(self, plan: TablePlan) -> None:
        self._context.club.save_table(self.id, plan)
        self.plan = plan
        self._context.on_change()

    @property
    def deserted(self) -> bool:
        return not (self.attendees if self.match else self.plan.players)

    def close(self) -> None:
        """Opponents with nobody to watch them do not play on: the best placed takes the pot."""
        if self.match:
            self.match.wind_up()
        self._context.club.drop_table(self.id)

    # Playing

    def start(self, member_id: int) -> None:
        if self.match:
            raise Problem("net.started_already")
        if self.plan.players[:1] != (member_id,):
            raise Problem("net.not_founder")
        if FREE in self.plan.setup.seats:
            raise Problem("net.not_full")
        sitting = self._context.club.start_table(self.id, self.plan.setup)
        self.match = HostedMatch(self._context, self.id, sitting, self._match_changed)
        for attendee in self.attendees.values():
            attendee.absent = 0
            if attendee.peer:
                self.match.connect(attendee.peer)
        self._excuse_the_absent()
        self._match_changed()

    def play(self, peer: Peer, message: incoming.Play) -> None:
        if self.match is None:
            raise Problem("net.not_started")
        self.match.handle(peer, message)

    def rematch_setup(self) -> Setup:
        if not (self.match and self.over):
            raise Problem("net.not_over")
        seats = tuple(SeatChoice(None, each.level) for each in self.match.sitting.occupants)
        return replace(self.plan.setup, seats=seats)

    def announce_rematch(self, again: "HostedTable") -> None:
        self._save(replace(self.plan, rematch=again.id))
        self.follow_rematch(again)

    def follow_rematch(self, again: "HostedTable") -> None:
        """Tell those who are still here whether a seat waits for them there."""
        again.rematch_of, rematch = self.id, Rematch(again.id, again.awaits_players)
        if self.match and self.plan.rematch == again.id and self.match.rematch != rematch:
            self.match.rematch = rematch
            self.match.retell()

    def _match_changed(self) -> None:
        """A stake has moved, or a seat has been emptied or filled."""
        assert self.match
        if newcomers := [each for each in self.match.players() if each not in self.plan.players]:
            players = (*self.plan.players, *newcomers)
            waiting = tuple(each for each in self.plan.newcomers if each not in players)
            self._save(replace(self.plan, players=players, newcomers=waiting))
        for member in self._context.club.members(self.plan.players):
            if (attendee := self.attendees.get(member.id)) and attendee.peer:
                attendee.peer.send(outgoing.You(member))
        self._tell_presence(None)
        self._context.on_change()

    # Absence

    def pass_time(self, seconds: float) -> list[int]:
        """Count the absences on. Returns the members whose place is no longer kept."""
        if self._sleep > 0:
            self._sleep -= seconds
            return []
        limits, match, overdue = self._context.limits, self.match, []
        for member_id, attendee in self.attendees.items():
            if attendee.peer:
                continue
            attendee.absent += seconds
            if match and match.plays(member_id):
                if attendee.absent > limits.grace:
                    match.step_away(member_id)
                continue
            kept = limits.waiting_seat if member_id in self.plan.newcomers else limits.grace
            if member_id in self.plan.players:
                kept = limits.finished_table if match else limits.waiting_seat
            if attendee.absent > kept:
                overdue.append(member_id)
        self._excuse_the_absent()
        return overdue

    def _excuse_the_absent(self) -> None:
        if self.match and self._sleep <= 0:
            absent = [member_id for member_id, each in self.attendees.items() if not each.peer]
            self.match.excuse(absent)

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
            if attendee := self.attendees.get(choice.member_id or 0):
                return outgoing.Player(attendee.member.name, attendee.member.avatar, None)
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

    def _tell_presence(self, newly_come: Peer | None) -> None:
        seats = self.match.sitting.occupants if self.match else self.plan.setup.seats
        here = {peer.who.id: peer.who.name for peer in self.peers}
        online = tuple(bool(each.level or here.pop(each.member_id or 0, None)) for each in seats)
        watchers = tuple(here.values())
        presence = outgoing.Presence(self.id, online, watchers[:_NAMED_WATCHERS], len(watchers))
        # In a crowd, telling all of each arrival would take time with the square of its size.
        crowd = len(watchers) > _NAMED_WATCHERS
        for peer in self.peers:
            if not crowd or peer is newly_come or peer.who.id not in here:
                peer.send(presence)
