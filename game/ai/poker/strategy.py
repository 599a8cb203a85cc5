"""Usta's trained strategy: how often each class of hand makes each move at a table."""

from functools import cache

import numpy as np

from game.ai.poker import choices, honesty, situations
from game.ai.poker import model as m
from game.ai.poker.blunders import call_with_good_hands, made_hands, plain_sizes
from game.ai.poker.data import trained
from game.ai.poker.drawing import DRAW_SIZES, Floats
from game.ai.poker.hands import CLASSES, KINGS
from game.ai.poker.heads_up import strategy as heads_up
from game.ai.poker.model import Table
from game.ai.poker.sizing import Duel, readings

STEPS = 16  # a stored chance is a whole number of these parts


def policy(table: Table) -> dict[int, Floats]:
    """For each move, or each size of draw, its chance with each class of hand."""
    if isinstance(table, Duel):
        return heads_up.policy(table)
    chances = np.zeros((choices.CHOICES, CLASSES), np.float32)
    for reading, share in readings(table):
        chances += share * _chances(reading)
    _forbid_blunders(table, chances)
    if table[m.PHASE] == m.DRAW:
        return dict(enumerate(chances[:DRAW_SIZES]))
    if table[m.PHASE] == m.OPEN:
        chances[:, :KINGS] = 0
        chances[choices.GIVE_UP, :KINGS] = 1
    moves: dict[int, Floats] = {}
    for choice, chance in enumerate(chances):
        move = choices.move_for(table, choice)
        moves[move] = moves[move] + chance if move in moves else chance
    return moves


def _forbid_blunders(table: Table, chances: Floats) -> None:
    """Rarely trained rows are noisy. Whatever they say, a made hand is not broken, the best hands
    are not folded, and good ones are not folded to a trifle."""
    if table[m.PHASE] == m.DRAW:
        made = made_hands(table[m.RANKING])
        chances[:, made] = 0
        chances[0, made] = 1
        return
    call_with_good_hands(table, chances[choices.CALL], chances[choices.GIVE_UP])


@cache
def plain_draws(ranking: int) -> Floats:
    """[dealt class, final class]: the chances when each hand makes its most valuable draw."""
    drawn: Floats = trained("strategy")["becomes"][ranking, plain_sizes(ranking), range(CLASSES)]
    return drawn


@cache
def _row_numbers() -> dict[int, int]:
    return {key: row for row, key in enumerate(trained("strategy")["keys"].tolist())}


def _chances(table: Table) -> Floats:
    """[choice, class] from the finest row of this situation, or else from the nearest price."""
    rows, may_raise = _row_numbers(), m.may_raise(table)
    priced = situations.price_class(situations.price(table))
    for near in (priced, priced + 1, priced - 1):
        if near != priced and not (priced and 0 < near < situations.PRICE_CLASSES):
            continue
        for detail in (situations.FINE, situations.MIDDLE, situations.COARSE):
            key = situations.row_key(situations.context(table, detail), near, may_raise)
            if key in rows:
                parts: Floats = trained("strategy")["policies"][rows[key]].astype(np.float32)
                parts /= parts.sum(axis=0)
                return parts
    return _honest(table)


def _honest(table: Table) -> Floats:
    """For a situation that training never met."""
    chances = np.zeros((choices.CHOICES, CLASSES), np.float32)
    if table[m.PHASE] == m.DRAW:
        chances[plain_sizes(table[m.RANKING]), range(CLASSES)] = 1
        return chances
    beats = trained("hands")["beats"][table[m.RANKING]]
    for hand in range(CLASSES):
        chance = honesty.win_chance(table, beats, hand, True)
        chances[honesty.honest_choice(table, chance), hand] = 1
    return chances
