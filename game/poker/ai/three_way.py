"""A last round that more than two began, solved in play once no more than three are left in it.

One solution serves every seat. After a bet of a size that it lacks, the rest is solved again.
"""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.coaching.holdings import SHARES, overlap
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES
from game.poker.ai.heads_up import tree
from game.poker.ai.heads_up.plans import plan_of
from game.poker.ai.heads_up.readings import ALWAYS, Reading, moves_of
from game.poker.ai.heads_up.regrets import Learner
from game.poker.ai.inference import likelihood, possible, weights
from game.poker.ai.model import Table
from game.poker.ai.sizing import Moves, Start, Traced, replayed

_STEPS, _TREMBLE = 50, 1e-4
_MENU: tree.Menu = ((tree.HALF_POT, tree.POT, tree.OVERBET), (tree.POT,))
_UNEXPECTED = 0.02  # the share of a range that may be any hand at all
_INTRUSION = 2.0  # the most that other hands may add to those that usually make such a bet


class _Place(NamedTuple):
    reading: Reading
    ranges: dict[int, Floats]
    worths: dict[int, Floats]  # of each option to its player, by its line


class _Intruder(NamedTuple):
    """Who made an odd bet. Any hand that wins more by it than its `allowance`, the worth of its
    best move in the last solution, is taken to make it too."""

    seat: int
    held: Floats
    allowance: Floats


def is_three_way(table: Table) -> bool:
    began = m.SEATS - table[m.DREW : m.DREW + m.SEATS].count(m.NOT_DRAWN)
    return table[m.PHASE] == m.FINAL and began > 2 and len(tree.players(table)) < m.SEATS


def policy(table: Traced) -> dict[int, Floats]:
    return moves_of([_place(table.start, table.moves).reading], table)


@lru_cache(maxsize=128)
def _place(start: Start, moves: Moves) -> _Place:
    table, before, move = replayed(start, moves), replayed(start, moves[:-1]), moves[-1]
    if not is_three_way(before):
        held = {seat: weights(start, moves, seat, False) for seat in tree.players(table)}
        ranges = {s: h / h.sum() + _UNEXPECTED * possible(table, s) for s, h in held.items()}
        return _solve(table, ranges, None)
    (reading, ranges, worths), seat = _place(start, moves[:-1]), before[m.TURN]
    lines = {choice: reading.line * tree.BASE + choice for choice in reading.options(before)}
    for choice, made in reading.options(before).items():
        if tree.move_for(before, choice) == move:
            ranges = ranges | {seat: ranges[seat] * (made + _TREMBLE)}
            return _Place(reading._replace(line=lines[choice]), ranges, worths)
    if move <= 0:
        return _solve(table, ranges, None)  # after a PAS where BOB was allowed
    usual = ranges[seat] * likelihood(before, moves_of([reading], before), move)
    allowance = np.max([worths[line] for line in lines.values()], axis=0)
    # The new solution leaves out whoever has folded, so the allowance must too.
    for folded in ranges.keys() - tree.players(table):
        allowance /= ranges[folded] @ overlap(table, seat, folded)
    others = ranges[seat] * (_INTRUSION * usual.sum() / ranges[seat].sum())
    return _solve(table, ranges | {seat: usual}, _Intruder(seat, others, allowance))


def _solve(table: Table, ranges: dict[int, Floats], intruder: _Intruder | None) -> _Place:
    lines = tree.Tree(table, _MENU)
    learners = [Learner(options, _TREMBLE) for options in lines.options]
    payers = [_Payer(table, lines, learners, me) for me in range(len(learners))]
    worths = [np.zeros_like(learner.reach) for learner in learners]
    now, mean = dict(ranges), dict.fromkeys(lines.seats, 0 * ALWAYS)
    regrets = np.zeros((2, CLASSES), np.float32)  # of coming, and of staying away
    coming = np.zeros(CLASSES, np.float32)
    shares = np.arange(1, _STEPS + 1, dtype=np.float32) ** 3
    for share in shares / shares.sum():
        for seat, learner, payer, worth in zip(lines.seats, learners, payers, worths, strict=True):
            values = payer.values(now)
            won = learner.learn(values)
            worth += share * values
            if intruder and seat == intruder.seat:
                gain = (won - intruder.allowance) * np.array([1 - coming, -coming])
                regrets = np.maximum(regrets + gain, 1e-20)
                coming = regrets[0] / regrets.sum(axis=0)
                now[seat] = ranges[seat] + coming * intruder.held
            mean[seat] = mean[seat] + share * now[seat]
    options = {line: made for learner in learners for line, made in learner.average().items()}
    by_line = {
        line: worth[row]
        for learner, worth in zip(learners, worths, strict=True)
        for line, row in learner.rows.items()
    }
    return _Place(Reading(plan_of(options, {}), tree.START, ALWAYS), mean, by_line)


class _Payer:
    """What one player's classes win at the ends of the tree, as the others now play."""

    def __init__(self, table: Table, lines: tree.Tree, learners: list[Learner], me: int) -> None:
        seat, rows = lines.seats[me], learners[me].rows
        ends = sorted(lines.ends, key=lambda end: rows[end.last[me]])
        self._rows, self._firsts = np.unique([rows[e.last[me]] for e in ends], return_index=True)
        self._shape = learners[me].reach.shape
        self._rivals = []
        for other, rival in enumerate(lines.seats):
            if other != me:
                met = overlap(table, seat, rival)
                its_rows = np.array([learners[other].rows[end.last[other]] for end in ends])
                self._rivals.append((rival, learners[other], its_rows, met, met * SHARES))
        rivals = [rival for rival in lines.seats if rival != seat]
        # For each set of rivals, the points that are won by beating just those.
        groups = [g for size in range(len(rivals) + 1) for g in combinations(rivals, size)]
        layers = [_layers(end.table, seat) for end in ends]
        won = np.array([[its.get(group, 0) for its in layers] for group in groups], np.float32)
        self._won = won[:, :, None]

    def values(self, ranges: dict[int, Floats]) -> Floats:
        (met, beaten), *second = (
            ((held @ meets)[rows], (held @ beats)[rows])
            for seat, learner, rows, meets, beats in self._rivals
            for held in [learner.reach * ranges[seat]]
        )
        won = self._won
        paid = won[0] * met + won[1] * beaten
        for also_met, also_beaten in second:
            paid = paid * also_met + (won[2] * met + won[3] * beaten) * also_beaten
        values = np.zeros(self._shape, np.float32)
        values[self._rows] = np.add.reduceat(paid.reshape(-1, CLASSES), self._firsts)
        return values


def _layers(table: Table, me: int) -> dict[tuple[int, ...], int]:
    """The pots that a seat plays for, by the rivals who contest them; less its own stake."""
    staked = table[m.STAKED : m.STAKED + m.SEATS]
    layers: dict[tuple[int, ...], int] = {(): -staked[me]}
    if table[m.LIVE + me]:
        rivals, below = [seat for seat in tree.players(table) if seat != me], 0
        for level in sorted({staked[me], *(min(staked[me], staked[seat]) for seat in rivals)}):
            group = tuple([seat for seat in rivals if staked[seat] >= level])
            reached = sum([min(stake, level) for stake in staked])
            layers[group], below = layers.get(group, 0) + reached - below, reached
    return layers
