"""What a local best response wins from a table of Ustas, in antes a deal.

python -m tests.bench.poker_local_response [--deals N] [--seed N] [--seats N] [--released]
    [--stage NAME]

The responder knows Usta's strategy, tracks every range, and allows for its own cards. It tries bets
of many sizes, most of which Usta never trained on, looks at how often each Usta would fold, and
supposes that the rest call and that the hands are then shown. Where it does not respond, and in the
draw, it plays as Usta does. What it wins is a lower bound on how far Usta can be exploited.
"""

import numpy as np

from game.poker.ai import choices
from game.poker.ai import model as m
from game.poker.ai.coaching.holdings import SHARES, overlap
from game.poker.ai.data import trained
from game.poker.ai.hands import CLASSES, KINGS
from game.poker.ai.inference import narrowed
from game.poker.ai.strategy import plain_draws
from tests.bench.poker_batch import Usta, against
from tests.bench.poker_released import options

SIZES = (0, 0.35, 0.75, 1, 1.6, 4)
STAGES = {"before the draw": (m.OPEN, m.BET), "after the draw": (m.FINAL,)}
STAGES["throughout"] = (m.OPEN, m.BET, m.FINAL)


class Responder(Usta):
    """Its state is the table as the Ustas see it, their ranges, and its own seat."""

    def __init__(self, usta, phases):
        self.usta, self.phases = usta, phases

    def start(self, seats, seat):
        return self.usta.start(seats, seat), [trained("strategy")["dealt"][0]] * seats, seat

    def after(self, state, move):
        table, ranges, me = state
        if (seat := table[m.TURN]) != me:
            ranges = ranges.copy()
            ranges[seat] = narrowed(table, ranges[seat], move, self.usta.policy(table)[move])
        return self.usta.after(table, move), ranges, me

    def policy(self, state):
        table, ranges, me = state
        if table[m.PHASE] not in self.phases:
            return self.usta.policy(table)
        moves = {m.STAY, choices.move_for(table, choices.GIVE_UP)}
        if m.may_raise(table):
            everything = table[m.BETS + me] + table[m.POINTS + me]
            moves |= {everything, *(min(everything, choices.raise_total(table, s)) for s in SIZES)}
        moves = sorted(moves)
        gains = np.array([self._gain(table, ranges, me, move) for move in moves])
        if table[m.PHASE] == m.OPEN:
            # Looking no further than the round, it cannot value a pass: it opens when Usta does.
            passes = self.usta.policy(table)[m.STAY]
            best = gains[1:].argmax(axis=0) + 1
            opens = {move: (best == at) * (1 - passes) for at, move in enumerate(moves)}
            assert passes[:KINGS].all()
            return opens | {m.STAY: passes}
        return {move: 1.0 * (gains.argmax(axis=0) == at) for at, move in enumerate(moves)}

    def _gain(self, table, ranges, me, move):
        if move == m.FOLD:
            return np.full(CLASSES, -float(table[m.STAKED + me]))
        return self._outlook(self.usta.after(table, move), ranges, me, table[m.PHASE] == m.FINAL)

    def _outlook(self, table, ranges, me, final):
        """What each class gains if those still to speak only fold or call."""
        if table[m.PHASE] not in (m.BET, m.FINAL) or not m.owed(table):
            return _shown(table, ranges, me, final)
        seat = table[m.TURN]
        folds = self.usta.policy(table)[m.FOLD]
        met = overlap(table, me, seat)
        gain = np.zeros(CLASSES)
        for move, chances in ((m.FOLD, folds), (m.STAY, 1 - folds)):
            if (held := ranges[seat] * chances).sum() > 1e-6 * ranges[seat].sum():
                following = [held if at == seat else its for at, its in enumerate(ranges)]
                outlook = self._outlook(self.usta.after(table, move), following, me, final)
                gain += (held @ met) / (ranges[seat] @ met) * outlook
        return gain


def _shown(table, ranges, me, final):
    shares = SHARES if final else plain_draws(0) @ SHARES @ plain_draws(0).T
    wins = np.ones(CLASSES)
    for seat, held in enumerate(ranges):
        if seat != me and table[m.LIVE + seat]:
            met = overlap(table, me, seat)
            wins *= held @ (met * shares) / (held @ met)
    return wins * m.pot(table) - table[m.STAKED + me]


if __name__ == "__main__":
    given = options(__doc__, 40_000, list(STAGES))
    usta = given.usta()
    for name in [given.stage] if given.stage else STAGES:
        responder = Responder(usta, STAGES[name])
        mean, margin = against(responder, usta, given.deals, given.seed, given.seats, True)
        print(f"responding {name}: {mean:+.3f} ± {margin:.3f}", flush=True)
