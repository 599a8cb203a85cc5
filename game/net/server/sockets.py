"""The club behind a port: the page over HTTP, and the protocol over a WebSocket."""

import asyncio
import errno
import ipaddress
import logging
import socket
import sys
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web

from game.club.hosting import HostingClub
from game.core.errors import Problem
from game.net.addresses import EVERY_ADDRESS
from game.net.protocol.limits import Limits
from game.net.protocol.links import USUAL_PORT
from game.net.server.context import ServerContext
from game.net.server.outbox import Outbox, SocketChannel
from game.net.server.saver import Saver
from game.net.server.service import Service
from game.net.server.static_files import HEADERS, PageFiles
from game.net.server.workers import ThinkerPool

# A message up to this many times the limit is refused in words; a larger one ends the socket.
_READ_BEYOND_LIMIT = 16
_FRAMES_AT_ONCE = 8  # from one connection, before the others get a turn
_ACCEPT_AGAIN = 0.02  # seconds, so as not to spin while there is no descriptor to be had
_SEND_BUFFER = 64 * 1024
_IN_USE = (errno.EADDRINUSE, 10048)  # Windows has a number of its own.
# What strangers send is not worth a traceback each.
_http_log = logging.getLogger("kiraathane.http")
_http_log.propagate = False
_http_log.addHandler(logging.NullHandler())


class Options(NamedTuple):
    host: str = EVERY_ADDRESS
    port: int = USUAL_PORT
    pace: float = 1
    public_url: str | None = None  # where a reverse proxy offers the club
    proxy: str | None = None  # the address whose X-Forwarded-For is believed
    limits: Limits = Limits()


class Server:
    """Made and used inside a running asyncio loop. Raises Problem if it cannot listen."""

    def __init__(self, club: HostingClub, options: Options) -> None:
        loop = asyncio.get_running_loop()
        self._options, self._files = options, PageFiles(options.public_url)
        self._listener = _listen(options.host, options.port)
        self.port: int = self._listener.getsockname()[1]
        self.saver = Saver(club.store.disk)
        self._thinkers = ThinkerPool(loop, self.saver)
        try:
            context = ServerContext(
                club,
                self.saver,
                self._thinkers.thinker,
                self._thinkers.background,
                options.pace,
                options.limits,
            )
            self.service = Service(context)
        except BaseException:
            self._listener.close()
            raise
        context.edition = self._files.edition
        self.saver.on_failure = context.halt
        self._outbox = Outbox(options.limits.unread_bytes, self.saver)
        self._http = web.Server(self._answer, access_log=None, logger=_http_log)
        self._runner = web.ServerRunner(self._http, shutdown_timeout=0.5)
        self._sockets: set[object] = set()  # the transports that have become WebSockets
        self._tasks = [asyncio.create_task(self._close_lingerers())]

    async def start(self) -> None:
        await self._runner.setup()
        self._tasks.append(asyncio.create_task(self._accept()))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        self._listener.close()
        self.service.close()
        await self._outbox.close()
        await self._runner.cleanup()
        self._thinkers.close()

    async def _accept(self) -> None:
        """Not asyncio's own server: on Windows that stops listening for good when one accept
        fails, as it does for a connection that was given up (cpython#93821)."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                connection, _ = await loop.sock_accept(self._listener)
                await loop.connect_accepted_socket(self._http, connection)
            except OSError:
                await asyncio.sleep(_ACCEPT_AGAIN)

    async def _close_lingerers(self) -> None:
        """A connection that never becomes a WebSocket has a minute or so to fetch the page."""
        seen: set[asyncio.Transport] = set()
        while True:
            await asyncio.sleep(6 * self._options.limits.hello_wait)
            transports = {each.transport for each in self._http.connections if each.transport}
            plain = transports - self._sockets
            for transport in plain & seen:
                transport.abort()
            seen = plain

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path != "/ws":
            return self._files.answer(request)
        if not self._is_own_origin(request):
            return web.Response(status=403, text="Another origin's page", headers=HEADERS)
        connection = web.WebSocketResponse(
            autoping=False,
            compress=False,
            max_msg_size=self._options.limits.message_bytes * _READ_BEYOND_LIMIT,
            writer_limit=sys.maxsize,  # The outbox drops a slow reader instead.
        )
        await connection.prepare(request)
        if transport := request.transport:
            self._sockets.add(transport)
            try:
                await self._converse(SocketChannel(self._outbox, connection, transport), request)
            finally:
                self._sockets.discard(transport)
        return connection

    async def _converse(self, channel: SocketChannel, request: web.BaseRequest) -> None:
        service, frames = self.service, 0
        peer = service.connect(channel, self._address_of(request))
        try:
            async for frame in channel.socket:
                await self.saver.store_is_free.wait()
                if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    service.receive(peer, frame.data)
                elif service.hear(peer) and frame.type is WSMsgType.PING:
                    channel.pong(bytes(frame.data))
                if (frames := frames + 1) % _FRAMES_AT_ONCE == 0:
                    await asyncio.sleep(0)
            await self.saver.store_is_free.wait()
        finally:
            service.disconnect(peer)

    def _is_own_origin(self, request: web.BaseRequest) -> bool:
        """Programs send no origin. A page cannot forge its own, nor any of these headers."""
        if (origin := request.headers.get("Origin")) is None:
            return True
        public = urlsplit(self._options.public_url or "").netloc
        own = (request.host, request.headers.get("X-Forwarded-Host", ""), public)
        return origin.partition("://")[2].lower() in {each.lower() for each in own if each}

    def _address_of(self, request: web.BaseRequest) -> str:
        address = request.remote or ""
        if address == self._options.proxy:
            # Only the last entry is the proxy's own word.
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", [address]))
            address = forwarded.rpartition(",")[2].strip()
        return _subscriber(address)


def _subscriber(address: str) -> str:
    """One home has a whole IPv6 network, and counts as one address."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.ip_network((int(parsed), 64), strict=False))


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) in _IN_USE:
            raise Problem("net.port_in_use", port=port) from None
        cause = getattr(error, "strerror", None) or str(error)
        raise Problem("net.cannot_listen", host=host, port=port, cause=cause) from None
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    listener.setblocking(False)
    return listener
