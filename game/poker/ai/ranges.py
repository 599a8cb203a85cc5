"""What each seat may hold, and what a move is worth, if everyone plays as Usta does."""

from random import Random

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.bridge import past
from game.poker.ai.data import trained
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES, RANKINGS
from game.poker.ai.inference import likelihood, narrowed
from game.poker.ai.model import Table
from game.poker.ai.sizing import after
from game.poker.ai.strategy import plain_draws, policy
from game.poker.ai.valuing import payoff
from game.poker.rules.ranking import Ranking
from game.poker.rules.view import View


def read_ranges(view: View) -> Floats:
    """[seat as the model counts it, class]: the chances, from the public history alone."""
    dealt = trained("strategy")["dealt"][RANKINGS.index(Ranking(view.rules.ranking))]
    ranges: Floats = np.tile(dealt, (m.SEATS, 1))
    for table, move in past(view):
        ranges = _updated(table, ranges, move, likelihood(table, policy(table), move))
    return ranges


def worth(table: Table, ranges: Floats, me: int, lines: float, rng: Random) -> float:
    """The points that `me` expects to gain over the whole deal.

    Lines of play likelier than one in `lines` are all followed, and the rest are sampled.
    """
    if table[m.PHASE] >= m.OVER or not table[m.LIVE + me]:
        values = np.zeros(CLASSES, np.float32)
        payoff(table, ranges, me, values, values.copy())
        return float(values @ ranges[me])
    total = weights = 0.0
    die = rng.random()
    for move, chances in policy(table).items():
        share = lines * float(chances @ ranges[table[m.TURN]])
        if share < 1:
            die -= share
            if die >= 0:
                continue
            die, share = die + 1, 1
        following = after(table, move)
        if table[m.PHASE] != following[m.PHASE] == m.FINAL:
            # A copy is no duel: solving each last round that may come would take too long.
            following = following.copy()
        total += share * worth(following, _updated(table, ranges, move, chances), me, share, rng)
        weights += share
    return total / weights if weights else worth(table, ranges, me, 2 * lines, rng)


def answers(table: Table, ranges: Floats, me: int) -> tuple[float, float]:
    """`fold_chance`, and how often `me` would show a better hand than the first who stays in."""
    chance, wins, mine = 1.0, 0.0, _final(table, ranges, me)
    while table[m.PHASE] in (m.BET, m.FINAL) and m.owed(table) and table[m.TURN] != me:
        seat, folds = table[m.TURN], policy(table)[m.FOLD]
        staying = _final(table, ranges * (1 - folds), seat)
        wins += chance * float(mine @ (staying.cumsum() - staying / 2))
        chance *= float(folds @ ranges[seat])
        table = after(table, m.FOLD)
    called = wins / max(1 - chance, 1e-9)
    alone = sum(table[m.LIVE : m.LIVE + m.SEATS]) == table[m.LIVE + me]
    return chance if alone else 0.0, called


def showdown_chance(table: Table, ranges: Floats, me: int) -> float:
    """How often `me` would show the best hand. Once a deal is open, those who have not yet put
    anything into its first round are left out: most of them will fold."""
    finals = [_final(table, ranges, seat) for seat in range(m.SEATS)]
    wins = finals[me]
    for seat, held in enumerate(finals):
        undecided = table[m.PHASE] == m.BET and table[m.WAITING + seat] and not table[m.SAID + seat]
        if seat != me and table[m.LIVE + seat] and not undecided:
            wins = wins * (held.cumsum() - held / 2)
    return float(wins.sum())


def _final(table: Table, ranges: Floats, seat: int) -> Floats:
    held: Floats = ranges[seat]
    return held @ plain_draws(table[m.RANKING]) if table[m.DREW + seat] == m.NOT_DRAWN else held


def _updated(table: Table, ranges: Floats, move: int, chances: Floats) -> Floats:
    held = narrowed(table, ranges[table[m.TURN]], move, chances)
    ranges = ranges.copy()
    ranges[table[m.TURN]] = held / held.sum()
    return ranges
