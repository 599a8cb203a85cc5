"""A client that calls a host in the same process, for everyone at one screen."""

from game.core.record import Record
from game.table.client import TableClient
from game.table.host import TableHost
from game.table.requests import Request


class LocalClient(TableClient):
    def __init__(self, host: TableHost) -> None:
        super().__init__()
        self.host = host
        self._connection = host.connect(None, self.deliver)

    def send(self, request: Request) -> None:
        self.host.handle(self._connection, request)

    def tick(self, seconds: float, *, busy: bool = False, speed: float = 1) -> float:
        self.host.pacer.scale = 1 / speed
        return self.host.advance(seconds, screen_busy=busy)

    def record_so_far(self) -> Record:
        return self.host.sitting.match.record()

    def suspend(self) -> None:
        self.host.sitting.save_clocks()
