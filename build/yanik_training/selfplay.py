"""Matches played by the value model, and what it should have expected at each of its choices."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build.yanik_training import simulator as game
from build.yanik_training.compiled import compiled
from build.yanik_training.simulator import Sim
from build.yanik_training.sparring import loose_cards, simple_turn
from game.ai.yanik.lean.choices import NO_CARD, Choice, describe_draw, find_choices
from game.ai.yanik.lean.features import CONTEXT_SIZE, between_features
from game.ai.yanik.lean.table import total_value
from game.ai.yanik.model import POINT_SCALE, POINT_WEIGHT
from game.cards import JOKER

Floats = NDArray[np.float32]
Weights = tuple[Floats, Floats, Floats, Floats, Floats, Floats]
MODEL, GREEDY, HOLDER = range(3)


class Log(NamedTuple):
    """A row for each choice of a model seat, in order."""

    inputs: Floats
    targets: Floats  # at first the model's own forecast of the best choice
    seats: NDArray[np.int64]
    explored: NDArray[np.bool_]
    size: NDArray[np.int64]
    exploration: float
    decay: float  # the lambda of TD(lambda)


@compiled
def _accumulate(total: Floats, weights: Floats, first: int, row: list[float]) -> None:
    for at in range(len(row)):
        value, line = np.float32(row[at]), weights[first + at]
        if value != 0:
            for unit in range(len(total)):
                total[unit] += value * line[unit]


@compiled
def forecast(weights: Weights, context: list[float], rows: list[list[float]]) -> Floats:
    """The model's three outputs for each row, and the merit by which choices are ranked."""
    first, first_bias, second, second_bias, last, last_bias = weights
    base, hidden, deeper = first_bias.copy(), first_bias.copy(), second_bias.copy()
    _accumulate(base, first, 0, context)
    _accumulate(base, first, CONTEXT_SIZE, rows[0])
    out, change = np.empty((len(rows), 4), np.float32), rows[0].copy()
    for number in range(len(rows)):
        # Neighbouring rows share most features, so only the differences are added.
        for at in range(len(change) if number else 0):
            change[at] = rows[number][at] - rows[number - 1][at]
        if number:
            _accumulate(base, first, CONTEXT_SIZE, change)
        for unit in range(len(deeper)):
            deeper[unit] = second_bias[unit]
        for at in range(len(hidden)):
            value, line = base[at], second[at]
            if value > 0:
                for unit in range(len(deeper)):
                    deeper[unit] += value * line[unit]
        logit, own, others = last_bias[0], last_bias[1], last_bias[2]
        for unit in range(len(deeper)):
            value = max(deeper[unit], np.float32(0))
            logit += value * last[unit, 0]
            own += value * last[unit, 1]
            others += value * last[unit, 2]
        chance = 1 / (1 + np.exp(-logit))
        out[number, 0], out[number, 1], out[number, 2] = chance, own, others
        out[number, 3] = chance + POINT_WEIGHT * POINT_SCALE * (others - own)
    return out


@compiled
def _note(
    log: Log, seat: int, context: list[float], row: list[float], best: Floats, explored: bool
) -> None:
    at = log.size[0]
    if at < len(log.seats):
        for index in range(CONTEXT_SIZE):
            log.inputs[at, index] = context[index]
        for index in range(len(row)):
            log.inputs[at, CONTEXT_SIZE + index] = row[index]
        for index in range(3):
            log.targets[at, index] = best[index]
        log.seats[at], log.explored[at] = seat, explored
        log.size[0] += 1


@compiled
def _weigh(weights: Weights, context: list[float], choices: list[Choice]) -> tuple[Floats, int]:
    values = forecast(weights, context, [choice[3] for choice in choices])
    return values, int(np.argmax(values[:, 3]))


@compiled
def model_turn(sim: Sim, seat: int, weights: Weights, log: Log) -> None:
    turn, context = game.turn_of(sim, seat), game.context_of(sim, seat, False)
    memory, take = game.memory_of(sim, seat), False
    row = describe_draw(sim.hands[seat], sim.table, turn, memory)[1]
    drawing = forecast(weights, context, [row])[0]
    best, explored = drawing, False
    if sim.discards and sim.clock[game.TAKING] < 8:
        top, hand = sim.discards[-1], sim.hands[seat].copy()
        game.add(hand, top)
        hand, table = game.swapped(hand, sim.table, turn)
        choices = find_choices(hand, table, turn, memory, top)[1]
        take = len(choices) == 0
        if choices:
            values, pick = _weigh(weights, context, choices)
            take = values[pick, 3] > drawing[3]
            best = values[pick] if take else drawing
            explored = np.random.random() < log.exploration / 2
            take = take != explored
    taken = sim.discards[-1] if take else NO_CARD
    if not take:
        _note(log, seat, context, row, best, explored)
    game.pick_up(sim, seat, take)
    hand, table = game.swapped(sim.hands[seat], sim.table, turn)
    swaps = hand.count(JOKER) - sim.hands[seat].count(JOKER)
    plays, choices = find_choices(hand, table, turn, game.memory_of(sim, seat), taken)
    if not choices:
        game.finish_turn(sim, seat, swaps, plays[0], plays[0][1][0])
        return
    values, pick = _weigh(weights, context, choices)
    if not take or not explored:
        best, explored = values[pick], False
    if np.random.random() < log.exploration:
        # The best discard of a random play half of the time: when to lay down matters most.
        other = np.random.randint(len(choices))
        if np.random.random() < 0.5:
            for number in range(len(choices)):
                if choices[number][0] == choices[other][0] and values[number, 3] > values[other, 3]:
                    other = number
        pick, explored = other, explored or other != pick
    _note(log, seat, context, choices[pick][3], best, explored)
    game.finish_turn(sim, seat, swaps, plays[choices[pick][0]], choices[pick][1])


