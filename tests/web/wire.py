"""A poor network on loopback: a proxy that delays every byte, shares a bandwidth, and is cut."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Wire:
    def __init__(self, link, round_trip, bits_a_second=1e9):
        self._club = urlsplit(link.base).port
        self._delay, self._rate = round_trip / 2, bits_a_second / 8
        self._free_at = {"up": 0.0, "down": 0.0}
        self._writers, self._is_up, self.received = set(), True, 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.link = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/#{link.key}"

    def cut(self):
        """Whatever is on its way is lost, and nobody gets through until `mend`."""
        self._run(self._cut())

    def mend(self):
        self._is_up = True

    def close(self):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _cut(self):
        self._is_up = False
        for writer in self._writers:
            writer.transport.abort()

    async def _stop(self):
        self._server.close()
        await self._cut()
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(tasks)

    async def _connect(self, from_page, to_page):
        await asyncio.sleep(2 * self._delay)  # TCP's handshake
        from_club, to_club = await asyncio.open_connection("127.0.0.1", self._club)
        self._writers |= (ends := {to_page, to_club})
        if self._is_up:
            await asyncio.gather(
                self._carry(from_page, to_club, "up"), self._carry(from_club, to_page, "down")
            )
        self._writers -= ends
        for end in ends:
            end.transport.abort()

    async def _carry(self, reader, writer, way):
        def deliver(data):
            if not writer.is_closing():
                writer.write(data)

        with suppress(ConnectionError):
            while data := await reader.read(8192):
                now = self._loop.time()
                self._free_at[way] = sent = max(now, self._free_at[way]) + len(data) / self._rate
                self.received += len(data) * (way == "down")
                self._loop.call_at(sent + self._delay, deliver, data)
                await asyncio.sleep(sent - now - 0.005)  # Connections take turns on the line.
        await asyncio.sleep(self._delay + 0.01)
        writer.close()
