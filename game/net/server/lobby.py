"""What those who are at no table see: the rooms, their members and their tables."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial
from heapq import nsmallest

from msgspec import Raw
from msgspec.structs import asdict

from game import registry
from game.club.career.roster import Roster
from game.club.matches.seating import CLOCKS, ROOMS, Member
from game.core.engine import LEVELS
from game.net.protocol import outgoing
from game.net.server.chat import REMEMBERED_LINES
from game.net.server.context import ServerContext, Timer
from game.net.server.peer import Peer
from game.net.server.tables import Tables

LISTED_PEOPLE, LISTED_TABLES = 50, 100
_SHORTEST_GAP = 0.1  # seconds between two rounds of news
_BYTES_A_SECOND = 2_000_000  # A crowded lobby hears less often, so that no table waits for it.
_AT_ONCE = 50  # readers served before the tables get a turn


class Lobby:
    def __init__(self, context: ServerContext, tables: Tables, online: Mapping[int, Peer]) -> None:
        self._context, self._tables, self._online = context, tables, online
        self._games = tuple(map(_offer, registry.names()))
        self._roster = Roster(context.club, [offer.game for offer in self._games])
        self._shared: dict[str, Raw] | None = None  # all but `you`, encoded once for everyone
        self._timer: Timer | None = None
        self._quiet_until = 0.0
        self.lines: deque[outgoing.Said] = deque(maxlen=REMEMBERED_LINES)

    def readers(self) -> list[Peer]:
        return [peer for each, peer in self._online.items() if not self._tables.place_of(each)]

    def changed(self) -> None:
        # When a crowd returns at once, one survey serves all who come before the next news.
        if len(self._online) <= LISTED_PEOPLE:
            self._shared = None
        if self._timer is None:
            scheduler = self._context.scheduler
            wait = max(_SHORTEST_GAP, self._quiet_until - scheduler.time())
            self._timer = scheduler.call_later(wait, partial(self._context.guard, self._tell_all))

    def tell(self, readers: Sequence[Peer]) -> int:
        """Returns the size of one message."""
        shared, data = self._shared or self._survey(), b""
        for member in self._context.club.members([reader.who.id for reader in readers]):
            data = outgoing.encode({"type": "lobby", **shared, "you": member})
            self._online[member.id].channel.send(data)
        return len(data)

    def _tell_all(self) -> None:
        self._timer = self._shared = None
        if readers := self.readers():
            size = self._tell_some(readers) * len(readers)
            self._quiet_until = self._context.scheduler.time() + size / _BYTES_A_SECOND

    def _tell_some(self, readers: list[Peer]) -> int:
        if later := readers[_AT_ONCE:]:
            rest = partial(self._context.guard, partial(self._tell_some, later))
            self._context.scheduler.call_later(0.01, rest)
        return self.tell([reader for reader in readers[:_AT_ONCE] if not reader.closed])

    def _survey(self) -> dict[str, Raw]:
        club, tables = self._context.club, [it for it in self._tables.open.values() if it.listed]
        online = [each for each in self._online if each != self._context.shared_screen]
        people = club.members(online[:LISTED_PEOPLE])
        listed = nsmallest(LISTED_TABLES, tables, key=lambda it: (not it.has_room, -it.id))
        lobby = outgoing.Lobby(
            you=Member(0, "", 0, False, 0),
            games=self._games,
            levels=LEVELS,
            clocks=CLOCKS,
            rooms=self._rooms(people),
            tables=tuple(table.listing() for table in listed),
            online=len(online),
            table_count=len(tables),
        )
        self._shared = {key: Raw(outgoing.encode(part)) for key, part in asdict(lobby).items()}
        return self._shared

    def _rooms(self, people: list[Member]) -> tuple[outgoing.Room, ...]:
        rooms = {room: people + self._context.club.regulars(room) for room in ROOMS}
        everyone = {member.id: member for members in rooms.values() for member in members}
        ratings = {
            member_id: tuple([outgoing.ListedRating(it.points, it.uncertain) for it in found])
            for member_id, found in self._roster.ratings(everyone.values()).items()
        }
        return tuple(_room(room, members, ratings) for room, members in rooms.items())


def _offer(game: str) -> outgoing.GameOffer:
    rules = registry.entry(game).house_rules
    return outgoing.GameOffer(game, tuple(outgoing.HouseRule(*rule) for rule in rules))


def _room(
    room: int, members: list[Member], ratings: Mapping[int, tuple[outgoing.ListedRating, ...]]
) -> outgoing.Room:
    listed = (
        outgoing.RoomMember(it.name, it.avatar, it.computer, it.pots(room), ratings[it.id])
        for it in members
    )
    return outgoing.Room(room, tuple(listed))
