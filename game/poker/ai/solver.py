"""Solves the rest of a round of betting in play, by discounted regret minimisation.

A strategy that trusted the others' ranges would fold to any hand that it does not expect. So an
opponent may bring more of any hand that would win more here than its allowance, which is what the
hand could have won without surprising anyone.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.blunders import allowed
from game.poker.ai.data import Floats, cards
from game.poker.ai.hands import CLASSES
from game.poker.ai.model import Table
from game.poker.ai.tree import Tree, short_menu
from game.poker.ai.valuing import claims

_TINY = np.float32(1e-12)


class Guard(NamedTuple):
    """The hands that an opponent may add to its range, and the points that each is allowed."""

    seat: int
    hands: Floats
    allowance: Floats


class Options:
    """One seat's moves in a tree. Its arrays have a row for each, after one for no move yet."""

    def __init__(self, tree: Tree, seat: int) -> None:
        self.nodes, self.last, previous, depths = [0], [0], [0], [0]
        for node, parent in enumerate(tree.parents[1:], 1):
            if tree.tables[parent][m.TURN] != seat:
                self.last.append(self.last[parent])
                continue
            self.last.append(len(self.nodes))
            self.nodes.append(node)
            previous.append(self.last[parent])
            depths.append(depths[previous[-1]] + 1)
        parents = np.array([-1, *(tree.parents[node] for node in self.nodes[1:])])
        self.previous, self.depth = np.array(previous), max(depths)
        self.siblings = (parents[:, None] == parents).astype(np.float32)
        self.followers = (np.arange(len(previous))[:, None] == self.previous).astype(np.float32)
        self.followers[0, 0] = 0
        everything = np.ones(CLASSES, np.float32)
        masks = [allowed(tree.tables[tree.parents[at]], tree.moves[at]) for at in self.nodes[1:]]
        self.allowed = np.array([everything, *masks])
        honest = (tree.honest_chances(node) for node in dict.fromkeys(parents[1:].tolist()))
        self.honest = self.reach(np.array([everything, *(one for its in honest for one in its)]))

    def reach(self, policy: Floats) -> Floats:
        """How often each class plays all the way to each move."""
        reach = policy
        for _ in range(self.depth - 1):
            reach = policy * reach.take(self.previous, 0)
        return reach

    def onward(self, policy: Floats, values: Floats) -> Floats:
        """Adds to what each move wins as the seat's last all that its later moves win."""
        total = values
        for _ in range(self.depth):
            total = values + self.followers @ (policy * total)
        return total


class Round:
    """A tree with its payments. Before the draw, every hand is shown after its plain draw."""

    def __init__(self, table: Table) -> None:
        self.tree = Tree(table, short_menu(table))
        self.options = {seat: Options(self.tree, seat) for seat in m.live_seats(table)}
        census, self._drawn = cards(table[m.RANKING]), None
        self._meetings = np.hstack((census.overlaps[1], census.wins))
        if table[m.PHASE] < m.DRAW:
            self._drawn = census.becomes[m.NOT_DRAWN]
            self._meetings = self._drawn @ self._meetings
        self._payments = {seat: self._paid(seat) for seat in self.options}

    def meet(self, reach: Floats) -> Floats:
        """Two rows for each of a seat's moves: how often each of my classes meets that seat
        there, and how often it also wins."""
        return (reach @ self._meetings).reshape(-1, CLASSES)

    def values(self, me: int, met: Mapping[int, Floats]) -> Floats:
        """What each class wins where a move is its last, given `meet` of each other seat. One
        more row says how often it meets them at all."""
        amounts, ((first, its_rows), *others) = self._payments[me]
        chances = met[first].take(its_rows, 0)
        for seat, rows in others:
            chances *= met[seat].take(rows, 0)
        values: Floats = amounts @ chances
        return values if self._drawn is None else values @ self._drawn.T

    def _paid(self, me: int) -> tuple[Floats, list[tuple[int, np.ndarray]]]:
        """[move, event]: the points paid; and each other seat's row of `meet` in each event."""
        others = [seat for seat in self.options if seat != me]
        events = [(-1, 1, [0] * len(others))]
        for node, table in enumerate(self.tree.tables):
            if self.tree.children[node] or table[m.PHASE] == m.UNOPENED:
                continue
            for amount, rivals in [(-table[m.STAKED + me], []), *claims(table, me)]:
                rows = [2 * self.options[seat].last[node] + (seat in rivals) for seat in others]
                events.append((self.options[me].last[node], amount, rows))
        places = {rows: at for at, rows in enumerate({tuple(rows): 0 for *_, rows in events})}
        amounts = np.zeros((len(self.options[me].nodes) + 1, len(places)), np.float32)
        for move, amount, rows in events:
            amounts[move, places[tuple(rows)]] += amount
        return amounts, list(zip(others, np.array(list(places)).T, strict=True))


