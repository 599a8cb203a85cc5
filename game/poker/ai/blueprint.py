"""The stored strategy for any table: how often each class of hand makes each move."""

from bisect import bisect_right
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np

from game.poker.ai import choices, situations
from game.poker.ai import model as m
from game.poker.ai.data import trained
from game.poker.ai.drawing import DRAW_SIZES, Floats
from game.poker.ai.hands import CLASSES, KINGS
from game.poker.ai.levels import honesty
from game.poker.ai.levels.blunders import plain_sizes, without_blunders
from game.poker.ai.model import Table
from game.poker.ai.sizing import readings, trained_moves


def stored_policy(table: Table) -> dict[int, Floats]:
    """For each move, or each size of draw, its chance with each class of hand."""
    return {move: made.copy() for move, made in _stored_policy(tuple(table)).items()}


@lru_cache(maxsize=1024)
def _stored_policy(fields: tuple[int, ...]) -> dict[int, Floats]:
    table, chances = list(fields), np.zeros((choices.CHOICES, CLASSES), np.float32)
    for reading, share in readings(table):
        if share:
            chances += share * _chances(reading)
    return without_blunders(table, _by_move(table, chances))


def honest_policy(table: Table, reads_draws: bool) -> dict[int, Floats]:
    """The same for a straightforward player."""
    return _by_move(table, _honest(table, reads_draws))


def _by_move(table: Table, chances: Floats) -> dict[int, Floats]:
    if table[m.PHASE] == m.DRAW:
        return dict(enumerate(chances[:DRAW_SIZES]))
    if table[m.PHASE] == m.OPEN:
        chances[:, :KINGS] = 0
        chances[choices.GIVE_UP, :KINGS] = 1
    moves: dict[int, Floats] = {}
    for move, chance in zip(trained_moves(tuple(table)), chances, strict=True):
        moves[move] = moves[move] + chance if move in moves else chance
    return moves


@cache
def _row_numbers() -> dict[int, int]:
    return {key: row for row, key in enumerate(trained("strategy")["keys"].tolist())}


def _chances(table: Table) -> Floats:
    """[choice, class] from the finest row of this situation, or else from the nearest price.
    Where training met neither, it plays straightforwardly."""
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
    return _honest(table, True)


def _honest(table: Table, reads_draws: bool) -> Floats:
    chances = np.zeros((choices.CHOICES, CLASSES), np.float32)
    if table[m.PHASE] == m.DRAW:
        chances[plain_sizes(table[m.RANKING]), range(CLASSES)] = 1
        return chances
    beats = trained("hands")["beats"][table[m.RANKING]]
    every_class: Any = slice(None)
    wins = honesty.win_chance(table, beats, every_class, reads_draws) * np.ones(CLASSES)
    # A better chance never makes a weaker choice, so each choice takes a run of the classes.
    order, first = np.argsort(wins), 0
    rising = wins[order].tolist()
    while first < CLASSES:
        choice = honesty.honest_choice(table, rising[first])
        end = bisect_right(rising, choice, first, key=partial(honesty.honest_choice, table))
        chances[choice, order[first:end]], first = 1, end
    return chances
