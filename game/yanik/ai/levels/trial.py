"""One Yanık match for the arena."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from game.core.shuffle import derive
from game.yanik.ai.levels.players import PLAYERS
from game.yanik.entry import RULES
from game.yanik.rules.actions import Deal, Quit


def play_trial(
    names: Sequence[str], seed: int, rules: Mapping[str, Any]
) -> tuple[list[float], int]:
    """1 for the winner of a match without re-entry, and the number of decisions."""
    state, _ = RULES.start(rules, seed, len(names), None)
    streams = [Random(derive(seed, "player", seat)) for seat in range(len(names))]
    decisions = 0
    while state.winner is None:
        if state.turn is None or state.phase == "reentry":
            state, _ = RULES.apply(state, Deal() if state.turn is None else Quit())
            continue
        seat = state.turn
        for action in PLAYERS[names[seat]](RULES.view(state, seat), streams[seat]):
            state, _ = RULES.apply(state, action)
            decisions += 1
    return [float(seat == state.winner) for seat in range(len(names))], decisions
