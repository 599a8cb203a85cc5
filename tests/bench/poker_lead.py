"""Usta in matches that end by `deals`: what playing for the lead wins, and whether the coach's
chance of winning the match comes true.

python -m tests.bench.poker_lead [--seats N] [--deals N] [--matches N] [--seed N]
"""

import argparse
import math
from collections import defaultdict
from random import Random
from statistics import fmean

from game.ai.arena import rotations_for, summarise
from game.core.match import Match
from game.core.shuffle import derive
from game.poker.ai.bridge import hand_class
from game.poker.ai.coaching.coach import chance
from game.poker.ai.levels.master import master, play_as
from game.poker.rules.actions import Deal
from tests.bench.poker_batch import keep_plans


def for_points(view, rng):
    """Usta, as if the match never ended."""
    return play_as(view, hand_class(view), rng)


def played(players, seed, **rules):
    """A match, after each of its deals."""
    match = Match.new("poker", seed, len(players), rules)
    streams = [Random(derive(seed, seat)) for seat in range(len(players))]
    while match.state.phase != "over":
        if (seat := match.state.turn) is None:
            match.submit(Deal())
        else:
            match.submit(*players[seat](match.view(seat), streams[seat]))
        if match.state.turn is None:
            yield match


def winner(players, seed, **rules):
    *_, match = played(players, seed, **rules)
    return match.state.winner


def share_won(one, others, seats, matches, seed, **rules):
    """The same shuffles are played from every seat, and count as one sample."""
    tables = [[others] * at + [one] + [others] * (seats - 1 - at) for at in range(seats)]
    won = [
        fmean(winner(table, derive(seed, n), **rules) == at for at, table in enumerate(tables))
        for n in range(rotations_for(matches, seats))
    ]
    result = summarise("", won)
    return f"{result.mean:.1%} ± {100 * result.margin:.1f}"


def reliability(seats, deals, matches, seed):
    """By tenths of the range: the number of matches in which such a chance was stated after a pot,
    the mean chance, and by how much the truth was higher, with its margin."""
    said, errors = defaultdict(list), defaultdict(lambda: defaultdict(list))
    for number in range(matches):
        stated = []
        for match in played([master] * seats, derive(seed, "stated", number), deals=deals):
            if match.state.phase != "over" and not any(match.state.staked):
                stated += [(seat, chance(match.view(seat))) for seat in range(seats)]
        for seat, its in stated:
            if its:
                said[min(9, int(its * 10))].append(its)
                errors[min(9, int(its * 10))][number].append((seat == match.state.winner) - its)
    for tenth, by_match in sorted(errors.items()):
        # A match's chances all stand or fall by one result, so a match is one sample.
        count, groups = len(said[tenth]), by_match.values()
        error = sum(map(sum, groups)) / count
        spread = math.hypot(*(sum(group) - error * len(group) for group in groups)) / count
        yield len(groups), fmean(said[tenth]), error, 1.96 * spread


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=4, choices=(2, 3, 4))
    parser.add_argument("--deals", type=int, default=2)
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--chances", action="store_true", help="test the stated chances instead")
    given = parser.parse_args()
    keep_plans()
    plan = given.seats, given.deals, given.matches, given.seed
    if given.chances:
        for number, said, error, margin in reliability(*plan):
            print(f"{said:.1%} came true {said + error:.1%} ± {margin:.1%}, in {number} matches")
    else:
        won = share_won(master, for_points, given.seats, *plan[2:], deals=given.deals)
        print(f"playing for the lead wins {won}")
