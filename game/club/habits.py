"""What the menu remembers between visits: the game, and the opponents' levels."""

from msgspec.structs import replace

from game.club.seating import DEFAULT_LEVEL, SeatChoice, Setup
from game.club.store import Store
from game.record import GAMES


class Habits:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def game(self) -> str:
        game = self._store.recall("game", str)
        return game if game in GAMES else GAMES[0]

    def use_game(self, game: str) -> None:
        self._store.remember("game", game)

    def levels(self, game: str) -> list[str]:
        """The levels of the computer opponents at the table last set for a game."""
        setup = self._store.recall(f"setup.{game}", Setup)
        levels = [seat.level for seat in setup.seats if seat.level] if setup else []
        return levels or [self._store.recall(f"level.{game}", str) or DEFAULT_LEVEL]

    def use_level(self, game: str, level: str) -> None:
        """One level for every computer opponent."""
        with self._store.transaction():
            self._store.remember(f"level.{game}", level)
            if setup := self._store.recall(f"setup.{game}", Setup):
                seats = tuple(SeatChoice(None, level) if s.level else s for s in setup.seats)
                self._store.remember(f"setup.{game}", replace(setup, seats=seats))
