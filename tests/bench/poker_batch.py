"""Many poker deals played at once, with real cards, for the other poker benchmarks.

Deals that have gone alike so far share one question to the strategy, which answers for every class
of hand. That is far quicker than the arena, and the deals are the arena's: equal stacks, and the
antes go back if nobody opens.
"""

import argparse
from functools import cache, lru_cache
from itertools import combinations
from math import comb

import numpy as np

from game.core.cards import rank_of, suit_of
from game.poker.ai import model as m
from game.poker.ai import plans, solver, strategy
from game.poker.ai.bridge import table_of
from game.poker.ai.data import cards
from game.poker.ai.drawing import DRAW_SIZES, best_throw, draw_size, sensible_throw
from game.poker.ai.hands import CLASSES, RANKINGS, dealt_class, final_class
from game.poker.ai.honesty import honest_policy
from game.poker.ai.strategy import policy
from game.poker.ai.tracing import after
from game.poker.rules.house import Rules
from game.poker.rules.position import before_dealing
from game.poker.rules.ranking import HAND_SIZE, ORDER, evaluate
from game.poker.rules.transitions import deal
from game.poker.rules.view import view

ANTE = 20
TEXTBOOK = DRAW_SIZES  # the place of the textbook's throw, after the best one of each size
_BINOMIALS = np.array([[comb(card, place + 1) for card in range(32)] for place in range(HAND_SIZE)])
_DICE = 8  # for each seat; a longer deal uses them again, shifted


def keep_plans():
    """A benchmark visits every depth of stack by turns, and would unpack each plan many times.
    Ustas at one table also solve many of the same last rounds, each for itself."""
    plans._load = cache(plans._load.__wrapped__)
    solver._round = lru_cache(maxsize=256)(solver._round.__wrapped__)
    solved = {}

    def solve(game, ranges, guard, honest, odds, steps):
        arrays = (ranges, guard.hands, guard.allowance, honest)
        key = (game, guard.seat, steps, *odds, *(array.tobytes() for array in arrays))
        if key not in solved:
            if len(solved) > 2000:
                solved.clear()
            solved[key] = solver.solve(game, ranges, guard, honest, odds, steps)
        return solved[key]

    strategy.solve = solve


def first_view(seats, antes=100, **rules):
    house = Rules(antes * ANTE, ANTE, **rules)
    return view(deal(before_dealing(house, 0, (house.points,) * seats), []), 0)


def table_options(description, deals):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seats", type=int, default=4, choices=(2, 3, 4))
    parser.add_argument("--pack", default="full", choices=("full", "by_players"))
    parser.add_argument("--ranking", default="standard", choices=("standard", "traditional"))
    parser.add_argument("--antes", type=int, default=100, help="that each player has")
    parser.add_argument("--deals", type=int, default=deals)
    parser.add_argument("--seed", type=int, default=1)
    return parser


def view_for(given):
    return first_view(given.seats, given.antes, pack=given.pack, ranking=given.ranking)


class Usta:
    """A strategy follows the deal in a state of its own, and answers with each move's chances."""

    textbook = False

    def start(self, seen):
        return table_of(seen)

    def after(self, state, move):
        return after(state, move)

    def policy(self, state):
        return policy(state)


class Honest(Usta):
    textbook = True

    def policy(self, table):
        if table[m.PHASE] != m.DRAW:
            return honest_policy(table)
        sizes = census(RANKINGS[table[m.RANKING]])["sizes"]
        return {size: 1.0 * (sizes == size) for size in range(DRAW_SIZES)}


def _numbers(hands):
    """Each hand's place among all hands, from its cards' places in the pack, in rising order."""
    return _BINOMIALS[np.arange(HAND_SIZE), hands].sum(axis=1)


