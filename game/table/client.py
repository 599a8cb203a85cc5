"""All that a screen knows of a table: a snapshot, a stream of messages, and `send`."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.core.record import Record
from game.table.messages import (
    AnySnapshot,
    ClockReading,
    Gestured,
    Message,
    Newcomers,
    PastDeal,
    Recap,
    Update,
)
from game.table.requests import Request


class TableClient(ABC):
    snapshot: AnySnapshot  # the latest, even while older updates wait to be received
    shared = False  # whether people at other screens share the table, so that it never pauses

    def __init__(self) -> None:
        self.newcomers: Newcomers | None = None  # the latest answer to `AskNewcomers`
        self.recap: Recap[Any] | None = None  # and to `AskRecap`
        self.past_deal: PastDeal[Any, Any] | None = None  # and to `AskPastDeal`
        self._inbox: deque[Message] = deque()

    @abstractmethod
    def send(self, request: Request) -> None:
        """The answer comes through `receive`: an update, or a refusal."""

    @abstractmethod
    def tick(self, seconds: float, *, busy: bool = False, speed: float = 1) -> float:
        """Say that time has passed on screen, whether the screen is still showing something, and
        how fast its animations run. Returns the seconds until the next tick is wanted."""

    @abstractmethod
    def suspend(self) -> None:
        """The screen is paused, and may not come back."""

    @property
    def awaits_answer(self) -> bool:
        """Whether something has been sent and not yet answered."""
        return False

    def record_so_far(self) -> Record | None:
        """For a crash log. Only a table in this process has one."""
        return None

    def receive(self) -> Iterator[Message]:
        while self._inbox:
            yield self._inbox.popleft()

    def deliver(self, message: Message) -> None:
        if isinstance(message, Update):
            self.snapshot = message.snapshot
        elif isinstance(message, ClockReading):
            self.snapshot = replace(self.snapshot, clocks=message)
        elif isinstance(message, Gestured):
            self.snapshot = replace(self.snapshot, tea=message.tea)
        elif isinstance(message, Newcomers):
            self.newcomers = message
        elif isinstance(message, Recap):
            self.recap = message
        elif isinstance(message, PastDeal):
            self.past_deal = message
        self._inbox.append(message)
