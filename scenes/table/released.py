"""The released ways into a table: by its `Sitting`, and around the client.

Programs written against them keep working at a local table. The screens use none of them.
"""

from typing import Any

from game.club.matches.sitting import Sitting
from game.core.match import AnyMatch
from game.core.record import Record
from game.table.client import TableClient
from game.table.host import TableHost
from game.table.local import LocalClient
from scenes.shell.stack import AppProtocol, Scene

TableSource = TableClient | Sitting


def client_for(app: AppProtocol, source: TableSource) -> TableClient:
    return LocalClient(TableHost(source, app.worker)) if isinstance(source, Sitting) else source


class ClientScene(Scene):
    """A scene that shows a table through a client."""

    def __init__(self, app: AppProtocol, source: TableSource) -> None:
        super().__init__(app)
        self.client = client_for(app, source)

    @property
    def _host(self) -> TableHost:
        if not isinstance(self.client, LocalClient):
            raise AttributeError("only a table at this computer has a sitting")
        return self.client.host

    @property
    def sitting(self) -> Sitting:
        return self._host.sitting


class LocalTableAccess(ClientScene):
    def receive(self) -> None:
        raise NotImplementedError

    @property
    def match(self) -> AnyMatch:
        return self.sitting.match

    @property
    def pause(self) -> float:
        """Before the table's next move of its own."""
        return self._host.pacer.pause

    @pause.setter
    def pause(self, seconds: float) -> None:
        self._host.pacer.pause = seconds

    def rested(self) -> bool:
        """Whether the table has paused long enough to move by itself."""
        if wait := self._host.pacer.until_rested():
            self.app.ui.wake(wait)
        return not wait

    def submit(self, action: Any) -> None:
        """Play an action as the table's owner, whoever's turn it is."""
        self.present(self.sitting.submit(action))

    def present(self, events: list[Any]) -> None:
        """Show what the sitting has just done."""
        self._host.announce(events)
        self.receive()

    def record(self) -> Record | None:
        return self.match.record() if isinstance(self.client, LocalClient) else None

    def _stop_skipping(self) -> None:
        self._host.pacer.skipping = False
        self.present([])
