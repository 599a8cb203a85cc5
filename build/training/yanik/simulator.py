"""Whole matches on the lean model, compiled."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build.training.yanik.compiled import compiled
from game.core.cards import JOKER
from game.yanik.ai.lean import features
from game.yanik.ai.lean.features import Memory
from game.yanik.ai.lean.insights import habit_features
from game.yanik.ai.lean.plays import LeanPlay, Turn
from game.yanik.ai.lean.table import LeanMeld, openings, swap_cards, total_value
from game.yanik.ai.lean.tells import Trace
from game.yanik.rules.state import BURN, FINE, HAND_SIZE, LAST_REFILL

Ints = NDArray[np.int64]
# The rows of Sim.seats.
SEATED, PENALTY, CAUGHT, HOARDED, OPENED = range(5)
LAST_THROWN, THROWN_BEFORE, TAKES, TOOK, THROWN, PASSED = range(5, 11)
# The items of Sim.clock.
EACH, DOUBLE, HANDS, TURNS, REFILLS, TAKING, ELDEN = range(7)


class Sim(NamedTuple):
    seats: Ints
    clock: Ints
    known: Ints  # by seat and card
    hands: list[list[int]]  # sorted
    table: list[LeanMeld]
    stock: list[int]  # the top is last, here and in the discards
    discards: list[int]


@compiled
def new_match(count: int, each: bool) -> Sim:
    seats, clock = np.zeros((PASSED + 1, 4), np.int64), np.zeros(ELDEN + 1, np.int64)
    seats[SEATED, :count] = 1
    clock[EACH] = each
    return undealt(seats, clock, np.zeros((4, 53), np.int64))


@compiled
def undealt(seats: Ints, clock: Ints, known: Ints) -> Sim:
    none = [0 for _ in range(0)]
    table = [(0, 0, 0, 0) for _ in range(0)]
    hands = [none.copy() for _ in range(4)]
    return Sim(seats, clock, known, hands, table, none.copy(), none)


@compiled
def copy(sim: Sim) -> Sim:
    return Sim(
        sim.seats.copy(),
        sim.clock.copy(),
        sim.known.copy(),
        [hand.copy() for hand in sim.hands],
        sim.table.copy(),
        sim.stock.copy(),
        sim.discards.copy(),
    )


@compiled
def forgetful(sim: Sim) -> Sim:
    """The match as one sees it who remembers neither the discards nor who took what."""
    blurred = copy(sim)
    while len(blurred.discards) > 1:
        blurred.stock.append(blurred.discards.pop(0))
    blurred.known[:] = 0
    blurred.seats[LAST_THROWN:] = 0
    return blurred


@compiled
def shuffle(cards: list[int]) -> None:
    for at in range(len(cards) - 1, 0, -1):
        other = np.random.randint(at + 1)
        cards[at], cards[other] = cards[other], cards[at]


@compiled
def deal(sim: Sim) -> None:
    sim.table.clear()
    sim.discards.clear()
    sim.stock.clear()
    sim.stock.extend([card // 2 for card in range(106)])
    shuffle(sim.stock)
    sim.known[:] = 0
    sim.seats[OPENED:] = 0
    sim.clock[TURNS:] = 0
    for seat in range(4):
        sim.hands[seat].clear()
        for _ in range(HAND_SIZE * sim.seats[SEATED, seat]):
            add(sim.hands[seat], sim.stock.pop())


@compiled
def add(hand: list[int], card: int) -> None:
    at = 0
    while at < len(hand) and hand[at] < card:
        at += 1
    hand.insert(at, card)


@compiled
def next_seat(sim: Sim, seat: int) -> int:
    seat = (seat + 1) % 4
    while not sim.seats[SEATED, seat]:
        seat = (seat + 1) % 4
    return seat


@compiled
def refill(sim: Sim) -> bool:
    """False when the stock has run dry for the last time."""
    while not sim.stock:
        sim.clock[REFILLS] += 1
        if sim.clock[REFILLS] == LAST_REFILL:
            return False
        while len(sim.discards) > 1:
            sim.stock.append(sim.discards.pop(0))
        shuffle(sim.stock)
    return True


@compiled
def turn_of(sim: Sim, seat: int) -> Turn:
    opened = not sim.clock[EACH] or sim.seats[OPENED, seat] > 0
    needs_two = not opened if sim.clock[EACH] else len(sim.table) == 0
    return Turn(sim.seats[PENALTY, seat], 0, needs_two, opened)


@compiled
def memory_of(sim: Sim, seat: int) -> Memory:
    unseen, after = [0] * 53, next_seat(sim, seat)
    for card in sim.stock:
        unseen[card] += 1
    known_next, known_any = 0, 0
    for other in range(4):
        if other != seat:
            for card in sim.hands[other]:
                unseen[card] += 1
            known = 0
            for card in sim.hands[other]:
                if sim.known[other, card] and not known >> card & 1:
                    unseen[card] -= sim.known[other, card]
                    known |= 1 << card
            known_any |= known
            known_next |= known if other == after else 0
    share = (len(sim.hands[after]) - sim.known[after].sum()) / max(1, sum(unseen))
    held = [1.0 if known_next >> card & 1 else unseen[card] * share for card in range(53)]
    return Memory(unseen, held, known_next, sim.seats[THROWN, after], known_any)


@compiled
def context_of(sim: Sim, seat: int, between: bool) -> list[float]:
    seats, clock, live = sim.seats, sim.clock, int(not between)
    rivals = [(0, 0, 0, 0, 0, 0, 0) for _ in range(0)]
    other = next_seat(sim, seat)
    while other != seat:
        rivals.append(
            (
                seats[PENALTY, other],
                live * len(sim.hands[other]),
                live * sim.known[other].sum(),
                live * seats[OPENED, other],
                seats[CAUGHT, other] // max(1, clock[HANDS]),
                live * seats[LAST_THROWN, other],
                live * seats[TAKES, other],
            )
        )
        other = next_seat(sim, other)
    turns, refills = live * clock[TURNS], live * clock[REFILLS]
    return features.context(rivals, turns, len(sim.stock), refills, clock[HANDS], clock[EACH] > 0)


@compiled
def habits_of(sim: Sim, seat: int, between: bool) -> list[float]:
    seats, live = sim.seats, int(not between)
    habits = [(0, 0, 0, 0, 0) for _ in range(0)]
    other = next_seat(sim, seat)
    while other != seat:
        cards, thrown = live * len(sim.hands[other]), live * seats[THROWN_BEFORE, other]
        took = live * seats[TOOK, other]
        habits.append((seats[PENALTY, other], cards, seats[HOARDED, other], thrown, took))
        other = next_seat(sim, other)
    return habit_features(habits, sim.clock[HANDS], sim.clock[DOUBLE] > 0)


@compiled
def traces_of(sim: Sim, seat: int) -> list[Trace]:
    traces = [Trace(0, 0, 0, 0, 0) for _ in range(0)]
    other = next_seat(sim, seat)
    while other != seat:
        hand, known, count = sim.hands[other], 0, 0
        for card in hand:
            if sim.known[other, card] and not known >> card & 1:
                known, count = known | 1 << card, count + sim.known[other, card]
        thrown, passed = sim.seats[THROWN, other], sim.seats[PASSED, other]
        traces.append(Trace(len(hand), len(hand) - count, known, thrown, passed))
        other = next_seat(sim, other)
    return traces


@compiled
def rival_penalties(sim: Sim, seat: int) -> list[int]:
    after = [(seat + step) % 4 for step in range(1, 4)]
    return [sim.seats[PENALTY, other] for other in after if sim.seats[SEATED, other]]


@compiled
def rounds_of(sim: Sim) -> int:
    return int(sim.clock[TURNS] // sim.seats[SEATED].sum())


@compiled
def swapped(hand: list[int], table: list[LeanMeld], turn: Turn) -> tuple[list[int], list[LeanMeld]]:
    """Copies of the hand and the table, after every swap that the seat may make."""
    hand, table = hand.copy(), table.copy()
    for index in range(len(table) if turn.may_lay_off else 0):
        for card in hand.copy():
            if swap_cards(table[index]) >> card & 1:
                suit, low, high, cards = table[index]
                table[index] = (suit, low, high, cards ^ 1 << card)
                hand.remove(card)
                hand.append(JOKER)
    return hand, table


@compiled
def pick_up(sim: Sim, seat: int, take: bool) -> None:
    if sim.discards and not take:
        sim.seats[PASSED, seat] |= 1 << sim.discards[-1]
    sim.seats[TOOK, seat] = take
    card = sim.discards.pop() if take else sim.stock.pop()
    add(sim.hands[seat], card)
    sim.known[seat, card] += take
    sim.seats[TAKES, seat] += take
    sim.clock[TAKING] = sim.clock[TAKING] + 1 if take else 0


@compiled
def finish_turn(sim: Sim, seat: int, swaps: int, play: LeanPlay, card: int) -> None:
    """Make a play that follows so many swaps, and discard."""
    _, rest, table, laid = play
    hand, known = sim.hands[seat], sim.known[seat]
    sim.clock[ELDEN] = len(hand) > HAND_SIZE
    rest = rest.copy()
    rest.remove(card)
    known[JOKER] += swaps
    hand.extend([JOKER] * swaps)
    for kept in rest:
        hand.remove(kept)
    for gone in hand:
        known[gone] = max(0, known[gone] - 1)
    hand.clear()
    hand.extend(rest)
    table = table.copy()
    sim.table.clear()
    sim.table.extend(table)
    sim.seats[OPENED, seat] |= laid > 0
    if hand and turn_of(sim, seat)[3] and openings(table)[0] >> card & 1:
        sim.seats[PENALTY, seat] += FINE
    sim.discards.append(card)
    sim.seats[THROWN, seat] |= 1 << card
    sim.seats[THROWN_BEFORE, seat] = sim.seats[LAST_THROWN, seat]
    sim.seats[LAST_THROWN, seat] = min(10, total_value([card]))
    sim.clock[TURNS] += 1


@compiled
def score_hand(sim: Sim, went_out: int) -> tuple[list[int], int]:
    """Each seat's points, and the match's winner or -1. Nobody re-enters."""
    points, seats = [0] * 4, sim.seats
    best, unburned, elden = -1, 0, sim.clock[ELDEN] > 0
    doubled = went_out >= 0 and sim.clock[DOUBLE] > 0 and (elden or sim.discards[-1] == JOKER)
    for seat in range(4):
        if seats[SEATED, seat]:
            hand = sim.hands[seat]
            lone_ace = len(hand) == 1 and hand[0] % 13 == 12 and seats[PENALTY, seat] == BURN - 2
            value = total_value(hand) * (2 if doubled else 1)
            points[seat] = 0 if went_out < 0 else 1 if lone_ace else value
            seats[HOARDED, seat] += len(hand) == HAND_SIZE or (seat == went_out and elden)
            seats[PENALTY, seat] += points[seat]
            seats[CAUGHT, seat] += points[seat]
            if best < 0 or seats[PENALTY, seat] < seats[PENALTY, best] + (seat == went_out):
                best = seat
            seats[SEATED, seat] = seats[PENALTY, seat] < BURN
            unburned += seats[SEATED, seat]
    sim.clock[HANDS] += 1
    return points, best if unburned <= 1 else -1
