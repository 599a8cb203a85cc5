"""A table at another computer, as the `TableClient` that a screen already knows."""

import math
from collections.abc import Callable

from game.net.protocol import incoming
from game.table import requests as ask
from game.table.client import TableClient
from game.table.messages import ClockReading, Gestured, Message
from game.table.requests import Request

_LOOK_AGAIN = 0.05  # seconds, for a screen that nothing wakes


class RemoteTable(TableClient):
    shared = True

    def __init__(
        self,
        table: int,
        send: Callable[[incoming.Incoming], None],
        poll: Callable[[], object],
        *,
        wakes: bool,
    ) -> None:
        super().__init__()
        self.table = table
        self._send, self._poll, self._wakes = send, poll, wakes
        self._unanswered: list[Request] = []

    def send(self, request: Request) -> None:
        """A screen may ask again each frame until it hears back, so repeats are not sent."""
        if isinstance(request, ask.Hurry) or request in self._unanswered:
            return  # Nobody hurries a shared table, and a click on it is no mistake.
        if not isinstance(request, ask.Gesture):  # Play does not wait for it.
            self._unanswered.append(request)
        self._send(incoming.Request(request))

    @property
    def awaits_answer(self) -> bool:
        return bool(self._unanswered)

    def deliver(self, message: Message) -> None:
        if not isinstance(message, ClockReading | Gestured):
            self._unanswered.clear()
        super().deliver(message)

    def tick(self, seconds: float, *, busy: bool = False, speed: float = 1) -> float:
        self._poll()
        return math.inf if self._wakes else _LOOK_AGAIN

    def suspend(self) -> None:
        """A shared table goes on."""
