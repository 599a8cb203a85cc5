"""What a local best response wins from Usta, heads-up, in antes a deal.

The responder knows Usta's strategy and tracks its range exactly by class. It tries each bet of
many sizes, most of which Usta never trained on, looks at Usta's answer, and supposes that the
hands are then shown. What it wins is a lower bound on how far Usta can be exploited.
"""

import argparse
from functools import partial
from statistics import fmean, stdev

import numpy as np
from tqdm import trange

from game.poker.ai import choices
from game.poker.ai import model as m
from game.poker.ai.bridge import action_for, hand_class, past, table_of
from game.poker.ai.data import trained
from game.poker.ai.hands import KINGS
from game.poker.ai.levels.master import master
from game.poker.ai.levels.trial import play_deal
from game.poker.ai.sizing import after
from game.poker.ai.strategy import plain_draws, policy

SIZES = (0, 0.15, 0.35, 0.5, 0.75, 1, 1.6, 2.5, 4, 8)
STAGES = {"before the draw": ("open", "bet"), "after the draw": ("final",)}
STAGES["throughout"] = ("open", "bet", "final")


def ustas_range(view, me):
    held = trained("strategy")["dealt"][0]
    for table, move in past(view):
        if table[m.TURN] != me:
            held = held * policy(table)[move]
            if table[m.PHASE] == m.DRAW:
                held = held @ trained("strategy")["becomes"][0, move]
    return held / held.sum()


def outlook(table, me, held, wins, may_bet):
    """The best (gain, move) from here, weighted by `held`; `wins` is against each class."""
    other, mine = 1 - me, table[m.STAKED + me]
    if table[m.PHASE] == m.UNOPENED:
        return 0, None
    if not table[m.LIVE + me]:
        return -mine * held.sum(), None
    if not table[m.LIVE + other]:
        return table[m.STAKED + other] * held.sum(), None
    if table[m.PHASE] in (m.DRAW, m.OVER):
        return min(mine, table[m.STAKED + other]) * held @ (2 * wins - 1), None
    if table[m.TURN] == other:
        answers = ((move, held * chances) for move, chances in policy(table).items())
        gains = (outlook(after(table, a), me, h, wins, False)[0] for a, h in answers if h.any())
        return sum(gains), None
    moves = {m.STAY, choices.move_for(table, choices.GIVE_UP)}
    if may_bet and m.may_raise(table):
        everything = table[m.BETS + me] + table[m.POINTS + me]
        moves |= {everything, *(min(everything, choices.raise_total(table, s)) for s in SIZES)}
    return max((outlook(after(table, move), me, held, wins, False)[0], move) for move in moves)


def responder(phases, view, rng):
    table, hand = table_of(view), hand_class(view)
    if view.phase not in phases or (view.phase == "open" and hand < KINGS):
        return master(view, rng)
    beats = np.tri(len(plain_draws(0))) - np.eye(len(plain_draws(0))) / 2
    wins = beats[hand] if view.phase == "final" else plain_draws(0)[hand] @ beats @ plain_draws(0).T
    me = table[m.TURN]
    return [action_for(table, outlook(table, me, ustas_range(view, me), wins, True)[1])]


def measure(phases, deals, seed):
    player = partial(responder, phases)
    pairs = [
        (play_deal([player, master], n)[0][0] + play_deal([master, player], n)[0][1]) / 2
        for n in trange(seed * deals, seed * deals + deals // 2, disable=None, leave=False)
    ]
    return fmean(pairs), 1.96 * stdev(pairs) / len(pairs) ** 0.5


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name, phases in STAGES.items():
        mean, margin = measure(phases, options.deals, options.seed)
        print(f"responding {name}: {mean:+.3f} ± {margin:.3f}", flush=True)
