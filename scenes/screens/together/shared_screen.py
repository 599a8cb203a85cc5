"""Which match a shared screen shows: each from its start, and its results until the next."""

from game.net.client.remote import RemoteClub
from game.net.protocol import incoming, outgoing
from scenes.shell.stack import AppProtocol
from scenes.table.scene import TableScene

_RESULTS_SECONDS = 30  # before a shared screen turns to a match that was running already


class HeldResults:
    """A finished table that the shared screen still shows. It has left the table, since only
    those at no table hear of the next one."""

    def __init__(
        self,
        table: outgoing.Table,
        stayed: set[str | None],
        lobby: outgoing.Lobby | None,
        now: float,
    ) -> None:
        self.table, self.read_at = table, now + _RESULTS_SECONDS
        self._stayed, self._stale = stayed, lobby
        self._older: set[int] | None = None

    def may_give_way_to(self, lobby: outgoing.Lobby, now: float) -> list[int]:
        if lobby is self._stale:
            return []
        running = _running_tables(lobby)
        if self._older is None:
            # Whoever stayed to the end may have begun again while the end was acted out.
            self._older = (
                set(running)
                - {self.table.rematch}
                - {
                    each.table
                    for each in lobby.tables
                    if any(who and who.name in self._stayed for who in each.players)
                }
            )
        newer = [table for table in running if table not in self._older]
        return newer or (running if now >= self.read_at else [])


class SharedScreen:
    def __init__(self, app: AppProtocol, remote: RemoteClub) -> None:
        self._app, self._remote = app, remote
        self.results: HeldResults | None = None
        self._asked_to_watch: int | None = None
        self._present: set[str | None] = set()  # the people at the watched match, until it ends

    def acted_out(self) -> outgoing.Shown:
        """A table that lies under a menu or a sheet stands still, so nobody waits for it."""
        table, top = self._remote.table, self._app.stack.top
        if table and isinstance(top, TableScene) and top.client is self._remote.client:
            return outgoing.Shown(table.table, top.settled.number)
        return outgoing.Shown()

    def follow_the_play(self) -> None:
        if len(self._app.stack.scenes) == 1:  # Only the lobby is left.
            self.results = None
        if table := self._remote.table:
            self._watch(table)
        elif lobby := self._remote.lobby:
            self._look_for_a_match(lobby)

    def _watch(self, table: outgoing.Table) -> None:
        remote, scenes = self._remote, self._app.stack.scenes
        # A match that is left before its end may be watched again.
        self._asked_to_watch = None if table.winner is None else table.table
        if table.winner is None and remote.presence:
            seats = zip(table.players, remote.presence.online, strict=False)
            self._present = {who.name for who, there in seats if who and there and not who.level}
        shows_results = len(scenes) > 1 and not isinstance(scenes[1], TableScene)
        if table.winner is not None and shows_results and table.seat is None and not self.results:
            self.results = HeldResults(table, self._present, remote.lobby, self._app.ui.now)
            remote.send(incoming.Leave())

    def _look_for_a_match(self, lobby: outgoing.Lobby) -> None:
        ui, wanted = self._app.ui, _running_tables(lobby)
        if results := self.results:
            wanted = results.may_give_way_to(lobby, ui.now)
            if ui.now < results.read_at:
                ui.wake(results.read_at - ui.now)
        if self._asked_to_watch not in wanted:  # A table that has slept may be watched again.
            self._asked_to_watch = None
        if wanted and wanted[0] != self._asked_to_watch:
            self._asked_to_watch = wanted[0]
            self._remote.send(incoming.Watch(wanted[0]))


def _running_tables(lobby: outgoing.Lobby) -> list[int]:
    return [each.table for each in lobby.tables if each.started]
