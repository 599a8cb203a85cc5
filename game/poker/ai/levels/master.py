"""Usta: the trained strategy, played with real cards."""

from random import Random

from game.poker.ai import model as m
from game.poker.ai.bridge import action_for, draw_for, hand_class, table_of
from game.poker.ai.levels.lead import for_the_lead, lead_matters
from game.poker.ai.model import Table
from game.poker.ai.strategy import policy
from game.poker.rules import actions as act
from game.poker.rules.view import View


def as_action(view: View, table: Table, move: int) -> act.Action:
    return draw_for(view, move) if table[m.PHASE] == m.DRAW else action_for(table, move)


def play_as(view: View, hand: int, rng: Random) -> list[act.Action]:
    """One of the moves that Usta makes with this class of hand."""
    table = table_of(view)
    moves = policy(table)
    (move,) = rng.choices(list(moves), [float(made[hand]) for made in moves.values()])
    return [as_action(view, table, move)]


def master(view: View, rng: Random) -> list[act.Action]:
    (action,) = play_as(view, hand_class(view), rng)
    return [for_the_lead(view, action) if lead_matters(view) else action]
