"""When a shared screen leaves a match's results for the next match."""

from game.net.protocol import outgoing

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
        running = running_tables(lobby)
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


def running_tables(lobby: outgoing.Lobby) -> list[int]:
    return [each.table for each in lobby.tables if each.started]
