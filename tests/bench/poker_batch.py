"""Many poker deals played at once, with real cards, for the other poker benchmarks.

Deals that have gone alike so far share one question to the strategy, which answers for every class
of hand. That is about twenty times quicker than the arena, and the deals are the arena's: 100 antes
each, the standard rules, and the antes go back if nobody opens.

Most of the luck is in a few large showdowns. With `smoothed`, one between two players pays each
its chance of winning, given both strategies and the bets, which about halves the margin. That
chance comes from the classes of hand, so it is close but not exact.
"""

from functools import cache, lru_cache
from itertools import combinations
from math import comb

import numpy as np

from game.core.cards import rank_of, suit_of
from game.poker.ai import endgame, three_way
from game.poker.ai import model as m
from game.poker.ai.blueprint import honest_policy
from game.poker.ai.bridge import table_of
from game.poker.ai.coaching.holdings import SHARES, overlap
from game.poker.ai.data import trained
from game.poker.ai.drawing import DRAW_SIZES, best_throw, draw_size, sensible_throw
from game.poker.ai.hands import CLASSES, dealt_class, final_class
from game.poker.ai.heads_up import strategy as duels
from game.poker.ai.sizing import after
from game.poker.ai.strategy import policy
from game.poker.rules.house import Rules
from game.poker.rules.position import before_dealing
from game.poker.rules.ranking import HAND_SIZE, PACK, Ranking, strength
from game.poker.rules.transitions import deal
from game.poker.rules.view import view

ANTE, POINTS = 20, 2000
TEXTBOOK = DRAW_SIZES  # the place of the textbook's throw, after the best one of each size
_BINOMIALS = np.array([[comb(card, place + 1) for card in range(32)] for place in range(HAND_SIZE)])
_LARGE_POT = 20 * ANTE
_DICE = 8  # for each seat; a longer deal uses them again, shifted


def keep_solutions():
    """With equal stacks the same last rounds come again and again."""
    endgame._solve = lru_cache(maxsize=8000)(endgame._solve)
    three_way._place = lru_cache(maxsize=20_000)(three_way._place.__wrapped__)
    duels._last_plan = lru_cache(maxsize=2000)(duels._last_plan.__wrapped__)


def first_view(seats):
    return view(deal(before_dealing(Rules(POINTS, ANTE), 0, (POINTS,) * seats), []), 0)


class Usta:
    """A strategy follows the deal in a state of its own, and answers with each move's chances."""

    textbook = False

    def start(self, seats, seat):
        return table_of(first_view(seats))

    def after(self, state, move):
        return after(state, move)

    def policy(self, state):
        return policy(state)

    def saw(self, state, move, deals, classes):
        """Told which of the deals it made this move in."""


class Honest(Usta):
    textbook = True

    def policy(self, table):
        if table[m.PHASE] != m.DRAW:
            return honest_policy(table, reads_draws=False)
        sizes = np.array([census()["sizes"][hand] for hand in range(CLASSES)])
        return {size: 1.0 * (sizes == size) for size in range(DRAW_SIZES)}


def _numbers(hands):
    """Each hand's place among all hands, from its cards' places in the pack, in rising order."""
    return _BINOMIALS[np.arange(HAND_SIZE), hands].sum(axis=1)


@cache
def census():
    """By the number of a hand: its two classes, its strength, and the cards of each throw."""
    worth, known, rows, sizes = trained("strategy")["worth"][0], {}, [], {}
    for hand in combinations(PACK, HAND_SIZE):
        suits = [suit_of(card) for card in hand]
        long = suits[2] if suits.count(suits[2]) >= 3 else None
        shape = sorted((rank_of(c), suits[at] == long, at) for at, c in enumerate(hand))
        key, order = tuple(part[:2] for part in shape), [part[2] for part in shape]
        if key not in known:
            throws = [
                best_throw(hand, size, worth, Ranking("standard")) for size in range(DRAW_SIZES)
            ]
            throws.append(sensible_throw(hand, Ranking("standard")))
            sizes[dealt_class(hand, Ranking("standard"))] = draw_size(len(throws[-1]))
            power = sum(
                x << 4 * (5 - at) for at, x in enumerate(strength(hand, Ranking("standard")))
            )
            marks = [hand[at] in thrown for thrown in throws for at in order]
            facts = (
                dealt_class(hand, Ranking("standard")),
                final_class(hand, Ranking("standard")),
                power,
            )
            known[key] = len(known), [*facts, *marks]
        rows.append([known[key][0], *order])
    rows = np.array(rows)[np.argsort(_numbers(np.array(list(combinations(range(32), HAND_SIZE)))))]
    facts = np.array([facts for _, facts in known.values()], np.int32)[rows[:, 0]]
    marks = facts[:, 3:].reshape(len(rows), -1, HAND_SIZE).astype(bool)
    throws = np.take_along_axis(marks, np.argsort(rows[:, None, 1:], axis=2), axis=2)
    dealt, final, power = facts[:, :3].T
    return {"dealt": dealt, "final": final, "power": power, "throws": throws, "sizes": sizes}


