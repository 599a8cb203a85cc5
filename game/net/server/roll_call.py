"""The `presence` message: who is connected, who is watching, and for whom the table waits."""

from msgspec.structs import replace

from game.club.matches.seating import Setup
from game.club.matches.sitting import Sitting
from game.net.protocol import outgoing
from game.net.server.context import ServerContext
from game.net.server.peer import Peer
from game.net.server.presence import Presence

_NAMED_WATCHERS = 20


class RollCall:
    def __init__(self, context: ServerContext, table_id: int, presence: Presence) -> None:
        self._context, self._table_id, self._presence = context, table_id, presence
        self._told: object = None

    def tell(
        self, setup: Setup, sitting: Sitting | None, newly_come: Peer | None, watchers_changed: bool
    ) -> None:
        presence, seats = self._presence, sitting.occupants if sitting else setup.seats
        online = tuple(bool(each.level) or presence.is_there(each.member_id) for each in seats)
        paused = bool(sitting and presence.seated and not presence.waiting)
        awaited = tuple(presence.seated if paused else presence.awaited)
        news = online, awaited, paused, presence.past_grace
        has_news, self._told = news != self._told, news
        if not (has_news or watchers_changed):
            return
        players = {each.member_id for each in seats}
        watching = (peer.who for peer in presence.peers if peer.who.id not in players)
        watchers = tuple(who.name for who in watching if who.id != self._context.shared_screen)
        named, count = watchers[:_NAMED_WATCHERS], len(watchers)
        message = outgoing.Presence(self._table_id, online, named, count, awaited, paused)
        # In a crowd, telling all of each arrival would take time with the square of its size.
        for_all = has_news or count <= _NAMED_WATCHERS
        for peer in presence.peers:
            if for_all or peer is newly_come or peer.who.id in players:
                peer.send(self._worded(message, peer, setup, sitting) if awaited else message)

    def _worded(
        self, message: outgoing.Presence, reader: Peer, setup: Setup, sitting: Sitting | None
    ) -> outgoing.Presence:
        missing = [self._presence.seated[seat].member for seat in message.awaited]
        may_proceed = self._presence.may_proceed(reader.who.id)
        if not sitting:
            key = "net.not_all_here"
        elif message.paused:
            own = reader.who.id in (member.id for member in missing)
            key = "absence.paused_for_you" if own else "absence.paused"
        else:
            key = "absence.waiting"
        *others, last = (member.name for member in missing)
        names = reader.tr("absence.and", names=", ".join(others), last=last) if others else last
        text = reader.tr(key, names=names, count=len(missing))
        if may_proceed:
            text += " " + reader.tr("absence.terms", seconds=setup.away_seconds, count=len(missing))
        return replace(message, may_proceed=may_proceed, text=text)
