"""The server's tables, awake and asleep, and which one each member is at."""

from collections.abc import Container
from functools import partial

from msgspec.structs import replace

from game.club.hosting import TablePlan
from game.club.matches.seating import Member, SeatChoice, Setup, check_level, check_table
from game.club.store.errors import DamagedMatch
from game.core.engine import put
from game.core.errors import Problem
from game.net.protocol import incoming, outgoing
from game.net.server.context import ServerContext
from game.net.server.hosted_table import FREE, HostedTable
from game.net.server.peer import Peer

_UPTIME_SAVED_EVERY = 600  # seconds, while any table sleeps


class Tables:
    def __init__(self, context: ServerContext) -> None:
        self.open: dict[int, HostedTable] = {}  # those that are awake
        # A sleeping table lies in the store. This is the time at which each is given up.
        self._asleep: dict[int, float] = {}
        self._places: dict[int, int] = {}  # each member's table
        self._context, self._uptime_saved_at = context, context.time()

    def restore(self) -> None:
        """After a restart every table sleeps."""
        stored = self._context.club.stored_tables(self._context.time())
        for table_id, plan, in_play in sorted(stored, key=lambda table: table.in_play):
            self._note_asleep(table_id, plan, in_play=in_play)
            self._places.update(dict.fromkeys(plan.expected, table_id))

    def close(self) -> None:
        for table in self.open.values():
            self._context.guard(table.close)
        self._context.guard(self._save_uptime)

    def place_of(self, member_id: int) -> HostedTable | None:
        """The table of a member who is connected, which is never asleep."""
        return self.open.get(self._places.get(member_id, 0))

    def wake_for(self, member_id: int) -> HostedTable | None:
        return self._wake(self._places.get(member_id))

    def table_of(self, peer: Peer) -> HostedTable:
        if table := self.place_of(peer.who.id):
            return table
        raise Problem("net.no_table")

    def sharing_chat(self, table: HostedTable) -> list[HostedTable]:
        """The other tables of one evening of rematches."""
        return [it for it in self.open.values() if it.lines is table.lines and it is not table]

    def _numbered(self, table_id: int) -> HostedTable:
        if table := self.open.get(table_id):
            return table
        raise Problem("net.table_asleep" if table_id in self._asleep else "net.no_such_table")

    # Going to a table

    def create(self, peer: Peer, wish: incoming.Create) -> None:
        seats = tuple(SeatChoice(None, level) for level in wish.seats)
        setup = Setup(wish.game, wish.room, seats, wish.rules or {}, wish.clock or 0)
        self._found(peer, replace(setup, help=wish.help, aids=wish.aids))

    def _found(self, peer: Peer, setup: Setup, after: HostedTable | None = None) -> HostedTable:
        member, most = self._free_to_go(peer), self._context.limits.tables
        levels = (check_level(None, seat.level) for seat in setup.seats if seat != FREE)
        if problem := check_table(setup) or next(filter(None, levels), None):
            raise problem
        if FREE not in setup.seats:
            raise Problem("net.no_seat_for_founder")
        if problem := member.check_price(setup.room):
            raise problem
        if len(self.open) >= most and sum(each.listed for each in self.open.values()) >= most:
            raise Problem("net.too_many_tables", most=most)
        self._depart(member.id)
        seats = put(setup.seats, setup.seats.index(FREE), SeatChoice(member.id))
        plan = TablePlan(replace(setup, seats=seats), (member.id,))
        table = HostedTable(self._context, self._context.club.add_table(plan), plan)
        self.open[table.id], self._places[member.id] = table, table.id
        if after:
            table.lines = after.lines
        table.arrive(peer)
        return table

    def sit(self, peer: Peer, table_id: int) -> None:
        table, member = self._numbered(table_id), self._free_to_go(peer)
        table.check_sitting(member)
        self._check_invited(table, member.id)
        if self.place_of(member.id) is not table:
            self._depart(member.id)
        table.sit(peer)
        self._places[member.id] = table.id
        self._seats_changed(table)

    def _check_invited(self, table: HostedTable, member_id: int) -> None:
        """A rematch first waits a little for those who played, and have been offered a seat."""
        old, context = self.open.get(table.rematch_of or 0), self._context
        if not old or table.match or old.seat_of(member_id) is not None:
            return
        invited = [
            peer.who.name
            for peer in old.peers
            if peer.who.id in old.plan.players and old.seat_of(peer.who.id) is not None
        ]
        is_fresh = context.time() - table.opened_at < context.limits.rematch_seat
        if is_fresh and table.plan.setup.seats.count(FREE) <= len(invited):
            raise Problem("net.seats_kept", names=", ".join(invited))

    def watch(self, peer: Peer, table_id: int) -> None:
        table = self._numbered(table_id)
        if self.place_of(peer.who.id) is not table:
            member, most = self._free_to_go(peer), self._context.limits.watchers
            if table.presence.watcher_count >= most:
                raise Problem("net.too_many_watchers", most=most)
            self._depart(member.id)
        self._places[peer.who.id] = table.id
        table.arrive(peer)

    def rematch(self, peer: Peer) -> None:
        old = self.table_of(peer)
        setup = old.rematch_setup(peer.who.id)
        again = self._wake(old.plan.rematch)
        if again and again.awaits_players:
            self.sit(peer, again.id)
            return
        again = self._found(peer, setup, after=old)
        if old.id in self.open:
            old.save(replace(old.plan, rematch=again.id))
            old.follow_rematch(again)

    def _seats_changed(self, table: HostedTable) -> None:
        if old := self.open.get(table.rematch_of or 0):
            old.follow_rematch(table)

    def _free_to_go(self, peer: Peer) -> Member:
        """The member, with today's balance."""
        if (table := self.place_of(peer.who.id)) and table.holds(peer.who.id):
            raise Problem("net.seated_already")
        return self._context.club.member(peer.who.id)

    # Leaving one

    def leave(self, peer: Peer) -> None:
        table = self.table_of(peer)
        self._remove(table, peer.who.id)
        peer.send(outgoing.Left(table.id))

    def _depart(self, member_id: int) -> None:
        if table := self.place_of(member_id):
            self._remove(table, member_id)

    def _remove(self, table: HostedTable, member_id: int) -> None:
        table.leave(member_id)
        self._release(table, member_id)
        self._seats_changed(table)
        self._context.guard(partial(self._close_if_deserted, table))

    def _release(self, table: HostedTable, member_id: int) -> None:
        if self._places.get(member_id) == table.id:
            del self._places[member_id]

    def _close_if_deserted(self, table: HostedTable) -> None:
        """Opponents do not play on for onlookers, who may stay to read who took the pot."""
        if table.plan.expected or table.id not in self.open:
            return
        if table.match:
            table.match.wind_up()
        if not (table.match and table.presence.attendees):
            self._drop(table)

    def _drop(self, table: HostedTable) -> None:
        self._context.club.drop_table(table.id)
        self._unload(table, "absence.closed")
        for member_id in table.plan.expected:
            self._release(table, member_id)

    def _unload(self, table: HostedTable, why: str) -> None:
        table.close()
        del self.open[table.id]
        for member_id, attendee in table.presence.attendees.items():
            if attendee.peer or member_id not in table.plan.expected:
                self._release(table, member_id)
            if attendee.peer:
                attendee.peer.send(outgoing.Left(table.id, attendee.peer.tr(why)))
        self._context.on_change()

    def keep_only(self, member_ids: Container[int]) -> None:
        """Give up the places of everyone who is no longer in the club."""
        for member_id in [each for each in self._places if each not in member_ids]:
            if table := self.wake_for(member_id):
                self._remove(table, member_id)

    # Time and sleep

    def pass_time(self) -> None:
        context, now = self._context, self._context.time()
        for table in list(self.open.values()):
            context.guard(partial(self._pass_time_at, table))
        if self._asleep and not context.trouble:
            if now - self._uptime_saved_at >= _UPTIME_SAVED_EVERY:
                context.guard(self._save_uptime)
            if min(self._asleep.values()) <= now:  # One at a time, so that no move waits for many.
                context.guard(
                    partial(self._give_up, min(self._asleep, key=self._asleep.__getitem__))
                )

    def _save_uptime(self) -> None:
        self._uptime_saved_at = self._context.time()
        self._context.club.save_uptime(self._uptime_saved_at)

    def _pass_time_at(self, table: HostedTable) -> None:
        table.pass_time()
        if self._context.trouble:
            return
        for member_id in table.presence.lapsed():
            if member_id in table.plan.expected:
                self._context.reports.note(member_id, "absence.seat_freed")
            if table.id in self.open:
                self._remove(table, member_id)
        self._close_if_deserted(table)
        if table.id in self.open and table.presence.unattended >= self._context.limits.unattended:
            self._put_to_sleep(table)

    def _put_to_sleep(self, table: HostedTable) -> None:
        """Whoever is still connected has no seat here, and goes to the lobby."""
        plan, match = table.plan, table.match
        if match and not match.players():
            match.wind_up()
        for peer in table.peers:
            plan = plan.without(peer.who.id)
        if not plan.expected:
            self._drop(table)
            return
        if plan.idle_since is None:
            plan = replace(plan, idle_since=self._context.time() - table.presence.unattended)
        table.save(plan)
        self._unload(table, "absence.closed" if table.over else "net.table_asleep")
        self._note_asleep(table.id, plan, in_play=bool(match) and not table.over)

    def _note_asleep(self, table_id: int, plan: TablePlan, *, in_play: bool) -> None:
        limits = self._context.limits
        kept = limits.sleeping_match if in_play else limits.sleeping_table
        self._asleep[table_id] = (plan.idle_since or 0) + kept

    def _wake(self, table_id: int | None) -> HostedTable | None:
        if table_id not in self._asleep:
            return self.open.get(table_id or 0)
        try:
            plan, sitting = self._context.club.load_table(table_id)
        except DamagedMatch:
            self._context.club.drop_table(table_id)
            del self._asleep[table_id]
            for member_id in [each for each, at in self._places.items() if at == table_id]:
                del self._places[member_id]
                self._context.reports.note(member_id, "club.store.match_damaged")
            return None
        table = HostedTable(self._context, table_id, plan)
        table.restore(sitting)
        self.open[table_id] = table
        del self._asleep[table_id]
        self._context.on_change()
        if again := self._wake(plan.rematch):
            table.follow_rematch(again)
        for old in self.open.values():
            if old.plan.rematch == table_id:
                old.follow_rematch(table)
        return table

    def _give_up(self, table_id: int) -> None:
        if not (table := self._wake(table_id)):
            return
        match, reports = table.match, self._context.reports
        if match and (players := match.players()):
            self._context.club.set_table_aside(table_id, match.sitting)
            for member_id in players:
                reports.note(member_id, "absence.set_aside")
        elif match:
            match.wind_up()
        else:
            for member_id in table.plan.players:
                reports.note(member_id, "absence.never_started")
        self._drop(table)
