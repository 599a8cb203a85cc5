"""The server's open tables, and which one each member is at."""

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


class Tables:
    def __init__(self, context: ServerContext) -> None:
        self.open: dict[int, HostedTable] = {}
        self._context = context
        self._places: dict[int, HostedTable] = {}  # by member

    def restore(self) -> None:
        club = self._context.club
        for table_id, plan, match_id in club.stored_tables():
            try:
                sitting = None if match_id is None else club.resume(match_id)
            except DamagedMatch:
                plan = sitting = None
            if sitting and plan is None:
                plan = TablePlan(sitting.setup, ())
            if plan is None or check_table(plan.setup):
                club.drop_table(table_id)
                continue
            table = self.open[table_id] = HostedTable(self._context, table_id, plan)
            table.restore(sitting)
            self._places.update(dict.fromkeys(table.attendees, table))
        for table in self.open.values():
            if again := self.open.get(table.plan.rematch or 0):
                table.follow_rematch(again)

    def place_of(self, member_id: int) -> HostedTable | None:
        return self._places.get(member_id)

    def table_of(self, peer: Peer) -> HostedTable:
        if table := self._places.get(peer.who.id):
            return table
        raise Problem("net.no_table")

    def _numbered(self, table_id: int) -> HostedTable:
        if table := self.open.get(table_id):
            return table
        raise Problem("net.no_such_table")

    # Going to a table

    def create(self, peer: Peer, wish: incoming.Create) -> None:
        seats = tuple(SeatChoice(None, level) for level in wish.seats)
        setup = Setup(wish.game, wish.room, seats, wish.rules or {}, wish.clock or 0)
        self._found(peer, replace(setup, help=wish.help, aids=wish.aids))

    def _found(self, peer: Peer, setup: Setup) -> HostedTable:
        member, most = self._free_to_go(peer), self._context.limits.tables
        levels = (check_level(None, seat.level) for seat in setup.seats if seat != FREE)
        if problem := check_table(setup) or next(filter(None, levels), None):
            raise problem
        if FREE not in setup.seats:
            raise Problem("net.no_seat_for_founder")
        if problem := member.check_price(setup.room):
            raise problem
        if len(self.open) >= most and sum(not each.over for each in self.open.values()) >= most:
            raise Problem("net.too_many_tables", most=most)
        self._depart(member.id)
        seats = put(setup.seats, setup.seats.index(FREE), SeatChoice(member.id))
        plan = TablePlan(replace(setup, seats=seats), (member.id,))
        table = HostedTable(self._context, self._context.club.add_table(plan), plan)
        self.open[table.id] = self._places[member.id] = table
        table.arrive(peer)
        self._context.on_change()
        return table

    def sit(self, peer: Peer, table_id: int) -> None:
        table, member = self._numbered(table_id), self._free_to_go(peer)
        table.check_sitting(member)
        self._check_invited(table, member.id)
        if self.place_of(member.id) is not table:
            self._depart(member.id)
        table.sit(peer)
        self._places[member.id] = table
        self._seats_changed(table)

    def _check_invited(self, table: HostedTable, member_id: int) -> None:
        """A rematch first waits a little for those who played, and have been offered a seat."""
        old, context = self.open.get(table.rematch_of or 0), self._context
        if not old or table.match or old.seat_of(member_id) is not None:
            return
        invited = [peer.who.name for peer in old.peers if old.seat_of(peer.who.id) is not None]
        is_fresh = context.scheduler.time() - table.founded_at < context.limits.rematch_seat
        if is_fresh and table.plan.setup.seats.count(FREE) <= len(invited):
            raise Problem("net.seats_kept", names=", ".join(invited))

    def watch(self, peer: Peer, table_id: int) -> None:
        table = self._numbered(table_id)
        if self.place_of(peer.who.id) is not table:
            self._depart(self._free_to_go(peer).id)
        self._places[peer.who.id] = table
        table.arrive(peer)

    def rematch(self, peer: Peer) -> None:
        old = self.table_of(peer)
        setup = old.rematch_setup()
        again = self.open.get(old.plan.rematch or 0)
        if again and again.awaits_players:
            self.sit(peer, again.id)
        else:
            old.announce_rematch(self._found(peer, setup))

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
        self._depart(peer.who.id)
        peer.send(outgoing.Left(table.id))

    def _depart(self, member_id: int) -> None:
        if table := self.place_of(member_id):
            table.leave(member_id)
            del self._places[member_id]
            self._seats_changed(table)
            self._context.guard(partial(self._close_if_deserted, table))

    def _close_if_deserted(self, table: HostedTable) -> None:
        if not table.deserted or table.id not in self.open:
            return
        table.close()
        del self.open[table.id]
        for member_id in table.attendees:
            del self._places[member_id]
        for watcher in table.peers:
            watcher.send(outgoing.Left(table.id))
        self._context.on_change()

    def keep_only(self, member_ids: Container[int]) -> None:
        """Give up the places of everyone who is no longer in the club."""
        for table in list(self.open.values()):
            for member_id in {*table.attendees, *table.seat_holders()}:
                if member_id not in member_ids:
                    table.leave(member_id)
                    self._places.pop(member_id, None)
                    self._seats_changed(table)
            self._close_if_deserted(table)

    def pass_time(self, seconds: float) -> None:
        for table in list(self.open.values()):
            if not self._context.trouble:
                self._context.guard(partial(self._pass_time_at, table, seconds))

    def _pass_time_at(self, table: HostedTable, seconds: float) -> None:
        for member_id in table.pass_time(seconds):
            self._depart(member_id)
        self._close_if_deserted(table)
