"""The betting after the draw, solved for the two ranges that reach it."""

from collections.abc import Sequence

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES
from game.poker.ai.heads_up.regrets import Learner
from game.poker.ai.heads_up.tree import MENU, Menu, Tree
from game.poker.ai.model import Table

_STEPS, _TREMBLE = 300, 1e-4
_TRUSTED = 0.5  # the share of the other's range that is taken as given
# [their class, my class]: 1 where mine wins a showdown, and -1 where it loses.
SHOWDOWN = np.sign(np.arange(CLASSES) - np.arange(CLASSES)[:, None]).astype(np.float32)


def stakes(table: Table, me: int, other: int) -> tuple[int, int]:
    """At the end of a deal: what `me` wins whatever the cards, and what the showdown is for."""
    if table[m.PHASE] == m.UNOPENED:
        return 0, 0
    mine, theirs = table[m.STAKED + me], table[m.STAKED + other]
    # Each is taken to own half of what folded players left, so that the gains sum to nothing.
    matched = min(mine, theirs) + (m.pot(table) - mine - theirs) // 2
    lead = table[m.LIVE + me] - table[m.LIVE + other]
    return (lead * matched, 0) if lead else (0, matched)


class LastRound:
    """`overlap[second player's class, first's]` is how much likelier the two are to meet than
    their ranges say; without it, the hands are independent."""

    def __init__(
        self, table: Table, menu: Menu, copies: int = 1, overlap: Floats | None = None
    ) -> None:
        self.tree = tree = Tree(table, menu)
        met = np.ones((CLASSES, CLASSES), np.float32) if overlap is None else overlap
        self._meetings = ((met, met * SHOWDOWN), (met.T.copy(), met.T * SHOWDOWN))
        self.learners = [Learner(options, _TREMBLE, copies) for options in tree.options]
        # [sure or shown, first player's last option, second player's], for the first player.
        paid = np.zeros((2, *(len(learner.rows) for learner in self.learners)), np.float32)
        for end in tree.ends:
            first, second = (self.learners[n].rows[end.last[n]] for n in (0, 1))
            paid[:, first, second] = stakes(end.table, *tree.seats)
        self._paid = ((paid[0], paid[1]), (-paid[0].T, paid[1].T))

    def learn(self, me: int, their_range: Floats) -> Floats:
        """One step for one player. The range, and the values returned, are [copy, class]."""
        values = self.values(me, self.learners[1 - me].reach * their_range.ravel())
        return self.learners[me].learn(values).reshape(-1, CLASSES)

    def values(self, me: int, theirs: Floats) -> Floats:
        """What each class wins where an option is the player's last, given how often each of the
        other's classes plays to each of the other's options."""
        (sure, shown), (met, won) = self._paid[me], self._meetings[me]
        values: Floats = (shown @ theirs).reshape(-1, CLASSES) @ won
        values += (sure @ theirs).reshape(-1, CLASSES) @ met
        return values.reshape(len(sure), -1)


def solve(
    table: Table, me: int, ranges: Sequence[Floats], possible: Floats, allowance: Floats
) -> dict[int, Floats]:
    """Each option's chances, by its line, for the first player or the second.

    A strategy that trusted the other's range would fold to any hand that it does not expect. So
    the other may come with more or less of any `possible` class, and does so with those that win
    more than their `allowance`: what they won when the whole deal was solved."""
    last_round, other = LastRound(table, MENU), 1 - me
    sure, free = _TRUSTED * ranges[other], ranges[other] + possible
    regrets = np.zeros((2, CLASSES), np.float32)  # of coming, and of staying away
    coming = np.full(CLASSES, 0.5, np.float32)
    for _ in range(_STEPS):
        last_round.learn(me, sure + coming * free)
        gain = last_round.learn(other, ranges[me])[0] - allowance
        regrets = np.maximum(regrets + gain * np.array([1 - coming, -coming]), 1e-9)
        coming = regrets[0] / regrets.sum(axis=0)
    first, second = last_round.learners
    return first.average() | second.average()
