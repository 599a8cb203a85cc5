"""Which of their lines a champion says."""

from game.core.shuffle import derive
from game.night.state import State

LINES = 3  # for each occasion


def line_key(state: State, occasion: str, said: int = 0) -> str:
    """The lines come in turn, from another one in each night and at each sitting."""
    number = (derive(state.terms.seed, "champion", occasion) + state.visits + said) % LINES
    return f"champion.{state.table.champion}.{occasion}.{number}"
