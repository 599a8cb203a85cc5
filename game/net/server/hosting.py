"""The server inside the game: a thread that the window starts and stops.

It borrows the window's connection to the club, so that the file has one writer.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from typing import NamedTuple, TypeVar

from game.club.claims import Claim
from game.club.club import Club
from game.club.guests import Guests, fresh_token, token_hash
from game.club.hosting import HostingClub
from game.club.matches.seating import Member
from game.club.store.database import Store
from game.core.errors import Problem
from game.net.addresses import EVERY_ADDRESS, Address, own_addresses
from game.net.protocol import links
from game.net.protocol.links import USUAL_PORT, Link
from game.net.protocol.outgoing import Shown
from game.net.server.sockets import Options, Server

T = TypeVar("T")
_SPARE_PORTS = 9  # tried after the usual one


class Status(NamedTuple):
    online: tuple[Member, ...] = ()  # in the order of their arrival
    trouble: Problem | None = None  # why the tables are stopped
    claims: tuple[Claim, ...] = ()  # of "That is me", which wait for the host


class Hosting:
    def __init__(
        self,
        club: Club,
        *,
        host: str = EVERY_ADDRESS,
        port: int | None = None,
        pace: float = 1,
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        """Listens once it returns, or raises Problem. With no `port` it takes the usual one or
        the next that is free. Another thread calls `wake` when `status` or `link` changes."""
        if club.path is None:
            raise Problem("net.needs_disk")
        self.status = Status()
        self._server: Server
        self._key: str
        self._wake, self._showing_key = wake, set[asyncio.Task[None]]()
        started: Future[None] = Future()
        ports = range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS + 1) if port is None else [port]
        choices = [Options(host, each, pace) for each in ports]
        run = self._run(club.store.lend(), choices, started)
        self._thread = threading.Thread(target=asyncio.run, args=(run,), daemon=True)
        self._thread.start()
        started.result()
        self.port = self._server.port
        self.addresses = own_addresses() if host == EVERY_ADDRESS else [Address(host, host)]
        self._own_host = self.addresses[-1].ip

    def stop(self) -> None:
        """Everyone is told, and every match is kept. Call it before the club is closed."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()

    # Links. `address` is one of `addresses`, by default the first.

    def link(self, address: Address | None = None) -> Link:
        return Link(self._base(address), self._key)

    def own_link(self, profile_id: int) -> Link:
        """What the window gives to `RemoteClub`, to join as one of this computer's profiles."""
        token = fresh_token()
        self._call(lambda: self._server.service.door.trust(token_hash(token), profile_id))
        return Link(links.base_for(self._own_host, self.port), token=token)

    def _base(self, address: Address | None) -> str:
        return links.base_for((address or self.addresses[0]).ip, self.port)

    def share_screen(self, profile_id: int | None) -> None:
        """That profile's window only shows the table, so it is not listed among the people."""

        def tell() -> None:
            context = self._server.service.context
            context.shared_screen = profile_id
            context.on_change()

        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(tell)

    def tell_shown(self, shown: Shown) -> None:
        def tell() -> None:
            self._server.service.context.shown = shown
            for peer in self._server.service.online.values():
                if peer.is_page:
                    peer.send(shown)

        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(tell)

    # The owner's powers. Each raises Problem.

    def guests(self) -> list[Member]:
        return self._call(self._guests.all)

    def change_key(self) -> None:
        """`link` gives the new one as soon as it is on the disk."""
        self._call(self._guests.change_key)
        self._call(self._server.service.review_members)

    def remove(self, guest_id: int) -> None:
        self._call(lambda: self._guests.remove(guest_id))
        self._call(self._server.service.review_members)

    def personal_link(self, guest_id: int, address: Address | None = None) -> Link:
        """For a guest who lost their browser. Their old token stops working."""
        token = self._call(lambda: self._guests.replace_token(guest_id))
        self._call(self._server.service.review_members)
        return Link(self._base(address), token=token)

    def answer_claim(self, number: int, *, approve: bool) -> None:
        self._call(lambda: self._guests.claims.answer(number, approve=approve))
        self._call(self._server.service.review_claims)

    def _call(self, work: Callable[[], T]) -> T:
        async def in_loop() -> T:
            await self._server.saver.store_is_free.wait()
            return work()

        if not self._thread.is_alive():
            raise Problem("net.closing")
        return asyncio.run_coroutine_threadsafe(in_loop(), self._loop).result()

    # In the server's thread

    async def _run(self, store: Store, choices: list[Options], started: Future[None]) -> None:
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        try:
            with closing(HostingClub(store)) as club:
                self._guests: Guests = club.guests
                self._key = club.guests.key()
                self._server = _on_first_free_port(club, choices)
                try:
                    self._server.service.on_news = self._note_news
                    self._server.service.on_review = self._follow_key
                    await self._server.start()
                    started.set_result(None)
                    await self._stopping.wait()
                finally:
                    for task in self._showing_key:
                        task.cancel()
                    await self._server.stop()
        except Exception as error:
            if started.done():
                raise
            started.set_exception(error)

    def _follow_key(self) -> None:
        """Whether the window changed it, or `serve --new-key` did."""
        if (key := self._guests.key()) != self._key:
            for older in self._showing_key:
                older.cancel()
            self._showing_key = {asyncio.create_task(self._show_once_saved(key))}

    async def _show_once_saved(self, key: str) -> None:
        await self._server.saver.wait_until_saved()
        self._key = key
        self._wake()

    def _note_news(self) -> None:
        service = self._server.service
        online = tuple(peer.who for peer in service.online.values())
        self.status = Status(online, service.context.trouble, service.door.claims)
        self._wake()


def _on_first_free_port(club: HostingClub, choices: list[Options]) -> Server:
    for options in choices[:-1]:
        try:
            return Server(club, options)
        except Problem as problem:
            if problem.code != "net.port_in_use":
                raise
    return Server(club, choices[-1])