class _Learner:
    def __init__(self, options: Options) -> None:
        self._options, self._least = options, options.allowed * _TINY
        self._regrets, self._sum = np.zeros_like(self._least), self._least.copy()
        self._match_regrets()

    def learn(self, values: Floats, step: int) -> Floats:
        """Returns what each class wins from the root."""
        options, regrets = self._options, self._regrets
        values = options.onward(self._policy, values)
        values[1:] -= (options.siblings @ (self._policy * values))[1:]
        regrets += values * (options.allowed * step**0.5)
        np.maximum(regrets, regrets * 0.5, out=regrets)
        self._match_regrets()
        self._sum += self.reach * step**3
        won: Floats = values[0]
        return won

    def average(self) -> Floats:
        chances: Floats = self._sum / (self._options.siblings @ self._sum)
        return chances

    def _match_regrets(self) -> None:
        gains = np.maximum(self._regrets, self._least)
        self._policy: Floats = gains / (self._options.siblings @ gains)
        self.reach = self._options.reach(self._policy)


class Solution(NamedTuple):
    game: Round
    ranges: Floats
    policies: dict[int, Floats]  # by seat: each class's chance of each of its moves

    def chances(self, node: int) -> dict[int, Floats]:
        """Of each move at a node."""
        tree, seat = self.game.tree, self.game.tree.tables[node][m.TURN]
        rows = self.game.options[seat].last
        return {tree.moves[at]: self.policies[seat][rows[at]] for at in tree.children[node]}

    def worth(self, node: int) -> Floats:
        """The points that each class of the seat in turn gains over the deal, by its best move."""
        game, me = self.game, self.game.tree.tables[node][m.TURN]
        others = {seat: its for seat, its in game.options.items() if seat != me}
        met = {
            seat: game.meet(its.reach(self.policies[seat]) * self.ranges[seat])
            for seat, its in others.items()
        }
        meets = _TINY + np.prod([met[seat][2 * its.last[node]] for seat, its in others.items()], 0)
        values = game.options[me].onward(self.policies[me], game.values(me, met)[:-1])
        rows = [game.options[me].last[child] for child in game.tree.children[node]]
        best: Floats = values[rows].max(axis=0) / meets
        return best


def round_at(table: Table) -> Round:
    fields = table.copy()
    # The draws show in the ranges alone, so that all of them share one tree.
    fields[m.DREW : m.DREW + m.SEATS] = [m.NOT_DRAWN] * m.SEATS
    return _round(tuple(fields))


@lru_cache(maxsize=16)
def _round(fields: tuple[int, ...]) -> Round:
    return Round(list(fields))


def solve(
    game: Round, ranges: Floats, guard: Guard, honest: Floats, odds: Sequence[float], steps: int
) -> Solution:
    """With its `odds`, a seat that is not guarded against faces straightforward players instead,
    who hold the `honest` ranges. `steps` is for two players, and more take fewer."""
    learners = {seat: _Learner(options) for seat, options in game.options.items()}
    plain = {seat: game.meet(its.honest * honest[seat]) for seat, its in game.options.items()}
    unguarded = [seat for seat in learners if seat != guard.seat]
    from_honest = {seat: odds[seat] * game.values(seat, plain) for seat in unguarded}
    met = {seat: game.meet(learner.reach * ranges[seat]) for seat, learner in learners.items()}
    regrets = np.full((2, CLASSES), _TINY)  # of coming, and of staying away
    for step in range(1, round(steps / (len(learners) - 1) ** 1.5) + 1):
        for seat, learner in learners.items():
            values, held = game.values(seat, met), ranges[seat]
            if seat == guard.seat:
                gain = learner.learn(values[:-1], step) - guard.allowance * values[-1]
                held = held + guard.hands * _coming(regrets, gain * step**0.5)
            else:
                learner.learn((values + from_honest[seat])[:-1], step)
            met[seat] = game.meet(learner.reach * held)
    return Solution(game, ranges, {seat: learner.average() for seat, learner in learners.items()})


def _coming(regrets: Floats, gain: Floats) -> Floats:
    """Learn from what each class gained by coming, and tell how often it will come next."""
    regrets -= gain * (regrets[0] / (regrets[0] + regrets[1]))
    regrets[0] += gain
    np.maximum(regrets, _TINY, out=regrets)
    coming: Floats = regrets[0] / (regrets[0] + regrets[1])
    return coming
