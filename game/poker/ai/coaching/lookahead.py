"""What a move is worth to a real hand, if the others go on as Usta would.

The betting is followed to the end of its round, unlikely raises being taken together. What a hand
will win in a last round that has not begun is estimated from its chance of being the best.
"""

from functools import cached_property

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.bridge import draw_for, hand_class, move_of, place, table_of
from game.poker.ai.coaching.ranges import (
    WHIM,
    answers,
    final_range,
    foreseen,
    ranges_seen_by,
    showdown_chance,
)
from game.poker.ai.coaching.standings import match_chance
from game.poker.ai.data import Floats, cards
from game.poker.ai.drawing import draw_size, final_odds
from game.poker.ai.hands import CLASSES
from game.poker.ai.model import Table
from game.poker.ai.strategy import policy
from game.poker.ai.tracing import after
from game.poker.ai.valuing import claims, pot_share, room_to_bet
from game.poker.rules import actions as act
from game.poker.rules.view import View

_RAREST_LINE = 0.012  # a rarer raise is taken as a call
_OWN_LINE = 0.08  # and one this likely is followed apart from the other sizes
_MOST_RAISES = 3  # that are followed after the move
_OWN_RAISE = 0.3  # a later raise of one's own is tried if Usta makes one this often


class Outlook:
    """One decision. Worths are the seat's points after the deal; or with `for_the_match`, its
    chance of winning the match times all the points, which is the same if `deals` is 0."""

    def __init__(self, view: View, for_the_match: bool = False) -> None:
        self.view, self.for_the_match = view, for_the_match
        self.table, self.hand = table_of(view), hand_class(view)
        self.me = place(view, view.seat or 0)
        self.moves = {move: float(made[self.hand]) for move, made in policy(self.table).items()}
        self.table = foreseen(self.table)
        self.points = sum(self.table[m.POINTS : m.POINTS + m.SEATS]) + view.pot
        self._worths: dict[act.Action, float] = {}

    @cached_property
    def ranges(self) -> Floats:
        return ranges_seen_by(self.view, self.table)

    @cached_property
    def chance(self) -> float:
        """Of showing the best hand."""
        return showdown_chance(self.table, self.ranges, self.me)

    @cached_property
    def stake(self) -> float:
        """What the pot, once called, is worth."""
        called = after(self.table, m.STAY) if m.owed(self.table) else self.table
        if not self.for_the_match:
            return m.winnable(self.table) + m.owed(self.table)
        lost, won = self._extremes(called, True)
        return won - lost

    @property
    def is_call_for_all(self) -> bool:
        """Whether a call closes the round and leaves the seat, or its rivals, nothing to bet."""
        if not m.owed(self.table):
            return False
        called = m.moved(self.table, m.STAY)
        return called[m.PHASE] in (m.DRAW, m.OVER) and not room_to_bet(called, self.me)

    @property
    def bets_after_the_draw(self) -> bool:
        """Whether a call leaves the seat and an opponent something to bet in the next round."""
        return self.view.phase == "bet" and m.may_raise(self.table)

    @property
    def more_to_come(self) -> bool:
        return len(self.view.waiting) > 1 or self.bets_after_the_draw

    @property
    def needed(self) -> int:
        """The chance, in 100, at which a call pays for itself."""
        cost = m.owed(self.table)
        return max(1, percent(cost / (m.winnable(self.table) + cost)))

    @property
    def plain_size(self) -> int:
        """Of the hand's most valuable draw."""
        return int(cards(self.table[m.RANKING]).plain_sizes[self.hand])

    def worth(self, action: act.Action) -> float:
        if action not in self._worths:
            self._worths[action] = self._worth(action)
        return self._worths[action]

    def answers(self, action: act.Action) -> tuple[float, float]:
        """How often everyone folds to a raise, and how often the hand is best when they do not."""
        return answers(after(self.table, move_of(self.table, action)), self.ranges, self.me)

    def risk(self, action: act.Action) -> int:
        """The points that a raise adds, as far as anybody can match them."""
        total = min(move_of(self.table, action), m.deepest_bet(self.table))
        return total - self.table[m.BETS + self.me]

    def drawn(self, draw: act.Draw) -> tuple[Table, Floats]:
        """The table and the ranges after the seat's draw."""
        ranges = self.ranges.copy()
        ranges[self.me] = final_odds(self.view.hand, draw.thrown, self.view.ranking)
        return after(self.table.copy(), draw_size(len(draw.thrown))), ranges

    def _worth(self, action: act.Action) -> float:
        if isinstance(action, act.Draw):
            table, ranges = self.drawn(action)
            return self._at_the_end(table, ranges, ranges[self.me])
        move = move_of(self.table, action)
        worth = self._follow(after(self.table, move), self.ranges, 1.0, _MOST_RAISES)
        if move > 0 and self.risk(action) > 0:
            # Usta folds enough to let any bluff break even, however large. People don't.
            (folds, called), pot = self.answers(action), m.pot(self.table)
            ahead = min(1.0, (self.chance - (1 - folds) * called) / max(folds, 1e-6))
            dearer = (1 - ahead) * (pot + self.risk(action)) - ahead * self.risk(action)
            scale = min(1.0, self.stake / pot) if self.for_the_match else 1.0
            worth -= WHIM * folds * max(0.0, dearer) * scale
        return worth

    def _follow(self, table: Table, ranges: Floats, reach: float, raises: int) -> float:
        if table[m.PHASE] == m.DRAW or table[m.PHASE] >= m.OVER or not table[m.LIVE + self.me]:
            return self._at_the_end(table, ranges, self._final_hand)
        seat = table[m.TURN]
        if seat == self.me:
            return max(
                self._follow(after(table, move), ranges, reach, raises - (move > 0))
                for move in self._own_moves(table, raises > 0 and reach > _RAREST_LINE)
            )
        worth = weight = 0.0
        for move, held in _replies(table, ranges[seat], reach if raises > 0 else 0).items():
            if (chance := float(held.sum())) > 1e-5:
                following = ranges.copy()
                following[seat] = held / chance
                line = after(table, move), following, reach * chance, raises - (move > 0)
                worth, weight = worth + chance * self._follow(*line), weight + chance
        return worth / weight

    def _own_moves(self, table: Table, may_raise: bool) -> list[int]:
        moves = [m.STAY, m.FOLD] if m.owed(table) else [m.STAY]
        if may_raise and m.may_raise(table):
            raises = {move: made[self.hand] for move, made in policy(table).items() if move > 0}
            if sum(raises.values()) >= _OWN_RAISE:
                moves.append(max(raises, key=raises.__getitem__))
        return moves

    @cached_property
    def _final_hand(self) -> Floats:
        if self.view.phase == "final":
            held: Floats = self.ranges[self.me]
            return held
        draw = draw_for(self.view, self.plain_size)
        return final_odds(self.view.hand, draw.thrown, self.view.ranking)

    def _at_the_end(self, table: Table, ranges: Floats, mine: Floats) -> float:
        me, kept = self.me, table[m.POINTS + self.me]
        if table[m.PHASE] == m.UNOPENED:
            held = [table[m.POINTS + seat] + table[m.STAKED + seat] for seat in range(m.SEATS)]
            return self._value(held, self.view.paid_deals, False)
        to_come = self.view.phase != "final" and table[m.PHASE] != m.OVER
        gain = self._share(table, ranges, mine, to_come) if table[m.LIVE + me] else 0.0
        if not self.for_the_match:
            return kept + gain
        lost, won = self._extremes(table, table[m.PHASE] != m.OVER)
        return min(self.points, max(0.0, lost + (won - lost) * gain / _winnable(table, me)))

    def _share(self, table: Table, ranges: Floats, mine: Floats, to_come: bool) -> float:
        """The points that the seat expects to take from the middle."""
        share, beats = np.zeros(CLASSES, np.float32), {}
        for seat in m.live_seats(table):
            held = final_range(table, ranges, seat)
            beats[seat] = held.cumsum() - held / 2
        room = room_to_bet(table, self.me) if to_come else 0.0
        for amount, rivals in claims(table, self.me):
            wins = np.prod([beats[seat] for seat in rivals], axis=0)
            share += amount * pot_share(wins, room if rivals else 0.0)
        return float(share @ mine)

    def _extremes(self, table: Table, unfinished: bool) -> tuple[float, float]:
        """The worth of losing the pot to any one of the others, and of winning it."""
        live = [seat for seat in range(m.SEATS) if table[m.LIVE + seat]]
        paid = self.view.paid_deals + 1
        worths = {seat: self._value(_won_by(table, seat), paid, unfinished) for seat in live}
        won = worths.pop(self.me, None)
        lost = sum(worths.values()) / len(worths) if worths else won or 0.0
        return lost, lost if won is None else won

    def _value(self, points: list[int], paid_deals: int, unfinished: bool) -> float:
        if not self.for_the_match:
            return points[self.me]
        playing = [held * self._seated[seat] for seat, held in enumerate(points)]
        return self.points * match_chance(playing, self.me, self.view.rules, paid_deals, unfinished)

    @cached_property
    def _seated(self) -> list[bool]:
        here = {place(self.view, seat) for seat, seated in enumerate(self.view.seated) if seated}
        return [seat in here for seat in range(m.SEATS)]


def percent(chance: float) -> int:
    return max(0, min(100, round(100 * chance)))


def _replies(table: Table, held: Floats, reach: float) -> dict[int, Floats]:
    """For each move that is followed, the part of the range that makes it."""
    replies = {move: held * made for move, made in policy(table).items()}
    chances = {move: float(part.sum()) for move, part in replies.items() if move > 0}
    rare = [move for move, chance in chances.items() if reach * chance < _OWN_LINE]
    if rare:
        together = np.sum([replies.pop(move) for move in rare], axis=0)
        if reach * together.sum() >= _RAREST_LINE:
            replies[max(rare, key=chances.__getitem__)] = together
        else:
            replies[m.STAY] = replies[m.STAY] + together
    return replies


def _winnable(table: Table, seat: int) -> int:
    return sum([min(table[m.STAKED + other], table[m.STAKED + seat]) for other in range(m.SEATS)])


def _won_by(table: Table, winner: int) -> list[int]:
    """The points once a seat has won all that it can, and the rest has gone back."""
    reach = table[m.STAKED + winner]
    points = [table[m.POINTS + s] + max(0, table[m.STAKED + s] - reach) for s in range(m.SEATS)]
    points[winner] += _winnable(table, winner)
    return points
