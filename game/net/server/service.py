"""The server without its sockets: it takes each connection's messages and answers them."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from game.club.guests import token_hash
from game.club.store.errors import StoreProblem
from game.core.errors import Problem
from game.core.text import LANGUAGES, explain
from game.net.protocol import incoming, outgoing
from game.net.server import chat
from game.net.server.context import ROUND, ServerContext, log
from game.net.server.door import Admission, Door, is_key
from game.net.server.lobby import Lobby
from game.net.server.lookups.answering import Lookups
from game.net.server.peer import Channel, Peer
from game.net.server.tables import Tables


class Service:
    def __init__(self, context: ServerContext) -> None:
        self.context, self.tables = context, Tables(context)
        self.peers: dict[Peer, None] = {}
        self.online: dict[int, Peer] = {}  # by member
        self.on_news: Callable[[], None] = lambda: None  # Someone came or went, or the disk failed.
        self.on_review: Callable[[], None] = lambda: None  # The owner may have changed the key.
        self.door = Door(context, self.online, lambda: self.on_news())
        self._lobby = Lobby(context, self.tables, self.online)
        self._lookups = Lookups(context, self.tables)
        self._now = context.time
        self._outside_changes = -1
        context.on_change, context.on_trouble = self._lobby.changed, self._tell_trouble
        self.tables.restore()
        self._notice_outside_changes()
        self._timer = context.scheduler.call_later(ROUND, self._make_round)

    def close(self) -> None:
        self._timer.cancel()
        self._lookups.close()
        self.tables.close()
        for peer in self.peers:
            self._say_goodbye(peer, "net.closing")
        self.peers.clear()
        self.online.clear()

    # Connections

    def connect(self, channel: Channel, address: str) -> Peer:
        peer = Peer(channel, address, self.context.limits, self._now())
        if len(self.peers) >= self.context.limits.connections:
            self.dismiss(peer, "net.too_many_connections", refusing=True)
        else:
            self.peers[peer] = None
        return peer

    def disconnect(self, peer: Peer) -> None:
        if not peer.closed and peer.unanswered_since == math.inf:
            peer.heard_at = self._now()  # Hanging up is the last sign of life.
        peer.closed = True
        self.peers.pop(peer, None)
        if peer.member and self.online.get(peer.member.id) is peer:
            del self.online[peer.member.id]
            if table := self.tables.place_of(peer.member.id):
                table.lose(peer.member.id)
            self._lobby.changed()
            self.on_news()

    def dismiss(self, peer: Peer, code: str, *, refusing: bool = False) -> None:
        """`refusing` is for a limit, which a client of the protocol's core must hear of too."""
        if refusing:
            peer.refuse(Problem(code))
        self._say_goodbye(peer, code)
        self.disconnect(peer)

    @staticmethod
    def _say_goodbye(peer: Peer, code: str) -> None:
        peer.send(outgoing.Bye(code, peer.tr(code)))
        peer.channel.close()
        peer.closed = True

    # Messages

    def hear(self, peer: Peer) -> bool:
        """Count a frame of any kind. Returns whether it may be acted on."""
        if peer.closed:
            return False
        now = self._now()
        was_silent = peer.is_silent(now)
        peer.heard_at, peer.unanswered_since = now, math.inf
        if was_silent and peer.member and (table := self.tables.place_of(peer.member.id)):
            table.notice_silences()
        if not self.context.pace or peer.messages.spend(now):
            return True
        if peer.patience.spend(now):
            peer.refuse(Problem("net.too_fast"))
        else:
            self.dismiss(peer, "net.too_fast")
        return False

    def receive(self, peer: Peer, frame: str | bytes) -> None:
        if not self.hear(peer):
            return
        try:
            message = self._read(frame)
            peer.answering = incoming.type_of(message)
            self._answer(peer, message)
        except StoreProblem as problem:  # Its details name the host's files, and stay here.
            self.context.halt(problem)
            peer.refuse(Problem("net.halted"))
        except Problem as problem:
            peer.refuse(problem)
        except Exception:
            log.exception("A fault in answering %s", peer.answering)
            peer.refuse(Problem("net.fault"))
        peer.answering = None

    def _read(self, frame: str | bytes) -> incoming.Incoming:
        most = self.context.limits.message_bytes
        if isinstance(frame, bytes):
            raise Problem("net.not_text")
        if len(frame.encode()) > most:
            raise Problem("net.too_large", most=most)
        return incoming.decode(frame)

    def _answer(self, peer: Peer, message: incoming.Incoming) -> None:
        if peer.member is None:
            if admission := self.door.answer(peer, message):
                self._welcome(peer, admission)
            return
        if isinstance(message, incoming.Hello | incoming.Recognize):
            raise Problem("net.hello_twice")
        self.door.note_heard(peer.member.id)
        member, tables = peer.who, self.tables
        match message:
            case _ if isinstance(message, incoming.Play):
                if self.context.trouble:
                    raise Problem("net.halted")
                tables.table_of(peer).play(peer, message)
            case _ if isinstance(message, incoming.Lookup):
                self._lookups.ask(peer, message)
            case incoming.Ping():
                peer.send(outgoing.Pong())
            case incoming.Withdraw():
                pass  # It crossed with the owner's approval.
            case incoming.Say():
                self._say(peer, message)
            case incoming.Language(language):
                peer.language = language if language in LANGUAGES else peer.language
                if table := tables.place_of(member.id):
                    table.arrive(peer)
            case incoming.Lobby():
                self._lobby.tell([peer])
            case incoming.Watch(table_id):
                tables.watch(peer, table_id)
            case _ if self.context.trouble:
                raise Problem("net.halted")
            case incoming.Create():
                tables.create(peer, message)
            case incoming.Sit(table_id):
                tables.sit(peer, table_id)
            case incoming.Start():
                tables.table_of(peer).start(peer)
            case incoming.Rematch():
                tables.rematch(peer)
            case incoming.Leave():
                tables.leave(peer)
                self._lobby.tell([peer])
                chat.remind(self._lobby.lines, peer)
            case _:
                assert_never(message)

    def _welcome(self, peer: Peer, admission: Admission) -> None:
        hello, member, token = admission
        table = self.tables.wake_for(member.id)
        if older := self.online.get(member.id):
            self.dismiss(older, "net.replaced")
        peer.member, peer.token_hash = member, token_hash(token)
        peer.is_page, self.online[member.id] = hello.client == "page", peer
        peer.view, peer.link_key = hello.view, (hello.key or "") if peer.is_page else ""
        peer.talks = hello.talk or peer.is_page
        peer.send(outgoing.Welcome(token, member, table.id if table else None, chat.phrases(peer)))
        self.context.guard(partial(self._review_key, [peer]))
        self._lobby.changed()
        self.context.guard(partial(self._lobby.tell, [peer]))
        if table:
            table.arrive(peer)
        else:
            chat.remind(self._lobby.lines, peer)
        self.context.guard(partial(self.context.reports.tell, peer))
        if self.context.trouble:
            peer.send(outgoing.Halted(True, peer.tr("net.halted")))
        self.on_news()

    def _say(self, peer: Peer, message: incoming.Say) -> None:
        member = peer.who
        table = self.tables.place_of(member.id)
        seat = table.seat_of(member.id) if table else None
        line = chat.line_of(member.name, seat, message, self.context.limits.chat_characters)
        if not peer.chat.spend(self._now()):
            raise Problem("net.chat_too_fast")
        (table or self._lobby).lines.append(line)
        chat.tell(line, table.peers if table else self._lobby.readers())
        for other in self.tables.sharing_chat(table) if table else ():
            chat.tell(replace(line, seat=None), other.peers)

    # The round

    def _make_round(self) -> None:
        context = self.context
        context.begin_round()
        self._timer = context.scheduler.call_later(ROUND, self._make_round)
        self._look_for_silences(self._now())
        if not (halted := context.trouble):
            context.guard(self._notice_outside_changes)
        self.tables.pass_time()
        if halted:
            self._try_to_go_on()

    def _look_for_silences(self, now: float) -> None:
        limits = self.context.limits
        for peer in list(self.peers):
            if peer.member is None and not self.door.is_waiting(peer):
                if now - peer.opened_at >= limits.hello_wait:
                    self.dismiss(peer, "net.no_hello", refusing=True)
            elif now - peer.heard_at >= limits.silence:
                self.dismiss(peer, "net.silent")
            elif now - max(peer.heard_at, peer.pinged_at) >= limits.ping_after:
                peer.ping(now)

    def _notice_outside_changes(self) -> None:
        if (changes := self.context.club.outside_changes()) != self._outside_changes:
            self.review_members()
            self._outside_changes = changes
        self.review_claims()

    def review_claims(self) -> None:
        for peer, hello in self.door.answered():
            self.receive(peer, outgoing.encode(hello).decode())

    def _review_key(self, peers: Iterable[Peer]) -> None:
        """A member hears that their link is dead, but the new one is the owner's to hand out."""
        key = self.context.club.guests.key()
        for peer in peers:
            if peer.link_key and not is_key(peer.link_key, key):
                peer.link_key = ""
                peer.send(outgoing.OldKey())

    def review_members(self) -> None:
        """Follow what the owner has done: removals, new tokens and a new key."""
        self._review_key(self.online.values())
        known = self.context.club.guests.credentials()
        for member_id, peer in list(self.online.items()):
            if member_id not in known:
                self.dismiss(peer, "net.removed")
            elif known[member_id] not in (None, peer.token_hash):
                self.dismiss(peer, "net.replaced")
        self.tables.keep_only(known)
        self.context.reports.keep_only(known)
        self._lobby.changed()
        self.on_review()

    # A failing disk

    def _try_to_go_on(self) -> None:
        if self.context.guard(self.context.club.try_writing):
            self.context.trouble = None
            self._tell_trouble()

    def _tell_trouble(self) -> None:
        trouble = self.context.trouble
        log.warning("%s", explain(trouble or Problem("net.going_on")))
        for peer in self.online.values():
            text = peer.tr("net.halted" if trouble else "net.going_on")
            peer.send(outgoing.Halted(trouble is not None, text))
        for table in self.tables.open.values():
            table.wake()
        self.on_news()
