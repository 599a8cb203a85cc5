"""A table's time stands still while the shared table acts out how a deal ended."""

from game import registry
from game.club.matches.sitting import Sitting
from game.net.server.context import ServerContext

_LONGEST_SHOW = 30  # seconds, after which the shared table is taken to stand still


class Suspense:
    def __init__(self, context: ServerContext, table_id: int) -> None:
        self._context, self._table_id = context, table_id
        self._waited = 0.0

    def holds(self, sitting: Sitting, seconds: float) -> bool:
        """Whether these seconds went to watching, in which nobody could read or answer."""
        shown, state = self._context.shown, sitting.match.state
        entering = registry.entry(sitting.setup.game).entering
        has_ended = state.turn is None or bool(entering and entering.asks_to_reenter(state))
        is_behind = shown.table == self._table_id and shown.number != len(sitting.match.actions)
        if not (has_ended and is_behind):
            self._waited = 0
            return False
        self._waited += seconds
        return self._waited <= _LONGEST_SHOW
