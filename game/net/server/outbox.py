"""Writing to WebSockets without ever waiting for a reader."""

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from game.net.server.saver import Saver

_CLOSING_SECONDS = 2
_LAST_SYNC_SECONDS = 5


class Outbox:
    """One task sends every connection's frames, in the order in which they were made.

    No frame leaves until all that the club had written by then is on the disk.
    """

    def __init__(self, most_unread: int, saver: Saver) -> None:
        self._most_unread, self._saver = most_unread, saver
        self._frames: deque[tuple[SocketChannel, WSMsgType, bytes]] = deque()
        self._waiting = asyncio.Event()
        self._closings: set[asyncio.Task[None]] = set()
        self._task = asyncio.create_task(self._run())

    def put(self, channel: "SocketChannel", kind: WSMsgType, data: bytes) -> None:
        self._frames.append((channel, kind, data))
        self._waiting.set()

    async def close(self) -> None:
        self._task.cancel()
        with suppress(TimeoutError):  # What the disk refuses is never sent.
            await asyncio.wait_for(self._flush(), _LAST_SYNC_SECONDS)
        await asyncio.gather(*self._closings)

    async def _run(self) -> None:
        while await self._waiting.wait():
            self._waiting.clear()
            await self._flush()

    async def _flush(self) -> None:
        ready = len(self._frames)
        await self._saver.wait_until_saved()
        for _ in range(ready):
            channel, kind, data = self._frames.popleft()
            if channel.transport.is_closing():
                continue
            if channel.transport.get_write_buffer_size() > self._most_unread:
                channel.transport.abort()  # It catches up from a snapshot when it returns.
            elif kind is WSMsgType.CLOSE:
                self._closings.add(closing := asyncio.create_task(channel.finish()))
                closing.add_done_callback(self._closings.discard)
            else:
                try:
                    await channel.socket.send_frame(data, kind)
                except ConnectionError:
                    continue


class SocketChannel:
    def __init__(
        self, outbox: Outbox, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> None:
        self._outbox, self.socket, self.transport = outbox, socket, transport

    def send(self, data: bytes) -> None:
        self._outbox.put(self, WSMsgType.TEXT, data)

    def ping(self) -> None:
        self._outbox.put(self, WSMsgType.PING, b"")

    def pong(self, data: bytes) -> None:
        self._outbox.put(self, WSMsgType.PONG, data)

    def close(self) -> None:
        self._outbox.put(self, WSMsgType.CLOSE, b"")

    async def finish(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self.socket.close(drain=False)
        if self.transport.get_write_buffer_size():
            self.transport.abort()
