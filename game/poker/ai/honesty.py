"""Straightforward poker: believe the bets, bet by strength, call by pot odds."""

from bisect import bisect_right
from functools import lru_cache, partial

import numpy as np

from game.poker.ai import choices
from game.poker.ai import model as m
from game.poker.ai.data import Floats, cards
from game.poker.ai.drawing import DRAW_SIZES
from game.poker.ai.hands import CLASSES, KINGS
from game.poker.ai.model import Table

# What an opponent is put on before the draw: a hand that cannot open but plays on, any hand
# that plays on, and then these top shares of the hands that can open.
PASSER, _CALLER, OPENER = range(3)
TOP_SHARES = (1.0, 0.5, 0.25, 0.12, 0.05)
TIERS = OPENER + len(TOP_SHARES)
# The rows of a tier's chances: by the size of the opponent's draw, for any draw, and for a hand
# that has not drawn yet itself.
ANY_DRAW, UNDRAWN = 4, 5
_DOUBT = 0.08  # how often a bet is taken to mean nothing
_STRONG, _GOOD, _GOOD_TO_RAISE = 0.85, 0.6, 0.76
_CAUTION = 0.8  # after the draw, a close call is a losing one


def honest_policy(table: Table, reads_draws: bool = False) -> dict[int, Floats]:
    """For each move, or each size of draw, its chance with each class of hand. It is shared."""
    return _policy(tuple(table), reads_draws)


@lru_cache(maxsize=1024)
def _policy(fields: tuple[int, ...], reads_draws: bool) -> dict[int, Floats]:
    table = list(fields)
    if table[m.PHASE] == m.DRAW:
        sizes = np.eye(DRAW_SIZES, dtype=np.float32)[cards(table[m.RANKING]).plain_sizes]
        return dict(enumerate(sizes.T))
    plain = {choices.move_for(table, choice) for choice in (choices.GIVE_UP, choices.CALL)}
    moves = {move: np.zeros(CLASSES, np.float32) for move in sorted(plain)}
    shut_out = KINGS if table[m.PHASE] == m.OPEN else 0
    moves[m.STAY][:shut_out] = 1
    # A better chance never makes a weaker choice, so each choice takes a run of the classes.
    wins = win_chances(table, reads_draws)[shut_out:]
    order, first = np.argsort(wins), 0
    rising = wins[order].tolist()
    while first < len(rising):
        choice = honest_choice(table, rising[first])
        end = bisect_right(rising, choice, first, key=partial(honest_choice, table))
        made = moves.setdefault(choices.move_for(table, choice), np.zeros(CLASSES, np.float32))
        made[shut_out + order[first:end]], first = 1, end
    return moves


def win_chances(table: Table, reads_draws: bool) -> Floats:
    """How often the seat in turn believes that each class wins."""
    me, final = table[m.TURN], table[m.PHASE] == m.FINAL
    beats, chance = cards(table[m.RANKING]).tiers, np.ones(CLASSES, np.float32)
    for seat in range(m.SEATS):
        if seat == me or not table[m.LIVE + seat]:
            continue
        if final:
            tier = _tier(table, seat, table[m.EARLY_SAID + seat], table[m.EARLY_BETS + seat])
            row = table[m.DREW + seat] if reads_draws else ANY_DRAW
            chance *= _against_bet(table, seat, beats[tier, row])
        elif table[m.SAID + seat] or not table[m.POINTS + seat]:
            tier = _tier(table, seat, table[m.SAID + seat], table[m.BETS + seat])
            chance *= beats[tier, UNDRAWN]
        elif not table[m.PASSED + seat]:
            # About a third of those yet to speak will play on.
            chance *= (2 + beats[OPENER, UNDRAWN]) / 3
    return chance


def honest_choice(table: Table, chance: float) -> int:
    """For a hand that may open, or any hand once the deal is open."""
    cost = m.owed(table)
    if table[m.PHASE] == m.OPEN:
        return choices.POT if chance > 0.6 else choices.HALF_POT
    if chance > (_GOOD_TO_RAISE if cost else _STRONG):
        return choices.POT
    if cost == 0:
        return choices.HALF_POT if chance > _GOOD else choices.CALL
    if table[m.PHASE] == m.FINAL:
        chance *= _CAUTION
    return choices.CALL if chance * (m.winnable(table) + cost) >= cost else choices.GIVE_UP


def _tier(table: Table, seat: int, said: int, bet: int) -> int:
    pots = min(bet, table[m.STAKED + table[m.TURN]] + m.owed(table)) / table[m.FIRST_POT]
    tier = OPENER + (pots > 1.5) + (pots > 3.5) + (pots > 8) + (pots > 18)
    if said == m.RAISED:
        return max(tier, OPENER + 1)
    if said == m.LED:
        return tier if seat == table[m.RAISER] else max(OPENER, tier - 1)
    return PASSER if table[m.PASSED + seat] and pots <= 1.5 else tier - 1


def _against_bet(table: Table, seat: int, beaten: Floats) -> Floats:
    """The greater a bet after the draw, the smaller the top share of hands that it stands for."""
    pots = table[m.BETS + seat] / table[m.ROUND_POT]
    share = 1 / (1 + (1.5 if table[m.SAID + seat] >= m.LED else 0.75) * pots)
    ahead = 1 - (1 - beaten) / share
    chances: Floats = _DOUBT * beaten + (1 - _DOUBT) * np.maximum(ahead, 0)
    return chances
