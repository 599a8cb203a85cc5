"""Habits that change how a level plays poker, and hardly how well.

Each touches only decisions that are close, so the regulars can differ and a level stays a level.
"""

from dataclasses import dataclass
from random import Random

from game.ai.advice import Player
from game.poker.ai import choices, hands
from game.poker.ai import model as m
from game.poker.ai.bridge import action_for, hand_class, move_of, table_of, without_blunder
from game.poker.ai.levels.lead import lead_matters
from game.poker.ai.levels.players import PLAYERS
from game.poker.ai.model import Table
from game.poker.rules import actions as act
from game.poker.rules.view import View

_ACES, _TRIPS = 6, 16  # after the draw: a pair of aces, and the least above two pairs
_FAIR_PRICE, _CHEAP_PRICE = 1.0, 0.5  # in pots
_LARGEST = 1.5  # a bet of more pots keeps its size
_DRAWS = (hands.OPEN_ENDED, hands.FOUR_FLUSH, *range(hands.QUEENS, hands.KINGS))


@dataclass(frozen=True)
class Style:
    bluffs: float = 0.0  # how often it bets a weak hand, or raises a draw, when the level would not
    calls: float = 0.0  # how often it calls a cheap bet with something that the level folds
    traps: float = 0.0  # how often it waits with a good hand while somebody may still bet
    size: float = 1.0  # its ordinary bets, as a multiple of the level's


STYLES: dict[str, Style] = {
    "plain": Style(),
    "bluffer": Style(bluffs=0.6),
    "caller": Style(calls=0.9),
    "trapper": Style(traps=0.85),
    "bold": Style(size=1.7),
    "careful": Style(size=0.5),
}


def styled(level: str, style: str) -> Player:
    player, habits = PLAYERS[level], STYLES[style]

    def play(view: View, rng: Random) -> list[act.Action]:
        (action,) = player(view, rng)
        # Usta puts its habits aside when the match is at stake.
        if view.phase == "draw" or (level == "master" and lead_matters(view)):
            return [action]
        table = table_of(view)
        move = move_of(table, action)
        changed = in_style(habits, table, hand_class(view), move, rng.random())
        if changed == move:
            return [action]
        return [without_blunder(view, table, action_for(table, changed))]

    return player if habits == Style() else play


def in_style(style: Style, table: Table, hand: int, move: int, die: float) -> int:
    """The move that takes the place of the level's, for a throw of the die from 0 to 1."""
    final, facing = table[m.PHASE] == m.FINAL, m.high_bet(table)
    if move > 0:
        good = hand >= (_TRIPS if final else hands.ACES)
        others_to_speak = sum(table[m.WAITING : m.WAITING + m.SEATS]) > 1
        if die < style.traps and good and not facing and others_to_speak:
            return m.STAY
        return _resized(table, move, style.size)
    if table[m.PHASE] == m.OPEN or table[m.RAISES] > 1:
        return move
    if final:
        bluffable = not facing and hand < _ACES and sum(table[m.LIVE : m.LIVE + m.SEATS]) == 2
        worth_a_look = hand >= _ACES and m.price(table) <= _CHEAP_PRICE
    else:
        bluffable = hand in _DRAWS and m.price(table) <= _FAIR_PRICE
        worth_a_look = hand >= hands.OPEN_ENDED and m.price(table) <= _CHEAP_PRICE
    if die < style.bluffs and bluffable:
        raised = choices.move_for(table, choices.HALF_POT)
        return raised if 0 < raised < m.deepest_bet(table) else move
    return m.STAY if die < style.calls and worth_a_look else move


def _resized(table: Table, total: int, size: float) -> int:
    high = m.high_bet(table)
    resized = high + max(table[m.STEP], round(size * (total - high)))
    ordinary = total <= choices.raise_total(table, _LARGEST)
    return resized if ordinary and max(total, resized) < m.deepest_bet(table) else total
