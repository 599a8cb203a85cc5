"""Standings, read from any game's state through its entry in the registry."""

from msgspec.structs import replace

from game import registry
from game.club.matches.match_rows import Progress
from game.core.engine import Progress as State
from game.core.entry import first_word


def progress(state: State) -> Progress:
    scoring = registry.entry_of(state).scoring
    standing = scoring.scores(state), state.seated, state.winner
    return Progress(scoring.deal_number(state), *standing, scoring.hand_number(state))


def is_saved_as(state: State, saved: Progress | None) -> bool:
    now = progress(state)
    return saved in (now, replace(now, shown_number=None))


def same_turn(before: State, after: State, action: object) -> bool:
    """Whether a turn goes on after an action, so that its clock does too."""
    if before.turn != after.turn:
        return False
    if first_word(action) == "leave":
        return before.phase == after.phase
    return registry.entry_of(after).turn_goes_on(after)