@compiled
def sparring_turn(sim: Sim, seat: int, style: int) -> None:
    turn, unseen, take = game.turn_of(sim, seat), [0] * 53, False
    if sim.discards and sim.clock[game.TAKING] < 8:
        top, hand = sim.discards[-1], sim.hands[seat].copy()
        held, table = game.swapped(hand, sim.table, turn)
        before = total_value(loose_cards(held, table, turn, unseen)) + total_value([top])
        game.add(hand, top)
        held, table = game.swapped(hand, sim.table, turn)
        take = total_value(loose_cards(held, table, turn, unseen)) < before
    game.pick_up(sim, seat, take)
    holding = style == HOLDER
    for other in range(4):
        holding = holding and not (other != seat and 0 < len(sim.hands[other]) < 5)
    hand, table = game.swapped(sim.hands[seat], sim.table, turn)
    play, card = simple_turn(hand, table, turn, unseen, holding)
    if holding and len(play[1]) > 1 and hand != sim.hands[seat]:
        hand = sim.hands[seat].copy()
        play, card = simple_turn(hand, sim.table, turn, unseen, holding)
    game.finish_turn(sim, seat, hand.count(JOKER) - sim.hands[seat].count(JOKER), play, card)


@compiled
def _look_back(log: Log, first: int, seat: int, target: Floats) -> None:
    """Replace a seat's forecasts since `first` by their TD(lambda) returns."""
    for at in range(log.size[0] - 1, first - 1, -1):
        if log.seats[at] == seat:
            trust = 0.0 if log.explored[at] else log.decay
            for index in range(3):
                foreseen = log.targets[at, index]
                log.targets[at, index] = target[index]
                target[index] = foreseen + trust * (target[index] - foreseen)


@compiled
def play_match(sim: Sim, styles: NDArray[np.int64], weights: Weights, log: Log) -> int:
    """The winner, or -1 once every model seat is burned."""
    starter, first = np.random.randint(4), log.size[0]
    while True:
        game.deal(sim)
        seat = starter = game.next_seat(sim, starter)
        while game.refill(sim):
            if styles[seat] == MODEL:
                model_turn(sim, seat, weights, log)
            else:
                sparring_turn(sim, seat, styles[seat])
            if not sim.hands[seat]:
                break
            seat = game.next_seat(sim, seat)
        playing = sim.seats[game.SEATED].copy()
        points, winner = game.score_hand(sim, -1 if sim.hands[seat] else seat)
        last, models = log.size[0], 0
        for seat in range(4):
            if playing[seat] and styles[seat] == MODEL:
                target = np.empty(3, np.float32)
                target[0], target[1] = seat == winner, points[seat] / POINT_SCALE
                target[2] = (sum(points) - points[seat]) / (playing.sum() - 1) / POINT_SCALE
                goes_on = winner < 0 and sim.seats[game.SEATED, seat] > 0
                context, row = [0.0], between_features(sim.seats[game.PENALTY, seat])
                ahead = target
                if goes_on:
                    context = game.context_of(sim, seat, True)
                    ahead = forecast(weights, context, [row])[0]
                    target[0] = ahead[0]
                _look_back(log, first, seat, target)
                if goes_on:
                    models += 1
                    _note(log, seat, context, row, ahead, False)
        first = last
        if winner >= 0 or (not models and MODEL in styles):
            return winner


@compiled
def gather(weights: Weights, log: Log, seed: int, mixture: Floats) -> None:
    """Fill the log. `mixture` has the shares of tables of models, greedies, holders, and any."""
    np.random.seed(seed)
    log.size[0] = 0
    while True:
        kind, styles = (
            np.searchsorted(np.cumsum(mixture), np.random.random()),
            np.zeros(4, np.int64),
        )
        for seat in range(1, 4):
            styles[seat] = kind if kind <= HOLDER else np.random.randint(3)
        usual = kind in (GREEDY, HOLDER) and np.random.random() < 0.9
        count = 4 if usual or np.random.random() < 0.7 else np.random.randint(2, 4)
        sim = game.new_match(count, not usual and np.random.random() < 0.35)
        if not usual and np.random.random() < 0.3:
            for seat in range(count):
                sim.seats[game.PENALTY, seat] = np.random.randint(101)
        before = log.size[0]
        play_match(sim, styles, weights, log)
        if log.size[0] == len(log.seats):
            log.size[0] = before
            return
