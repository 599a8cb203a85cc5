"""What a table's host says to one connection, put into the protocol's messages."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from game import registry
from game.club.career.rules.talk import KNOWN_TO_ALL
from game.club.matches.seating import Occupant
from game.club.matches.sitting import Sitting
from game.core.cards import format_cards
from game.core.entry import first_word
from game.core.errors import Problem
from game.core.record import Record
from game.core.text import cached_in_each_language, explain, speaking
from game.net.protocol import outgoing
from game.net.protocol.changes import changes_since
from game.net.server import page
from game.net.server.gallery import Gallery
from game.net.server.peer import Peer
from game.present.talk import spoken
from game.table import messages
from game.table.messages import AnySnapshot


class Rematch(NamedTuple):
    table: int
    waits: bool  # whether it has yet to start, and has a free seat


# Given the member, if they are a watcher: the seat that they may take, and the rematch.
Invitations = Callable[[int | None], tuple[outgoing.Vacancy | None, Rematch | None]]
_spelt = lru_cache(maxsize=1024, typed=True)(str)  # The same moves come up at every table.


@cached_in_each_language
def _caution(code: str, *details: tuple[str, Any]) -> outgoing.Caution:
    warning = Problem(code, **dict(details))
    return outgoing.Caution(code, warning.details, explain(warning))


def players_of(occupants: tuple[Occupant, ...]) -> tuple[outgoing.Player, ...]:
    return tuple(outgoing.Player(each.name, each.avatar, each.level) for each in occupants)


class Broadcaster:
    """Until the match is over, it reads no card but those in the reader's own update."""

    def __init__(
        self,
        peer: Peer,
        table_id: int,
        sitting: Sitting,
        invitations: Invitations,
        gallery: Gallery,
    ) -> None:
        self._peer, self._member_id = peer, peer.who.id
        self._table_id, self._sitting, self._invitations = table_id, sitting, invitations
        self._gallery = gallery
        self._game = registry.entry(sitting.setup.game)
        self._told: AnySnapshot | None = None
        self._seat: int | None = None
        self._hand = ""
        self._fixed: outgoing.Table  # the keys that only a change of occupants changes
        # The window and the page are given their own means to warn and to mark.
        self._aided = sitting.setup.aids and peer.view != "changes" and not peer.is_page

    def tell(self, message: messages.Message) -> None:
        peer = self._peer
        if isinstance(message, messages.Update):
            self._tell_update(message)
        elif isinstance(message, messages.ClockReading):
            peer.send(outgoing.Clock(message.turn, message.away, message.deal))
        elif isinstance(message, messages.Advice):
            code, details = message.code, message.details
            text = peer.tr(code, **details)
            peer.send(outgoing.Advice(message.number, message.actions, code, details, text))
        elif isinstance(message, messages.Gestured):
            self._tell_gesture(message)
        elif isinstance(message, messages.Refused):
            peer.refuse(message.problem())
        else:
            peer.send(outgoing.Answer(Raw(outgoing.encode(message))))

    def _tell_update(self, update: messages.Update[Any, Any]) -> None:
        snapshot, told, peer = update.snapshot, self._told, self._peer
        if told is None or told.occupants is not snapshot.occupants:
            self._read_seats(snapshot)
        if told is None or told.view.hand is not snapshot.view.hand:
            self._hand = format_cards(snapshot.view.hand)
        if self._seat is None:
            invitations = self._invitations(self._member_id)
            manner = peer.language, peer.is_page, peer.view, peer.talks, invitations
            peer.channel.send(self._gallery.frame(update, told, manner, self._table))
        else:
            peer.send(self._table(update))
        self._told = snapshot

    def _tell_gesture(self, gesture: messages.Gestured) -> None:
        """A client that knows of no gestures gets their words as chat."""
        peer = self._peer
        with speaking(peer.language):
            lines = spoken(gesture.remark, [each.name for each in self._sitting.occupants])
        if peer.talks:
            peer.send(outgoing.Gesture(gesture, lines))
        else:
            for line in lines:
                peer.send(outgoing.Said(line.name, line.text, line.seat))

    def _table(self, update: messages.Update[Any, Any]) -> outgoing.Table:
        snapshot, told, peer = update.snapshot, self._told, self._peer
        if update.remark and not (peer.talks or update.remark.key.startswith(KNOWN_TO_ALL)):
            update = replace(update, remark=None)
        view = snapshot.view
        marks = self._game.guidance.marks(view) if self._aided else ()
        table = replace(
            self._fixed,
            number=snapshot.number,
            phase=view.phase,
            turn=view.turn,
            winner=view.winner,
            hand=self._hand,
            marks=format_cards(marks) if marks else "",
        )
        if view.turn == view.seat is not None:
            table = self._with_moves(table, snapshot)
        if snapshot.result or self._seat is None:
            table = self._with_invitations(table)
        if snapshot.result:
            record = self._record()
            table = replace(table, record=record, seed=str(record.seed))
        if peer.is_page:
            table = replace(table, page=self._for_page(update))
        if told and peer.view == "changes":
            return replace(table, changes=changes_since(told, update))
        return table if peer.view == "none" else replace(table, update=update)

    def _read_seats(self, snapshot: AnySnapshot) -> None:
        occupants, setup = snapshot.occupants, snapshot.setup
        own = (seat for seat, each in enumerate(occupants) if each.member_id == self._member_id)
        self._seat = next(own, None)
        self._fixed = outgoing.Table(
            table=self._table_id,
            seat=self._seat,
            game=setup.game,
            room=setup.room,
            rules=setup.rules,
            clock=setup.clock,
            players=players_of(occupants),
        )

    def _with_moves(self, table: outgoing.Table, snapshot: AnySnapshot) -> outgoing.Table:
        view, actions = snapshot.view, self._legal_actions(snapshot)
        return replace(
            table,
            moves=tuple(map(_spelt, actions)),
            warnings=self._warnings(view, actions) if self._aided else {},
            amounts=self._game.guidance.amounts(view) if actions else None,
        )

    def _with_invitations(self, table: outgoing.Table) -> outgoing.Table:
        vacancy, rematch = self._invitations(self._member_id if self._seat is None else None)
        if rematch:
            return replace(table, rematch=rematch.table, rematch_waits=rematch.waits)
        return replace(table, vacancy=vacancy)

    def _legal_actions(self, snapshot: AnySnapshot) -> list[Any]:
        actions = self._game.rules.legal_actions(snapshot.view)
        if snapshot.must_quit:
            return [action for action in actions if first_word(action) == "quit"]
        return actions

    def _warnings(self, view: object, actions: list[Any]) -> dict[str, list[outgoing.Caution]]:
        warnings = self._game.guidance.warnings
        warned = [(action, found) for action in actions if (found := warnings(view, action))]
        if not warned:
            return {}
        with speaking(self._peer.language):
            return {
                _spelt(action): [_caution(it.code, *it.details.items()) for it in found]
                for action, found in warned
            }

    def _record(self) -> Record:
        names = tuple(each.name for each in self._sitting.occupants)
        return replace(self._sitting.match.record(), names=names)

    def _for_page(self, update: messages.Update[Any, Any]) -> object:
        told, snapshot = self._told, update.snapshot
        up_to_date = told is not None and told.number == snapshot.number
        first = told is None or told.occupants is not snapshot.occupants
        with speaking(self._peer.language):
            return page.table(update, first=first, up_to_date=up_to_date)
