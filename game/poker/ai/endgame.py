"""A last round that two began at a table of three or four, solved in play."""

from functools import lru_cache

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.blueprint import honest_policy, stored_policy
from game.poker.ai.coaching.holdings import overlap
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES
from game.poker.ai.heads_up import tree
from game.poker.ai.heads_up.last_round import LastRound
from game.poker.ai.heads_up.plans import Plan, plan_of
from game.poker.ai.heads_up.readings import ALWAYS, Reading, follow, moves_of
from game.poker.ai.inference import possible, weights
from game.poker.ai.model import Table
from game.poker.ai.sizing import Moves, Start, Traced, replayed

_STEPS = 120
_MENU: tree.Menu = (
    (tree.LEAST, tree.HALF_POT, tree.POT, tree.OVERBET),
    (tree.LEAST, tree.POT, tree.OVERBET),
    (tree.POT,),
)
# Before the deal, the chance that the opponent is a straightforward player; and the most
# that its play can make of that chance.
_HONEST, _SUREST = 0.14, 0.4
# The share of the other's range that is taken as given, and the weight of any other hand.
_TRUSTED, _UNEXPECTED = 0.75, 0.2


def is_between_two(table: Table) -> bool:
    """Whether two are left in the last round, both playing for all that the others left."""
    if table[m.PHASE] != m.FINAL or len(seats := tree.players(table)) != 2:
        return False
    reach = min(table[m.STAKED + seat] + table[m.POINTS + seat] for seat in seats)
    return all(table[m.STAKED + seat] <= reach or seat in seats for seat in range(m.SEATS))


def policy(table: Traced) -> dict[int, Floats]:
    return moves_of(_readings(table.start, table.moves, table[m.TURN]), table)


@lru_cache(maxsize=256)
def _readings(start: Start, moves: Moves, me: int) -> list[Reading]:
    before = replayed(start, moves[:-1])
    if is_between_two(before):
        return follow(_readings(start, moves[:-1], me), before, moves[-1], me)
    return [Reading(_solve(start, moves, me), tree.START, ALWAYS)]


def _solve(start: Start, moves: Moves, me: int) -> Plan:
    """A strategy that trusted the other's range would fold to any hand that it does not expect. So
    the other comes more often with any hand that wins more than it does in the stored strategy."""
    table = replayed(start, moves)
    seats = tree.players(table)
    mine = seats.index(me)
    other, rival = 1 - mine, seats[1 - mine]
    game = LastRound(table, _MENU, overlap=overlap(table, *seats))
    ours, theirs = game.learners[mine], game.learners[other]

    my_range, their_range = (weights(start, moves, seat, False) for seat in (me, rival))
    my_range = my_range / my_range.sum()
    honest = weights(start, moves, rival, True) * _HONEST / (their_range.sum() * (1 - _HONEST))
    honest *= min(1, _SUREST / (1 - _SUREST) / (honest.sum() + 1e-9))
    their_range = their_range / their_range.sum()
    fixed = _habits(game, other, True) * honest if honest.any() else np.zeros_like(theirs.reach)
    stored = _habits(game, other, False)
    allowance = (game.values(other, _habits(game, mine, False) * my_range) * stored).sum(axis=0)

    sure = _TRUSTED * their_range
    free = 2 * (their_range - sure) + _UNEXPECTED * possible(table, rival)
    regrets = np.zeros((2, CLASSES), np.float32)  # of coming, and of staying away
    coming = np.full(CLASSES, 0.5, np.float32)
    for _ in range(_STEPS):
        ours.learn(game.values(mine, theirs.reach * (sure + coming * free) + fixed))
        gain = theirs.learn(game.values(other, ours.reach * my_range)) - allowance
        regrets = np.maximum(regrets + gain * np.array([1 - coming, -coming]), 1e-9)
        coming = regrets[0] / regrets.sum(axis=0)
    return plan_of(ours.average() | theirs.average(), {})


def _habits(game: LastRound, player: int, honest: bool) -> Floats:
    """[option, class]: how often the stored strategy, or a straightforward player, gets there."""
    learner = game.learners[player]
    chances = np.zeros_like(learner.reach)
    offers: dict[int, list[tree.Option]] = {}
    for option in game.tree.options[player]:
        offers.setdefault(option.line // tree.BASE, []).append(option)
    for line, options in offers.items():
        if (
            options[0].previous != tree.START
            and not chances[learner.rows[options[0].previous]].any()
        ):
            continue
        table = game.tree.tables[line].copy()
        table[m.BELOW] = m.high_bet(table)  # so that the bet is read as it stands
        rows = {tree.move_for(table, o.line % tree.BASE): learner.rows[o.line] for o in options}
        for move, made in (honest_policy(table, False) if honest else stored_policy(table)).items():
            chances[rows[min(rows, key=lambda offered: abs(offered - move))]] += made
    return learner.reach_of(chances)
