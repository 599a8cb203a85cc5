"""Usta: the trained strategy, played with real cards."""

from random import Random

from game.ai.poker import model as m
from game.ai.poker.bridge import action_for, hand_class, table_of
from game.ai.poker.data import trained
from game.ai.poker.drawing import best_throw
from game.ai.poker.model import Table
from game.ai.poker.strategy import policy
from game.poker import actions as act
from game.poker.view import View


def mix(table: Table, hand: int) -> dict[int, float]:
    """The moves that Usta makes with this class of hand, and how often."""
    return {move: float(chances[hand]) for move, chances in policy(table).items() if chances[hand]}


def as_action(view: View, table: Table, move: int) -> act.Action:
    if table[m.PHASE] != m.DRAW:
        return action_for(table, move)
    worth = trained("strategy")["worth"][table[m.RANKING]]
    return act.Draw(best_throw(view.hand, move, worth, view.rules.ranking))


def play_as(view: View, hand: int, rng: Random) -> list[act.Action]:
    """One of the moves that Usta makes with this class of hand."""
    table = table_of(view)
    moves = mix(table, hand)
    return [as_action(view, table, rng.choices(list(moves), list(moves.values()))[0])]


def master(view: View, rng: Random) -> list[act.Action]:
    return play_as(view, hand_class(view), rng)
