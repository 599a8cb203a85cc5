"""Whether 200 hands' figures tell the styles apart, with the players that a table seats.

python -m tests.bench.career_styles GAME [--level NAME] [--samples N] [--seed N]

All four seats play in styles drawn by lot. Each sample of 200 hands is given to the style whose
other samples it most resembles, so no sample is judged by its own figures.
"""

import argparse
from collections import defaultdict
from itertools import count
from statistics import fmean, pvariance

from game.ai.levels import opponents
from game.club.career.rules.regulars import REGULARS
from game.core.match import Match
from game.core.shuffle import derive, shuffled
from game.yanik.ai.solver import best_play
from game.yanik.rules import actions as act
from game.yanik.rules.melds import VALUES
from tests.bench.career_play import steps
from tests.bench.poker_styles import watched as watched_in_poker

HANDS = 200


def watched_in_yanik(player, seen):
    def play(view, rng):
        actions = player(view, rng)
        if view.phase == "draw":
            seen["takes"].append(actions[0] == act.Take())
        elif isinstance(actions[-1], act.Discard):
            seen["discard"].append(min(10, VALUES[actions[-1].card]))
            most = best_play(view)
            if most and 1 < len(most.rest) < len(view.hand):  # It could lay, but not go out.
                seen["lays"].append(len(actions) > 1)
        return actions

    return play


WATCHERS = {"yanik": watched_in_yanik, "poker": watched_in_poker}


def collect(game, level, samples, seed):
    """For each style, its samples; a sample has each figure's observations."""
    styles = sorted({regular.style(game) for regular in REGULARS})
    found = {style: [defaultdict(list) for _ in range(samples)] for style in styles}
    played = dict.fromkeys(styles, 0)
    for number in count():
        table = sorted(shuffled(styles, seed, number), key=played.get)[:4]
        if played[table[0]] == HANDS * samples:
            break
        players = []
        for style in shuffled(table, seed, "seats", number):
            sample = played[style] // HANDS
            seen = found[style][sample] if sample < samples else defaultdict(list)
            players.append(WATCHERS[game](opponents(game).player(level, style), seen))
            played[style] += 1
        match = Match.new(game, derive(seed, "styles", number))
        for _ in steps(match, players):
            if match.state.turn is None:
                break
    return found


def pooled(samples, figure):
    return [value for sample in samples for value in sample[figure]]


def guess(sample, known):
    def distance(style):
        total = 0
        for figure, own in sample.items():
            spread = fmean(pvariance(pooled(samples, figure)) for samples in known.values())
            gap = fmean(own) - fmean(pooled(known[style], figure))
            total += len(own) * gap**2 / spread
        return total

    return min(known, key=distance)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=WATCHERS)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--samples", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    found = collect(given.game, given.level, given.samples, given.seed)
    for style, samples in found.items():
        guesses = [
            guess(sample, found | {style: [other for other in samples if other is not sample]})
            for sample in samples
        ]
        means = (f"{name} {fmean(pooled(samples, name)):.2f}" for name in sorted(samples[0]))
        wrong = [each for each in guesses if each != style]
        print(f"{style}: {', '.join(means)}; told {guesses.count(style)} of {len(samples)}", *wrong)
