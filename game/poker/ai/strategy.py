"""Usta's strategy: how often each class of hand makes each move at a table."""

from functools import cache

from game.poker.ai import endgame, three_way
from game.poker.ai.blueprint import stored_policy
from game.poker.ai.data import trained
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES
from game.poker.ai.heads_up import strategy as heads_up
from game.poker.ai.levels.blunders import plain_sizes
from game.poker.ai.model import Table
from game.poker.ai.sizing import Duel, Traced

STEPS = 16  # a stored chance is a whole number of these parts


def policy(table: Table) -> dict[int, Floats]:
    """For each move, or each size of draw, its chance with each class of hand."""
    if isinstance(table, Duel):
        return heads_up.policy(table)
    if isinstance(table, Traced) and is_solved(table):
        return three_way.policy(table) if three_way.is_three_way(table) else endgame.policy(table)
    return stored_policy(table)


def is_solved(table: Table) -> bool:
    """Whether this is a last round that is solved in play."""
    return three_way.is_three_way(table) or endgame.is_between_two(table)


@cache
def plain_draws(ranking: int) -> Floats:
    """[dealt class, final class]: the chances when each hand makes its most valuable draw."""
    drawn: Floats = trained("strategy")["becomes"][ranking, plain_sizes(ranking), range(CLASSES)]
    return drawn
