"""A game played round the table's own, such as a night, which says what comes between deals."""

from typing import Any, Protocol

from game.table.messages import Update
from scenes.ui.widgets import Ui


class Occasion(Protocol):
    @property
    def is_over(self) -> bool:
        """Whether nothing more is played at this table."""

    @property
    def is_tight(self) -> bool:
        """Whether much hangs on this deal, by what the screen has shown."""

    def follow(self, update: Update[Any, Any]) -> None:
        """The board has been given these events to act out."""

    def draw(self, ui: Ui) -> None: ...
    def pause(self) -> None: ...
