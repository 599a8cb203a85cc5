"""Whole matches between computer players, as the career's benchmarks play them."""

from collections import Counter
from random import Random

from game import registry
from game.core.match import Match
from game.core.shuffle import opponent_seed


def steps(match, players):
    """Play to the end, giving each action's events."""
    while match.state.winner is None:
        if (turn := match.state.turn) is None:
            yield match.submit(match.game.parse_action("deal"))
            continue
        chance = Random(opponent_seed(match.header.seed, turn, len(match.actions)))
        for action in players[turn](match.view(turn), chance):
            yield match.submit(action)


def play(game, rules, players, seed):
    """The seats from first to last, each seat's cues, and the match."""
    entry, match = registry.entry(game), Match.new(game, seed, len(players), rules)
    counts = [Counter() for _ in players]
    for events in steps(match, players):
        for seat, kind in entry.public_cues(match.state, events):
            counts[seat][kind] += 1
    return [it.seat for it in match.finish.order(match.state)], counts, match
