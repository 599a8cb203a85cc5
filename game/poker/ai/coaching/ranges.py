"""What each seat may hold, whether it is an ordinary player or plays like Usta."""

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.bridge import past, place
from game.poker.ai.data import Floats, cards
from game.poker.ai.hands import CLASSES, KINGS, dealt_class, final_class
from game.poker.ai.honesty import honest_policy
from game.poker.ai.inference import likelihood, narrowed
from game.poker.ai.model import Table
from game.poker.ai.strategy import policy
from game.poker.ai.tracing import after, imagined
from game.poker.rules.view import View

WHIM = 0.1  # how often an ordinary player checks, calls or draws with a hand that does not suit it
_BLUFFS, _RAREST_BLUFF = 0.3, 0.002  # for each bet that they mean, and where they would mean none
_ONE_SIZE = 0.25  # the share of their bets that is about any given size


def foreseen(table: Table) -> Table:
    """The table as the coach reads it. Each seat's part costs a solve of its own, so that is kept
    for last rounds among two or three."""
    solved = table[m.PHASE] == m.FINAL and len(m.live_seats(table)) < m.SEATS
    return table if solved else imagined(table)


def ranges_seen_by(view: View, table: Table) -> Floats:
    """[seat as the model counts it, class]: the chances, without the viewer's cards. The viewer's
    own range is the hand that it holds."""
    me, census = place(view, view.seat or 0), cards(table[m.RANKING])
    drawn = table[m.DREW + me] != m.NOT_DRAWN
    hand = (final_class if drawn else dealt_class)(view.hand, view.ranking)
    dealt = census.dealt * (1 if drawn else census.overlaps[0, :, hand])
    as_usta, as_ordinary = np.tile(dealt.astype(float), (2, m.SEATS, 1))
    for earlier, move in past(view):
        if (seat := earlier[m.TURN]) != me:
            chances = likelihood(earlier, policy(foreseen(earlier)), move)
            as_usta[seat] = narrowed(earlier, as_usta[seat], move, chances)
            chances = _ordinary_likelihood(earlier, as_ordinary[seat], move)
            as_ordinary[seat] = narrowed(earlier, as_ordinary[seat], move, chances)
    # Whichever would oftener have played so counts for more.
    either = as_usta + as_ordinary
    ranges: Floats = (either / either.sum(axis=1, keepdims=True)).astype(np.float32)
    for seat in range(m.SEATS):
        if drawn and table[m.DREW + seat] != m.NOT_DRAWN:
            ranges[seat] *= census.overlaps[1, :, hand]
    ranges[me] = np.arange(CLASSES) == hand
    ranges /= ranges.sum(axis=1, keepdims=True)
    return ranges


def _ordinary_likelihood(table: Table, held: Floats, move: int) -> Floats:
    """How often each class of the range makes a move. The size of a bet is taken to say nothing."""
    moves = honest_policy(table)
    if move <= 0 or table[m.PHASE] == m.DRAW:
        return WHIM + moves.get(move, moves[m.STAY])
    meant = sum((made for total, made in moves.items() if total > 0), np.zeros(CLASSES, np.float32))
    chances: Floats = meant + _BLUFFS * (meant @ held) / held.sum() + _RAREST_BLUFF
    if table[m.PHASE] == m.OPEN:
        chances[:KINGS] = 0
    return _ONE_SIZE * chances


def answers(table: Table, ranges: Floats, me: int) -> tuple[float, float]:
    """How often everyone folds to a bet by `me`, and how often `me` would show a better hand than
    the first who stays in."""
    chance, wins, mine = 1.0, 0.0, final_range(table, ranges, me)
    while table[m.PHASE] in (m.BET, m.FINAL) and m.owed(table) and table[m.TURN] != me:
        seat, folds = table[m.TURN], policy(table)[m.FOLD]
        staying = final_range(table, ranges * (1 - folds), seat)
        wins += chance * float(mine @ (staying.cumsum() - staying / 2))
        chance *= float(folds @ ranges[seat])
        table = after(table, m.FOLD)
    called = wins / max(1 - chance, 1e-9)
    alone = sum(table[m.LIVE : m.LIVE + m.SEATS]) == table[m.LIVE + me]
    return chance if alone else 0.0, called


def showdown_chance(table: Table, ranges: Floats, me: int) -> float:
    """How often `me` would show the best hand. Once a deal is open, those who have not yet put
    anything into its first round are left out: most of them will fold."""
    finals = [final_range(table, ranges, seat) for seat in range(m.SEATS)]
    wins = finals[me]
    for seat, held in enumerate(finals):
        undecided = table[m.PHASE] == m.BET and table[m.WAITING + seat] and not table[m.SAID + seat]
        if seat != me and table[m.LIVE + seat] and not undecided:
            wins = wins * (held.cumsum() - held / 2)
    return float(wins.sum())


def final_range(table: Table, ranges: Floats, seat: int) -> Floats:
    """After the plain draw, for a seat that has not yet drawn."""
    held: Floats = ranges[seat]
    plain = cards(table[m.RANKING]).becomes[m.NOT_DRAWN]
    return held @ plain if table[m.DREW + seat] == m.NOT_DRAWN else held
