"""Standings, read from any game's state through its entry in the registry."""

import math
from collections.abc import Iterator, Sequence

from game import registry
from game.club.matches.match_rows import Progress
from game.core.engine import Progress as State
from game.core.entry import first_word


def progress(state: State) -> Progress:
    scoring = registry.entry_of(state).scoring
    return Progress(scoring.deal_number(state), scoring.scores(state), state.seated, state.winner)


def standing(state: State, seat: int) -> int:
    """Higher for a seat that is doing better."""
    return registry.entry_of(state).scoring.standing(state, seat)


def ranking(state: State) -> list[int]:
    """The seats from first to last: the winner, then by how long each lasted, then by score,
    then by who last stood better."""
    scoring = registry.entry_of(state).scoring

    def merit(seat: int) -> tuple[int, ...]:
        lasted, score = scoring.deals_lasted(state, seat), scoring.standing(state, seat)
        earlier = scoring.countback(state, seat)
        return seat == state.winner, state.seated[seat], lasted, score, *earlier

    return sorted(range(len(state.seated)), key=merit, reverse=True)


def rated_order(state: State, order: Sequence[int]) -> list[int]:
    """A ranking as ratings see it: re-entering can win the match, but buys no other place.
    Otherwise whoever re-entered most stubbornly would be rated best."""
    scoring = registry.entry_of(state).scoring

    def merit(seat: int) -> tuple[bool, tuple[float, int]]:
        lasted = math.inf if state.seated[seat] else scoring.deals_lasted(state, seat)
        return seat == state.winner, scoring.first_fall(state, seat) or (lasted, 0)

    return sorted(order, key=merit, reverse=True)


def same_turn(before: State, after: State, action: object) -> bool:
    """Whether a turn goes on after an action, so that its clock does too."""
    if before.turn != after.turn:
        return False
    if first_word(action) == "leave":
        return before.phase == after.phase
    return registry.entry_of(after).turn_goes_on(after)


def tallies(events: Sequence[object]) -> Iterator[tuple[int, str]]:
    """What events of any game add to the statistics, as (seat, key)."""
    for name in registry.names():
        yield from registry.entry(name).scoring.tallies(events)
