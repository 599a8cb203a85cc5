"""What each poker style shows in 200 deals, and what it costs Usta in antes a deal.

python -m tests.bench.poker_styles [--level NAME] [--samples N] [--deals N] [--seed N]

The styled player sits against three plain ones of its level.
"""

import argparse
from collections import defaultdict
from statistics import fmean

from game.core.shuffle import derive
from game.poker.ai import model as m
from game.poker.ai.blunders import without_blunders
from game.poker.ai.bridge import hand_class
from game.poker.ai.hands import SEVENS
from game.poker.ai.levels.players import PLAYERS
from game.poker.ai.levels.styles import STYLES, in_style, styled
from game.poker.ai.levels.trial import play_deal
from game.poker.rules import actions as act
from game.poker.rules.ranking import can_open
from tests.bench.poker_batch import Usta, against, first_view


def watched(player, seen):
    """The player, noting in `seen` what an onlooker who knew its cards would count."""

    def play(view, rng):
        (action,) = player(view, rng)
        openers, raised = can_open(view.hand, view.ranking), isinstance(action, act.Raise)
        if view.phase == "open" and openers:
            seen["waits"].append(action == act.PASS)
            if raised:
                seen["opens"].append(action.total / view.pot)
        elif view.phase in ("bet", "final") and not openers:
            seen["bluffs"].append(raised)
            if view.phase == "bet" and not raised and hand_class(view) >= SEVENS:
                seen["calls"].append(action == act.CALL)
        return [action]

    return play


def figures(level, style, deals, seed, others=None):
    seen = defaultdict(list)
    player, other = watched(styled(level, style), seen), PLAYERS[others or level]
    for number in range(deals):
        table = [player if seat == number % 4 else other for seat in range(4)]
        play_deal(table, derive(seed, "styles", number))
    return {name: fmean(noted) for name, noted in sorted(seen.items())}


def guess(shown, plain):
    """The style that the figures point to, given the level's usual ones."""
    signs = {
        "plain": 1,
        "trapper": (shown["waits"] - plain["waits"]) / 0.2,
        "bluffer": (shown["bluffs"] - plain["bluffs"]) / 0.045,
        "caller": (shown["calls"] - plain["calls"]) / 0.11,
        "bold": (shown["opens"] / plain["opens"] - 1) / 0.3,
        "careful": (1 - shown["opens"] / plain["opens"]) / 0.22,
    }
    return max(signs, key=signs.get)


class Styled(Usta):
    """Usta in a style, for deals played in a batch."""

    def __init__(self, style):
        self.style = STYLES[style]

    def policy(self, table):
        usual = super().policy(table)
        if table[m.PHASE] == m.DRAW:
            return usual
        # A style has one habit that it indulges so often, or else a size that it always uses.
        often = max(self.style.bluffs, self.style.calls, self.style.traps)
        moves = {move: made * (1 - often) * bool(often) for move, made in usual.items()}
        for move, made in usual.items():
            for hand in made.nonzero()[0].tolist():
                changed = in_style(self.style, table, hand, move, 0.0)
                moves.setdefault(changed, 0 * made)[hand] += made[hand] * (often or 1)
        return without_blunders(table, moves)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--samples", type=int, default=10, help="of 200 deals, for each style")
    parser.add_argument("--deals", type=int, default=60_000, help="for each style's cost")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    plain = figures(given.level, "plain", 2000, f"{given.seed} usual") if given.samples else None
    for style in STYLES:
        runs = [figures(given.level, style, 200, f"{given.seed} {n}") for n in range(given.samples)]
        if runs:
            means = ", ".join(f"{name} {fmean(run[name] for run in runs):.2f}" for name in plain)
            told = sum(guess(shown, plain) == style for shown in runs)
            print(f"{style}: {means}; told {told} of {len(runs)}", flush=True)
        if given.deals and style != "plain":
            mean, margin = against(Styled(style), Usta(), given.deals, given.seed, first_view(4))
            print(f"{style}: wins {mean:+.3f} ± {margin:.3f}", flush=True)
