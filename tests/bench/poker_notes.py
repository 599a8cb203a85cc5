"""What a player wins from a table of Ustas by noting which moves paid, in antes a deal.

python -m tests.bench.poker_notes [--deals N] [--seed N] [--seats N] [--released]

It knows Usta's own play, but nothing of the others' cards. For 60,000 deals it tries another bet
now and then, and notes the result by the kind of hand, the moment and the bet. Then, on new deals,
it makes each bet that clearly paid more than Usta's play, and otherwise plays as Usta does.
"""

from collections import defaultdict

import numpy as np

from game.poker.ai import choices, hands
from game.poker.ai import model as m
from game.poker.ai.situations import price
from tests.bench.poker_batch import ANTE, Deals, Usta, against
from tests.bench.poker_released import options

NOTED_DEALS, CURIOSITY, FEWEST_NOTES, STANDARD_ERRORS = 60_000, 0.3, 30, 1.5
SIZES = (0, 0.5, 1, 2.5)
# Where each kind of hand begins. Dealt: nothing, a draw, a small pair, a better one, kings,
# aces, two pairs, high two pairs, three of a kind, a made hand. After the draw: up to
# queens, kings or aces, two pairs, high two pairs, three of a kind, a high one, and the rest.
_DEALT = (hands.OPEN_ENDED, hands.SEVENS, hands.QUEENS - 1, hands.KINGS, hands.ACES, 16, 20, 22, 28)
_FINAL = (5, 7, 11, 16, 20, 24, 29)


def kinds(table):
    starts = _FINAL if table[m.PHASE] == m.FINAL else _DEALT
    return np.searchsorted(starts, np.arange(hands.CLASSES), side="right")


def moment(table):
    others = sum(table[m.LIVE : m.LIVE + m.SEATS]) > 2
    last = sum(table[m.WAITING : m.WAITING + m.SEATS]) == 1
    dear = (price(table) > 0.36) + (price(table) > 0.72)
    return table[m.PHASE], min(2, table[m.RAISES]), dear, others, last


def bets(table):
    """By name, the moves that it tries."""
    moves = {"stay": m.STAY, "give up": choices.move_for(table, choices.GIVE_UP)}
    if m.may_raise(table):
        moves |= {size: choices.sized_raise(table, size) for size in SIZES}
    return {name: move for move, name in {move: name for name, move in moves.items()}.items()}


class NoteTaker(Usta):
    def __init__(self, usta):
        self.usta, self.start, self.after = usta, usta.start, usta.after
        self.habits, self._made = None, []

    def policy(self, table):
        usual = self.usta.policy(table)
        if table[m.PHASE] == m.DRAW:
            return usual
        may = np.arange(hands.CLASSES) >= hands.KINGS * (table[m.PHASE] == m.OPEN)
        tried = {}
        for name, move in bets(table).items():
            if self.habits is None:
                tried[move] = may * CURIOSITY / len(bets(table))
            else:
                habit = self.habits.get(moment(table), {})
                tried[move] = may * np.array([habit.get(kind) == name for kind in kinds(table)])
        rest = 1 - np.sum(list(tried.values()), axis=0)
        return {move: usual.get(move, 0) * rest + tried.get(move, 0) for move in usual | tried}

    def saw(self, table, move, deals, classes):
        if self.habits is None and table[m.PHASE] != m.DRAW:
            name = next((name for name, bet in bets(table).items() if bet == move), None)
            usual = self.usta.policy(table).get(move, np.zeros(hands.CLASSES))[classes]
            # How much each deal counts for Usta's own play, and the stake that was already sunk.
            share = usual / self.policy(table)[move][classes]
            sunk = table[m.STAKED + table[m.TURN]] / ANTE
            self._made.append((moment(table), name, kinds(table)[classes], deals, share, sunk))

    def study(self, seed, seats):
        notes, own = defaultdict(list), defaultdict(list)
        for seat in range(seats):
            self._made = []
            batch = Deals(NOTED_DEALS // seats, seats, [seed, seat, 1])
            won = batch.play([self if at == seat else self.usta for at in range(seats)])[:, seat]
            for when, name, its_kinds, deals, shares, sunk in self._made:
                for kind, gain, share in zip(its_kinds, won[deals] + sunk, shares, strict=True):
                    own[when, kind].append((gain, share))
                    notes[when, kind, name].append(gain)
        self.habits, best = defaultdict(dict), {}
        for (when, kind, name), gains in notes.items():
            if name is not None and len(gains) >= FEWEST_NOTES:
                results, shares = np.array(own[when, kind]).T
                sure = np.mean(gains) - STANDARD_ERRORS * np.std(gains) / len(gains) ** 0.5
                if sure > best.get((when, kind), results @ shares / (shares.sum() + 1e-9)):
                    best[when, kind], self.habits[when][kind] = sure, name
        return self


if __name__ == "__main__":
    given = options(__doc__, 100_000)
    usta = given.usta()
    player = NoteTaker(usta).study(given.seed, given.seats)
    mean, margin = against(player, usta, given.deals, given.seed, given.seats, True)
    print(f"with {sum(map(len, player.habits.values()))} notes: {mean:+.3f} ± {margin:.3f}")
