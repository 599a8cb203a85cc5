"""Standings, read from any game's state through its entry in the registry."""

from game import registry
from game.club.matches.match_rows import Progress
from game.core.engine import Progress as State
from game.core.entry import first_word


def progress(state: State) -> Progress:
    scoring = registry.entry_of(state).scoring
    return Progress(scoring.deal_number(state), scoring.scores(state), state.seated, state.winner)


def same_turn(before: State, after: State, action: object) -> bool:
    """Whether a turn goes on after an action, so that its clock does too."""
    if before.turn != after.turn:
        return False
    if first_word(action) == "leave":
        return before.phase == after.phase
    return registry.entry_of(after).turn_goes_on(after)
