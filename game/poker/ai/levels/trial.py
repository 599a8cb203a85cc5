"""One deal between named players, as the arena measures them."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from game.ai.advice import Player
from game.core.shuffle import derive
from game.poker.ai.levels.players import PLAYERS
from game.poker.rules.house import Rules, house_rules
from game.poker.rules.position import before_dealing
from game.poker.rules.transitions import apply, deal
from game.poker.rules.view import view

# An ante of many points, so that half a pot or an odd size is not rounded much.
_STAKES = {"points": 2000, "ante": 20}
_RULES = house_rules(_STAKES)


def play_trial(
    names: Sequence[str], seed: int, rules: Mapping[str, Any]
) -> tuple[list[float], int]:
    """The antes won by each seat, and the number of decisions."""
    stakes = {} if rules.keys() & _STAKES else _STAKES
    return play_deal([PLAYERS[name] for name in names], seed, house_rules({**stakes, **rules}))


def play_deal(
    players: Sequence[Player], seed: int, rules: Rules = _RULES
) -> tuple[list[float], int]:
    """If nobody opens, each ante goes back: in a match it would stay that player's share of the
    next pot, and no seat is favoured to win it."""
    state = deal(before_dealing(rules, seed, (rules.points,) * len(players)), [])
    streams = [Random(derive(seed, "player", seat)) for seat in range(len(players))]
    decisions = 0
    while (seat := state.turn) is not None:
        for action in players[seat](view(state, seat), streams[seat]):
            state, _ = apply(state, action)
            decisions += 1
    held = zip(state.points, state.staked, strict=True)
    return [(points + staked - rules.points) / rules.ante for points, staked in held], decisions
