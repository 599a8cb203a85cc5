"""A client that calls a host in the same process, for everyone at one screen.

The host's messages are held back until what they tell of is on the disk. Frames go on meanwhile.
"""

from game.core.record import Record
from game.table.client import TableClient
from game.table.host import TableHost
from game.table.messages import Advice, Message, Update
from game.table.requests import Act, AskHint, Join, Ready, Request

# While a move is held back, these were meant for the table as it stood before it.
_ABOUT_THE_LAST_MOVE = (Act, AskHint, Join, Ready)


class LocalClient(TableClient):
    def __init__(self, host: TableHost) -> None:
        super().__init__()
        self.host = host
        self._disk = host.sitting.disk
        self._held: list[Message] = []
        self._awaited: int | None = None  # what must have been synced before those are delivered
        self._waiting_requests: list[Request] = []
        self._connection = host.connect(None, self._hold)
        self._deliver_held()  # A screen cannot be made without its first snapshot.

    @property
    def awaits_answer(self) -> bool:
        return bool(self._held)

    def send(self, request: Request) -> None:
        if not self._held:
            self.host.handle(self._connection, request)
            self._deliver_if_synced()
        elif (
            not isinstance(request, _ABOUT_THE_LAST_MOVE) and request not in self._waiting_requests
        ):
            self._waiting_requests.append(request)

    def tick(self, seconds: float, *, busy: bool = False, speed: float = 1) -> float:
        if self._held:
            if self._disk.failure:
                raise self._disk.failure.with_traceback(None)
            self._deliver_if_synced()
            return 0
        self.host.pacer.scale = 1 / speed
        wait = self.host.advance(seconds, screen_busy=busy)
        self._deliver_if_synced()
        return 0 if self._held else wait

    def _hold(self, message: Message) -> None:
        self._held.append(message)
        # Of the moves that are skipped, only the end is shown.
        is_shown = isinstance(message, Update) and (
            message.snapshot.result or not message.snapshot.skipping
        )
        if is_shown or isinstance(message, Advice):
            self._awaited = self._disk.written

    def _deliver_if_synced(self) -> None:
        if self._awaited is None or self._disk.poll(self._awaited, may_checkpoint=True):
            self._deliver_held()
            while self._waiting_requests and not self._held:
                self.send(self._waiting_requests.pop(0))

    def _deliver_held(self) -> None:
        held, self._held, self._awaited = self._held, [], None
        for message in held:
            self.deliver(message)

    def record_so_far(self) -> Record:
        return self.host.sitting.match.record()

    def suspend(self) -> None:
        self.host.sitting.save_clocks()