@cache
def census(ranking):
    """By the number of a hand: its two classes, its strength, and the cards of each throw."""
    worth, known, rows, sizes = cards(RANKINGS.index(ranking)).worth, {}, [], np.zeros(CLASSES)
    for hand in combinations(ranking.pack, HAND_SIZE):
        suits = [suit_of(card) for card in hand]
        long = suits[2] if suits.count(suits[2]) >= 3 else None
        shape = sorted((rank_of(c), suits[at] == long, at) for at, c in enumerate(hand))
        key, order = tuple(part[:2] for part in shape), [part[2] for part in shape]
        if key not in known:
            throws = [best_throw(hand, size, worth, ranking) for size in range(DRAW_SIZES)]
            throws.append(sensible_throw(hand, ranking))
            sizes[dealt_class(hand, ranking)] = draw_size(len(throws[-1]))
            # A tie that the traditional ranking gives to a suit is split here.
            kind, compared = evaluate(hand, ranking)
            ranks = (ORDER[ranking.name].index(kind), *compared)
            power = sum(rank << 4 * (5 - at) for at, rank in enumerate(ranks))
            marks = [hand[at] in thrown for thrown in throws for at in order]
            facts = (
                dealt_class(hand, ranking),
                final_class(hand, ranking),
                power,
            )
            known[key] = len(known), [*facts, *marks]
        rows.append([known[key][0], *order])
    places = np.array(list(combinations(range(len(ranking.pack)), HAND_SIZE)))
    rows = np.array(rows)[np.argsort(_numbers(places))]
    facts = np.array([facts for _, facts in known.values()], np.int32)[rows[:, 0]]
    marks = facts[:, 3:].reshape(len(rows), -1, HAND_SIZE).astype(bool)
    throws = np.take_along_axis(marks, np.argsort(rows[:, None, 1:], axis=2), axis=2)
    dealt, final, power = facts[:, :3].T
    return {"dealt": dealt, "final": final, "power": power, "throws": throws, "sizes": sizes}


class Deals:
    """`seen` is anybody's view of the table before the first word."""

    def __init__(self, count, seen, seed):
        self.seen, self.census, seats = seen, census(seen.ranking), len(seen.seated)
        rng, pack = np.random.default_rng(seed), np.arange(len(seen.ranking.pack), dtype=np.int8)
        packs = rng.permuted(np.tile(pack, (count, 1)), axis=1)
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
        states = [(player.start(self.seen), ()) for player in players]
        self._follow(table_of(self.seen).copy(), states, np.arange(count), [0] * self.seats)
        return self._won

    def _follow(self, table, states, deals, turns):
        """Each of `states` is a player's last state, with the moves made since. `turns` counts
        each seat's moves."""
        if table[m.PHASE] >= m.OVER:
            return self._pay(table, deals)
        seat = table[m.TURN]
        player, (state, missed) = self._players[seat], states[seat]
        for move in missed:
            state = player.after(state, move)
        states = [(state, ()) if at == seat else known for at, known in enumerate(states)]
        classes = self.census["final" if table[m.PHASE] == m.FINAL else "dealt"]
        moves = sorted(player.policy(state).items())
        bounds = np.cumsum([made for _, made in moves], axis=0)[:, classes[self._held[deals, seat]]]
        rounds, die = divmod(turns[seat], _DICE)
        dice = (self.dice[deals, seat, die] + 0.618 * rounds) % 1
        picks = (bounds[:-1] <= dice * bounds[-1]).sum(axis=0)
        turns = [count + (at == seat) for at, count in enumerate(turns)]
        for pick in np.bincount(picks).nonzero()[0].tolist():
            move, those = moves[pick][0], deals[picks == pick]
            if table[m.PHASE] == m.DRAW:
                self._draw(those, seat, TEXTBOOK if player.textbook else move)
            later = [(known, (*since, move)) for known, since in states]
            self._follow(m.moved(table, move), later, those, turns)
        return None

    def _draw(self, deals, seat, throw):
        thrown = self.census["throws"][self._held[deals, seat], throw]
        count = thrown.sum(axis=1)
        # The stock is short in under one deal in 10,000; its last cards then serve twice.
        top = np.minimum(self._drawn[deals], self.stock.shape[1] - count)
        new = self.stock[deals[:, None], top[:, None] + thrown.cumsum(axis=1) - 1]
        hands = np.sort(np.where(thrown, new, self.hands[deals, seat]), axis=1)
        self._held[deals, seat], self._drawn[deals] = _numbers(hands), top + count

    def _pay(self, table, deals):
        """Stacks are equal, so there are no side pots."""
        if table[m.PHASE] == m.UNOPENED:
            return
        live, staked = (np.array(table[at : at + self.seats]) for at in (m.LIVE, m.STAKED))
        power = self.census["power"][self._held[deals]] * live
        best = power == power.max(axis=1, keepdims=True)
        shares = best / best.sum(axis=1, keepdims=True)
        self._won[deals] = (shares * staked.sum() - staked) / ANTE


def against(player, others, deals, seed, seen):
    """The antes that one player wins a deal from a table of others, and the 95% margin. The same
    cards and dice are played from every seat, and count as one sample."""
    seats = len(seen.seated)
    batch = Deals(deals // seats, seen, seed)
    tables = [[player if seat == at else others for seat in range(seats)] for at in range(seats)]
    won = np.mean([batch.play(table)[:, at] for at, table in enumerate(tables)], axis=0)
    return float(won.mean()), float(1.96 * won.std(ddof=1) / len(won) ** 0.5)
