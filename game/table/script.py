"""A table whose moves are laid down beforehand."""

from collections.abc import Sequence
from typing import Any


class Script:
    """The opponents play their actions from it, and a person may play only the next one."""

    def __init__(self, actions: Sequence[Any]) -> None:
        self.actions = actions

    def expected(self, number: int) -> Any | None:
        """The action that follows so many; None once the script has ended."""
        return self.actions[number] if number < len(self.actions) else None

    def allows(self, number: int, action: object) -> bool:
        expected = self.expected(number)
        return expected is not None and _sorted_words(action) == _sorted_words(expected)


class FreeTurn(Script):
    """The person may play anything, and nobody else ever moves."""

    def __init__(self) -> None:
        super().__init__(())

    def allows(self, number: int, action: object) -> bool:
        return True


def _sorted_words(action: object) -> list[str]:
    """A set or a draw is the same in whatever order its cards were lifted."""
    return sorted(str(action).split())
