"""A client's socket, kept open by a thread of its own, which reconnects when it is lost."""

import asyncio
import errno
import ssl
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Literal
from urllib.parse import urlsplit

import aiohttp
import msgspec
import truststore

from game.core.engine import Value
from game.core.errors import Problem
from game.core.text import catalogue
from game.net.client.entrance import Entrance
from game.net.protocol import outgoing
from game.net.protocol.incoming import Hello, Incoming

_CONNECTING_SECONDS = 6
_HEARTBEAT_SECONDS = 6  # The socket is given up after one and a half of them in silence.
_RETRY_SECONDS = (0.1, 0.5, 1, 2, 3)  # The last one repeats.
# macOS refuses the local network while it asks the user whether to allow it (Apple's TN3179).
_PERMISSION_SECONDS = 30 if sys.platform == "darwin" else 0
_FINAL_GOODBYES = ("net.replaced", "net.removed")
_PASSING_REFUSALS = ("net.halted", "net.too_many_connections", "net.no_hello")
_MESSAGES: msgspec.json.Decoder[outgoing.Outgoing] = msgspec.json.Decoder(outgoing.Outgoing)


class Lost(Value, frozen=True):
    problem: Problem
    final: bool  # Otherwise the connection is trying again.


class _Ended(Exception):
    def __init__(self, problem: Problem, *, final: bool) -> None:
        self.problem, self.final = problem, final


def problem_of(refusal: outgoing.Refused | outgoing.Bye) -> Problem:
    """In the club's own words, if this version has no text for it."""
    if refusal.code not in catalogue("en"):
        return Problem("net.refused_by_club", text=refusal.text)
    return Problem(refusal.code) if isinstance(refusal, outgoing.Bye) else refusal.bare().problem()


class Connection:
    def __init__(
        self, entrance: Entrance, deliver: Callable[[outgoing.Outgoing | Lost], None]
    ) -> None:
        """`deliver` is called in the connection's thread. Until the club has welcomed it or taken
        its claim, any loss is final."""
        self._link, self._entrance, self._deliver = entrance.link, entrance, deliver
        self._accepted, self._failures = False, 0
        self._stage: Literal["asking", "greeting", "waiting", "inside"] = "asking"
        self._unsent: asyncio.Queue[bytes | None] = asyncio.Queue()  # None hangs up
        self._loop = asyncio.new_event_loop()
        self._permitted_by = self._loop.time() + _PERMISSION_SECONDS
        self._task = self._loop.create_task(self._keep_open())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def _connected(self) -> bool:
        return self._stage in ("waiting", "inside")

    def send(self, message: Incoming) -> None:
        """What a lost socket did not carry is never sent on the next."""
        self._in_thread(self._put, outgoing.encode(message))

    def close(self) -> None:
        """What was sent before still goes out."""
        self._in_thread(self._hang_up)
        self._thread.join(0.5)

    def _in_thread(self, call: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # The connection has ended.
            self._loop.call_soon_threadsafe(call, *arguments)

    def _put(self, data: bytes) -> None:
        if self._connected:
            self._unsent.put_nowait(data)

    def _hang_up(self) -> None:
        self._unsent.put_nowait(None)
        self._loop.call_later(0.3 if self._connected else 0, self._task.cancel)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.close()

    async def _keep_open(self) -> None:
        # The executable's own OpenSSL would look for authorities where its builder kept them.
        trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust)) as session:
            while True:
                try:
                    await self._converse(await self._connect(session))
                except _Ended as end:
                    final = end.final or not self._accepted
                    self._deliver(Lost(end.problem, final))
                    if final:
                        return
                await asyncio.sleep(_RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)])
                self._failures += 1

    async def _connect(self, session: aiohttp.ClientSession) -> aiohttp.ClientWebSocketResponse:
        try:
            async with asyncio.timeout(_CONNECTING_SECONDS):
                return await session.ws_connect(self._link.socket_url, heartbeat=_HEARTBEAT_SECONDS)
        except aiohttp.ClientConnectorCertificateError:
            code = "net.bad_certificate"
        except aiohttp.ClientResponseError as error:
            # A reverse proxy answers 502 for a club that is closed.
            code = "net.unreachable" if error.status >= 500 else "net.not_a_club"
        except (aiohttp.ClientError, OSError, ValueError) as error:
            is_barred = getattr(error, "errno", None) == errno.EHOSTUNREACH
            if is_barred and self._loop.time() < self._permitted_by:
                await asyncio.sleep(_RETRY_SECONDS[1])
                return await self._connect(session)
            code = "net.unreachable"
        raise _Ended(self._about_address(code), final=False)

    def _about_address(self, code: str) -> Problem:
        return Problem(code, address=urlsplit(self._link.base).netloc)

    async def _converse(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._unsent = asyncio.Queue()
        self._unsent.put_nowait(outgoing.encode(self._entrance.question()))
        writer = asyncio.create_task(self._write(socket))
        try:
            async with socket, asyncio.timeout(_CONNECTING_SECONDS) as unwelcomed:
                async for frame in socket:
                    if frame.type is aiohttp.WSMsgType.TEXT:
                        self._read(frame.data)
                    if self._connected:
                        unwelcomed.reschedule(None)
        except TimeoutError:
            raise _Ended(self._about_address("net.not_a_club"), final=False) from None
        except Problem as problem:
            raise _Ended(problem, final=True) from None
        finally:
            self._stage = "asking"
            writer.cancel()
        raise _Ended(self._about_address("net.unreachable"), final=False)

    async def _write(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(ConnectionError):
            while (data := await self._unsent.get()) is not None:
                await socket.send_frame(data, aiohttp.WSMsgType.TEXT)
            self._task.cancel()

    def _read(self, text: str) -> None:
        try:
            message = _MESSAGES.decode(text)
        except (msgspec.DecodeError, RecursionError) as error:
            if str(error).endswith("at `$.type`"):  # A later version's message
                return
            raise _Ended(Problem("net.unreadable_answer"), final=True) from None
        match message, self._stage:
            case outgoing.Recognized(), "asking":
                self._greet(self._entrance.hello(message))
            case outgoing.Refused("net.malformed"), "asking":  # from a club that is older
                self._greet(self._entrance.hello(None))
            case outgoing.Refused("net.unknown_token"), "greeting":
                self._greet(self._entrance.hello_without_token())
            case outgoing.Refused(code), stage if stage != "inside":
                raise _Ended(problem_of(message), final=code not in _PASSING_REFUSALS)
            case outgoing.Bye(code), _:
                raise _Ended(problem_of(message), final=code in _FINAL_GOODBYES)
            case outgoing.Claimed(), _:
                self._stage, self._accepted, self._failures = "waiting", True, 0
                self._deliver(message)
            case outgoing.Welcome(), _:
                self._entrance.note_welcome(message)
                self._stage, self._accepted, self._failures = "inside", True, 0
                self._deliver(message)
            case _:
                self._deliver(message)

    def _greet(self, hello: Hello) -> None:
        self._stage = "greeting"
        self._unsent.put_nowait(outgoing.encode(hello))
