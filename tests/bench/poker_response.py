"""What a best response wins from a table of Ustas, in antes a deal.

python -m tests.bench.poker_response [--seats N] [--pack NAME] [--ranking NAME] [--antes N]
                                     [--any-size] [--rarest P] [--deals N] [--seed N]

The response is computed for each seat over ranges of the classes of hand. It asks the game's own
`policy` at every turn, so last rounds are solved as they are in play. Then it is played on real
cards, which shows whether the classes and their overlaps told the truth.
"""

from functools import reduce
from statistics import fmean

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.bridge import table_of
from game.poker.ai.choices import ANY_STACK, raise_total
from game.poker.ai.data import cards
from game.poker.ai.hands import CLASSES, KINGS
from game.poker.ai.plans import planned_worth
from game.poker.ai.strategy import policy
from game.poker.ai.tracing import after
from game.poker.ai.tree import FIRST_ROUND, offered, short_menu
from game.poker.ai.valuing import pot_share, room_to_bet
from tests.bench.poker_batch import ANTE, Usta, against, keep_plans, table_options, view_for

# Raises that Usta's trees lack, in pots: between their sizes, and beyond them.
ODD_SIZES = {m.BET: (0, 0.35, 0.75, 1.5, 3.2, 9), m.FINAL: (0, 0.75, 1.6, 5, ANY_STACK)}

_NEGLIGIBLE = 2e-6


class Response:
    """For one seat.

    A last round that the others bring about less often than `rarest` is not solved: it counts for
    what it was worth in training, and on real cards the response plays it as Usta would.

    With `any_size` it may also bet sizes that Usta's trees lack. After the draw each of those costs
    a solve, so they are tried only in the last rounds that the response comes to without them."""

    def __init__(self, table, me, any_size=False, rarest=1e-3):
        self.me, self.rarest, self.census = me, rarest, cards(table[m.RANKING])
        self.choices = {}  # by the moves so far: the move that each class makes
        self.odd = {m.BET} if any_size else set()
        self._solved = {}  # what each class wins in a last round, by the moves before it
        ranges = {seat: self.census.dealt for seat in m.live_seats(table) if seat != me}
        won = self._value(table, ranges, 0)
        if any_size:
            self.odd.add(m.FINAL)
            self._solved = {at: it for at, it in self._solved.items() if not self._comes_to(at)}
            won = self._value(table, ranges, 0)
        self.won = float(won @ self.census.dealt) / ANTE

    def _comes_to(self, moves):
        taken = [self.choices.get(moves[:at], move) == move for at, move in enumerate(moves)]
        return (self.census.dealt * reduce(np.logical_and, taken)).any()

    def _met(self, ranges, stage):
        met = 1.0
        for held in ranges.values():
            met = met * (held if np.isscalar(held) else held @ self.census.overlaps[stage])
        return met

    def _value(self, table, ranges, stage):
        """The points that each class wins, times how often it meets these ranges."""
        me, phase = self.me, table[m.PHASE]
        if phase == m.UNOPENED:
            return np.zeros(CLASSES)
        if not table[m.LIVE + me]:
            return -table[m.STAKED + me] * self._met(ranges, stage)
        if len(m.live_seats(table)) == 1:
            return (m.pot(table) - table[m.STAKED + me]) * self._met(ranges, stage)
        reach = np.prod([np.sum(held) for held in ranges.values()])
        if not stage and (phase > m.DRAW or (phase == m.DRAW and reach < self.rarest / 10)):
            return self._after_the_draw(table, ranges, reach)
        if phase == m.OVER:
            return self._shown(table, ranges, 0.0)
        if table[m.TURN] == me:
            return self._best(table, ranges, stage, reach)
        seat, value = table[m.TURN], np.zeros(CLASSES)
        for move, made in policy(table).items():
            if (held := ranges[seat] * made).sum() * reach > _NEGLIGIBLE * ranges[seat].sum():
                value += self._value(after(table, move), ranges | {seat: held}, stage)
        return value

    def _best(self, table, ranges, stage, reach):
        final, raises = table[m.PHASE] == m.FINAL, table[m.RAISES]
        menu = FIRST_ROUND
        if final:
            menu, raises = short_menu(table), raises > 0 and raises - 1
        moves = offered(table, menu[raises] if raises < len(menu) else ())
        if max(table[m.PHASE], m.BET) in self.odd and m.may_raise(table) and reach >= self.rarest:
            odd = (raise_total(table, share) for share in ODD_SIZES[max(table[m.PHASE], m.BET)])
            moves = sorted({*moves, *(min(total, m.deepest_bet(table)) for total in odd)})
        values = np.array([self._value(after(table, move), ranges, stage) for move in moves])
        if table[m.PHASE] == m.OPEN:
            values[1:, :KINGS] = -np.inf
        self.choices[table.moves] = np.array(moves, np.int16)[values.argmax(axis=0)]
        return values.max(axis=0)

    def _after_the_draw(self, table, ranges, reach):
        """As in training, only a class's mean result is carried back through its draw."""
        me, becomes = self.me, self.census.becomes
        final = {
            seat: held @ becomes[table[m.DREW + seat]] if table[m.LIVE + seat] else held.sum()
            for seat, held in ranges.items()
        }
        if table[m.PHASE] == m.FINAL and reach >= self.rarest:
            if table.moves not in self._solved:
                self._solved[table.moves] = self._value(table, final, 1)
            won = self._solved[table.moves]
        elif table[m.PHASE] == m.FINAL and (share := planned_worth(table, me, me)) is not None:
            won = (share * m.pot(table) - table[m.STAKED + me]) * self._met(final, 1)
        else:
            won = self._shown(table, final, room_to_bet(table, me))
        mine = becomes[table[m.DREW + self.me]]
        return mine @ won / (mine @ self._met(final, 1) + 1e-30) * self._met(ranges, 0)

    def _shown(self, table, ranges, room):
        wins = np.ones(CLASSES)
        for seat, held in ranges.items():
            if table[m.LIVE + seat]:
                wins *= held @ self.census.wins / (held @ self.census.overlaps[1])
        share = pot_share(wins, room)
        return (share * m.pot(table) - table[m.STAKED + self.me]) * self._met(ranges, 1)


class Responder(Usta):
    def __init__(self, responses):
        self.choices = {at: made for it in responses for at, made in it.choices.items()}

    def policy(self, table):
        if (made := self.choices.get(getattr(table, "moves", None))) is None:
            return policy(table)
        return {move: 1.0 * (made == move) for move in set(made.tolist())}


if __name__ == "__main__":
    parser = table_options(__doc__, deals=1_200_000)
    parser.add_argument("--any-size", action="store_true")
    parser.add_argument("--rarest", type=float, default=1e-3)
    given = parser.parse_args()
    keep_plans()
    seen = view_for(given)
    found = [
        Response(table_of(seen), me, given.any_size, given.rarest) for me in range(given.seats)
    ]
    print(f"over ranges: {fmean(response.won for response in found):+.3f}", flush=True)
    if given.deals:
        mean, margin = against(Responder(found), Usta(), given.deals, given.seed, seen)
        print(f"on real cards: {mean:+.3f} ± {margin:.3f}")
