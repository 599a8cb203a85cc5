"""The levels and their styles on the lean model. They decide as `levels.amateurs` does."""

from typing import NamedTuple

import numpy as np

from build.training.yanik import simulator as game
from build.training.yanik.compiled import compiled
from build.training.yanik.forward import MERIT, POINTS, RIVAL_POINTS, Floats, Weights, forecast
from build.training.yanik.simulator import Sim
from build.training.yanik.sparring import simple_finish, simple_take
from game.core.cards import JOKER
from game.yanik.ai.lean import insights
from game.yanik.ai.lean.choices import NO_CARD, Choice, describe_draw, find_choices
from game.yanik.ai.lean.features import Memory, between_features
from game.yanik.ai.lean.outlook import FINISHING
from game.yanik.ai.lean.plays import LeanPlay
from game.yanik.ai.lean.table import SET, WORTH, openings, total_value
from game.yanik.ai.lean.tells import Reading, read_hands
from game.yanik.ai.model import MERIT_PER_POINT, POINT_SCALE

MODEL, GREEDY, HOLDER = range(3)
_LONGEST_TAKING = 8


class Brain(NamedTuple):
    weights: Weights
    tells: Floats  # none for a model that was trained without the insights
    kind: int = MODEL
    learns: bool = False
    # The rest is as in Amateur.
    plays_for_match: bool = True
    remembers: bool = True
    noise: float = 0.0
    eagerness: float = 0.0
    misses_discard: float = 0.0
    misses_meld: float = 0.0
    patience: float = 0.0
    appetite: float = 0.0
    shedding: float = 0.0


class Survey(NamedTuple):
    context: list[float]
    memory: Memory
    reading: Reading


class Options(NamedTuple):
    """The ways to end a turn. With no choices, the one play is a way out."""

    context: list[float]
    swaps: int
    plays: list[LeanPlay]
    choices: list[Choice]
    values: Floats


class PickUp(NamedTuple):
    takes: bool
    row: list[float]  # of drawing
    drawing: Floats
    outs: int  # the cards that would go out, if drawn
    taking: list[Options]  # one, if the discard may be taken


@compiled
def survey(sim: Sim, seat: int, brain: Brain) -> Survey:
    seen = sim if brain.remembers else game.forgetful(sim)
    context, memory = game.context_of(seen, seat, False), game.memory_of(seen, seat)
    none = memory[1]
    reading = (none, none, none, none, none, (0, 0, 0, 0, 0))
    if len(brain.tells):
        context.extend(game.habits_of(seen, seat, False))
        traces = game.traces_of(seen, seat)
        tells: list[float] = [np.float64(tell) for tell in brain.tells]
        reading = read_hands(traces, memory[0], openings(sim.table)[0], game.rounds_of(sim), tells)
    return Survey(context, memory, reading)


@compiled
def between(sim: Sim, seat: int, brain: Brain) -> tuple[list[float], list[float], Floats]:
    """The context, the row and the forecast before a deal."""
    context, row = game.context_of(sim, seat, True), between_features(sim.seats[game.PENALTY, seat])
    context.extend(game.habits_of(sim, seat, True))
    return context, row, forecast(brain.weights, context, [row])[0]


@compiled
def _room(sim: Sim, seat: int) -> int:
    return insights.room_of(sim.seats[game.PENALTY, seat], sim.clock[game.DOUBLE] > 0)


@compiled
def weigh(
    sim: Sim, seat: int, brain: Brain, seen: Survey, held: list[int], taken: int, overlooked: int
) -> Options:
    turn, table = game.turn_of(sim, seat), sim.table.copy()
    if overlooked >= 0:
        table[overlooked] = (SET, 0, 4, 0)
    hand, table = game.swapped(held, table, turn)
    plays, choices = find_choices(hand, table, turn, seen.memory, taken)
    if len(brain.tells):
        insights.add_to_choices(plays, choices, seen.reading, _room(sim, seat))
    for play in plays:
        if overlooked >= 0:
            play[2][overlooked] = sim.table[overlooked]
    values = forecast(brain.weights, seen.context, [choice[3] for choice in choices])
    return Options(seen.context, hand.count(JOKER) - held.count(JOKER), plays, choices, values)


@compiled
def _worth(brain: Brain, ahead: Floats) -> float:
    if brain.plays_for_match:
        return float(ahead[MERIT] / MERIT_PER_POINT)
    return float(POINT_SCALE * (ahead[RIVAL_POINTS] - ahead[POINTS]))


