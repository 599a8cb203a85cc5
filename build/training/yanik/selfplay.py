"""Hands played by the value model, and what it should have expected at each of its choices."""

from typing import NamedTuple

import numpy as np

from build.training.yanik import players, siblings
from build.training.yanik import simulator as game
from build.training.yanik.compiled import compiled, entry_point
from build.training.yanik.forward import CHANCE, Floats
from build.training.yanik.forward import Weights as Weights
from build.training.yanik.siblings import Brains
from build.training.yanik.simulator import Ints, Sim
from game.yanik.ai.lean.insights import FULL_CHOICE, FULL_CONTEXT

INPUTS = FULL_CONTEXT + FULL_CHOICE
# The items of Log.sizes.
ROWS, PAIRS = range(2)


class Log(NamedTuple):
    """A row for each choice that a learning seat made, and pairs of choices that it had."""

    inputs: Floats
    targets: Floats  # at first the model's own forecast
    chances: Floats  # as forecast
    seats: Ints
    explored: Ints
    pair_inputs: Floats
    pair_gaps: Floats  # by how much the first of a pair turned out better
    sizes: Ints
    decay: float  # the lambda of TD(lambda)
    pairing: float  # the share of turns whose endings are compared
    exploration: float  # the share of those in which any of them is then played


def new_log(
    rows: int, pairs: int = 0, decay: float = 0.0, pairing: float = 0.0, exploration: float = 0.0
) -> Log:
    def floats(*shape: int) -> Floats:
        return np.zeros(shape, np.float32)

    noted = floats(rows, INPUTS), floats(rows, 3), floats(rows)
    paired = floats(pairs, 2, INPUTS), floats(pairs, 3)
    seats, explored, sizes = (np.zeros(size, np.int64) for size in (rows, rows, 2))
    return Log(*noted, seats, explored, *paired, sizes, decay, pairing, exploration)


@compiled
def _write(line: Floats, context: list[float], row: list[float]) -> None:
    for index in range(len(context)):
        line[index] = context[index]
    for index in range(len(row)):
        line[FULL_CONTEXT + index] = row[index]


@compiled
def _note(log: Log, seat: int, context: list[float], row: list[float], ahead: Floats) -> None:
    at = log.sizes[ROWS]
    if at < len(log.seats):
        _write(log.inputs[at], context, row)
        for index in range(3):
            log.targets[at, index] = ahead[index]
        log.chances[at], log.seats[at], log.explored[at] = ahead[CHANCE], seat, 0
        log.sizes[ROWS] += 1


@compiled
def _note_pair(
    log: Log, context: list[float], row: list[float], other: list[float], a: Floats, b: Floats
) -> None:
    at = log.sizes[PAIRS]
    if at < len(log.pair_gaps):
        _write(log.pair_inputs[at, 0], context, row)
        _write(log.pair_inputs[at, 1], context, other)
        for index in range(3):
            log.pair_gaps[at, index] = a[index] - b[index]
        log.sizes[PAIRS] += 1


@compiled
def _look_back(log: Log, first: int, seat: int, target: Floats) -> None:
    """Replace a seat's forecasts since `first` by their TD(lambda) returns."""
    for at in range(log.sizes[ROWS] - 1, first - 1, -1):
        if log.seats[at] == seat:
            trust = 0.0 if log.explored[at] else log.decay
            for index in range(3):
                foreseen = log.targets[at, index]
                log.targets[at, index] = target[index]
                target[index] = foreseen + trust * (target[index] - foreseen)


@compiled
def _begin_noted_turn(sim: Sim, seat: int, brains: Brains, log: Log) -> players.Options:
    """Pick up. Drawing is noted, and paired with the take, by what the stock's card is worth."""
    brain = brains[seat]
    plan = players.consider(sim, seat, brain)
    paired = len(plan.taking) > 0 and len(plan.taking[0].choices) > 0
    paired = paired and np.random.random() < 2 * log.pairing
    if not paired:
        options = players.begin_turn(sim, seat, brain, plan.takes, plan.taking)
    else:
        branch, taking = game.copy(sim), plan.taking[0]
        luck = siblings.luck_of_draw(sim, seat, brain, plan)
        options = players.begin_turn(branch, seat, brain, False, plan.taking)
        drawn, best = siblings.value_of(branch, seat, brain, options), players.best_of(taking)
        for index in range(3):
            drawn[index] -= luck[index]
        other = taking.choices[best][3]
        _note_pair(log, taking.context, plan.row, other, drawn, taking.values[best])
        players.pick_up(sim, seat, plan.takes)
        options = taking if plan.takes else options
    if not plan.takes:
        _note(log, seat, options.context, plan.row, plan.drawing)
    return options


@entry_point
def play_hand(
    seats: Ints, clock: Ints, starter: int, seed: int, most_turns: int, brains: Brains, log: Log
) -> tuple[Sim, int]:
    """Deal and play a hand, and score it in `seats`; the table and the match's winner, or -1.
    After `most_turns` the hand is left as it is, unscored."""
    np.random.seed(seed)
    sim, seat, first = game.undealt(seats, clock), starter, log.sizes[ROWS]
    for other in range(4):
        if seats[game.SEATED, other] and brains[other].learns:
            context, row, ahead = players.between(sim, other, brains[other])
            _note(log, other, context, row, ahead)
    game.deal(sim)
    while game.refill(sim):
        if clock[game.TURNS] >= most_turns:
            return sim, -1
        if brains[seat].learns:
            options = _begin_noted_turn(sim, seat, brains, log)
            choices = options.choices
            pick = best = players.best_of(options) if choices else 0
            pairable = len(choices) > 1 and len(sim.stock) >= siblings.LEAST_STOCK
            if pairable and np.random.random() < log.pairing:
                picks = siblings.pick_siblings(options)
                worth = siblings.play_on(sim, seat, brains, options, picks)
                # Around a ring, so that each ending is in two pairs.
                for at in range(len(picks) if len(picks) > 2 else len(picks) - 1):
                    row, before = choices[picks[at]][3], choices[picks[at - 1]][3]
                    _note_pair(log, options.context, row, before, worth[at], worth[at - 1])
                if np.random.random() < log.exploration:
                    pick = picks[np.random.randint(len(picks))]
            if choices:
                _note(log, seat, options.context, choices[pick][3], options.values[best])
                log.explored[log.sizes[ROWS] - 1] = pick != best
            players.end_turn(sim, seat, options, pick)
        else:
            players.play_turn(sim, seat, brains[seat], False)
        if not sim.hands[seat]:
            break
        seat = game.next_seat(sim, seat)
    went_out = -1 if sim.hands[seat] else seat
    for other in range(4):
        if seats[game.SEATED, other] and brains[other].learns:
            _look_back(log, first, other, siblings.result(sim, other, went_out, brains[other]))
    return sim, game.score_hand(sim, went_out)[1]
