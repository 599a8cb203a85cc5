"""Usta's trained strategy: how often each class of hand makes each move at a table."""

from functools import cache

import numpy as np

from game.ai.poker import choices, honesty, situations
from game.ai.poker import model as m
from game.ai.poker.data import trained
from game.ai.poker.drawing import DRAW_SIZES, Floats
from game.ai.poker.hands import CLASSES, KINGS
from game.ai.poker.model import Table

STEPS = 16  # a stored chance is a whole number of these parts


def policy(table: Table) -> dict[int, Floats]:
    """For each move, or each size of draw, its chance with each class of hand."""
    chances = _blend(table)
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


def lower_share(low: float, size: float, high: float) -> float:
    """How often a bet between two known sizes, all in pots, is treated as the lower: the
    pseudo-harmonic mapping, under which the odds of a call are right on average."""
    return (high - size) * (1 + low) / ((high - low) * (1 + size))


@cache
def plain_draws(ranking: int) -> Floats:
    """[dealt class, final class]: the chances when each hand makes its most valuable draw."""
    drawn: Floats = trained("strategy")["becomes"][ranking, _plain_sizes(ranking), range(CLASSES)]
    return drawn


def _plain_sizes(ranking: int) -> list[int]:
    data = trained("strategy")
    sizes: list[int] = (data["becomes"][ranking] @ data["worth"][ranking]).argmax(axis=0).tolist()
    return sizes


@cache
def _row_numbers() -> dict[int, int]:
    return {key: row for row, key in enumerate(trained("strategy")["keys"].tolist())}


def _blend(table: Table) -> Floats:
    """The rows trained at the nearest prices below and above this one, mixed."""
    price, may_raise = situations.price(table), m.may_raise(table)
    details = (situations.FINE, situations.MIDDLE, situations.COARSE)
    contexts = [situations.context(table, detail) for detail in details]
    own = situations.price_class(price)
    below = _nearest(contexts, range(own, 0, -1) if own else range(1), may_raise, price, -1)
    above = _nearest(contexts, range(own, situations.PRICE_CLASSES), may_raise, price, 1)
    if below and above and above[0] > below[0]:
        share = np.float32(lower_share(below[0], price, above[0]))
        return share * _chances(below[1]) + (1 - share) * _chances(above[1])
    nearest = below or above
    return _chances(nearest[1]) if nearest else _honest(table)


def _nearest(
    contexts: list[int], classes: range, may_raise: bool, price: float, side: int
) -> tuple[float, int] | None:
    """The price and number of the first row, through these classes, on that side of the price."""
    rows, prices = _row_numbers(), trained("strategy")["prices"]
    for priced in classes:
        # A bet that leaves no raise is the natural neighbour above one that does.
        for raisable in (True, False) if may_raise and side > 0 and price else (may_raise,):
            keys = (situations.row_key(context, priced, raisable) for context in contexts)
            row = next((rows[key] for key in keys if key in rows), None)
            if row is not None:
                if side * (float(prices[row]) - price) >= 0:
                    return float(prices[row]), row
                break
        if not price:
            break
    return None


def _chances(row: int) -> Floats:
    parts: Floats = trained("strategy")["policies"][row].astype(np.float32)
    parts /= parts.sum(axis=0)
    return parts


def _honest(table: Table) -> Floats:
    """For a situation that training never met."""
    chances = np.zeros((choices.CHOICES, CLASSES), np.float32)
    if table[m.PHASE] == m.DRAW:
        chances[_plain_sizes(table[m.RANKING]), range(CLASSES)] = 1
        return chances
    beats = trained("hands")["beats"][table[m.RANKING]]
    for hand in range(CLASSES):
        chance = honesty.win_chance(table, beats, hand, True)
        chances[honesty.honest_choice(table, chance), hand] = 1
    return chances