@compiled
def best_of(options: Options) -> int:
    return int(np.argmax(options.values[:, MERIT]))


@compiled
def _may_take(sim: Sim) -> bool:
    return len(sim.discards) > 0 and sim.clock[game.TAKING] < _LONGEST_TAKING


@compiled
def consider(sim: Sim, seat: int, brain: Brain) -> PickUp:
    seen, hand = survey(sim, seat, brain), sim.hands[seat].copy()
    outlook, row = describe_draw(hand, sim.table, game.turn_of(sim, seat), seen.memory)
    if len(brain.tells):
        insights.add_to_draw(hand, sim.table, outlook, row, seen.reading, _room(sim, seat))
    drawing, takes, top = forecast(brain.weights, seen.context, [row])[0], False, NO_CARD
    if _may_take(sim):
        top = sim.discards[-1]
        game.add(hand, top)
    taking = [weigh(sim, seat, brain, seen, hand, top, NO_CARD) for _ in range(top != NO_CARD)]
    for options in taking:
        takes = len(options.choices) == 0
        if not takes:
            gain = _worth(brain, options.values[best_of(options)]) - _worth(brain, drawing)
            takes = gain + brain.appetite > abs(np.random.normal(0, brain.noise))
            takes = takes and np.random.random() >= brain.misses_discard
    return PickUp(takes, row, drawing, outlook[FINISHING], taking)


@compiled
def pick_up(sim: Sim, seat: int, takes: bool) -> None:
    game.pick_up(sim, seat, takes)
    # A take buries a card, so that two plays of one deal give each seat the same later draws.
    if takes and sim.stock:
        sim.stock.insert(0, sim.stock.pop())


@compiled
def begin_turn(sim: Sim, seat: int, brain: Brain, takes: bool, taking: list[Options]) -> Options:
    pick_up(sim, seat, takes)
    if takes:
        return taking[0]
    return weigh(sim, seat, brain, survey(sim, seat, brain), sim.hands[seat], NO_CARD, NO_CARD)


@compiled
def end_turn(sim: Sim, seat: int, options: Options, pick: int) -> None:
    if options.choices:
        number, card, _, _ = options.choices[pick]
    else:
        number, card = 0, options.plays[0][1][0]
    game.finish_turn(sim, seat, options.swaps, options.plays[number], card)


@compiled
def _choose(options: Options, brain: Brain) -> int:
    whims = np.zeros(JOKER + 1 + len(options.plays))
    best, most = 0, -1e9
    for at in range(len(options.choices)):
        number, card, _, _ = options.choices[at]
        laid, rest = options.plays[number][0], options.plays[number][1]
        liking = _worth(brain, options.values[at]) - brain.eagerness * total_value(rest)
        liking += brain.shedding * min(10, WORTH[card]) + (0.0 if laid else brain.patience)
        for whim in (card, JOKER + 1 + number):
            if brain.noise and not whims[whim]:
                whims[whim] = np.random.normal(0, brain.noise)
            liking += whims[whim]
        if liking > most:
            best, most = at, liking
    return best


@compiled
def _overlooked(sim: Sim, seat: int, brain: Brain) -> int:
    if not brain.misses_meld or np.random.random() >= brain.misses_meld:
        return NO_CARD
    held = 0
    for card in sim.hands[seat]:
        held |= int(card != JOKER) << card
    fitting = [at for at in range(len(sim.table)) if openings(sim.table[at : at + 1])[0] & held]
    return fitting[np.random.randint(len(fitting))] if fitting else NO_CARD


@compiled
def play_turn(sim: Sim, seat: int, brain: Brain, only_if_taking: bool) -> bool:
    """Whether the seat took the discard."""
    if brain.kind != MODEL:
        takes = _may_take(sim) and simple_take(sim, seat)
        if takes or not only_if_taking:
            pick_up(sim, seat, takes)
            simple_finish(sim, seat, brain.kind == HOLDER)
        return takes
    plan = consider(sim, seat, brain)
    if plan.takes or not only_if_taking:
        taken = sim.discards[-1] if plan.takes else NO_CARD
        options = begin_turn(sim, seat, brain, plan.takes, plan.taking)
        overlooked = _overlooked(sim, seat, brain)
        if options.choices and overlooked != NO_CARD:
            seen = survey(sim, seat, brain)
            options = weigh(sim, seat, brain, seen, sim.hands[seat], taken, overlooked)
        end_turn(sim, seat, options, _choose(options, brain))
    return plan.takes