class Deals:
    def __init__(self, count, seats, seed, smoothed=False):
        self.smoothed = smoothed
        rng = np.random.default_rng(seed)
        packs = rng.permuted(np.tile(np.arange(32, dtype=np.int8), (count, 1)), axis=1)
        dealt = HAND_SIZE * seats
        self.hands = np.sort(packs[:, :dealt].reshape(count, seats, HAND_SIZE), axis=2)
        self.stock, self.seats = packs[:, dealt:], seats
        self.dice = rng.random((count, seats, _DICE), np.float32)

    def play(self, players):
        """[deal, seat]: the antes won."""
        count = len(self.hands)
        self._players, self._won = players, np.zeros((count, self.seats))
        self._held = np.stack([_numbers(self.hands[:, seat]) for seat in range(self.seats)], 1)
        self._drawn = np.zeros(count, int)
        states = [player.start(self.seats, seat) for seat, player in enumerate(players)]
        table = table_of(first_view(self.seats)).copy()
        pasts = [()] * self.seats
        self._follow(table, [(state, ()) for state in states], np.arange(count), pasts)
        return self._won

    def _follow(self, table, states, deals, pasts):
        """Each of `states` is a player's last state, with the moves made since. Each of `pasts`
        is the chances of a seat's moves so far, each with its size if it was a draw."""
        if table[m.PHASE] >= m.OVER:
            return self._pay(table, deals, pasts)
        seat, drawing = table[m.TURN], table[m.PHASE] == m.DRAW
        player, (state, missed) = self._players[seat], states[seat]
        for move in missed:
            state = player.after(state, move)
        states = [(state, ()) if at == seat else known for at, known in enumerate(states)]
        classes = census()["final" if table[m.PHASE] == m.FINAL else "dealt"][
            self._held[deals, seat]
        ]
        moves = sorted(player.policy(state).items())
        bounds = np.cumsum([chances for _, chances in moves], axis=0)[:, classes]
        rounds, die = divmod(len(pasts[seat]), _DICE)
        dice = (self.dice[deals, seat, die] + 0.618 * rounds) % 1
        picks = (bounds[:-1] <= dice * bounds[-1]).sum(axis=0)
        for pick in np.bincount(picks).nonzero()[0].tolist():
            (move, chances), those, following = moves[pick], deals[picks == pick], table.copy()
            longer = pasts.copy()
            longer[seat] += ((chances, move if drawing else None),)
            player.saw(state, move, those, classes[picks == pick])
            if drawing:
                self._draw(those, seat, TEXTBOOK if player.textbook else move)
            (m.draw if drawing else m.speak)(following, move)
            self._follow(following, [(s, (*since, move)) for s, since in states], those, longer)
        return None

    def _draw(self, deals, seat, throw):
        thrown = census()["throws"][self._held[deals, seat], throw]
        count = thrown.sum(axis=1)
        # The stock is short in under one deal in 10,000; its last cards then serve twice.
        top = np.minimum(self._drawn[deals], self.stock.shape[1] - count)
        new = self.stock[deals[:, None], top[:, None] + thrown.cumsum(axis=1) - 1]
        hands = np.sort(np.where(thrown, new, self.hands[deals, seat]), axis=1)
        self._held[deals, seat], self._drawn[deals] = _numbers(hands), top + count

    def _pay(self, table, deals, pasts):
        """Stacks are equal, so there are no side pots."""
        if table[m.PHASE] == m.UNOPENED:
            return
        live, staked = (np.array(table[at : at + self.seats]) for at in (m.LIVE, m.STAKED))
        power = census()["power"][self._held[deals]] * live
        best = power == power.max(axis=1, keepdims=True)
        shares, seats = best / best.sum(axis=1, keepdims=True), live.nonzero()[0]
        known = len(seats) == 2 and not any(self._players[seat].textbook for seat in seats)
        if self.smoothed and known and staked.sum() > _LARGE_POT:
            first, second = (_range(pasts[seat]) for seat in seats)
            met = overlap(table, *seats)
            share = second @ (met * SHARES) @ first / (second @ met @ first)
            shares[:, seats] = share, 1 - share
        self._won[deals] = (shares * staked.sum() - staked) / ANTE


def _range(past):
    held = trained("strategy")["dealt"][0].astype(float)
    for chances, size in past:
        held = held * chances
        if size is not None:
            held = held @ trained("strategy")["becomes"][0, size]
    return held


def against(player, others, deals, seed, seats=4, smoothed=False):
    """The antes that one player wins a deal from a table of others, and the 95% margin. The same
    cards and dice are played from every seat, and count as one sample."""
    batch = Deals(deals // seats, seats, seed, smoothed)
    tables = [[player if seat == at else others for seat in range(seats)] for at in range(seats)]
    won = np.mean([batch.play(table)[:, at] for at, table in enumerate(tables)], axis=0)
    return float(won.mean()), float(1.96 * won.std(ddof=1) / len(won) ** 0.5)
